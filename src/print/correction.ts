// Undoes what a printer does to a page, so that things land on the paper at their true places and sizes.
import type { FrameItem, Matrix, Rect, Side } from '../layout/frame.js';
import { IDENTITY } from '../layout/shapes.js';
import { MM, type Size } from '../layout/sizes.js';
import type { Edge } from './caption.js';
import type { Flip } from './imposition.js';
import type { Paper } from './paper.js';

/** Across the upright page, and down it. */
export interface ByAxis {
  readonly x: number;
  readonly y: number;
}

export interface Correction {
  /** Moves the backs right and down, in millimetres. */
  readonly offset?: ByAxis;
  /** How large the printer prints, in per cent. At 99, pages are drawn larger to make up for it. */
  readonly scale?: ByAxis;
  /** Moves the cards right and down on pre-cut stock, in millimetres. The backs follow the fronts. */
  readonly shift?: ByAxis;
}

const STILL: ByAxis = { x: 0, y: 0 };
const TRUE_SCALE: ByAxis = { x: 100, y: 100 };

/**
 * Both sides are stretched about the middle of the page, where the offset was read. So they meet whichever end of the
 * sheet goes in first for the back, which differs between printers. Cards that `arePinned` to places on the paper are
 * then moved, both sides together.
 */
export function correctionOf(
  paper: Size,
  side: Side,
  { offset = STILL, scale = TRUE_SCALE, shift = STILL, flip = 'long' }: Correction & { readonly flip?: Flip },
  arePinned: boolean = false,
): Matrix {
  const [across, down] = [100 / scale.x, 100 / scale.y];
  const move = arePinned ? { x: shift.x * MM * across, y: (shift.y * MM + riseOf(paper, scale)) * down } : STILL;
  const mirrored = flip === 'long' ? { ...move, x: -move.x } : { ...move, y: -move.y };
  const { x, y } = side === 'front' ? move : { x: mirrored.x + offset.x * MM, y: mirrored.y + offset.y * MM };
  return [across, 0, 0, down, ((1 - across) * paper.width) / 2 + x, ((1 - down) * paper.height) / 2 + y];
}

/**
 * How far above the middle of the paper the middle of a front lands. A sheet goes in top first, and slips more and more
 * as it is fed. Across, its guides hold it by the middle.
 */
export function riseOf({ height }: Size, scale: ByAxis = TRUE_SCALE): number {
  return ((1 - scale.y / 100) * height) / 2;
}

export function corrected(items: readonly FrameItem[], correction: Matrix): FrameItem[] {
  const isIdle = items.length === 0 || correction.every((value, index) => value === IDENTITY[index]);
  return isIdle ? [...items] : [{ kind: 'group', transform: correction, items }];
}

export function correctedBox({ x, y, width, height }: Rect, [across, , , down, right, lower]: Matrix): Rect {
  return { x: x * across + right, y: y * down + lower, width: width * across, height: height * down };
}

/** A caption stays where the printer can reach it, and only its ruler is stretched. */
export function withTrueRuler(paper: Paper, edge: Edge, scale: ByAxis = TRUE_SCALE): Paper {
  const along = edge === 'top' || edge === 'bottom' ? scale.x : scale.y;
  return { ...paper, ruler: { ...paper.ruler, length: paper.ruler.length * (100 / along) } };
}
