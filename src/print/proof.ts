// Every front beside its back, to read over before cardstock or money is spent.
import type { Say } from '../core/messages.js';
import { directionOfText, isolatedIn } from '../layout/bidi.js';
import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, Rect } from '../layout/frame.js';
import { mirroredIn, multiply, rectPath, scaling, translation } from '../layout/shapes.js';
import { INCH, type Size } from '../layout/sizes.js';
import type { Writing } from '../layout/writing.js';
import { inBatchesOf } from './batches.js';
import { note, stroked, widthOf } from './drawing.js';
import { PAPERS } from './paper.js';
import { faceDrawer } from './sheet-pages.js';

export interface ProofOptions {
  readonly title: string;
  readonly say: Say;
  readonly writing?: Writing;
}

export interface Proof {
  /** Of the cards. */
  readonly scale: number;
  readonly pageCount: number;
  /** Each page is made when it is asked for. */
  pages(): Iterable<Frame>;
}

interface ProofGrid {
  readonly page: Size;
  /** Of the cards. */
  readonly scale: number;
  /** The two faces of each card of a page, in reading order. */
  readonly pairs: readonly Rect[];
}

/** Fits both papers, so that one file serves for either. */
const UPRIGHT_PAGE: Size = { width: PAPERS.a4.width, height: PAPERS.letter.height };
const MARGIN = 24;
const HEAD_HEIGHT = 36;
const LABEL_HEIGHT = 24;
const BETWEEN_FACES = 4;
const BETWEEN_PAIRS = 18;
/** A page holds as many cards as it can without showing them smaller, or narrower, than this. */
const LEAST_SCALE = 0.7;
const LEAST_SIDE = 1.75 * INCH;
const EDGE: Colour = { rgb: [150, 150, 150] };

/** Each card is shown once, with the number of its copies in one set. There must be a card or a reference. */
export function planProof(cards: readonly Card[], references: readonly Card[], options: ProofOptions): Proof {
  const all = [...cards, ...references];
  if (!all[0]) throw new RangeError('There are no cards to show.');
  const { title, say, writing } = options;
  const size = all[0].front;
  const { page, scale, pairs } = gridFor(size);
  const batches = inBatchesOf(pairs.length, all);
  const isReference = new Set(references);
  const room = { x: MARGIN, y: MARGIN, width: page.width - 2 * MARGIN, height: 0 };
  const isMirrored = writing?.direction === 'rtl';
  const face = faceDrawer(all, 0);

  /** Words stand at the side where reading starts, and shrink to the width of their box. */
  const line = (text: string, { x, y, width }: Rect, largest: number): FrameItem[] => {
    const set = (size: number): ReturnType<typeof note> =>
      note(text, isMirrored ? x + width : x, y, { size, writing, align: isMirrored ? 'right' : 'left' });
    const runs = set(largest);
    return widthOf(runs) <= width ? runs : set((largest * width) / widthOf(runs));
  };
  // A message may still be English in a Hebrew deck.
  const direction = directionOfText(say('proof.purpose', { scale }), writing?.direction ?? 'ltr');

  const drawPair = (card: Card, place: Rect): FrameItem[] => {
    const box = isMirrored ? mirroredIn(room, place) : place;
    const far = size.width + BETWEEN_FACES / scale;
    const items = (['front', 'back'] as const).flatMap((side) => {
      const trim = { x: (side === 'front') === isMirrored ? far : 0, y: 0, width: size.width, height: size.height };
      return [face(card, side, { ...trim, heading: 'up' }), stroked(rectPath(trim), 0.5, { colour: EDGE })];
    });
    const values = { label: isolatedIn(direction, card.label), copies: card.copies };
    const label = say(isReference.has(card) ? 'proof.reference' : 'proof.card', values);
    return [
      ...line(label, { ...box, y: box.y - 5 }, 9),
      { kind: 'group', transform: multiply(translation(box.x, box.y), scaling(scale)), items },
    ];
  };

  return {
    scale,
    pageCount: batches.length,
    *pages() {
      const purpose = line(say('proof.purpose', { scale }), { ...room, y: MARGIN + 27 }, 9);
      for (const [index, batch] of batches.entries()) {
        const values = { title: isolatedIn(direction, title), page: index + 1, pages: batches.length };
        const heading = line(say('proof.heading', values), { ...room, y: MARGIN + 12 }, 14);
        const shown = pairs.flatMap((box, slot) => (batch[slot] ? drawPair(batch[slot], box) : []));
        yield { ...page, items: [...heading, ...purpose, ...shown] };
      }
    },
  };
}

/** On whichever way up of the page holds more cards, or else shows them larger. */
function gridFor(card: Size): ProofGrid {
  const upright = gridOn(UPRIGHT_PAGE, card);
  const sideways = gridOn({ width: UPRIGHT_PAGE.height, height: UPRIGHT_PAGE.width }, card);
  return (sideways.pairs.length - upright.pairs.length || sideways.scale - upright.scale) > 0 ? sideways : upright;
}

function gridOn(page: Size, card: Size): ProofGrid {
  const across = page.width - 2 * MARGIN + BETWEEN_PAIRS;
  const down = page.height - 2 * MARGIN - HEAD_HEIGHT;
  const gaps = BETWEEN_FACES + BETWEEN_PAIRS;
  const least = Math.max(LEAST_SCALE, LEAST_SIDE / Math.min(card.width, card.height));
  const columns = Math.max(1, Math.floor(across / (2 * card.width * least + gaps)));
  const rows = Math.max(1, Math.floor(down / (card.height * least + LABEL_HEIGHT)));
  const fitting = Math.min((across / columns - gaps) / (2 * card.width), (down / rows - LABEL_HEIGHT) / card.height);
  // The page states it, in whole per cent.
  const scale = Math.floor(fitting * 100) / 100;
  const [width, height] = [2 * card.width * scale + BETWEEN_FACES, card.height * scale];
  const pairs = Array.from({ length: columns * rows }, (_, slot) => ({
    x: MARGIN + (slot % columns) * (width + BETWEEN_PAIRS),
    y: MARGIN + HEAD_HEIGHT + LABEL_HEIGHT + Math.floor(slot / columns) * (height + LABEL_HEIGHT),
    width,
    height,
  }));
  return { page, scale, pairs };
}
