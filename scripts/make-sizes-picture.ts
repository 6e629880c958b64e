// Draws the picture of docs/sizes.md: `npx tsx scripts/make-sizes-picture.ts`.
import type { CardSizeName } from '../src/core/card-size.js';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import type { FrameItem } from '../src/layout/frame.js';
import { INCH } from '../src/layout/sizes.js';
import { formatOf, layOutDeck } from '../src/pipeline/lay-out.js';
import { note } from '../src/print/drawing.js';
import { lying, saveOnTable } from './pictures/table.js';

/** Each size with its top left corner, in inches. */
const PLACES: readonly (readonly [CardSizeName, number, number])[] = [
  ['large', 0.3, 0.3],
  ['tarot', 4.24, 0.55],
  ['poker', 7.43, 1.8],
  ['bridge', 10.36, 1.8],
  ['mini', 13.05, 2.8],
  ['index', 1.6, 5.95],
  ['business', 7.05, 6.95],
  ['square', 11, 6.45],
];

const { loaded } = loadDeck(bundledPath('content', 'verse-cards'));
if (!loaded) throw new Error('The bundled verse cards did not load.');

const items = PLACES.flatMap(([size, x, y], index): FrameItem[] => {
  const card = layOutDeck(loaded, formatOf({ size, ink: 'full' })).cards[(index * 5) % 12];
  if (!card) return [];
  const { front } = card;
  const name = note(size, x * INCH + front.width / 2, y * INCH + front.height + 22, { size: 18, align: 'centre' });
  return [lying(front, x * INCH, y * INCH), ...name];
});
await saveOnTable({ width: 15.1 * INCH, height: 9.5 * INCH, items }, 72, 'images/sizes.png');
