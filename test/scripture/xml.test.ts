import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOOK_IDS } from '../../src/rules/books.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { bibleFormatOf } from '../../src/scripture/xml/format.js';
import { convertXml } from '../../src/scripture/xml/index.js';

/** Each verse as a deck reads it, with <red>, {supplied} and a bar before each line's indent. */
function read(xml: string) {
  const { books, faults, credits } = convertXml('bible.xml', xml, bibleFormatOf(xml) as any);
  const files = Array.from(books, ([file, text]) => ({ file, text }));
  const { translation } = translationFromUsfm(files, { id: 'T', language: 'de' });
  const all = BOOK_IDS.flatMap((book) => translation.verses(book).map((verse) => ({ book, ...verse })));
  const verses = Object.fromEntries(
    all.map(({ book, chapter, verse, through = verse, spans, flaw }) => [
      `${book} ${chapter}:${verse}${through > verse ? `-${through}` : ''}`,
      flaw ? 'flawed' : spans.map(styled).join(''),
    ]),
  );
  return { verses, marks: all.map(({ marks }) => marks), faults, credits, translation };
}

function styled({ text, red, supplied }) {
  const inner = supplied ? `{${text}}` : text;
  return red ? `<${inner}>` : inner;
}

const osis = (body: string, header = '') =>
  `<osis><osisText osisIDWork="T" xml:lang="de"><header>${header}</header>\n<div type="book" osisID="John">\n${body}</div></osisText></osis>`;
const verse = (number: number, words: string) => `<verse osisID="John.1.${number}">${words}</verse>\n`;
const start = (number: number) => `<verse sID="v${number}" osisID="John.1.${number}"/>`;
const end = (number: number) => `<verse eID="v${number}"/>`;
const zefania = (body: string, book = 'bnumber="43"') =>
  `<XMLBIBLE><BIBLEBOOK ${book}><CHAPTER cnumber="1">${body}</CHAPTER></BIBLEBOOK></XMLBIBLE>`;
const usx = (body: string) =>
  `<usx version="3.0"><book code="JHN">x</book><para style="toc2">Johannes</para><chapter number="1"/>${body}</usx>`;

describe('OSIS', () => {
  it('keeps styles, and leaves out notes and titles', () => {
    const words = `<title type="psalm">Of David.</title><w lemma="H1">The</w> <divineName>Lord</divineName> <note>Or,
      <hi>master</hi></note>, said <q who="Jesus" marker="">it <transChange type="added">is</transChange></q>.`;
    const { verses, marks } = read(osis(verse(1, words)));
    expect(verses).toEqual({ 'John 1:1': 'The LORD, said <it ><{is}>.' });
    expect(marks).toEqual([[{ kind: 'name', at: 4, length: 4 }]]);
  });

  it('carries a quotation between milestones across verses and lines, with its marks', () => {
    const body = `<p>${start(1)}He said, <q who="Jesus" sID="q" marker="“"/>Come</p><lg><l level="1">one${end(1)}</l>
      <title>Heading</title><l level="2">${start(2)}two.<q eID="q" marker="”"/></l></lg><p>They came.${end(2)}</p>`;
    const { verses, marks } = read(osis(body));
    expect(verses).toEqual({ 'John 1:1': 'He said, <“Come one>', 'John 1:2': '<two.”> They came.' });
    expect(marks.map((each) => each?.map(({ at, indent }: any) => [at, indent]))).toEqual([
      [[15, 1]],
      [
        [0, 2],
        [6, 0],
      ],
    ]);
  });

  it('joins verses, and doubts a join that a reference could not name', () => {
    const body = `<verse osisID="John.1.1 John.1.2">a</verse><verse osisID="T:John.1.3">b</verse>
      <verse osisID="John.1.4 John.1.6">c</verse>`;
    expect(read(osis(body)).verses).toEqual({ 'John 1:1-2': 'a', 'John 1:3': 'b', 'John 1:4': 'flawed' });
  });

  it("reads a psalm's title that is a verse of its own", () => {
    const body = `<title type="psalm">${start(1)}Of David.${end(1)}</title>${verse(2, 'b')}`;
    expect(read(osis(body)).verses).toEqual({ 'John 1:1': 'Of David.', 'John 1:2': 'b' });
  });

  it('takes the credits of the first work, and the name of a book', () => {
    const header = '<work><title>Mine</title><rights>Free</rights></work><work><rights>Strong</rights></work>';
    const { credits, translation } = read(osis(`<title type="main">Johannes</title>${verse(1, 'a')}`, header));
    expect(credits).toEqual({ initials: 'T', language: 'de', title: 'Mine', rights: 'Free' });
    expect(translation.bookNames.books[42]).toMatch(/^Johannes(\||$)/);
  });

  it('tells of words that lie between two verses', () => {
    const { verses, faults } = read(osis(`${verse(1, 'a')}astray\n${verse(2, 'b')}`));
    expect([verses, faults.map(({ line }) => line)]).toEqual([{ 'John 1:1': 'a', 'John 1:2': 'b' }, [5]]);
  });
});

describe('USX and USFX', () => {
  const expected = { 'John 1:1': 'He said, <Come ><{in}>', 'John 1:2-3': '<to the LORD.>' };

  it.each([
    ['2', () => ''],
    ['3', (id) => `<verse eid="JHN 1:${id}"/>`],
  ])('reads USX %s', (_, close) => {
    const body = `<para style="p"><verse number="1"/>He said,<note style="f"><char style="ft">Or</char></note> <char
      style="wj">Come <char style="add">in</char></char>${close(1)}</para><para style="s1">Heading</para>
      <para style="q2"><verse number="2-3"/><char style="wj"><char style="w" lemma="x">to</char> the <char
      style="nd">Lord</char>.</char>${close(2)}</para>`;
    const { verses, marks, translation } = read(usx(body));
    expect(verses).toEqual(expected);
    expect(marks[1]?.[0]).toEqual({ kind: 'line', indent: 2, at: 0 });
    expect(translation.bookNames.books[42]).toMatch(/^Johannes(\||$)/);
  });

  it('reads USFX', () => {
    const xml = `<usfx><languageCode>deu</languageCode><book id="FRT"><p>Preface</p></book><book id="JHN"><h>Johannes</h>
      <c id="1"/><p><v id="1"/>He said,<f><ft>Or</ft></f> <wj>Come <add>in</add></wj><ve/></p><s>Heading</s>
      <q level="2"><v id="2-3"/><wj><w s="G1">to</w>\n<w>the</w> <nd>Lord</nd>.</wj></q><p sfm="r">Mark 1</p></book></usfx>`;
    const { verses, marks, credits } = read(xml);
    expect([verses, marks[1]?.[0], credits.language]).toEqual([expected, { kind: 'line', indent: 2, at: 0 }, 'deu']);
  });
});

describe('Zefania', () => {
  it('reads looks as styles, and leaves out notes, captions and numbers', () => {
    const body = `<CAPTION>Heading</CAPTION><VERS vnumber="1"><gr str="1">Earth </gr>, <STYLE css="color: #F00">come
      <STYLE css="font-style:italic;color:#808080">in</STYLE></STYLE><DIV><NOTE>Or</NOTE></DIV><BR art="x-nl"/><STYLE
      css="background-color:red">now</STYLE> <STYLE fs="divineName">Herr</STYLE></VERS>`;
    expect(read(zefania(body)).verses).toEqual({ 'John 1:1': 'Earth, <come ><{in}> now HERR' });
  });

  it('passes over a book outside the 66', () => {
    expect(read(zefania('<VERS vnumber="1">a</VERS>', 'bnumber="67"')).verses).toEqual({});
  });
});

describe('text', () => {
  it('stays text, whatever USFM would make of it', () => {
    const piece = fc.constantFrom('\\', '\\V 2', '\\*', '|', '|x="y"', '~', '/', '//', 'A', ' b', '*');
    const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 8 }), (pieces) => {
      const words = pieces.map((each) => `<w>${each}</w>`).join('');
      const { verses } = read(osis(verse(1, `x${words}X <q who="Jesus">x${words}</q>`)));
      expect(verses).toEqual({ 'John 1:1': `x${pieces.join('')}X <x${pieces.join('')}>` });
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('that has a stray marker is kept off the cards, and opens no verse', () => {
    expect(read(osis(verse(1, 'a \\v 2 b') + verse(2, 'c'))).verses).toEqual({ 'John 1:1': 'flawed', 'John 1:2': 'c' });
  });

  it.each([
    ['&#x20B9F;&#233;&amp;lt; <![CDATA[&c]]>', '𠮟é&lt; &c'],
    ['child\u0092s &#151; x', 'child’s — x'],
    ['神說\n  要有光', '神說要有光'],
  ])('reads %j', (words, text) => {
    expect(read(osis(verse(1, words))).verses).toEqual({ 'John 1:1': text });
  });
});

describe('a fault', () => {
  it.each([
    ['an open note', 'a <note>b'],
    ['a stray closing tag', 'a</hi> b'],
    ['a bare bracket', 'a < b</verse><verse>'],
    ['an unknown element', 'a <gloss>b</gloss>'],
    ['an entity of its own', 'a &mine; b'],
    ['red that never ends', '<q who="Jesus" sID="q"/>a'],
  ])('spoils one verse, and is told at its line: %s', (_, words) => {
    const doctype = '<!DOCTYPE osis [<!ENTITY mine SYSTEM "mine.txt">]>';
    const { verses, faults } = read(doctype + osis(verse(1, 'first') + verse(2, words) + verse(3, 'last')));
    expect(verses).toEqual({ 'John 1:1': 'first', 'John 1:2': 'flawed', 'John 1:3': 'last' });
    expect(faults[0]).toMatchObject({ file: 'bible.xml', line: 4, severity: 'warning', code: 'bad-verse' });
  });

  it('spoils every verse that an open tag reached', () => {
    const body = `<p>${start(1)}<q who="Jesus">a${end(1)}${start(2)}b${end(2)}</p>${verse(3, 'c')}`;
    expect(read(osis(body)).verses).toEqual({ 'John 1:1': 'flawed', 'John 1:2': 'flawed', 'John 1:3': 'c' });
  });

  it('does not give the words of a verse without a number to the one before', () => {
    const { verses, faults } = read(usx('<para style="p"><verse number="1"/>a <verse number="two"/>b</para>'));
    expect([verses, faults.length]).toEqual([{ 'John 1:1': 'a' }, 1]);
  });

  it.each([
    [osis(verse(1, 'a')).slice(0, -24), /ends in the middle/],
    [osis(verse(1, 'a')).slice(0, -7), /ends in the middle/],
    [osis(verse(1, '</b>'.repeat(101))), /more than 100 places/],
    [osis(verse(1, 'a <!-- b')), /ends in the middle/],
    [osis('<p>'.repeat(100)), /more than 100 deep/],
  ])('in the whole file refuses it: %#', (xml, message) => {
    expect(() => read(xml)).toThrow(message);
  });
});
