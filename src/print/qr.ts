import { encode } from 'uqr';
import { BLACK, WHITE } from '../layout/colour.js';
import type { FrameItem, PathSegment } from '../layout/frame.js';
import { rectPath } from '../layout/shapes.js';
import { MM } from '../layout/sizes.js';

/** The white margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
/** A home printer blurs a smaller module past what a phone can read. */
const SMALLEST_MODULE = 0.33 * MM;
/** The most bytes that any QR code holds at the level of correction used here. */
const CAPACITY = 2331;

/** A QR code in a white square of side `size`. `undefined` when the text is too long to be scanned at that size. */
export function qrCode(text: string, x: number, y: number, size: number): FrameItem[] | undefined {
  if (Buffer.byteLength(text) > CAPACITY) return undefined;
  const { data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const unit = size / data.length;
  if (unit < SMALLEST_MODULE) return undefined;
  // One path, so that no seam shows between neighbours.
  const path: PathSegment[] = [];
  data.forEach((modules, row) => {
    for (let start = modules.indexOf(true); start >= 0; ) {
      const end = modules.indexOf(false, start);
      path.push(...rectPath({ x: x + start * unit, y: y + row * unit, width: (end - start) * unit, height: unit }));
      start = modules.indexOf(true, end);
    }
  });
  return [
    { kind: 'shape', path: rectPath({ x, y, width: size, height: size }), fill: WHITE },
    { kind: 'shape', path, fill: BLACK },
  ];
}
