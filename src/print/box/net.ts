// The flat shape of a tuck box: pure geometry. The lid tucks in, and the base is glued so that no card can fall out.
import type { Path, PathSegment, Point, Rect } from '../../layout/frame.js';
import { linePath } from '../../layout/shapes.js';
import { MM, type Size } from '../../layout/sizes.js';

export interface BoxSize extends Size {
  readonly depth: number;
}

type Wall = 'left' | 'front' | 'right' | 'back';
export type PanelName = Wall | 'lid' | 'base';

/** One piece of card, in points from its top left corner. */
export interface Net extends Size {
  /** One closed outline. */
  readonly cut: Path;
  readonly folds: Path;
  /** What shows on the closed box. */
  readonly panels: readonly { readonly name: PanelName; readonly box: Rect }[];
  /** Hidden flaps that are printed, since an open box shows them. */
  readonly flaps: readonly Path[];
  /** Flaps that are left bare, because glue holds badly on ink. */
  readonly glued: readonly Rect[];
  /** Waste card above the front, or above the whole piece if the front is narrow. */
  readonly spare?: Rect;
  /** How far `spare` reaches above the top. */
  readonly headroom: number;
}

/** A box is cut in one piece, or in two halves where one would not fit the paper. */
export const PIECES: readonly (readonly (readonly Wall[])[])[] = [
  [['left', 'front', 'right', 'back']],
  [
    ['left', 'front'],
    ['right', 'back'],
  ],
];

const SEAM = 8 * MM;
const TUCK = 15 * MM;
const LONGEST_DUST_FLAP = 18 * MM;
/** Keeps a flap from rubbing on its neighbour. */
const RELIEF = 0.8 * MM;
export const NOTCH_DEPTH: number = 7 * MM;
const NOTCH_WIDTH = 22 * MM;
/** A narrower front has too little waste above it for the instructions. */
const ROOMY_FRONT = 58 * MM;
const HEADROOM = 24 * MM;

const through = (...points: Point[]): PathSegment[] => points.map(([x, y]) => ['L', x, y]);
const closed = (x: number, y: number, steps: Path): Path => [['M', x, y], ...steps, ['Z']];

export function netOf({ width, height, depth }: BoxSize, walls: readonly Wall[]): Net {
  const [top, bottom] = [TUCK + depth, TUCK + depth + height];
  const dust = Math.min(depth, LONGEST_DUST_FLAP);
  const upper: PathSegment[] = [];
  const lower: PathSegment[] = [];
  const folds: PathSegment[] = [];
  const panels: { name: PanelName; box: Rect }[] = [];
  const flaps: Path[] = [];
  const glued: Rect[] = [];
  let spare: Rect | undefined;
  let x = 0;

  for (const name of walls) {
    const end = x + (name === 'front' || name === 'back' ? width : depth);
    const base = { x, y: bottom, width, height: depth };
    panels.push({ name, box: { x, y: top, width: end - x, height } });
    folds.push(...linePath(end, top, end, bottom), ...linePath(x, bottom, end, bottom));
    if (name === 'front') {
      upper.push(...notch(x + width / 2, top), ['L', end, top]);
      lower.unshift(...through([end, bottom + depth], [x, bottom + depth], [x, bottom]));
      panels.push({ name: 'base', box: base });
      spare = { x: x + 3 * MM, y: 0, width: width - 6 * MM, height: top - 3.5 * MM };
    } else if (name === 'back') {
      const [tongue, underBase] = [tuck(x, end), flap(end, x, bottom, depth - RELIEF)];
      upper.push(['L', x, TUCK], ...tongue, ['L', end, top]);
      lower.unshift(...underBase);
      folds.push(...linePath(x, top, end, top), ...linePath(x, TUCK, end, TUCK));
      panels.push({ name: 'lid', box: { x, y: TUCK, width, height: depth } });
      flaps.push(closed(x, TUCK, tongue));
      glued.push(base);
    } else {
      const [above, below] = [flap(x, end, top, -dust), flap(end, x, bottom, dust)];
      upper.push(...above);
      lower.unshift(...below);
      folds.push(...linePath(x, top, end, top));
      flaps.push(closed(x, top, above), closed(end, bottom, below));
    }
    x = end;
  }

  // In a shallow box the seam must still lie flat inside the side.
  const seamWidth = Math.min(SEAM, depth - RELIEF);
  const seam = through([x + seamWidth, top + 3 * MM], [x + seamWidth, bottom - 3 * MM], [x, bottom]);
  glued.push({ x, y: top, width: seamWidth, height });
  const cut = closed(0, top, [...upper, ...seam, ...lower]);
  const headroom = spare && width < ROOMY_FRONT ? HEADROOM : 0;
  if (headroom) spare = { x: 0, y: -headroom, width: Math.max(x, ROOMY_FRONT), height: headroom - 3 * MM };
  const size = { width: Math.max(x + seamWidth, spare?.width ?? 0), height: bottom + depth };
  return { ...size, cut, folds, panels, flaps, glued, spare, headroom };
}

/** A tapered flap on the hinge that runs from `from` to `to` at `y`, reaching `length` down the page. */
function flap(from: number, to: number, y: number, length: number): PathSegment[] {
  const way = Math.sign(to - from);
  const taper = way * Math.min(RELIEF + Math.abs(length) / 6, Math.abs(to - from) / 3);
  const relief = way * RELIEF;
  return through([from + relief, y], [from + taper, y + length], [to - taper, y + length], [to - relief, y], [to, y]);
}

function tuck(from: number, to: number): PathSegment[] {
  const [left, right, radius] = [from + RELIEF, to - RELIEF, 10 * MM];
  return [
    ...through([left, TUCK], [left, radius]),
    ['C', left, 0.45 * radius, left + 0.45 * radius, 0, left + radius, 0],
    ['L', right - radius, 0],
    ['C', right - 0.45 * radius, 0, right, 0.45 * radius, right, radius],
    ...through([right, TUCK], [to, TUCK]),
  ];
}

function notch(centre: number, y: number): PathSegment[] {
  const [half, control] = [NOTCH_WIDTH / 2, y + (NOTCH_DEPTH * 4) / 3];
  return [
    ['L', centre - half, y],
    ['C', centre - 0.65 * half, control, centre + 0.65 * half, control, centre + half, y],
  ];
}
