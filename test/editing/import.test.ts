import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { addCard } from '../../src/pipeline/editing/add.js';
import { type ImportOptions, importCards } from '../../src/pipeline/editing/import.js';
import { exportDecks } from '../../src/pipeline/export.js';
import { copyDeck, filesIn, scratch, snapshot, writeFiles } from '../support/scratch.js';
import { sweep } from '../support/sweeps.js';
import { codesOf, dataOf, deckWith, PLAIN, SORTED, shipped, textOf } from './decks.js';
import { date, time, workbook } from './workbooks.js';

const lists = scratch();
function importInto(folder: string, content: string | Buffer, options: ImportOptions = {}) {
  writeFileSync(join(lists, 'list.csv'), content);
  return importCards(folder, join(lists, 'list.csv'), options);
}

const CARDS = [
  { ref: 'John 3:16', category: 'new-life' },
  { ref: 'Isaiah 40:31', category: 'hope' },
];
const CSV = 'Reference,Category\nJohn 3:16,new-life\nIsaiah 40:31,Hope\n';
const split = (first: string, second: string) => `Book,Verse,Category\nJohn,${first},new-life\nIsaiah,${second},hope\n`;

// biome-ignore format: a table
const FORMS: [string, string | Buffer, ...string[]][] = [
  ['commas', CSV],
  ['semicolons', CSV.replaceAll(',', ';')],
  ['tabs', CSV.replaceAll(',', '\t')],
  ['a sep= line', `sep=;\r\n${CSV.replaceAll(',', ';')}`],
  ['old Mac line ends', CSV.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${CSV}`],
  ['UTF-16', Buffer.from(`\ufeff${CSV.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CSV.replace('John ', 'John\xa0').replace('Hope', 'H\xf3pe'), 'latin1')],
  ['a title and empty rows', `Verses,\nAutumn term; year 5,\n,\n\n${CSV.replace('Hope\n', 'Hope\n,\n\n')}`],
  ['other headings, order and case', 'CATEGORY , ref\n"born again", "JN 3:16"\nHOPE,isa 40.31'],
  ['references under Verse', CSV.replace('Reference', 'Verse')],
  ['words under Scripture', 'Scripture,Verse,Category\nFor God,John 3:16,new-life\nBut,Isa 40:31,hope',
    'unused-column'],
  ['book, chapter and verse', 'Book;Chapter;Verse;Category\nJohn;3,0;16;new-life\nIsa;4E+01;31;hope\n'],
  ['chapter and verse together', split('3:16', '40:31')],
  ['times', split('3:16:00 AM', '40:31:00'), 'time-cell'],
  ['no headings', 'John 3:16\tBorn Again\nIsaiah 40:31\thope\n'],
  ['no headings, and commas', 'John 3:16,Born Again\nIsaiah 40:31, hope\n'],
  ['headings twice, and a row twice', CSV + CSV, 'repeated-row'],
  ['cells marked as text', CSV.replace('John 3:16', '="John 3:16"')],
  ['a workbook', workbook({
    Notes: [['Bring scissors']],
    List: [['Autumn'], [], ['Book', 'Verse', 'Category'],
      ['John', time(3, 16), 'Born Again'], ['Isa', time(40, 31), 'hope']],
  }), 'time-cell'],
  ['a workbook with a formula', workbook({
    List: [['Ref', 'Category'], [{ attributes: 't="str"', xml: '<f>C1</f><v>John 3:16</v>' }, 'new-life'],
      ['Isa 40:31', 'hope']],
  })],
];

describe('a list gives the same cards', () => {
  it.each(FORMS)('with %s', async (_, content, ...warnings) => {
    const folder = deckWith();
    expect(codesOf(await importInto(folder, content))).toEqual(warnings.map((code) => `warning ${code}`));
    expect(dataOf(folder)).toEqual(CARDS);
  });

  it.each([
    '1 John 1:9\n\nJohn 3:16,17\n',
    'Our verses\n# autumn\n- 1 John 1:9\n• John 3:16–17',
    '1. 1 John 1:9\n2. John 3:16-17\n',
    '1 John 1:9; John 3:16-17',
    'Reference\n1 John 1:9\nJohn 3:16, 17\n',
  ])('as the plain list %j', async (list) => {
    const folder = deckWith('[]', PLAIN);
    await importInto(folder, list);
    expect(dataOf(folder)).toEqual([{ ref: '1 John 1:9' }, { ref: 'John 3:16-17' }]);
  });
});

describe('a bad list', () => {
  it('has every bad row named, and nothing is written', async () => {
    const folder = deckWith();
    const before = snapshot(folder);
    const rows = [
      'Jhon 1:1,hope',
      '',
      'Ps 23:1,hpoe',
      'Gen 1:1-9:29,hope',
      'Ps 23:2,',
      '=A1,hope',
      'Jn 3:16,hope',
      'Jn 3:15a,hope',
      ',hope',
    ];
    const result = await importInto(folder, CSV + rows.join('\n'));
    expect(result.diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '4 unknown-book',
      '6 unknown-category',
      '7 text-too-long',
      '8 missing-key',
      '9 bad-reference',
      '10 duplicate-verse',
      '11 missing-part',
      '12 no-reference',
    ]);
    for (const { file, line, message } of result.diagnostics) {
      expect([file, message]).toEqual([join(lists, 'list.csv'), expect.stringMatching(`^Row ${line}: `)]);
    }
    expect(snapshot(folder)).toEqual(before);
  });

  // biome-ignore format: a table
  it.each<[string | Buffer, RegExp]>([
    ['Jhon 3:16\nJohn 3:17', /^Row 1: .*Jhon/i],
    ['Psalm 23, 24\nJohn 3:17', /^Row 1: .*a chapter or a verse/],
    ['John 3:18, 16', /^Row 1: .*out of order/],
    ['Ref,Category\nJohn 3:16,17,hope', /^Row 2: .*more cells/],
    ['Ref,Text\nJohn 11:35,Jesus slept', /^Row 2: .*slept/],
    ['Ref,Category\n\n"John 3:16,hope\nPs 23:1,hope', /^Row 3: .*quotation mark/],
    ['Ref\n3:16:00', /^Row 2: .*time/],
    ['Book,Verse\nJohn,3.1', /^Row 2: .*decimal/],
    ['Book,Chapter,Verse\nJude,1,', /^Row 2: There is no verse/],
    ['Book,Chapter,Verse\nProv,3,6-May', /^Row 2: .*date/],
    [workbook({ A: [['Book', 'Chapter', 'Verse'], [], ['Prov', 3, date(46148)]] }), /^Row 3 of `A`: .*date/],
    [workbook({ A: [['Ref'], [{ attributes: 't="e"', xml: '<v>#N/A</v>' }], ['Ps 23:1']] }), /^Row 2 .*#N\/A/],
    [workbook({ A: [['Ref'], [{ attributes: 's="0"', xml: '<f>B2</f><v/>' }]] }), /^Row 2 .*`=B2` is a formula/],
    [workbook({ A: [['Ps 23:1']] }).subarray(0, 400), /damaged/],
    [Buffer.from('d0cf11e0a1b11ae100000000', 'hex'), /an old Office file/],
    ['', /no references/],
  ])('%#: is refused with its cause', async (content, cause) => {
    const { ok, diagnostics } = await importInto(deckWith('[]', PLAIN), content);
    expect([ok, diagnostics.map(({ message }) => message)]).toEqual([false, [expect.stringMatching(cause)]]);
  });

  type Excess = [string, () => string | Buffer];
  const slowToCount: Excess[] = [
    ['rows', () => 'John 3:16\n'.repeat(50_001)],
    ['bytes unpacked', () => workbook({ A: ' '.repeat(51 << 20) })],
  ];
  it.each<Excess>([
    ...sweep(slowToCount, []),
    ['columns', () => 'ref,'.repeat(201)],
    ['bytes', () => Buffer.alloc(11 << 20, 'a')],
    ['characters on a line', () => 'a,'.repeat(100_000)],
    ['cells', () => workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
  ])('is refused for too many %s', async (_, content) => {
    expect(codesOf(await importInto(deckWith(), content()))).toEqual(['error too-large']);
  });

  it('is refused before it is read when its sheets together fill too many rows', async () => {
    const rows = '<row><c><v>1</v></c></row>'.repeat(34_000);
    const { diagnostics } = await importInto(deckWith(), workbook({ A: rows, B: rows, C: rows }));
    expect(diagnostics).toMatchObject([{ code: 'too-large', message: expect.stringContaining('100,000 rows') }]);
  });
});

describe('importing', () => {
  it('twice adds nothing twice, and a changed row changes its card', async () => {
    const folder = deckWith('- ref: jn 3.16 # Ann\n  category: new-life\n');
    expect(await importInto(folder, CSV)).toMatchObject({ added: ['Isaiah 40:31'], unchanged: 1 });
    expect(await importInto(folder, CSV)).toMatchObject({ ok: true, changes: [], unchanged: 2 });
    expect(await importInto(folder, CSV.replace('new-life', 'hope'))).toMatchObject({ changed: ['John 3:16'] });
    expect(textOf(folder)).toBe('- ref: jn 3.16 # Ann\n  category: hope\n- ref: Isaiah 40:31\n  category: hope\n');
  });

  it.each(['NIV', 'esv', 'New International Version'])('does not take ", %s" for a category', async (name) => {
    expect(codesOf(await importInto(deckWith('[]', PLAIN), `John 3:16, ${name}`))).toEqual([
      'error translation-mismatch',
    ]);
  });

  it('adds categories to a new deck, and to another only when asked', async () => {
    const folder = deckWith('[]', PLAIN);
    expect((await importInto(folder, CSV)).declared).toEqual(['new-life', 'Hope']);
    expect((await importInto(folder, 'Ps 23:1', { category: 'Trust' })).ok).toBe(false);
    expect((await importInto(folder, 'Ps 23:1', { category: 'Trust', newCategories: true })).declared).toEqual([
      'Trust',
    ]);
  });

  it("reads the deck's own book names, the sheet that is named, and only references if asked", async () => {
    const folder = deckWith('[]', `${PLAIN}translation: rv1909\n`);
    const sheets = workbook({
      A: [['Ps 23:1']],
      B: [
        ['Referencia', 'Texto'],
        ['Juan 11:35', 'Other words'],
      ],
    });
    await importInto(folder, sheets, { sheet: 'b', ignoreText: true });
    expect(dataOf(folder)).toEqual([{ ref: 'John 11:35' }]);
  });
});

describe('a deck exported as CSV', () => {
  async function roundTrip(folder: string, emptied: string[]) {
    const deck = loadDeck(folder).loaded?.deck;
    const out = join(lists, 'deck.csv');
    await exportDecks(folder, { format: 'csv', out });
    expect(await importCards(folder, out)).toMatchObject({ ok: true, changes: [] });
    for (const file of emptied) writeFileSync(join(folder, file), '[]\n');
    expect((await importCards(folder, out)).ok).toBe(true);
    expect(loadDeck(folder).loaded?.deck).toEqual(deck);
    return readFileSync(out, 'utf8');
  }

  it('comes back as Bible Cards', () => roundTrip(shipped('bible-cards'), ['cards.yaml']));
  it('comes back as Cut Your Heart', () =>
    roundTrip(shipped('cut-your-heart'), ['hearts.yaml', 'swords.yaml', 'gold.yaml']));

  it('keeps excerpts, numbers and overrides, and a formula as text', async () => {
    const cards = `- { ref: John 11:35, category: hope, redLetter: true }
- { ref: Prov 3:5-6, category: new-life, number: 7, text: Trust in the LORD }\n`;
    expect(await roundTrip(deckWith(cards, SORTED.replace('Hope', `'=SUM(1,"2")'`)), ['cards.yaml'])).toBe(
      '\ufeffReference,Category,Number,Text,Red letter\r\n' +
        `John 11:35,"'=SUM(1,""2"")",,Jesus wept.,yes\r\nProverbs 3:5-6,Born Again,7,Trust in the LORD,\r\n`,
    );
  });

  it('keeps the words of a translation that is not bundled', async () => {
    const folder = deckWith(`- ref: John 11:35\n  text: '=1+1; "so"'\n`, `${PLAIN}translation: Ours\n`);
    expect(await roundTrip(folder, ['cards.yaml'])).toContain(`"'=1+1; ""so"""`);
  });

  it('is a file for each of several decks that has verses', async () => {
    const folder = scratch();
    copyDeck('logos-66', folder);
    writeFiles(folder, { 'content/a/deck.yaml': PLAIN, 'content/a/cards.yaml': '- John 11:35\n' });
    const result = await exportDecks(join(folder, 'content'), { format: 'csv', out: join(folder, 'out') });
    expect([codesOf(result), filesIn(join(folder, 'out'))]).toEqual([
      ['warning no-verses'],
      ['.versedeck-files.json', 'a.csv'],
    ]);
  });
});

it('refuses to take a sword for a Gold Card, or a Gold Card for a sword', async () => {
  const folder = copyDeck('cut-your-heart', scratch());
  const before = snapshot(folder);
  const results = [
    await addCard(folder, 'Proverbs 16:18', { gold: true, replace: true }),
    await importInto(folder, 'Reference,Card\nProverbs 16:18,Gold\n'),
    await importInto(folder, 'Reference,Heart,Reason\nPsalm 51:10,pride,It asks for a new heart.\n'),
  ];
  expect(results.flatMap(codesOf)).toEqual(Array(3).fill('error different-cards'));
  expect(snapshot(folder)).toEqual(before);
});
