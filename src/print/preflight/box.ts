import type { Matrix, Rect } from '../../layout/frame.js';
import { IDENTITY } from '../../layout/shapes.js';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf({ x, y, width, height }: Rect): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** The upright box that holds a box after a transform. */
export function transformBox(box: Box, m: Matrix): Box {
  if (m === IDENTITY) return box;
  const { left, top, right, bottom } = box;
  return {
    left: Math.min(m[0] * left, m[0] * right) + Math.min(m[2] * top, m[2] * bottom) + m[4],
    top: Math.min(m[1] * left, m[1] * right) + Math.min(m[3] * top, m[3] * bottom) + m[5],
    right: Math.max(m[0] * left, m[0] * right) + Math.max(m[2] * top, m[2] * bottom) + m[4],
    bottom: Math.max(m[1] * left, m[1] * right) + Math.max(m[3] * top, m[3] * bottom) + m[5],
  };
}
