import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchVerses } from '../../src/scripture/search.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { runs } from '../support/sweeps.js';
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
  ['other languages, and alternatives', usfm`\v 1 \wl a|ro\wl* \ta color|a-uk="colour"\ta*`, 'a color'],
  ['default attributes', usfm`\v 1 \tl Eli|arc\tl*, \k a|key\k* \rb 漢|kan\rb* \jmp b|#x\jmp*`, 'Eli, a 漢 b'],
  ['pronunciations and the marks of notes', usfm`\v 1 a\pro ay\pro* b\fm †\fm*.`, 'a b.'],
  ['published numbers', usfm`\ca 2\ca* \cp A \p \v 1 \vp 1b\vp* a`, 'a'],
  ['a sidebar', '\\v 1 a\n\\esb \\cat People\\cat*\n\\ms Box\n\\p aside\n\\esbe\n\\p b', 'a b'],
  ['a table', usfm`\v 1 a \tr \th1 b\thr2 c \tr \tc1-2 d`, 'a b c d'],
  ['red between milestones', usfm`\v 1 a \wj-s\*b \v 2 c\wj-e\* d`, 'a <b> / <c> d'],
  ['escapes', usfm`\v 1 a \~ b\|c /\/ d \\ e`, 'a ~ b|c // d \\ e'],
  ['a remark with markers in it', '\\v 1 a\n\\rem see \\w x|y\\w* too\nb', 'a b'],
  ['an introduction of several lines', '\\v 1 a\n\\ip one\ntwo\n\\p \\v 2 b', 'a / b'],
  [
    'words after \\d',
    '\\v 1 \\d Title\n\\q1 a\n\\v 2 b\n\\d For the choir.\n\\c 2 \\v 1 c',
    'Title a / b For the choir. / c',
  ],
  ['a title that is numbered 0', usfm`\v 0 Title \v 1 a`, 'a'],
  ['a space before a note', usfm`\v 1 a \f + \ft x\f*, b \f + \ft y\f* c`, 'a, b c'],
  ['a dash at the end of a line', '\\v 1 a—\n\\q2 b —\n\\q2 c—\nd', 'a—b — c—d'],
  ['a Spanish aside', '\\v 1 Ven —dijo él—\n\\q2 y fue', 'Ven —dijo él— y fue'],
  [
    'Chinese lines',
    '\\v 1 耶和华是我的牧者， \n\\q1 “我必\n不致缺乏。”\n\\q1 他',
    '耶和华是我的牧者，“我必不致缺乏。”他',
  ],
  ['Thai, whose space ends a sentence', '\\v 1 พระ\nเจ้า\n\\q1 ทรง \nรัก', 'พระเจ้า ทรง รัก'],
  ['Korean, which has spaces', '\\v 1 태초에\n하나님이', '태초에 하나님이'],
  [
    'aligned text, a marker to a line',
    '\\v 1\n\\zaln-s |x-a="1"\n\\w He|x-n="1"\\w*\n\\zaln-e\\*\n\\w said|x-n="1"\\w*\n\\zaln-e\\*, "\n' +
      '\\zaln-s |x-a="2"\n\\w Go|x-n="1"\\w*\n\\zaln-e\\*!" (\n\\w so|x-n="1"\\w*\n) “\n\\w it|x-n="1"\\w*\n\\zaln-e\\*’s”',
    'He said, "Go!" (so) “it’s”',
  ],
  ['a no-break space after a number', '\\v\u00a01\u00a0a', 'a'],
  ['an ellipsis at the start of a line', '\\v 1 a\n. . . b', 'a . . . b'],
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
  [usfm`\v 1-2a a \p \v 2b-3 b \v 4 c`, 'John 1:1-3', 'a b'],
  [usfm`\v 2-6a a \v 6b-11 b`, 'John 1:2-11', 'a b'],
  [usfm`\v 1a a \v 2 b \v 1b c \v 3 d`, 'John 1:1-2', 'a b c'],
  [usfm`\c 003 \v 03-04 a`, 'John 3:3-4', 'a'],
  [usfm`\v 1,2,3 a`, 'John 1:1-3', 'a'],
  ['\\v 1\u200f-2 a', 'John 1:1-2', 'a'],
  [usfm`\v 2 b \v 1 a`, 'John 1:1-2', 'a b'],
  [usfm`\vid|h="John" ref="JHN 4:26"\* \s1 Head \p \v 26 a \vid|JHN 5:2\* \p b`, 'John 4:26', 'a'],
  [usfm`\vid|JHN 5:2\* \p b \v 3 c`, 'John 5:2-3', 'b c'],
  [usfm`\v 1 a— \v 2 b. \v 3 c`, 'John 1:1-3', 'a—b. c'],
  [usfm`\v 1 起初， \v 2 地是`, 'John 1:1-2', '起初，地是'],
])('%s gives %s', (body, reference, text) => {
  const { translation, problems } = john(body);
  expect([verse(translation, reference).text, problems]).toEqual([text, []]);
});

test('a verse that is joined with no space is marked at its first letter', () => {
  expect(verse(john(usfm`\v 1 a— \v 2 b \v 3 c`).translation, 'John 1:1-3').marks).toEqual([
    { kind: 'verse', at: 2 },
    { kind: 'verse', at: 4 },
  ]);
});

test('in the Psalms, a \\d between two verses is a heading, and one within a verse is its words', () => {
  const psalm = usfm`\id PSA \c 119 \d ALEPH \q1 \v 8 a \d BETH \q1 \v 9 b \d c \q1 d \c 120 \d \v 1 e \d f \q1 \v 2 g`;
  expect(versesOf(open(psalm))).toBe('a / b c d / e f / g');
});

test('capitals and spaces follow the language', () => {
  const read = (body: string, language: string) => versesOf(open(`\\id JHN \\c 1 \\v 1 ${body}`, { language }));
  expect(read(usfm`\nd Rabbin iyi\nd*`, 'tr-TR')).toBe('RABBİN İYİ');
  expect(['fr', 'ru'].map((language) => read('a «\nb\n! c', language))).toEqual(['a « b ! c', 'a «b! c']);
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

test('books may share a file, and those outside the 66 are passed over', () => {
  const read = open(usfm`\id FRT \p x \id jud \c 1 \v 1 a \id TOB \c 1 \v 1 x \id REV \c 1 \v 1 b`);
  expect([versesOf(read), read.problems]).toEqual(['a / b', []]);
  expect(refusal(read.translation, 'Gen 1:1').code).toBe('no-such-book');
});

test("the files' names for their books are read and printed", () => {
  const { translation } = open('\\id 1JN\n\\toc2 1. Johannes\n\\c 1\n\\v 1 a', { language: 'de' });
  for (const typed of ['1. Johannes 1:1', '1 Joh 1:1', '1John.1.1']) {
    expect(verse(translation, typed).reference).toBe('1. Johannes 1,1');
  }
  const spanish = open('\\id JHN\n\\h SAN JUAN\n\\c 1\n\\v 1 a', { language: 'es-MX' }).translation;
  expect(verse(spanish, 'Jn 1:1').reference).toBe('Juan 1:1');
});

test('a passage is not quoted with a verse missing from its midst, but for one that Bibles leave out', () => {
  expect(refusal(john(usfm`\v 1 a \v 2 \v 3 c`).translation, 'John 1:1-3').message).toContain('no text at John 1:2');
  expect(refusal(john(usfm`\v 51 a \c 2 \v 2 c`).translation, 'John 1:51-2:2').message).toContain('John 2:1');
  expect(verse(john(usfm`\c 5 \v 3 a \v 5 c`).translation, 'John 5:3-5').text).toBe('a c');
});

describe('fuzz', () => {
  const numRuns = runs(1500);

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
      for (const { chapter, verse: first, through, text, flaw } of translation.verses('John')) {
        expect(text).not.toMatch(/^$|^ | $| {2}|\p{Cc}/u);
        if (!flaw) expect(verse(translation, `John ${chapter}:${first}-${through}`).text).toBe(text);
      }
    });
    fc.assert(property, { seed: 66, numRuns });
  });
});
