// Holds how a rulebook's first page and a box look in each script. `npm run update-faces` redraws the images.
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { IDENTITY, place, translation } from '../../src/layout/shapes.js';
import { boxDesignOf } from '../../src/pipeline/check.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { openRulebook } from '../../src/pipeline/rulebook.js';
import { boxProblems, planBoxes } from '../../src/print/box.js';
import { PAPERS } from '../../src/print/paper.js';
import { toPng } from '../../src/print/png.js';
import { fullDeckIn } from '../support/books.js';
import { writeFiles } from '../support/scratch.js';
import { SAMPLES } from '../support/scripts.js';
import { sampled } from '../support/sweeps.js';

const IMAGES = bundledPath('test', 'pins', 'books');
const UPDATING = process.env.npm_lifecycle_event === 'update-faces';
/** Each of these two takes a dozen font files to unpack, and Japanese stands for them. */
const SCRIPTS = sampled(Object.entries(SAMPLES), ([name]) => UPDATING || !['chinese', 'korean'].includes(name));
/** Of 255, as for the bundled faces. The images keep 16 greys, which takes up a quarter of it. */
const TOLERANCE = 32;

const greysOf = (png) => sharp(png).removeAlpha().greyscale().raw().toBuffer({ resolveWithObject: true });

it.each(SCRIPTS)('a rulebook and a box in %s look as their image does', async (name, sample) => {
  const { loaded } = loadDeck(fullDeckIn(sample));
  const laidOut = layOutDeck(loaded);
  const [book, design] = [await openRulebook(loaded, laidOut), boxDesignOf(loaded, laidOut)];
  const [page] = book.layOut(PAPERS.a4);
  expect([...laidOut.diagnostics, ...book.diagnostics, ...boxProblems(design)]).toEqual([]);

  const [box] = planBoxes(design, PAPERS.a4).pages;
  const items = [place(page, IDENTITY), place(box, translation(page.width - 30, 0))];
  const now = await greysOf(await toPng({ width: 2 * page.width - 30, height: page.height, items }, { dpi: 54 }));
  if (UPDATING) {
    const steps = now.data.map((grey) => 17 * Math.round(grey / 17));
    const png = await sharp(steps, { raw: now.info }).png({ colours: 16, dither: 0, effort: 10 }).toBuffer();
    writeFiles(IMAGES, { [`${name}.png`]: png });
  }
  const kept = await greysOf(join(IMAGES, `${name}.png`));
  expect(now.data.length).toBe(kept.data.length);
  const difference = now.data.reduce((most, grey, at) => Math.max(most, Math.abs(grey - kept.data[at])), 0);
  expect(difference).toBeLessThanOrEqual(TOLERANCE);
});
