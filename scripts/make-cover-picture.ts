// Draws the README's picture from the shipped decks: `npx tsx scripts/make-cover-picture.ts`.
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import { parseColour, WHITE } from '../src/layout/colour.js';
import type { Frame, FrameItem } from '../src/layout/frame.js';
import { multiply, rectPath, rotation, translation } from '../src/layout/shapes.js';
import { CARD_SIZES } from '../src/layout/sizes.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { toPng } from '../src/print/png.js';

/** For each deck: the card whose back shows, then the fronts. */
const HANDS = {
  'bible-cards': ['promise-1', 'mercy-7', 'faith-11', 'love-13', 'promise-8'],
  'logos-66': ['wild', 'wild', 'Rev', 'Phil', 'John'],
  'cut-your-heart': ['Matt.6.34', 'Ps.23.4', 'Isa.41.10', 'Matt.6.34', 'worry'],
};
const [WIDTH, HEIGHT, FAN_WIDTH] = [1270, 356, 412];
const size = CARD_SIZES.poker;
const outline = rectPath({ x: 0, y: 0, ...size }, 9);

function held(face: Frame, fan: number, place: number): FrameItem {
  const atTable = translation(WIDTH / 2 + (fan - 1) * FAN_WIDTH - size.width / 2, 40);
  const transform = multiply(atTable, rotation((place - 2) * 7.5, size.width / 2, 440));
  const stock = { fill: WHITE, stroke: { colour: parseColour('#a9a59b'), width: 0.7 } };
  return { kind: 'group', transform, items: [{ kind: 'shape', path: outline, ...stock }, ...face.items] };
}

const cards = Object.entries(HANDS).flatMap(([deck, ids], fan) => {
  const { loaded } = loadDeck(bundledPath('content', deck));
  const all = loaded ? layOutDeck(loaded, { size, bleed: 0, ink: 'full' }).cards : [];
  return ids.map((id, place) => {
    const card = all.find((each) => each.id === id);
    if (!card) throw new Error(`${deck} has no card ${id}.`);
    return held(place === 0 ? card.back : card.front, fan, place);
  });
});
const table = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const items: FrameItem[] = [{ kind: 'shape', path: rectPath(table), fill: parseColour('#e7e0d1') }, ...cards];
await sharp(await toPng({ ...table, items }, { dpi: 110 }))
  .png({ palette: true, dither: 0 })
  .toFile(bundledPath('docs', 'images', 'cards.png'));
