// Holds how a card looks in each script, and what its PDF says. `npm run update-faces` redraws the images.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { place, translation } from '../../src/layout/shapes.js';
import { toPng } from '../../src/print/png.js';
import { layOut } from '../layout/support.js';
import { pdfOf } from '../print/samples.js';
import { getDocument } from '../support/pdfjs.js';
import { writeFiles } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { sampled } from '../support/sweeps.js';

const IMAGES = bundledPath('test', 'pins', 'scripts');
const UPDATING = process.env.npm_lifecycle_event === 'update-faces';
/** Each of these two takes a dozen font files to unpack, and Japanese stands for them. */
const SCRIPTS = sampled(Object.entries(SAMPLES), ([name]) => UPDATING || !['chinese', 'korean'].includes(name));
/** Of 255, as for the bundled faces. */
const TOLERANCE = 32;

const pixelsOf = (png) => sharp(png).removeAlpha().raw().toBuffer();

describe.each(SCRIPTS)('a card in %s', (name, sample) => {
  it('looks as its image does, and can be searched', async () => {
    const { cards, diagnostics } = layOut(deckIn(sample));
    expect(diagnostics).toEqual([]);
    const { front, back } = cards[0];
    const items = [front, back].map((face, index) => place(face, translation(index * front.width, 0)));
    const png = await toPng({ width: 2 * front.width, height: front.height, items }, { dpi: 72 });
    if (UPDATING) writeFiles(IMAGES, { [`${name}.png`]: await sharp(png).png({ compressionLevel: 9 }).toBuffer() });
    const [now, kept] = await Promise.all([png, readFileSync(join(IMAGES, `${name}.png`))].map(pixelsOf));
    expect(now.length).toBe(kept.length);
    expect(now.reduce((most, value, at) => Math.max(most, Math.abs(value - kept[at])), 0)).toBeLessThanOrEqual(
      TOLERANCE,
    );

    const pdf = await getDocument({ data: new Uint8Array(await pdfOf([front])), verbosity: 0 }).promise;
    const content: any = await (await pdf.getPage(1)).getTextContent();
    const lines = content.items
      .map(({ str, hasEOL }) => str + (hasEOL ? '\n' : ''))
      .join('')
      .split('\n');
    await pdf.destroy();
    const verse = lines.filter((line) => line && sample.text.includes(line));
    expect(verse.join('').replaceAll(' ', '')).toBe(sample.text.replaceAll(' ', ''));
  }, 60_000);
});
