// Draws the picture of docs/languages.md: `npx tsx scripts/make-languages-picture.ts`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import type { Frame } from '../src/layout/frame.js';
import { place, translation } from '../src/layout/shapes.js';
import { CARD_SIZES } from '../src/layout/sizes.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { toPng } from '../src/print/png.js';
import { filesOf, SAMPLES, type Sample } from '../test/support/script-samples.js';

const COLUMNS = 5;
const { width, height } = CARD_SIZES.poker;

function frontIn(sample: Sample): Frame {
  const folder = mkdtempSync(join(tmpdir(), 'versedeck-'));
  for (const [name, content] of Object.entries(filesOf(sample))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const { loaded } = loadDeck(folder);
  const front = loaded && layOutDeck(loaded).cards[0]?.front;
  rmSync(folder, { recursive: true });
  if (!front) throw new Error(`The sample in ${sample.language} has no card.`);
  return front;
}

const items = Object.values(SAMPLES).map((sample, index) =>
  place(frontIn(sample), translation((index % COLUMNS) * width, Math.floor(index / COLUMNS) * height)),
);
const table = { width: COLUMNS * width, height: Math.ceil(items.length / COLUMNS) * height, items };
await sharp(await toPng(table, { dpi: 120 }))
  .png({ palette: true, dither: 0 })
  .toFile(bundledPath('docs', 'images', 'languages.png'));
