// A card in each script, read back by poppler, Ghostscript and qpdf.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { toPng } from '../../src/print/png.js';
import { layOut } from '../layout/support.js';
import { pdfOf } from '../print/samples.js';
import { scratch } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { ghostscript, run } from './tools.js';

/** Of 255, as in raster.test.ts. */
const ALIKE = 64;
const coarse = (image: Buffer) => sharp(image).resize(125, 175, { fit: 'fill' }).removeAlpha().raw().toBuffer();

it.each(Object.entries(SAMPLES))(
  'a PDF in %s is sound, gives its words in order, and looks as the PNG does',
  async (_, sample) => {
    const { front } = layOut(deckIn(sample)).cards[0]!;
    const file = join(scratch(), 'card.pdf');
    writeFileSync(file, await pdfOf([front]));
    run('qpdf', '--check', file);
    ghostscript('nullpage', `${file}.none`, file);

    const lines = run('pdftotext', file, '-')
      .replace(/\p{Bidi_Control}/gu, '')
      .split('\n');
    const verse = lines.filter((line) => sample.text.includes(line));
    expect(verse.join('').replaceAll(' ', '')).toBe(sample.text.replaceAll(' ', ''));

    run('pdftoppm', '-r', '600', '-singlefile', '-png', file, file);
    const [pdf, png] = await Promise.all([coarse(readFileSync(`${file}.png`)), coarse(await toPng(front))]);
    expect(pdf.reduce((most, value, at) => Math.max(most, Math.abs(value - png[at]!)), 0)).toBeLessThan(ALIKE);
  },
  60_000,
);
