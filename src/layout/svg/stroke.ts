// A stroke as resvg writes it, as a frame's. A property that makes no difference to it is left out.
import type { Path, Point, Stroke } from '../frame.js';
import { pointsOf, USUAL_MITRE_LIMIT } from '../shapes.js';
import type { SvgAttributes } from './document.js';

/** `unit` multiplies its lengths. */
export function strokeOf(path: Path, style: SvgAttributes, unit: number): Omit<Stroke, 'colour'> {
  const { 'stroke-linecap': cap, 'stroke-linejoin': join } = style;
  const dash = style['stroke-dasharray']?.split(' ').map((length) => Number(length) * unit);
  const dashOffset = dash ? offsetInto(dash, Number(style['stroke-dashoffset'] ?? 0) * unit) : 0;
  const isMitred = join !== 'round' && join !== 'bevel';
  const mitreLimit = Number(style['stroke-miterlimit'] ?? USUAL_MITRE_LIMIT);
  const isCutOtherwise = (mitre: number): boolean => mitre > mitreLimit !== mitre > USUAL_MITRE_LIMIT;
  return {
    width: Number(style['stroke-width'] ?? 1) * unit,
    ...((cap === 'round' || cap === 'square') && { cap }),
    ...(!isMitred && { join }),
    ...(dash && { dash }),
    ...(dashOffset > 0 && { dashOffset }),
    ...(isMitred && mitreLimit !== USUAL_MITRE_LIMIT && mitresOf(path).some(isCutOtherwise) && { mitreLimit }),
  };
}

/** PDF readers differ over an offset below 0, and the pattern repeats. */
function offsetInto(dash: readonly number[], offset: number): number {
  const period = dash.reduce((sum, length) => sum + length);
  return ((offset % period) + period) % period;
}

/** The angles at which a segment leaves its start and reaches its end. */
interface Headings {
  readonly leaves: number;
  readonly arrives: number;
}

/** For each corner of a path, how many times as long as the stroke is wide its point would be. */
function mitresOf(path: Path): number[] {
  const mitres: number[] = [];
  const turn = (from: Headings | undefined, to: Headings | undefined): void => {
    if (from && to) mitres.push(1 / Math.abs(Math.cos((to.leaves - from.arrives) / 2)));
  };
  let start: Point = [0, 0];
  let pen = start;
  let first: Headings | undefined;
  let last: Headings | undefined;
  for (const step of path) {
    const [command] = step;
    const points = command === 'Z' ? [start] : pointsOf(step);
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

/** Undefined for a segment of no length. */
function headingsOf(points: readonly Point[]): Headings | undefined {
  const angles = points.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = points[at] as Point;
    return x === fromX && y === fromY ? [] : Math.atan2(y - fromY, x - fromX);
  });
  const [leaves, arrives] = [angles[0], angles.at(-1)];
  return leaves === undefined || arrives === undefined ? undefined : { leaves, arrives };
}
