// Where to cut and fold a sheet of cards.
import type { FrameItem, PathSegment, Rect } from '../layout/frame.js';
import { linePath } from '../layout/shapes.js';
import { type Edge, roomAround } from './caption.js';
import { FOLD_DASH, stroked } from './drawing.js';
import { CAPTION_DEPTH, type Imposition } from './imposition.js';
import { short } from './numbers.js';
import { type Paper, PRINTER_MARGIN } from './paper.js';

/** Over one dot wide at 300 dpi, since a thinner line may not print. */
const HAIRLINE = 0.3;
const MARK_WIDTH = 0.5;
/** The arms of a cross are shorter than a corner punch's radius, so that rounding the corners removes them. */
const ARM = 4;
const MARK_LENGTH = 14;
const MARK_GAP = 2;

interface GuideOptions {
  readonly paper: Paper;
  /** The trim of every card to be cut. */
  readonly cuts: readonly Rect[];
  /** All that the margin marks must stay outside, with its bleed. */
  readonly occupied: readonly Rect[];
  readonly bleed: number;
  readonly captionEdge: Edge;
}

/** Marks in the margin, to line up a trimmer, and marks at every corner, which outlast the first cut. */
export function cuttingGuides(options: GuideOptions): FrameItem[] {
  const marks = marginMarks(options);
  const corners = stroked(cornerMarks(options), HAIRLINE);
  return marks.length > 0 ? [stroked(marks, MARK_WIDTH), corners] : [corners];
}

function marginMarks({ paper, cuts, occupied, captionEdge }: GuideOptions): PathSegment[] {
  const room = roomAround(paper, occupied);
  const xs = new Set(cuts.flatMap(({ x, width }) => [short(x), short(x + width)]));
  const ys = new Set(cuts.flatMap(({ y, height }) => [short(y), short(y + height)]));
  return (['left', 'right', 'top', 'bottom'] as const).flatMap((edge) => {
    const length = Math.min(MARK_LENGTH, room[edge] - MARK_GAP - (edge === captionEdge ? CAPTION_DEPTH : 0));
    if (length < ARM) return [];
    const fromEdge = PRINTER_MARGIN + room[edge] - MARK_GAP;
    const sideways = edge === 'left' || edge === 'right';
    const far = (sideways ? paper.width : paper.height) - fromEdge;
    const [inner, outer] = edge === 'left' || edge === 'top' ? [fromEdge, fromEdge - length] : [far, far + length];
    if (sideways) return [...ys].flatMap((y) => linePath(inner, y, outer, y));
    return [...xs].flatMap((x) => linePath(x, inner, x, outer));
  });
}

/** With a bleed, the marks lie in it and never touch the card. Without one, they are crosses on the cut itself. */
function cornerMarks({ paper, cuts, bleed }: GuideOptions): PathSegment[] {
  const clamp = (value: number, page: number): number =>
    Math.min(Math.max(value, PRINTER_MARGIN), page - PRINTER_MARGIN);
  const lines = new Map<string, readonly PathSegment[]>();
  const [from, to] = bleed > 0 ? [Math.min(3, bleed / 2), bleed] : [-ARM, ARM];
  for (const { x, y, width, height } of cuts) {
    for (const outX of [-1, 1]) {
      for (const outY of [-1, 1]) {
        const [cornerX, cornerY] = [outX < 0 ? x : x + width, outY < 0 ? y : y + height];
        const alongX = (by: number): number => clamp(cornerX + outX * by, paper.width);
        const alongY = (by: number): number => clamp(cornerY + outY * by, paper.height);
        lines.set(`${short(cornerX)} ${short(cornerY)}`, [
          ...linePath(alongX(from), cornerY, alongX(to), cornerY),
          ...linePath(cornerX, alongY(from), cornerX, alongY(to)),
        ]);
      }
    }
  }
  return [...lines.values()].flat();
}

export function foldLine({ width, height }: Paper, fold: NonNullable<Imposition['fold']>): FrameItem {
  const clear = PRINTER_MARGIN + CAPTION_DEPTH;
  const path =
    fold === 'vertical'
      ? linePath(width / 2, clear, width / 2, height - clear)
      : linePath(clear, height / 2, width - clear, height / 2);
  return stroked(path, 0.5, { dash: FOLD_DASH });
}
