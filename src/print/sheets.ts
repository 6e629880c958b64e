// Cards to the pages of a home printer.

import type { Say } from '../core/messages.js';
import type { Card } from '../layout/faces.js';
import type { Frame, FrameItem, Side } from '../layout/frame.js';
import { MM } from '../layout/sizes.js';
import type { Writing } from '../layout/writing.js';
import { copiesOf } from './batches.js';
import { roomAround } from './caption.js';
import { type Correction, correctedBox, riseOf } from './correction.js';
import { type Cell, type Flip, type Imposition, impose, imposeOn, type Layout, type Placement } from './imposition.js';
import { type Paper, PRINTER_MARGIN, unfitting } from './paper.js';
import { pageCorrection, pageDrawer } from './sheet-pages.js';

export type BackOrder = 'same' | 'reversed';

/** The plain border of a shipped card, which a printer may fail to reach without harm. */
const PLAIN_BORDER = 3.2 * MM;

/** Places for cards that a maker of stock, or a cutting machine, has settled. */
export interface SheetGrid {
  /** On the front of the upright page, in the order that they are filled. Their backs are found by mirroring. */
  readonly cells: readonly Cell[];
  /** Drawn over a page that holds the `filled` cards, in place of the cutting guides. */
  marks?(side: Side, filled: readonly Placement[]): FrameItem[];
  /** How much further than usual the caption stays from the page's corners. Where no edge has room, there is none. */
  readonly captionInset?: number;
  /** No caption at all. */
  readonly isBare?: boolean;
}

export interface SheetOptions extends Correction {
  /** Printed in the margin of every page. */
  readonly title: string;
  readonly say: Say;
  /** That of the margin's words. English by default. */
  readonly writing?: Writing;
  readonly paper: Paper;
  /** By default, as many cards as fit, with guides for cutting by hand. It does not go with the fold layout. */
  readonly grid?: SheetGrid;
  /** `duplex` by default. */
  readonly layout?: Layout;
  /** `long` by default. */
  readonly flip?: Flip;
  /** The order of a manual layout's backs. `same` by default. */
  readonly backOrder?: BackOrder;
  /** In points. The cards must have been laid out with at least as much. Below 0, their art stops short of the cut. */
  readonly bleed?: number;
  /** How many places of the first sheet stay empty. */
  readonly skip?: number;
}

/** The pages of one PDF. */
interface SheetFile {
  /** A manual layout has `fronts` and `backs`. Every other has `cards`. */
  readonly part: 'cards' | 'fronts' | 'backs';
  /** For the print dialog. */
  readonly duplex?: Flip;
  readonly pageCount: number;
  /** Each page is made when it is asked for. */
  pages(): Iterable<Frame>;
}

export interface SheetPlan {
  /** Where the cards land on the paper. */
  readonly imposition: Imposition;
  readonly cardCount: number;
  readonly sheetCount: number;
  readonly files: readonly SheetFile[];
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

/** Places every copy of every card, in order. There must be a card. */
export function planSheets(cards: readonly Card[], options: SheetOptions): SheetPlan {
  const { paper, grid, layout = 'duplex', flip = 'long', bleed, skip = 0 } = options;
  const copies = copiesOf(cards);
  if (!copies[0]) throw new RangeError('There are no cards to print.');
  const card = copies[0].front;
  const wanted = { paper, card, layout, flip, bleed };
  const imposition = grid ? imposeOn(grid.cells, wanted) : impose(wanted);
  if (imposition.slots.length === 0) throw unfitting(`These cards are too large for ${paper.name} paper.`);
  const sheetCount = Math.ceil((skip + copies.length) / imposition.slots.length);
  const sheets = Array.from({ length: sheetCount }, (_, index) => index);

  const file = (part: SheetFile['part'], order: readonly number[], sides: readonly (readonly Side[])[]): SheetFile => ({
    part,
    duplex: layout === 'duplex' ? flip : undefined,
    pageCount: sheetCount * sides.length,
    *pages() {
      const drawers = sides.map((shown) => pageDrawer(copies, imposition, shown, options));
      for (const sheet of order) for (const draw of drawers) yield draw(sheet);
    },
  });
  const backs = options.backOrder === 'reversed' ? sheets.toReversed() : sheets;
  const files = {
    duplex: [file('cards', sheets, [['front'], ['back']])],
    manual: [file('fronts', sheets, [['front']]), file('backs', backs, [['back']])],
    fronts: [file('cards', sheets, [['front']])],
    fold: [file('cards', sheets, [['front', 'back']])],
  }[layout];
  const warnings = reachWarnings(imposition, options);
  return { imposition: asLanded(imposition, options), cardCount: copies.length, sheetCount, files, warnings };
}

/** Says so if the printer's answers take more than a plain border beyond its reach. */
function reachWarnings({ slots }: Imposition, options: SheetOptions): string[] {
  const { paper, grid, layout } = options;
  const sides: readonly Side[] = layout === 'fronts' ? ['front'] : ['front', 'back'];
  for (const side of sides) {
    const correction = pageCorrection(layout === 'fold' ? sides : [side], options);
    const boxes = slots.map((slot) => correctedBox(slot[side], correction));
    const past = -Math.min(...Object.values(roomAround(paper, boxes)));
    if (past <= PLAIN_BORDER + 0.01) continue;
    const distance = ((PRINTER_MARGIN - past) / MM).toFixed(1);
    const cause = side === 'back' ? 'offset' : grid && options.shift ? 'shift' : 'scale';
    const remedy = side === 'back' && !grid ? ', or use the fold layout, which needs no offset' : '';
    return [
      `The ${cause} puts some ${side}s ${distance} mm from the edge of ${paper.name} paper, where a printer may lose ` +
        `part of their art. Print one sheet first${remedy}.`,
    ];
  }
  return [];
}

/** Cards that are cut by their guides stay in the middle of the page, which the scale moves up the paper. */
function asLanded({ slots, fold }: Imposition, { paper, grid, scale }: SheetOptions): Imposition {
  const rise = grid ? 0 : riseOf(paper, scale);
  const raised = (at: Placement): Placement => ({ ...at, y: at.y - rise });
  return { fold, slots: slots.map(({ front, back }) => ({ front: raised(front), back: raised(back) })) };
}
