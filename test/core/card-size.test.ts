import { expect, it } from 'vitest';
import { cardSizeOf, inchesOf, readCardSize, turnedSize } from '../../src/core/card-size.js';

it.each([
  [' Tarot ', 'tarot'],
  ['70x120mm', '70x120mm'],
  ['70 x 120 mm', '70x120mm'],
  ['70×120MM', '70x120mm'],
  ['70mm by 120\u00a0millimetres', '70x120mm'],
  ['７０ｘ１２０ｍｍ', '70x120mm'],
  ['7 x 12 cm', '70x120mm'],
  ['63,5 x 88,9 mm', 'poker'],
  ['63x88mm', '63x88mm'],
  ['2.5x3.5"', 'poker'],
  ['2.5” × 3.5”', 'poker'],
  ['2.5″x3.5″', 'poker'],
  ['2½ x 3 1/2 inches', 'poker'],
  ['3.5x2in.', 'business'],
  ['76.2x101.6mm', '3x4in'],
  ['3in x 100mm', '76.2x100mm'],
  ['poker landscape', '3.5x2.5in'],
  ['upright business', '2x3.5in'],
  ['index, landscape', 'index'],
  ['square sideways', 'square'],
  ['25x300mm', '25x300mm'],
])('reads %s as %s', (typed, size) => {
  expect(readCardSize(typed)).toBe(size);
  expect(readCardSize(size)).toBe(size);
});

it.each([
  ['tarrot', 'is not a size', 'Did you mean tarot?'],
  ['constructor', 'is not a size', 'Choose from poker'],
  ['', 'is not a size', 'Choose from poker'],
  ['70mm', 'is not a size', '70x120mm'],
  ['70x120x3mm', 'is not a size', '70x120mm'],
  ['825x1125px', 'is not a size', '70x120mm'],
  ['-70x120mm', 'is not a size', '70x120mm'],
  ['1/0x3in', 'is not a size', '70x120mm'],
  ['3x5', 'has no unit', '3x5in'],
  ['70x120', 'has no unit', '70x120mm'],
  ['2.5x3.5mm', 'too small', 'from 25 to 300 mm'],
  ['70x120in', 'too large', 'from 25 to 300 mm'],
])('refuses "%s"', (typed, cause, hint) => {
  expect(readCardSize(typed)).toMatchObject({
    message: expect.stringContaining(cause),
    hint: expect.stringContaining(hint),
  });
});

it('measures, names and turns a size', () => {
  expect(inchesOf('127x50.8mm')).toEqual([5, 2]);
  expect([cardSizeOf(88.9, 50.8), cardSizeOf(85, 54)]).toEqual(['business', '85x54mm']);
  expect([turnedSize('3x5in'), turnedSize('85x54mm')]).toEqual(['index', '54x85mm']);
});
