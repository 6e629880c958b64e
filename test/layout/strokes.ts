import { parseArt } from '../../src/layout/art.js';
import { parseColour } from '../../src/layout/colour.js';
import type { Frame } from '../../src/layout/frame.js';
import { IDENTITY } from '../../src/layout/shapes.js';

const line = (path: string, more = '') => `<path d="${path}" fill="none" stroke="#000" stroke-width="8" ${more}/>`;

/** A property, and a shape to which it makes a difference. */
export const STROKES = [
  ['stroke-dashoffset="7"', line('M10 50H90', 'stroke-dasharray="12 8"')],
  ['stroke-dashoffset="-7"', line('M10 50H90', 'stroke-dasharray="12"')],
  ['stroke-miterlimit="10"', line('M40 95L50 40L60 95')],
  ['stroke-miterlimit="10"', line('M50 40L60 90H40Z')],
  ['stroke-miterlimit="1"', line('M20 20H80V80')],
  ['paint-order="stroke"', '<rect x="20" y="20" width="60" height="60" fill="#fc0" stroke="#000" stroke-width="16"/>'],
  ['vector-effect="non-scaling-stroke"', line('M5 10H20V40', 'transform="scale(4 2)"')],
] as const;

export const svgOf = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">${body}</svg>`;

export function artFrame(body: string): Frame {
  const symbol = parseArt('art.svg', svgOf(body)).paint(parseColour);
  return { width: 100, height: 100, items: [{ kind: 'symbol', symbol, transform: IDENTITY }] };
}
