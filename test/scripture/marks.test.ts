import { expect, it } from 'vitest';
import { openTranslation } from '../../src/scripture/bundled.js';
import { lookUp } from '../../src/scripture/look-up.js';
import { joinWordings, sliceWording, withoutMarks, wordingOf } from '../../src/scripture/marks.js';
import { textOf } from '../../src/scripture/spans.js';

const words = (text, more = {}) => ({ text, red: false, supplied: false, ...more });
const line = (indent) => ({ kind: 'line' as const, indent });
const psalm = wordingOf([
  line(1),
  words('  The '),
  words('Lord', { isName: true }),
  words(' is my shepherd; \n'),
  line(1),
  line(2),
  words(' I shall not want.'),
  line(1),
]);
const marked = ({ spans, marks }: any) => marks.map(({ at, ...mark }) => [textOf(spans).slice(at, at + 4), mark]);

it('marks each opening at the word that follows it, however the source is spaced', () => {
  expect(textOf(psalm.spans)).toBe('The Lord is my shepherd; I shall not want.');
  expect(marked(psalm)).toEqual([
    ['The ', line(1)],
    ['Lord', { kind: 'name', length: 4 }],
    ['I sh', line(2)],
  ]);
});

it('keeps the marks of verses that are joined, and marks where each begins', () => {
  const joined = joinWordings([wordingOf([words('Sing.')]), psalm], words(' … '));
  expect(textOf(joined.spans)).toBe('Sing. … The Lord is my shepherd; I shall not want.');
  expect(marked(joined)).toEqual([['The ', { kind: 'verse' }], ...marked(psalm)]);
});

it('gives a part the line that it begins within', () => {
  expect(marked(sliceWording(psalm, 12))).toEqual([
    ['my s', line(1)],
    ['I sh', line(2)],
  ]);
});

it('leaves the marks out of what programs are given', () => {
  const { value } = lookUp(openTranslation('kjv'), 'Proverbs 3:5-6') as any;
  expect(marked(value)).toEqual([['In a', { kind: 'verse' }]]);
  expect(withoutMarks({ marks: 3, cards: [value] })).toEqual({ marks: 3, cards: [{ ...value, marks: undefined }] });
});
