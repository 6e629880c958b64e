// Draws the picture of docs/sizes.md: `npx tsx scripts/make-sizes-picture.ts`.
import sharp from 'sharp';
import type { CardSizeName } from '../src/core/card-size.js';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import type { FrameItem } from '../src/layout/frame.js';
import { place, translation } from '../src/layout/shapes.js';
import { INCH } from '../src/layout/sizes.js';
import { formatOf, layOutDeck } from '../src/pipeline/lay-out.js';
import { note } from '../src/print/drawing.js';
import { toPng } from '../src/print/png.js';

/** Each size with its top left corner, in inches. */
const PLACES: readonly (readonly [CardSizeName, number, number])[] = [
  ['large', 0, 0],
  ['tarot', 3.6, 0.25],
  ['poker', 6.45, 1.5],
  ['bridge', 9.05, 1.5],
  ['mini', 11.4, 2.5],
  ['index', 0, 5.5],
  ['business', 6.1, 6.5],
  ['square', 10.65, 6],
];

const { loaded } = loadDeck(bundledPath('content', 'verse-cards'));
if (!loaded) throw new Error('The bundled verse cards did not load.');

const items = PLACES.flatMap(([size, x, y], index): FrameItem[] => {
  const card = layOutDeck(loaded, formatOf({ size, ink: 'full' })).cards[(index * 5) % 12];
  if (!card) return [];
  const { front } = card;
  const name = note(size, x * INCH + front.width / 2, y * INCH + front.height + 10, { size: 18, align: 'centre' });
  return [place(front, translation(x * INCH, y * INCH)), ...name];
});
await sharp(await toPng({ width: 13.15 * INCH, height: 8.85 * INCH, items }, { dpi: 75 }))
  .png({ palette: true, dither: 0 })
  .toFile(bundledPath('docs', 'images', 'sizes.png'));
