// Sheets with the registration marks that a Silhouette machine looks for.
import { BLACK } from '../../layout/colour.js';
import type { FrameItem } from '../../layout/frame.js';
import { rectPath } from '../../layout/shapes.js';
import { MM, type Size } from '../../layout/sizes.js';
import { stroked } from '../drawing.js';
import { PRINTER_MARGIN } from '../paper.js';
import type { SheetGrid } from '../sheets.js';
import { cellsClearOfCorners } from './cells.js';
import { type MarkCount, SILHOUETTE } from './machines.js';

export interface SilhouetteGrid extends SheetGrid {
  /** The length of the marks' arms, which Silhouette Studio must be told. */
  readonly arm: number;
}

/** The arms are as long as the cards allow, in whole millimetres, since a long one is easier to find. */
export function silhouetteGrid(paper: Size, card: Size, bleed: number, count: MarkCount): SilhouetteGrid {
  const { inset, thickness, square, longestArm, clearance } = SILHOUETTE;
  const area = { width: paper.width - 2 * inset, height: paper.height - 2 * inset };
  const cells = cellsClearOfCorners(paper, area, square + thickness / 2 + clearance + bleed, card, 2 * bleed);
  const { x = 0, y = 0 } = cells[0] ?? {};
  const room = Math.max(x, y) - bleed - clearance - inset;
  const arm = Math.min(longestArm, Math.floor(room / MM) * MM);
  const marks = (side: string): FrameItem[] => (side === 'front' ? registrationMarks(paper, arm, count) : []);
  return { cells, arm, marks, captionInset: inset + longestArm + 2 * clearance - PRINTER_MARGIN };
}

/** Three are a square at the top left and an L at each corner next to it. Four are an L at every corner. */
function registrationMarks(paper: Size, arm: number, count: MarkCount): FrameItem[] {
  const { inset, thickness, square } = SILHOUETTE;
  const [left, top, right, bottom] = [inset, inset, paper.width - inset, paper.height - inset];
  const corner = (x: number, y: number): FrameItem =>
    stroked(
      [
        ['M', x === left ? x + arm : x - arm, y],
        ['L', x, y],
        ['L', x, y === top ? y + arm : y - arm],
      ],
      thickness,
    );
  const block = { ...stroked(rectPath({ x: left, y: top, width: square, height: square }), thickness), fill: BLACK };
  const others = count === 3 ? [block] : [corner(left, top), corner(right, bottom)];
  return [corner(right, top), corner(left, bottom), ...others];
}
