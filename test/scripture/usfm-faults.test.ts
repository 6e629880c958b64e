import { describe, expect, test } from 'vitest';
import { BOOK_IDS } from '../../src/rules/books.js';
import { searchVerses } from '../../src/scripture/search.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { refusal, verse } from './helpers.js';

const usfm = String.raw;
const open = (files: Record<string, string>) =>
  translationFromUsfm(
    Object.entries(files).map(([file, text]) => ({ file, text })),
    { id: 'own' },
  );
const john = (body: string) => open({ 'a.usfm': `\\id JHN\n\\c 1\n\\p\n${body}\n` });
const quotable = ({ translation }) =>
  BOOK_IDS.flatMap((book) => translation.verses(book))
    .filter(({ flaw }) => !flaw)
    .map(({ text }) => text)
    .join(' ');

test.each([
  ['\\v 1 a\n\\v 1 b', 5, 1, 'comes twice'],
  ['\\v 1-3 a\n\\v 2 b', 5, 1, 'comes twice'],
  ['\\v 1a a\n\\v 1a b', 5, 1, 'comes twice'],
  ['\\v 1 a\r\n\\v x b', 5, 1, 'no number'],
  ['\\v 1 a\r\\v 2,4 b', 5, 1, 'no number'],
  ['\\v 1 a \\f + note\n\\v 2 b', 4, 8, '\\f is not closed'],
  ['\\v 1 a \\wjj b', 4, 8, '\\wjj is not a USFM marker'],
  ['\\v 1 a \\zown \\v 2 b', 4, 8, '\\zown'],
  ['\\v 1 \\wj a\n\\v 2 b', 4, 6, '\\wj is not closed'],
  ['\\v 1 a\\wj* b', 4, 7, 'closes nothing'],
  ['\\v 1 \\w a|lemma b', 4, 6, 'have no end'],
  ['\\v 1 \\ta a|a-uk="b" c', 4, 6, 'have no end'],
  ['\\v 1 a\n\\s Heading\nb', 5, 1, 'left out'],
  ['\\v 1 a\n\\s Heading\n\\w b\\w*', 5, 1, 'left out'],
  ['\\v 1 a\n\\id JHN \\c 1 \\v 1 b', 5, 1, 'also in a.usfm'],
  ['\\v 1 a\n\\vid|MRK 1:2\\* b', 5, 1, 'another book'],
  ['\\v 1 a v 2 b \\v 3 c', 4, 1, 'run into'],
  ['\\v 1 a 2 b \\v 3 c', 4, 1, 'run into'],
  ['\\v 1 naciÃ³n', 4, 1, 'damaged'],
  ['\\v 1 a\n<<<<<<< HEAD\nb', 4, 1, 'damaged'],
])('%j is reported where it is wrong, and stops verse 1', (body, line, column, message) => {
  const { translation, problems } = john(body);
  expect(problems).toMatchObject([{ file: 'a.usfm', line, column, message: expect.stringContaining(message) }]);
  const error = { code: 'bad-usfm', message: expect.stringContaining(`a.usfm:${line}`) };
  expect(refusal(translation, body.includes('1-3') ? 'John 1:1-3' : 'John 1:1')).toMatchObject(error);
});

test.each([
  ['an unknown marker', usfm`\v 1 a \v 2 x \pp x \v 3 b`, 'a b'],
  ['an unknown marker with no words', usfm`\v 1 a \pp \v 2 b`, 'a b'],
  ['an unknown span', usfm`\v 1 a \v 2 \zn x \v 3 x \v 4 x\zn* \v 5 b`, 'a b'],
  ['an open note', usfm`\v 1 a \v 2 \f + x \v 3 b`, 'a b'],
  ['an open note before a closed one', usfm`\v 1 x \f + x x \f + x\f* x \v 2 a`, 'a'],
  ['verses within a note', usfm`\v 1 x \f + Some add \v 2 x \v 3 x\f* \v 4 a`, 'a'],
  ['open red, up to its paragraph’s end', usfm`\v 1 a \v 2 \wj x \v 3 x \p \v 4 b \v 5 \wj c\wj*`, 'a b c'],
  ['a verse twice', usfm`\v 1 a \v 2 x \v 2 y \v 3 b`, 'a b'],
  ['the very same verse twice', usfm`\v 1 a \v 2 b \v 2 b \v 3 c`, 'a b c'],
  ['a mistyped number', usfm`\v 1 a \v 2 x \v 21 b \v 2 y \v 23 c`, 'a b c'],
  ['a count that slips back', usfm`\v 1 a \v 2 x \v 3 x \v 2 y \v 3 y \v 4 y \c 2 \v 1 b`, 'a b'],
  ['a verse twice, in a chapter that ends one short', usfm`\v 48 a \v 49 x \v 49 y \v 50 y`, 'a'],
  ['a missing \\c', usfm`\v 1 x \v 2 x \v 1 y \v 2 y \v 3 y \c 3 \v 1 a`, 'a'],
  ['a chapter twice', usfm`\v 1 x \v 2 x \c 1 \v 1 y \c 3 \v 1 a`, 'a'],
  ['a chapter with no number', usfm`\v 1 a \v 2 x \c two \v 1 y \v 3 y \c 3 \v 1 b`, 'a b'],
])('%s leaves the other verses to be quoted', (_, body, expected) => {
  const read = john(body);
  expect(read.problems).not.toEqual([]);
  expect(quotable(read)).toBe(expected);
});

test('a verse that a fault has lost is refused for that fault, and none in doubt is found by a search', () => {
  const { translation } = john('\\v 1 a\n\\v 2 word\n\\v z word\n\\v 4 word');
  expect(refusal(translation, 'John 1:3').message).toContain('a.usfm:6');
  expect(searchVerses(translation, 'word').hits.map((hit) => hit.verse.osis)).toEqual(['John.1.4']);
});

describe('which book a file holds', () => {
  const ONE = usfm`\c 1 \v 1 a`;
  const FOUR = usfm`${ONE} \c 4 \v 1 b`;

  test.each([
    ['08RUTBSB.SFM', `\\h Ruth\n${ONE}`],
    ['en_08-RUT.usfm', `\\h Руфь\n${FOUR}`],
    ['a.usfm', `\\toc2 Ruth\n${FOUR}`],
    ['rut.usfm', `\\id RUTH\n${ONE}`],
  ])('is taken from two signs that agree, in %s', (file, text) => {
    const { translation, problems } = open({ [file]: text });
    expect([verse(translation, 'Ruth 1:1').text, problems.length]).toEqual(['a', 1]);
  });

  test.each([
    ['a.usfm', `\\h John\n${ONE}`, 'John 1:1'],
    ['JUD.usfm', `\\h Judges\n${ONE}`, 'Jude 1'],
    ['1JN.usfm', `\\id JHN\n\\h 1 John\n${ONE}`, 'John 1:1'],
    ['RUT.usfm', ONE, 'Ruth 3:2'],
    ['a.usfm', `\\id RUT\n\\v 1 a \\v 2 b \\c 2 \\v 1 c`, 'Ruth 1:2'],
  ])('is not guessed, in %s: %j', (file, text, reference) => {
    expect(refusal(open({ [file]: text }).translation, reference).code).toBe('bad-usfm');
  });

  test('a book twice is quoted only if the copies agree', () => {
    const first = { 'a.usfm': `\\id RUT ${FOUR}`, 'c.usfm': usfm`\id JHN \c 1 \v 1 c` };
    expect(quotable(open({ ...first, 'b.usfm': `\\id RUT copy\n${FOUR}` }))).toBe('a b c');
    expect(quotable(open({ ...first, 'b.usfm': `\\id RUT ${ONE}` }))).toBe('c');
  });

  test('a licence is passed over, and a file that is not USFM is named', () => {
    expect(open({ 'LICENSE.usfm': '\\mt Licence', 'a.usfm': 'John 3:16' }).problems).toMatchObject([
      { file: 'a.usfm' },
    ]);
  });
});
