// Draws the picture of docs/pictures.md: `npx tsx scripts/make-logos-picture.ts`.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import { place, translation } from '../src/layout/shapes.js';
import { CARD_SIZES } from '../src/layout/sizes.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { toPng } from '../src/print/png.js';
import { logoSvg } from '../test/layout/logos.js';

const SAMPLES = [
  ['verse-cards', '#7a1f5c', { ink: '#ffffff' }],
  ['verse-cards', '#1d4f91', { ink: '#14233f', hill: '#2b7148', crosses: 3 }],
  ['verse-cards', '#f2c94c', { ink: '#ffffff', hill: '#f2c94c', ground: '#8a1c2c' }],
  ['bible-cards', '#14532d', { ink: '#e0b040', crosses: 3 }],
  ['logos-66', '#9fd3f2', { ink: '#14233f', crosses: 3 }],
  ['cut-your-heart', '#9c2a2a', { ink: '#1c1c1c', hill: '#9c2a2a', crosses: 3 }],
] as const;
const { width, height } = CARD_SIZES.poker;

const root = mkdtempSync(join(tmpdir(), 'versedeck-'));
const items = SAMPLES.map(([kind, colour, logo], index) => {
  const folder = join(root, String(index));
  const settings = join(folder, 'deck.yaml');
  cpSync(bundledPath('content', kind), folder, { recursive: true });
  writeFileSync(join(folder, 'logo.svg'), logoSvg(logo));
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^back:.*$/m, ''));
  appendFileSync(settings, `\nlogo: logo.svg\ncolour: '${colour}'\n`);
  const { loaded } = loadDeck(folder);
  const back = loaded && layOutDeck(loaded).cards[0]?.back;
  if (!back) throw new Error(`The sample of ${kind} has no card.`);
  return place(back, translation(index * width, 0));
});
await sharp(await toPng({ width: SAMPLES.length * width, height, items }, { dpi: 96 }))
  .png({ palette: true, dither: 0 })
  .toFile(bundledPath('docs', 'images', 'logos.png'));
rmSync(root, { recursive: true });
