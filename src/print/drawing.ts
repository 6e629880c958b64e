// The plain lines and lettering of marks and instructions, which belong to no deck.
import { BLACK } from '../layout/colour.js';
import { bundledFont } from '../layout/fonts.js';
import type { GlyphRun, Path, Shape, Stroke } from '../layout/frame.js';
import { type TextLineOptions, textLine } from '../layout/paragraph.js';

export const PLAIN_FONT = 'BarlowSemiCondensed-Medium';

export function stroked(path: Path, width: number, style: Partial<Stroke> = {}): Shape {
  return { kind: 'shape', path, stroke: { colour: BLACK, width, ...style } };
}

export function note(text: string, x: number, y: number, style: Partial<TextLineOptions> = {}): GlyphRun[] {
  return textLine(text, { font: bundledFont(PLAIN_FONT), fill: BLACK, size: 7, x, y, ...style });
}

export function widthOf(runs: readonly GlyphRun[]): number {
  return runs.reduce((sum, run) => sum + run.width, 0);
}

/** The dashes of every fold line. A cut line is solid. */
export const FOLD_DASH: readonly number[] = [3, 2.5];

const serials = new WeakMap<object, number>();
let nextSerial = 0;

/** A symbol's key for art that is drawn from `source` alone. Keys never reach a file, so its bytes do not vary. */
export function keyOf(source: object, part: string): string {
  if (!serials.has(source)) serials.set(source, nextSerial++);
  return `print ${serials.get(source)} ${part}`;
}
