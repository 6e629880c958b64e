import type { Path } from '../frame.js';

type Point = readonly [x: number, y: number];

/** The angles at which a segment leaves its start and reaches its end. */
interface Headings {
  readonly leaves: number;
  readonly arrives: number;
}

/** For each corner of a path, how many times as long as the stroke is wide its point would be. */
export function mitresOf(path: Path): number[] {
  const mitres: number[] = [];
  const turn = (from: Headings | undefined, to: Headings | undefined): void => {
    if (from && to) mitres.push(1 / Math.abs(Math.cos((to.leaves - from.arrives) / 2)));
  };
  let start: Point = [0, 0];
  let pen = start;
  let first: Headings | undefined;
  let last: Headings | undefined;
  for (const [command, ...numbers] of path) {
    const points = command === 'Z' ? [start] : pointsOf(numbers);
    if (command === 'M') start = points[0] ?? start;
    else {
      const headings = headingsOf([pen, ...points]);
      turn(last, headings);
      [first, last] = [first ?? headings, headings ?? last];
    }
    if (command === 'Z') turn(last, first);
    if (command === 'Z' || command === 'M') [first, last] = [undefined, undefined];
    pen = points.at(-1) ?? pen;
  }
  return mitres;
}

function pointsOf(numbers: readonly number[]): Point[] {
  return numbers.flatMap((x, at): Point[] => (at % 2 === 0 ? [[x, numbers[at + 1] ?? 0]] : []));
}

/** Undefined for a segment of no length. */
function headingsOf(points: readonly Point[]): Headings | undefined {
  const angles = points.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = points[at] as Point;
    return x === fromX && y === fromY ? [] : Math.atan2(y - fromY, x - fromX);
  });
  const [leaves, arrives] = [angles[0], angles.at(-1)];
  return leaves === undefined || arrives === undefined ? undefined : { leaves, arrives };
}
