import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchVerses } from '../../src/scripture/search.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { everyVerse, kjv, refusal, verse, withRed } from './helpers.js';

const usfm = String.raw;
const open = (text: string, about = {}) => translationFromUsfm([{ file: 'a.usfm', text }], { id: 'own', ...about });
const john = (body: string) => open(`\\id JHN\n\\c 1\n\\p\n${body}\n`);
const versesOf = ({ translation }) => everyVerse(translation).map(withRed).join(' / ');

test.each([
  ['red letters', usfm`\v 1 He said, \wj “Come.”\wj* So`, 'He said, <“Come.”> So'],
  ['red across verses', usfm`\v 1 a \wj b \q1 \v 2 c\wj* d`, 'a <b> / <c> d'],
  ['words inside red', usfm`\v 1 \wj \+w a|strong="G1"\+w* \+w b|lemma\+w*\wj*`, '<a b>'],
  ['red in a note inside red', usfm`\v 1 \wj a\f + \ft \+wj x\+wj*\f* \v 2 b\wj*`, '<a> / <b>'],
  ['notes', usfm`\v 1 a\f + \fr 1:1 \ft Or \fq x\f*, b\x - \xo 1:1 \xt Gen 1:1\x* c`, 'a, b c'],
  ['poetry', '\\v 1 a\n\\q1 b\n\\b\n\\q2 c \\qs Selah\\qs*', 'a b c Selah'],
  ['headings', '\\d Title\n\\v 1 a\n\\s1 Heading\n\\r (Mark 1:1)\n\\p b\n\\sp Speaker\n\\v 2 c', 'a b / c'],
  ['chunk marks', '\\v 1 a\n\\s5\nb \\ts\\* c', 'a b c'],
  ['the divine name', usfm`\v 1 the \w \+nd Lord\+nd*|strong="H1"\w*’s`, 'the LORD’s'],
  ['alignment', usfm`\v 1 \zaln-s |x-strong="G1"\*\w a|x-n="1"\w*\zaln-e\*, \qt-s |Pilate\*b\qt-e\*`, 'a, b'],
  ['figures and other numbers', usfm`\v 1 \va 2\va* a \fig Cap|src="x.png"\fig* b`, 'a b'],
  ['a bar as a full stop', usfm`\v 1 \wj a | b|\wj* \add c\add* d | e`, '<a | b|> c d | e'],
  ['parts of a verse', usfm`\v 1a a \v 1b b`, 'a b'],
  ['no space before a number', usfm`\v1 a man \v2-3 b`, 'a man / b'],
  ['a verse that begins with a number', usfm`\v 01 300 men`, '300 men'],
  ['special spaces and stray characters', '\\v 1 a~b // c\u0000\u001a\ufeff', 'a\u00a0b c'],
  ['decomposed accents', '\\v 1 e\u0301', 'é'],
  ['markup', '\\v 1 {{a}} &amp;', '{{a}} &amp;'],
])('reads %s', (_, body, expected) => {
  const read = john(body);
  expect(read.problems).toEqual([]);
  expect(versesOf(read)).toBe(expected);
});

test.each(['1-2', '1–2', '1 - 2', '1,2'])('the bridge %s is quoted whole, or not at all', (numbers) => {
  const { translation } = john(`\\v ${numbers} joined\n\\v 3 next`);
  expect(verse(translation, 'John 1:1-3').text).toBe('joined next');
  expect(refusal(translation, 'John 1:2')).toMatchObject({ code: 'joined-verses', hint: 'Use John 1:1–2.' });
  expect(searchVerses(translation, 'joined').hits[0].verse.osis).toBe('John.1.1-John.1.2');
});

test.each([
  ['\\v 1 a\n\\v 1 b', 'error', 5, 1, 'comes twice'],
  ['\\v 1-3 a\n\\v 2 b', 'error', 5, 1, 'comes twice'],
  ['\\v 1 a\r\n\\v x b', 'error', 5, 1, 'no number'],
  ['\\v 1 a\r\\v 2,4 b', 'error', 5, 1, 'no number'],
  ['\\v 1 a \\f + note\n\\v 2 b', 'error', 4, 8, '\\f is not closed'],
  ['\\v 1 a \\wjj b', 'error', 4, 8, '\\wjj is not a USFM marker'],
  ['\\v 1 a \\zown b', 'warning', 4, 8, '\\zown'],
  ['\\v 1 \\wj a\n\\v 2 b', 'warning', 4, 6, '\\wj is not closed'],
  ['\\v 1 a\n\\s Heading\nb', 'warning', 5, 1, 'left out'],
  ['\\v 1 a\n\\id JHN', 'error', 5, 1, 'also in a.usfm'],
  ['\\v 1 a\n\\id MARK', 'error', 5, 1, 'not the USFM code'],
])('%j is reported where it is wrong', (body, severity, line, column, message) => {
  expect(john(body).problems).toMatchObject([
    { file: 'a.usfm', severity, line, column, message: expect.stringContaining(message) },
  ]);
});

test('lines of poetry and the divine name are marked, and a verse in mid-line is poetry without a new line', () => {
  const { translation } = john(usfm`\v 1 aa \q1 bb \q2 \nd Cc\nd* \v 2 dd \p \v 3 ee \p ff`);
  expect(verse(translation, 'John 1:1-3').marks).toEqual([
    { kind: 'line', indent: 1, at: 3 },
    { kind: 'line', indent: 2, at: 6 },
    { kind: 'name', length: 2, at: 6 },
    { kind: 'verse', at: 9 },
    { kind: 'verse', at: 12 },
    { kind: 'line', indent: 0, at: 12 },
  ]);
  expect(verse(translation, 'John 1:2').marks).toMatchObject([{ kind: 'line', indent: 2, at: 0 }]);
});

test('red that is never closed stops with its verse', () => {
  expect(versesOf(john(usfm`\v 1 \wj a \v 2 b \wj c\wj*`))).toBe('<a> / b <c>');
});

test('a file that is not USFM is refused, and one that is all faults is cut short', () => {
  expect(open('John 3:16').problems).toMatchObject([{ severity: 'error', line: 1 }]);
  for (const fault of ['\\v x ', '\\id XYZ ']) {
    expect(john(fault.repeat(50_000)).problems.filter(({ severity }) => severity === 'error')).toHaveLength(10);
  }
});

test('books may share a file, and those outside the 66 are passed over', () => {
  const read = open(usfm`\id FRT \p x \id jud \c 1 \v 1 a \id TOB \c 1 \v 1 x \id REV \c 1 \v 1 b`);
  expect([versesOf(read), read.problems]).toEqual(['a / b', []]);
  expect(refusal(read.translation, 'Gen 1:1').code).toBe('no-such-book');
});

test("the files' names for their books are read and printed", () => {
  const { translation } = open('\\id 1JN\n\\toc2 1. Johannes\n\\c 1\n\\v 1 a', { language: 'de' });
  for (const typed of ['1. Johannes 1:1', '1 Joh 1:1', '1John.1.1']) {
    expect(verse(translation, typed).reference).toBe('1. Johannes 1:1');
  }
  const spanish = open('\\id JHN\n\\h SAN JUAN\n\\c 1\n\\v 1 a', { language: 'es-MX' }).translation;
  expect(verse(spanish, 'Jn 1:1').reference).toBe('Juan 1:1');
});

test('a passage is not quoted with a verse missing from its midst, but for one that Bibles leave out', () => {
  expect(refusal(john(usfm`\v 1 a \v 2 \v 3 c`).translation, 'John 1:1-3').message).toContain('no text at John 1:2');
  expect(refusal(john(usfm`\v 51 a \c 2 \v 2 c`).translation, 'John 1:51-2:2').message).toContain('John 2:1');
  expect(verse(john(usfm`\c 5 \v 3 a \v 5 c`).translation, 'John 5:3-5').text).toBe('a c');
});

test.each([
  ['a heading swallows its next line', '\\v 1 a\n\\s Heading\nmore of the verse\n\\p\n\\v 2 b'],
  ['a private marker adds words to it', usfm`\v 1 a \znote check this\znote* \v 2 b`],
])('a verse is not quoted where %s, and its neighbour is', (_, body) => {
  const { translation } = john(body);
  expect(refusal(translation, 'John 1:1').code).toBe('bad-usfm');
  expect(verse(translation, 'John 1:2').text).toBe('b');
});

describe('fuzz', () => {
  const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);

  test('a chapter of the KJV comes back as it went in, whatever lies between its words', () => {
    const between = fc.constantFrom(
      ...[' ', ' ', '\n', '\r\n', '\r', '\t ', '\n\\q2 ', '\n\\s1 Heading\n\\p\n', '\n\\rem remark\n'],
      ...[usfm`\f + \fr 1:1 \ft note\f* `, usfm` \x - \xt Gen 1:1\x*`],
    );
    const chapters = fc.integer({ min: 1, max: 21 });
    const property = fc.property(chapters, fc.array(between, { minLength: 1 }), (chapter, gaps) => {
      const verses = kjv.verses('John').filter((each) => each.chapter === chapter);
      let count = 0;
      const write = ({ text, red, supplied }) => {
        const words = text.replace(/(?<=\S) (?=\S)/g, () => gaps[count++ % gaps.length]);
        const inner = supplied ? `\\${red ? '+' : ''}add ${words}\\${red ? '+' : ''}add*` : words;
        return red ? `\\wj ${inner}\\wj*` : inner;
      };
      const body = verses.map((each) => `\\v ${each.verse} ${each.spans.map(write).join('')}`).join('\n');
      const { translation, problems } = open(`\\id JHN\n\\c ${chapter}\n${body}`);
      expect(problems).toEqual([]);
      expect(translation.verses('John').map(({ spans }) => spans)).toEqual(verses.map(({ spans }) => spans));
    });
    fc.assert(property, { seed: 66, numRuns: numRuns / 25 });
  });

  test('a jumble gives clean verses that can be looked up, or problems that point into the file', () => {
    const piece = fc.oneof(
      fc
        .constantFrom(...'c v v p s wj wj* +wj add add* f f* w w* nd id toc2 esb * q1 zx-s'.split(' '))
        .map((m) => `\\${m}`),
      fc.constantFrom(' ', ' ', '\n', '\r', '\\', '|', '-', 'word ', '\\v 2 ', '\\v 3-5 ', '\\c 2 ', ' JUD'),
      fc.nat(9).map(String),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const text = `\\id JHN\n\\c 1\n\\v 1 ${pieces.join('')}`;
      const { translation, problems } = open(text);
      const lines = text.split(/\r\n?|\n/);
      for (const { line, column } of problems) expect(lines[line - 1][column - 1]).toBe('\\');
      if (problems.some(({ severity }) => severity === 'error')) return;
      for (const { chapter, verse: first, through, text, flaw } of translation.verses('John')) {
        expect(text).not.toMatch(/^$|^ | $| {2}|[\\\p{Cc}]/u);
        if (!flaw) expect(verse(translation, `John ${chapter}:${first}-${through}`).text).toBe(text);
      }
    });
    fc.assert(property, { seed: 66, numRuns });
  });
});
