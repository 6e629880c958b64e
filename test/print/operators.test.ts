import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Operators } from '../../src/print/pdf/operators.js';

const textOf = (out: Operators) => Buffer.from(out.take()).toString('latin1');

it('writes any length to the nearest thousandth, in digits that PDF can read', () => {
  const length = fc.oneof(
    fc.double({ min: -2e7, max: 2e7, noNaN: true }),
    fc.integer({ min: -2e5, max: 2e5 }).map((each) => each / 2000),
    fc.constantFrom(0, -0, 10, 100, 999_999.999, -999_999.9994, 1e6),
  );
  fc.assert(
    fc.property(fc.array(length, { minLength: 600, maxLength: 900 }), (lengths) => {
      const out = new Operators();
      for (const each of lengths) out.number(each);
      const words = textOf(out).trimEnd().split(' ');
      expect(words.filter((word) => !/^-?(0|[1-9]\d*)(\.\d{0,2}[1-9])?$/.test(word))).toEqual([]);
      expect(lengths.filter((each, index) => !(Math.abs(Number(words[index]) - each) < 0.000501))).toEqual([]);
    }),
    { seed: 32, numRuns: 20 },
  );
});

it('escapes the bytes of a code that would end or change a string', () => {
  const out = new Operators();
  for (const code of [0x0028, 0x2941, 0x5c0d]) out.glyph(code, 0);
  out.glyph(0x4142, -42_500);
  expect(textOf(out)).toBe('\0\\(\\)A\\\\\\rAB)-42.5(');
});
