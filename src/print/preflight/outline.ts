// Whether a point lies in a rectangle, in a path or on its line.
import { memoizeWeakly } from '../../core/memoize.js';
import type { Path, Point, Rect } from '../../layout/frame.js';
import { pointsOf } from '../../layout/shapes.js';

export function isInRect(rect: Rect, x: number, y: number, reach: number = 0): boolean {
  return (
    x >= rect.x - reach && y >= rect.y - reach && x <= rect.x + rect.width + reach && y <= rect.y + rect.height + reach
  );
}

/** Where along a curve the straight edges that stand for it end. */
const CURVE_STEPS = [1, 2, 3, 4, 5, 6].map((step) => step / 6);

/** A path as lines of straight edges, one for each time that its pen is put down. */
const outlineOf = memoizeWeakly((path: Path): { lines: Point[][]; bounds: Rect } => {
  const lines: Point[][] = [];
  for (const step of path) {
    if (step[0] === 'M') lines.push([]);
    const line = lines.at(-1) ?? [];
    if (step[0] === 'Z') line.push(...line.slice(0, 1));
    else if (step[0] !== 'C') line.push(...pointsOf(step));
    else {
      const [x, y] = line.at(-1) ?? [0, 0];
      const [, x1, y1, x2, y2, x3, y3] = step;
      for (const t of CURVE_STEPS) line.push([cubic(x, x1, x2, x3, t), cubic(y, y1, y2, y3, t)]);
    }
  }
  const points = lines.flat();
  const extreme = (pick: typeof Math.min, axis: 0 | 1): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  const [x, y] = [extreme(Math.min, 0), extreme(Math.min, 1)];
  return { lines, bounds: { x, y, width: extreme(Math.max, 0) - x, height: extreme(Math.max, 1) - y } };
});

function cubic(a: number, b: number, c: number, d: number, t: number): number {
  const u = 1 - t;
  return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

export function fillCovers(path: Path, x: number, y: number, evenOdd: boolean = false): boolean {
  const { lines, bounds } = outlineOf(path);
  if (!isInRect(bounds, x, y)) return false;
  let turns = 0;
  for (const line of lines) {
    // A fill closes what the path left open.
    let from = line.at(-1) as Point;
    for (const to of line) {
      const isCrossed = from[1] <= y !== to[1] <= y;
      if (isCrossed && from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]) > x) {
        turns += Math.sign(to[1] - from[1]);
      }
      from = to;
    }
  }
  return evenOdd ? turns % 2 !== 0 : turns !== 0;
}

export function strokeCovers(path: Path, x: number, y: number, width: number): boolean {
  const { lines, bounds } = outlineOf(path);
  const isNear = (line: Point[]): boolean =>
    line.some((to, at) => at > 0 && distanceFromEdge(x, y, line[at - 1] as Point, to) <= width / 2);
  return isInRect(bounds, x, y, width / 2) && lines.some(isNear);
}

function distanceFromEdge(x: number, y: number, [x1, y1]: Point, [x2, y2]: Point): number {
  const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(x1 + share * (x2 - x1) - x, y1 + share * (y2 - y1) - y);
}
