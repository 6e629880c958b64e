// Where paths and boxes lie, and whether a point is in one.

import { memoizeWeakly } from '../../core/memoize.js';
import type { Matrix, Path, Rect } from '../../layout/frame.js';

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
export function transformBox({ left, top, right, bottom }: Box, m: Matrix): Box {
  return {
    left: Math.min(m[0] * left, m[0] * right) + Math.min(m[2] * top, m[2] * bottom) + m[4],
    top: Math.min(m[1] * left, m[1] * right) + Math.min(m[3] * top, m[3] * bottom) + m[5],
    right: Math.max(m[0] * left, m[0] * right) + Math.max(m[2] * top, m[2] * bottom) + m[4],
    bottom: Math.max(m[1] * left, m[1] * right) + Math.max(m[3] * top, m[3] * bottom) + m[5],
  };
}

export function isInBox({ left, top, right, bottom }: Box, x: number, y: number, reach: number = 0): boolean {
  return x >= left - reach && y >= top - reach && x <= right + reach && y <= bottom + reach;
}

/** A path as straight edges: x1, y1, x2, y2 for each. */
interface Outline {
  readonly edges: number[];
  /** The edges that a fill adds to close what the path left open. */
  readonly closing: number[];
  readonly bounds: Box;
}

const STEPS_IN_A_CURVE = 6;
const outlineOf = memoizeWeakly(flatten);

function flatten(path: Path): Outline {
  const edges: number[] = [];
  const closing: number[] = [];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const lineTo = (toX: number, toY: number): void => {
    edges.push(x, y, toX, toY);
    left = Math.min(left, x, toX);
    right = Math.max(right, x, toX);
    top = Math.min(top, y, toY);
    bottom = Math.max(bottom, y, toY);
    x = toX;
    y = toY;
  };
  for (const step of path) {
    if (step[0] === 'M') {
      closing.push(x, y, startX, startY);
      x = startX = step[1];
      y = startY = step[2];
    } else if (step[0] === 'L') lineTo(step[1], step[2]);
    else if (step[0] === 'Z') lineTo(startX, startY);
    else {
      const [fromX, fromY] = [x, y];
      for (let part = 1; part <= STEPS_IN_A_CURVE; part++) {
        const t = part / STEPS_IN_A_CURVE;
        lineTo(cubic(fromX, step[1], step[3], step[5], t), cubic(fromY, step[2], step[4], step[6], t));
      }
    }
  }
  closing.push(x, y, startX, startY);
  return { edges, closing, bounds: { left, top, right, bottom } };
}

function cubic(a: number, b: number, c: number, d: number, t: number): number {
  const u = 1 - t;
  return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

export function fillCovers(path: Path, x: number, y: number, evenOdd: boolean = false): boolean {
  const outline = outlineOf(path);
  if (!isInBox(outline.bounds, x, y)) return false;
  const turns = winding(outline.edges, x, y) + winding(outline.closing, x, y);
  return evenOdd ? turns % 2 !== 0 : turns !== 0;
}

function winding(edges: readonly number[], x: number, y: number): number {
  let turns = 0;
  for (let at = 0; at < edges.length; at += 4) {
    const y1 = edges[at + 1] as number;
    const y2 = edges[at + 3] as number;
    if (y1 <= y === y2 <= y) continue;
    const x1 = edges[at] as number;
    if (x1 + (((edges[at + 2] as number) - x1) * (y - y1)) / (y2 - y1) > x) turns += y2 > y1 ? 1 : -1;
  }
  return turns;
}

export function strokeCovers(path: Path, x: number, y: number, width: number): boolean {
  const outline = outlineOf(path);
  if (!isInBox(outline.bounds, x, y, width / 2)) return false;
  for (let at = 0; at < outline.edges.length; at += 4) {
    const [x1, y1, x2, y2] = outline.edges.slice(at, at + 4) as [number, number, number, number];
    const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
    const share = Math.min(1, Math.max(0, along));
    if (Math.hypot(x1 + share * (x2 - x1) - x, y1 + share * (y2 - y1) - y) <= width / 2) return true;
  }
  return false;
}
