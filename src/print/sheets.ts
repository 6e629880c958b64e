// Cards to the pages of a home printer.

import { memoize } from '../core/memoize.js';
import type { Say } from '../core/messages.js';
import type { Card } from '../layout/faces.js';
import type { ArtSymbol, Frame, FrameItem, Side } from '../layout/frame.js';
import { IDENTITY, inset, place } from '../layout/shapes.js';
import { MM } from '../layout/sizes.js';
import type { Writing } from '../layout/writing.js';
import { copiesOf } from './batches.js';
import { captioner, roomAround, roomiestEdge } from './caption.js';
import { keyOf } from './drawing.js';
import { cuttingGuides, foldLine } from './guides.js';
import {
  CAPTION_DEPTH,
  type Cell,
  type Flip,
  type Imposition,
  impose,
  imposeOn,
  type Layout,
  type Placement,
  placementMatrix,
} from './imposition.js';
import { type Paper, PRINTER_MARGIN, unfitting } from './paper.js';

export type BackOrder = 'same' | 'reversed';

/** The largest offset either way, in millimetres: the reach of the calibration sheet's scales. */
export const MAX_OFFSET = 10;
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
}

export interface SheetOptions {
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
  /** In points. The cards must have been laid out with at least as much. */
  readonly bleed?: number;
  /** Moves the backs right and down, in millimetres. */
  readonly offset?: { readonly x: number; readonly y: number };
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
  readonly imposition: Imposition;
  readonly cardCount: number;
  readonly sheetCount: number;
  readonly files: readonly SheetFile[];
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

/** Places every copy of every card, in order. There must be a card. */
export function planSheets(cards: readonly Card[], options: SheetOptions): SheetPlan {
  const { paper, grid, layout = 'duplex', flip = 'long', bleed, offset = { x: 0, y: 0 } } = options;
  const copies = copiesOf(cards);
  if (!copies[0]) throw new RangeError('There are no cards to print.');
  const card = copies[0].front;
  const wanted = { paper, card, layout, flip, bleed, offset: { x: offset.x * MM, y: offset.y * MM } };
  const imposition = grid ? imposeOn(grid.cells, wanted) : impose(wanted);
  if (imposition.slots.length === 0) throw unfitting(`These cards are too large for ${paper.name} paper.`);
  const sheetCount = Math.ceil(copies.length / imposition.slots.length);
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
  const warnings = layout === 'fronts' ? [] : offsetWarnings(paper, imposition);
  return { imposition, cardCount: copies.length, sheetCount, files, warnings };
}

function offsetWarnings(paper: Paper, { slots }: Imposition): string[] {
  const backs = slots.map(({ back }) => back);
  const past = -Math.min(...Object.values(roomAround(paper, backs)));
  if (past <= PLAIN_BORDER + 0.01) return [];
  const distance = ((PRINTER_MARGIN - past) / MM).toFixed(1);
  return [
    `The offset puts some backs ${distance} mm from the edge of ${paper.name} paper, where a printer may lose ` +
      'part of their art. Print one sheet first, or use the fold layout, which needs no offset.',
  ];
}

/** Draws the pages that show `sides` of their cards, by the index of the sheet. */
function pageDrawer(
  copies: readonly Card[],
  { slots, fold }: Imposition,
  sides: readonly Side[],
  { paper, grid, title, say, writing, bleed = 0 }: SheetOptions,
): (sheet: number) => Frame {
  const occupied = slots.flatMap((slot) => sides.map((side) => inset(slot[side], -bleed)));
  const room = roomAround(paper, occupied);
  const captionEdge = roomiestEdge(room);
  const hasCaption = !grid || room[captionEdge] >= CAPTION_DEPTH;
  const caption = captioner(paper, captionEdge, say, title, writing, grid?.captionInset);
  const sheetCount = Math.ceil(copies.length / slots.length);
  const face = faceDrawer(copies, bleed);

  const guidesFor = (count: number): FrameItem[] => {
    const filled = (side: Side): Placement[] => slots.slice(0, count).map((slot) => slot[side]);
    if (grid) return sides.flatMap((side) => grid.marks?.(side, filled(side)) ?? []);
    if (!sides.includes('front')) return [];
    const items = cuttingGuides({ paper, cuts: filled('front'), occupied, bleed, captionEdge });
    return fold ? [...items, foldLine(paper, fold)] : items;
  };
  const fullGuides = asSymbol(guidesFor(slots.length), paper);

  return (sheet) => {
    const cards = copies.slice(sheet * slots.length, (sheet + 1) * slots.length);
    const items = slots.flatMap((slot, index) => {
      const card = cards[index];
      return card ? sides.map((side) => face(card, side, slot[side])) : [];
    });
    items.push(...(cards.length === slots.length ? fullGuides : guidesFor(cards.length)));
    const numbers = { sheet: sheet + 1, sheets: sheetCount };
    if (hasCaption) items.push(caption(`sheets.margin.${fold ? 'fold' : sides[0]}`, numbers));
    return { width: paper.width, height: paper.height, items };
  };
}

/** So that the file holds once what every sheet has. */
function asSymbol(items: readonly FrameItem[], { width, height }: Paper): FrameItem[] {
  const symbol = { key: keyOf(items, 'sheet'), bounds: { x: 0, y: 0, width, height }, items };
  return items.length > 0 ? [{ kind: 'symbol', symbol, transform: IDENTITY }] : [];
}

/** A face that is printed more than once becomes a symbol, so that the file holds it once. */
export function faceDrawer(
  copies: readonly Card[],
  bleed: number,
): (card: Card, side: Side, at: Placement) => FrameItem {
  const uses = new Map<Card | string, number>();
  const identityOf = (card: Card, side: Side): Card | string => (side === 'front' ? card : card.backId);
  for (const card of copies) {
    for (const face of [identityOf(card, 'front'), identityOf(card, 'back')]) uses.set(face, (uses.get(face) ?? 0) + 1);
  }
  const symbolOf = memoize((face: Frame) => faceSymbol(face, bleed));
  return (card, side, at) => {
    const transform = placementMatrix(at);
    if (uses.get(identityOf(card, side)) === 1) return place(card[side], transform, bleed);
    return { kind: 'symbol', symbol: symbolOf(card[side]), transform };
  };
}

export function faceSymbol(face: Frame, bleed: number): ArtSymbol {
  const { width, height, items } = face;
  return { key: keyOf(face, `face ${bleed}`), bounds: inset({ x: 0, y: 0, width, height }, -bleed), items };
}
