// The size of a shop's box, as someone has read it from the shop's template.
import { readSides } from '../../core/card-size.js';
import { wrongCall } from '../../core/error.js';
import { MM } from '../../layout/sizes.js';
import type { BoxSize } from '../box/net.js';

const [LEAST_MM, MOST_MM] = [5, 300];

export function readBoxSize(typed: string): BoxSize {
  const sides = readSides(typed) ?? [];
  const [width, height, depth, ...more] = sides.map((side) => side * MM);
  const isInRange = sides.every((side) => side >= LEAST_MM && side <= MOST_MM);
  if (width && height && depth && more.length === 0 && isInRange) return { width, height, depth };
  const hint = `Give its width, height and depth, as in 66x91x19mm: each from ${LEAST_MM} to ${MOST_MM} mm.`;
  throw wrongCall(`--box-size cannot be "${typed}".`, hint);
}

/** As in `65.5 x 90.9 mm`, from points. */
export function inMillimetres(...sides: readonly number[]): string {
  return `${sides.map((side) => (side / MM).toFixed(1)).join(' x ')} mm`;
}
