import type {
  Frame,
  FrameItem,
  GlyphRun,
  Group,
  Matrix,
  Path,
  PathSegment,
  Picture,
  Point,
  Rect,
  Shape,
} from './frame.js';

/** SVG's. A PDF and a canvas have another unless they are told. */
export const USUAL_MITRE_LIMIT = 4;

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function scaling(factor: number): Matrix {
  return [factor, 0, 0, factor, 0, 0];
}

/** Clockwise on the page, about the point `x`, `y`. */
export function rotation(degrees: number, x: number = 0, y: number = 0): Matrix {
  // Rounded, so that quarter turns are exact and equal on every machine.
  const exact = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
  const [cos, sin] = [exact(Math.cos((degrees * Math.PI) / 180)), exact(Math.sin((degrees * Math.PI) / 180))];
  return [cos, sin, 0 - sin, cos, x - cos * x + sin * y, y - sin * x - cos * y];
}

/** Turns left into right, about the upright line at `x`. */
export function reflection(x: number): Matrix {
  return [-1, 0, 0, 1, 2 * x, 0];
}

/** A box as far from the right of `within` as it was from the left. */
export function mirroredIn(within: Rect, box: Rect): Rect {
  return { ...box, x: 2 * within.x + within.width - box.x - box.width };
}

/** Applies `inner` first, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const size = a * d - b * c;
  return [d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size];
}

export function transformPoint(m: Matrix, x: number, y: number): Point {
  return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
}

/** Its control points, and last its end. `Z` has none. */
export function pointsOf(step: PathSegment): Point[] {
  const points: Point[] = [];
  for (let at = 1; at < step.length; at += 2) points.push([step[at] as number, step[at + 1] as number]);
  return points;
}

export function movePoints(path: Path, move: (x: number, y: number) => Point): Path {
  return path.map((step) => [step[0], ...pointsOf(step).flatMap(([x, y]) => move(x, y))] as unknown as PathSegment);
}

/** Where each glyph is drawn from the start of its run: in thousandths of the size, with y upwards, as in a font. */
export function placeGlyphs({ glyphs, size, tracking }: GlyphRun): { id: number; x: number; y: number }[] {
  let pen = 0;
  return glyphs.map(({ id, advance, offset: [right, up] = [0, 0] }) => {
    const x = pen + right;
    pen += advance + (tracking * 1000) / size;
    return { id, x, y: up };
  });
}

/** The largest scale at which `bounds` fits in `box`, centred there. */
export function fitInto(bounds: Rect, box: Rect): Matrix {
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height);
  const x = box.x + box.width / 2 - (bounds.x + bounds.width / 2) * scale;
  const y = box.y + box.height / 2 - (bounds.y + bounds.height / 2) * scale;
  return [scale, 0, 0, scale, x, y];
}

/** A negative `by` grows the rectangle. */
export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function linePath(x1: number, y1: number, x2: number, y2: number): Path {
  return [
    ['M', x1, y1],
    ['L', x2, y2],
  ];
}

// How far from a corner a cubic's control points stand to draw a quarter of a circle, as a share of the radius.
const ARC_CONTROL = 1 - 0.5523;

export function rectPath({ x, y, width, height }: Rect, radius: number = 0, radiusY: number = radius): Path {
  const [right, bottom] = [x + width, y + height];
  if (radius <= 0) return [['M', x, y], ['L', right, y], ['L', right, bottom], ['L', x, bottom], ['Z']];
  const [rx, ry] = [Math.min(radius, width / 2), Math.min(radiusY, height / 2)];
  const [cx, cy] = [rx * ARC_CONTROL, ry * ARC_CONTROL];
  return [
    ['M', x + rx, y],
    ['L', right - rx, y],
    ['C', right - cx, y, right, y + cy, right, y + ry],
    ['L', right, bottom - ry],
    ['C', right, bottom - cy, right - cx, bottom, right - rx, bottom],
    ['L', x + rx, bottom],
    ['C', x + cx, bottom, x, bottom - cy, x, bottom - ry],
    ['L', x, y + ry],
    ['C', x, y + cy, x + cx, y, x + rx, y],
    ['Z'],
  ];
}

export function ellipsePath(box: Rect): Path {
  return rectPath(box, box.width / 2, box.height / 2);
}

/** A frame as an item of another, without its bleed unless `bleed` asks for some. */
export function place(frame: Frame, transform: Matrix, bleed: number = 0): Group {
  if ((frame.bleed ?? 0) <= bleed) return { kind: 'group', transform, items: frame.items };
  const clip = rectPath(inset({ x: 0, y: 0, width: frame.width, height: frame.height }, -bleed));
  return { kind: 'group', transform, clip, items: frame.items };
}

export type Leaf = Shape | GlyphRun | Picture;

/** Visits all that is drawn, bottom first, with the matrix that takes it to the frame. Clips are ignored. */
export function walk(
  items: readonly FrameItem[],
  visit: (leaf: Leaf, transform: Matrix) => void,
  transform: Matrix = IDENTITY,
): void {
  for (const item of items) {
    if (item.kind === 'symbol') walk(item.symbol.items, visit, multiply(transform, item.transform));
    else if (item.kind !== 'group') visit(item, transform);
    else walk(item.items, visit, item.transform ? multiply(transform, item.transform) : transform);
  }
}
