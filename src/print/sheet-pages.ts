// One side of one sheet: its cards, its marks and its caption.
import { memoize } from '../core/memoize.js';
import type { Card } from '../layout/faces.js';
import type { ArtSymbol, Frame, FrameItem, Matrix, Side } from '../layout/frame.js';
import { IDENTITY, inset, place } from '../layout/shapes.js';
import { captioner, roomAround, roomiestEdge } from './caption.js';
import { corrected, correctedBox, correctionOf, withTrueRuler } from './correction.js';
import { keyOf } from './drawing.js';
import { cuttingGuides, foldLine } from './guides.js';
import { CAPTION_DEPTH, type Imposition, type Placement, placementMatrix } from './imposition.js';
import type { Paper } from './paper.js';
import type { SheetOptions } from './sheets.js';

/** For the page that shows `sides`. A sheet that is folded has them both on its front. */
export function pageCorrection(sides: readonly Side[], options: SheetOptions): Matrix {
  return correctionOf(options.paper, sides.includes('front') ? 'front' : 'back', options, Boolean(options.grid));
}

/** Draws the pages that show `sides` of their cards, by the index of the sheet. */
export function pageDrawer(
  copies: readonly Card[],
  { slots, fold }: Imposition,
  sides: readonly Side[],
  options: SheetOptions,
): (sheet: number) => Frame {
  const { paper, grid, title, say, writing, bleed = 0, skip = 0 } = options;
  const correction = pageCorrection(sides, options);
  // A caption keeps as far from a cell's edge as the art does.
  const reach = Math.abs(bleed);
  const occupied = slots.flatMap((slot) => sides.map((side) => correctedBox(inset(slot[side], -reach), correction)));
  const room = roomAround(paper, occupied);
  // A short edge, less the inset, would leave no room for words beside the ruler.
  const captionEdge = grid?.captionInset && room.left >= CAPTION_DEPTH ? 'left' : roomiestEdge(room);
  const hasCaption = !grid || (!grid.isBare && room[captionEdge] >= CAPTION_DEPTH);
  const ruled = withTrueRuler(paper, captionEdge, options.scale);
  const caption = captioner(ruled, captionEdge, say, title, writing, grid?.captionInset);
  const sheetCount = Math.ceil((skip + copies.length) / slots.length);
  const face = faceDrawer(copies, bleed);

  const guidesFor = (used: Imposition['slots']): FrameItem[] => {
    const filled = (side: Side): Placement[] => used.map((slot) => slot[side]);
    const marks = sides.flatMap((side) => grid?.marks?.(side, filled(side)) ?? []);
    if (grid || !sides.includes('front')) return corrected(marks, correction);
    const cuts = filled('front').map((cut) => correctedBox(cut, correction));
    const items = cuttingGuides({ paper, cuts, occupied, bleed, captionEdge });
    return fold ? [...items, foldLine(paper, fold)] : items;
  };
  const fullGuides = asSymbol(guidesFor(slots), paper);

  return (sheet) => {
    const first = sheet * slots.length - skip;
    const filled = slots.flatMap((slot, index) => {
      const card = copies[first + index];
      return card ? { ...slot, card } : [];
    });
    const faces = filled.flatMap((slot) => sides.map((side) => face(slot.card, side, slot[side])));
    const items = [
      ...corrected(faces, correction),
      ...(filled.length === slots.length ? fullGuides : guidesFor(filled)),
    ];
    const numbers = { sheet: sheet + 1, sheets: sheetCount };
    // A part-used sheet has had its caption.
    if (hasCaption && first >= 0) items.push(caption(`sheets.margin.${fold ? 'fold' : sides[0]}`, numbers));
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
