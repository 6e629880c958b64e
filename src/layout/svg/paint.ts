// How one outline of an SVG file is filled and stroked. A property that makes no difference to it is left out,
// since what is kept goes into the hash of the card.
import type { Matrix, Path, Point, Stroke } from '../frame.js';
import { movePoints, pointsOf, transformPoint, USUAL_MITRE_LIMIT } from '../shapes.js';
import { parseNumber, type SvgAttributes } from './geometry.js';

/** A shape whose colours are still as the file names them: `#c9a24b`, `currentColor`, `var(--gold)`. */
export interface SvgShape {
  readonly path: Path;
  readonly transform: Matrix | undefined;
  readonly fill: string | undefined;
  readonly evenOdd: boolean;
  readonly stroke: (Omit<Stroke, 'colour'> & { readonly colour: string }) | undefined;
}

/** `pixel` is the length of one of the file's pixels in the units of its viewBox. */
export function painted(path: Path, transform: Matrix | undefined, style: SvgAttributes, pixel: number): SvgShape[] {
  const { fill = 'black', stroke = 'none', 'vector-effect': effect = 'none' } = style;
  if (effect !== 'none' && effect !== 'non-scaling-stroke') throw new SyntaxError('`vector-effect` cannot be printed');
  const evenOdd = style['fill-rule'] === 'evenodd';
  const filled = { path, transform, fill: fill === 'none' ? undefined : fill, evenOdd, stroke: undefined };
  // A PDF would draw a width of 0 as a hairline.
  if (stroke === 'none' || parseNumber(style, 'stroke-width', 1) === 0) return [filled];

  // A stroke that does not scale is drawn as it looks at the file's own size.
  const isFixed = effect !== 'none';
  const moved = isFixed && transform && movePoints(path, (x, y) => transformPoint(transform, x, y));
  const outline = moved ? { path: moved, transform: undefined } : filled;
  const both = { ...filled, ...outline, stroke: strokeOf(stroke, outline.path, style, isFixed ? pixel : 1) };
  const strokeComesFirst = /^(?:markers\s+)?stroke/.test(style['paint-order'] ?? '');
  return filled.fill && strokeComesFirst ? [{ ...both, fill: undefined }, filled] : [both];
}

function strokeOf(colour: string, path: Path, style: SvgAttributes, unit: number): SvgShape['stroke'] {
  const { 'stroke-linecap': cap, 'stroke-linejoin': join } = style;
  const dash = dashOf(style)?.map((length) => length * unit);
  const dashOffset = dash ? offsetInto(dash, parseNumber(style, 'stroke-dashoffset') * unit) : 0;
  const isMitred = join !== 'round' && join !== 'bevel';
  const mitreLimit = Math.max(1, parseNumber(style, 'stroke-miterlimit', USUAL_MITRE_LIMIT));
  const isCutOtherwise = (mitre: number): boolean => mitre > mitreLimit !== mitre > USUAL_MITRE_LIMIT;
  return {
    colour,
    width: parseNumber(style, 'stroke-width', 1) * unit,
    ...((cap === 'round' || cap === 'square') && { cap }),
    ...(!isMitred && { join }),
    // Some PDF readers lose count of an odd pattern that starts part-way.
    ...(dash && { dash: dashOffset > 0 && dash.length % 2 === 1 ? [...dash, ...dash] : dash }),
    ...(dashOffset > 0 && { dashOffset }),
    ...(isMitred && mitreLimit !== USUAL_MITRE_LIMIT && mitresOf(path).some(isCutOtherwise) && { mitreLimit }),
  };
}

function dashOf({ 'stroke-dasharray': text = 'none', pathLength }: SvgAttributes): number[] | undefined {
  const dash = text.match(/[\d.]+(?:e-?\d+)?/g)?.map(Number);
  if (!dash?.some((length) => length > 0)) return undefined;
  if (/%|mm|cm|in|pt|em/.test(text)) throw new SyntaxError(`\`stroke-dasharray="${text}"\` is not in plain numbers`);
  if (pathLength !== undefined) throw new SyntaxError('dashes along a `pathLength` cannot be printed');
  return dash;
}

/** PDF readers differ over an offset below 0, and the pattern repeats. */
function offsetInto(dash: readonly number[], offset: number): number {
  const period = dash.reduce((sum, length) => sum + length) * (dash.length % 2 === 0 ? 1 : 2);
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
