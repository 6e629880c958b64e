// A model of real paper. It finds the cards on finished pages, turns or folds the sheet, and says what is wrong.
import { sayBundled } from '../../src/core/messages.js';
import { BLACK } from '../../src/layout/colour.js';
import type { Card } from '../../src/layout/faces.js';
import type { Frame, Rect, Shape } from '../../src/layout/frame.js';
import { rectPath, transformPoint, walk } from '../../src/layout/shapes.js';
import { CARD_SIZES, MM, type Size } from '../../src/layout/sizes.js';
import { PAPERS } from '../../src/print/paper.js';
import { planSheets, type SheetOptions } from '../../src/print/sheets.js';

export type Point = [number, number];
export type Setup = SheetOptions & { card: Size };
const MARGIN = 18;
const EPSILON = 0.02;

const WAYS = [
  { layout: 'duplex', flip: 'long' },
  { layout: 'duplex', flip: 'short' },
  { layout: 'manual', flip: 'long', backOrder: 'reversed' },
  { layout: 'manual', flip: 'short', backOrder: 'same' },
  { layout: 'fronts' },
  { layout: 'fold' },
] as const;

/** Every paper, layout and flip, for cards of several sizes, with and without bleed. */
export const SETUPS: Setup[] = Object.values(PAPERS).flatMap((paper) =>
  [CARD_SIZES.poker, CARD_SIZES.bridge, CARD_SIZES.large, CARD_SIZES.business, CARD_SIZES.mini].flatMap((card) =>
    WAYS.flatMap((way) => [0, 9].map((bleed) => ({ title: 'Deck', say: sayBundled(), paper, card, bleed, ...way }))),
  ),
);

export function nameOf({ paper, card, layout, flip = '', bleed }: Setup) {
  return `${paper.name} ${card.width}x${card.height} ${layout} ${flip} bleed ${bleed}`;
}

const tags = new WeakMap<object, { index: number; side: string; size: Size }>();

/** Cards whose faces are one shape each, by which they are found again. */
export function taggedCards(count: number, size: Size, bleed = 0): Card[] {
  const path = rectPath({ x: 0, y: 0, ...size });
  const face = (index: number, side: string): Frame => {
    const shape: Shape = { kind: 'shape', path, fill: BLACK };
    tags.set(shape, { index, side, size });
    return { ...size, bleed, items: [shape] };
  };
  return Array.from({ length: count }, (_, index) => {
    const [id, front, back] = [`${index}`, face(index, 'front'), face(index, 'back')];
    return { id, label: id, copies: 1, front, back, backId: id };
  });
}

export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** How far apart two boxes are. Negative when they overlap. */
export function gap(a: Rect, b: Rect) {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

export function printable(box: Rect, page: Size, slack = EPSILON) {
  return Math.min(box.x, box.y, page.width - box.x - box.width, page.height - box.y - box.height) >= MARGIN - slack;
}

/** A page's faces (corners clockwise from their own top left), its straight lines and its text. */
export function survey(page: Frame) {
  const faces: { index: number; side: string; corners: Point[]; box: Rect }[] = [];
  const lines: { box: Rect; width: number; dashed: boolean }[] = [];
  const texts: { text: string; box: Rect }[] = [];
  walk(page.items, (leaf, matrix) => {
    const at = (x: number, y: number) => transformPoint(matrix, x, y);
    const tag = tags.get(leaf);
    if (tag) {
      const { width, height } = tag.size;
      const corners = [at(0, 0), at(width, 0), at(width, height), at(0, height)];
      faces.push({ index: tag.index, side: tag.side, corners, box: boundsOf(corners) });
    } else if (leaf.kind === 'text') {
      const box = boundsOf([at(leaf.x, leaf.y - 0.75 * leaf.size), at(leaf.x + leaf.width, leaf.y + 0.2 * leaf.size)]);
      texts.push({ text: leaf.text, box });
    } else if (leaf.kind === 'shape' && leaf.stroke) {
      const { width, dash } = leaf.stroke;
      leaf.path.forEach((to, index) => {
        const from = leaf.path[index - 1];
        if (to[0] !== 'L' || from?.[0] !== 'M') return;
        lines.push({ box: boundsOf([at(from[1], from[2]), at(to[1], to[2])]), width, dashed: !!dash });
      });
    }
  });
  return { faces, lines, texts };
}

/** Where a point of the back page lies, seen from the front, when the printer shifts that page by `drift` mm. */
export function throughPaper([x, y]: Point, page: Size, flip = 'long', drift = { x: 0, y: 0 }): Point {
  const [printedX, printedY] = [x + drift.x * MM, y + drift.y * MM];
  return flip === 'long' ? [page.width - printedX, printedY] : [printedX, page.height - printedY];
}

function acrossFold([x, y]: Point, fold: Rect): Point {
  return fold.width === 0 ? [2 * fold.x - x, y] : [x, 2 * fold.y - y];
}

/** The surveyed sides of each physical sheet. */
function sheetsOf(cards: Card[], setup: Setup) {
  const [first = [], second = []] = planSheets(cards, setup).files.map((file) => [...file.pages()].map(survey));
  if (setup.layout === 'duplex') return first.flatMap((page, at) => (at % 2 ? [] : [[page, first[at + 1]!]]));
  if (setup.layout !== 'manual') return first.map((page) => [page]);
  if (setup.backOrder === 'reversed') second.reverse();
  return first.map((page, at) => [page, second[at]!]);
}

/** All that would go wrong in printing these cards on a printer whose backs drift by so many millimetres. */
export function faultsOf(cards: Card[], setup: Setup, drift = { x: 0, y: 0 }): string[] {
  const { paper, bleed = 0 } = setup;
  const faults: string[] = [];
  const order: number[] = [];
  for (const [number, sides] of sheetsOf(cards, setup).entries()) {
    const fault = (what: string) =>
      faults.push(`${nameOf(setup)}, ${cards.length} cards, sheet ${number + 1}: ${what}`);
    for (const { faces } of sides) {
      if (faces.length === 0) fault('a side is blank');
      faces.forEach(({ box, side }, at) => {
        const shifted = side === 'back' ? { ...box, x: box.x + drift.x * MM, y: box.y + drift.y * MM } : box;
        if (!printable(shifted, paper, EPSILON - bleed)) fault('a card leaves the printable area');
        if (faces.slice(0, at).some((other) => gap(box, other.box) < 2 * bleed - EPSILON)) fault('cards overlap');
      });
    }
    const all = sides.flatMap(({ faces }) => faces);
    const [fronts, backs] = [
      sides[0]!.faces.filter(({ side }) => side === 'front'),
      all.filter(({ side }) => side === 'back'),
    ];
    order.push(...fronts.map(({ index }) => index));
    if (backs.length !== (setup.layout === 'fronts' ? 0 : fronts.length)) fault('fronts and backs differ in number');
    const fold = sides[0]!.lines.find(({ dashed }) => dashed)?.box;
    for (const back of backs) {
      const front = fronts.find(({ index }) => index === back.index);
      // A card turns over from left to right, so each corner of the back meets the front's opposite one.
      const meets = [1, 0, 3, 2].every((corner, at) => {
        const point = back.corners[at]!;
        const [x, y] = fold ? acrossFold(point, fold) : throughPaper(point, paper, setup.flip, drift);
        return front && Math.hypot(x - front.corners[corner]![0], y - front.corners[corner]![1]) < EPSILON;
      });
      if (!meets) fault(`back ${back.index} is not behind its front`);
    }
  }
  if (order.join() !== cards.map(({ id }) => id).join())
    faults.push(`${nameOf(setup)}: cards are lost or out of order`);
  return faults;
}
