// librsvg draws each file as it was saved, and again from the frame that versedeck made of it.
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { parseArt } from '../../src/layout/art.js';
import { parseColour } from '../../src/layout/colour.js';
import { toPng } from '../../src/print/png.js';
import { artFrame, STROKES, svgOf } from './strokes.js';

const pixelsOf = (file: Buffer) => sharp(file).flatten({ background: 'white' }).raw().toBuffer();
const mostApart = (a: Buffer, b: Buffer) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at]!)), 0);
const keyOf = (body: string) => parseArt('art.svg', svgOf(body)).paint(parseColour).key;

describe('a stroke in SVG art', () => {
  it.each(STROKES)('is drawn with its %s', async (property, shape) => {
    const [body, without] = [shape.replace('/>', ` ${property}/>`), shape];
    const drawn = await pixelsOf(await toPng(artFrame(body), { dpi: 72 }));
    expect(mostApart(drawn, await pixelsOf(Buffer.from(svgOf(body))))).toBeLessThan(16);
    expect(mostApart(drawn, await pixelsOf(Buffer.from(svgOf(without))))).toBeGreaterThan(128);
  });

  it("keeps its card's hash when such a property changes nothing", () => {
    const square = (style: string) => `<path d="M20 20H80V80H20Z" fill="none" stroke="#000" style="${style}"/>`;
    const idle = 'stroke-miterlimit:10;stroke-dashoffset:3;paint-order:stroke;vector-effect:none;mix-blend-mode:normal';
    expect(keyOf(square(idle))).toBe(keyOf(square('')));
  });

  it.each(['stroke-dasharray="1" pathLength="4"', 'transform="rotate(9)" transform-origin="center"'])(
    'is refused with %s, which cannot be drawn rightly',
    (property) => {
      expect(() => keyOf(`<path d="M0 0H9" stroke="#000" ${property}/>`)).toThrow(/cannot be printed/);
    },
  );
});
