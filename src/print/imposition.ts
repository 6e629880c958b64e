// Where cards, and a booklet's pages, lie on a sheet. A sheet of cards is always upright and it is the cards that turn,
// so "long edge" and an offset mean the same thing for every size of card.
import type { Frame, Matrix, Rect } from '../layout/frame.js';
import { place, translation } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';
import type { Direction } from '../layout/writing.js';
import { PRINTER_MARGIN } from './paper.js';

export type Layout = 'duplex' | 'manual' | 'fronts' | 'fold';
export type Flip = 'long' | 'short';

/** Where the top of a card points on the page. */
type Bearing = 'up' | 'right' | 'down' | 'left';

/** The trimmed card on the page. */
export interface Placement extends Rect {
  readonly heading: Bearing;
}

interface SheetSlot {
  readonly front: Placement;
  /** On the other side of the sheet, or across the fold. */
  readonly back: Placement;
}

/** Where a card is cut from a sheet. Without a `heading`, the card is turned only if it must be. */
export type Cell = Rect & Partial<Pick<Placement, 'heading'>>;

interface ImpositionOptions {
  readonly paper: Size;
  readonly card: Size;
  readonly layout?: Layout;
  readonly flip?: Flip;
  /** In points. Neighbours are twice this apart. */
  readonly bleed?: number;
}

export interface Imposition {
  /** In reading order. Empty when the card is too large for the paper. */
  readonly slots: readonly SheetSlot[];
  /** The direction of the fold, which runs through the middle of the page. */
  readonly fold?: 'vertical' | 'horizontal';
}

/** The depth of the strip, along one edge of the printable area, that holds a sheet's name and ruler. */
export const CAPTION_DEPTH = 9;
/** From the fold to the nearest cut, so that the fold itself is trimmed away. */
const FOLD_GUTTER = 9;
const TOLERANCE = 0.01;

/** The arrangement that holds the most cards. Upright cards win a tie. */
export function impose(options: ImpositionOptions): Imposition {
  const folds = options.layout === 'fold' ? (['vertical', 'horizontal'] as const) : [undefined];
  let best: Imposition = { slots: [] };
  for (const heading of ['up', 'right'] as const) {
    for (const fold of folds) {
      for (const area of usableAreas(options.paper)) {
        const fronts = grid(options, area, heading, fold);
        if (fronts.length <= best.slots.length) continue;
        best = { fold, slots: fronts.map((front) => ({ front, back: behind(front, options, fold) })) };
      }
    }
  }
  return best;
}

/** A card in the middle of each of the given cells. */
export function imposeOn(cells: readonly Cell[], options: ImpositionOptions): Imposition {
  const { card } = options;
  const slots = cells.map((cell) => {
    const fitsUpright = card.width <= cell.width + TOLERANCE && card.height <= cell.height + TOLERANCE;
    const { heading = fitsUpright ? 'up' : 'right' } = cell;
    const [width, height] = ['up', 'down'].includes(heading) ? [card.width, card.height] : [card.height, card.width];
    const [x, y] = [cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2];
    const front = { x, y, width, height, heading };
    return { front, back: behind(front, options, undefined) };
  });
  return { slots };
}

/** The grid is centred, so room for the caption comes off two opposite edges. */
function usableAreas(paper: Size): Size[] {
  const [width, height] = [paper.width - 2 * PRINTER_MARGIN, paper.height - 2 * PRINTER_MARGIN];
  return [
    { width: width - 2 * CAPTION_DEPTH, height },
    { width, height: height - 2 * CAPTION_DEPTH },
  ];
}

function grid(options: ImpositionOptions, area: Size, heading: Bearing, fold: Imposition['fold']): Placement[] {
  const { paper, card, bleed = 0 } = options;
  const [width, height] = heading === 'up' ? [card.width, card.height] : [card.height, card.width];
  const columns = starts(paper.width, area.width, width, bleed, fold === 'vertical');
  const rows = starts(paper.height, area.height, height, bleed, fold === 'horizontal');
  return rows.flatMap((y) => columns.map((x) => ({ x, y, width, height, heading })));
}

/** Where each card starts along one axis: centred on the page, or ending at the fold. */
function starts(page: number, usable: number, card: number, bleed: number, folded: boolean): number[] {
  const gutter = Math.max(0, FOLD_GUTTER - bleed);
  const pitch = card + 2 * bleed;
  const count = Math.floor(((folded ? usable / 2 - gutter : usable) + TOLERANCE) / pitch);
  const first = folded ? page / 2 - gutter - count * pitch : (page - count * pitch) / 2;
  return Array.from({ length: count }, (_, index) => first + index * pitch + bleed);
}

/** The slot is mirrored, and the top of the back meets the top of the front. */
function behind(front: Placement, options: ImpositionOptions, fold: Imposition['fold']): Placement {
  const { paper, flip = 'long' } = options;
  const sideways = fold ? fold === 'vertical' : flip === 'long';
  const x = sideways ? paper.width - front.x - front.width : front.x;
  const y = sideways ? front.y : paper.height - front.y - front.height;
  const mirrored: Partial<Record<Bearing, Bearing>> = sideways
    ? { left: 'right', right: 'left' }
    : { up: 'down', down: 'up' };
  return { ...front, x, y, heading: mirrored[front.heading] ?? front.heading };
}

/** Takes a frame's own coordinates to its place on the page. */
export function placementMatrix({ x, y, width, height, heading }: Placement): Matrix {
  switch (heading) {
    case 'up':
      return [1, 0, 0, 1, x, y];
    case 'right':
      return [0, 1, -1, 0, x + width, y];
    case 'down':
      return [-1, 0, 0, -1, x + width, y + height];
    case 'left':
      return [0, -1, 1, 0, x, y + height];
  }
}

/** Half of the paper, folded across its length. */
export function bookletPageSize(paper: Size): Size {
  return { width: paper.height / 2, height: paper.width };
}

/**
 * Sides of sheets in saddle-stitch order, outermost first, with blank pages at the end to make a multiple of four.
 * They lie on their sides, so a printer must turn them on the short edge. A right-to-left booklet has its fold on
 * the right of its cover.
 */
export function imposeBooklet(pages: readonly Frame[], paper: Size, direction: Direction = 'ltr'): Frame[] {
  const half = bookletPageSize(paper);
  const padded = Math.ceil(pages.length / 4) * 4;
  return Array.from({ length: padded / 2 }, (_, side) => {
    const partner = padded - 1 - side;
    const pair = side % 2 === 0 ? [partner, side] : [side, partner];
    const items = (direction === 'rtl' ? pair.toReversed() : pair).flatMap((index, column) => {
      const page = pages[index];
      return page ? [place(page, translation(column * half.width, 0))] : [];
    });
    return { width: paper.height, height: paper.width, items };
  });
}
