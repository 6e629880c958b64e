// An import reads what the person sees, or stops and names the ambiguity.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { deckWith, PLAIN, shipped } from './decks.js';
import { imported, type List } from './imported.js';
import { date, struck, time, workbook } from './workbooks.js';

const formula = (attributes: string, xml: string) => ({ attributes, xml });
const beside = (cell: ReturnType<typeof date>) => ({
  A: [
    ['Ref', 'Category'],
    ['Ps 23:1', cell],
  ],
});

// biome-ignore format: a table
const READ: [string, List, string[], ...string[]][] = [
  ...['To', 'End', 'Through', 'Last verse', 'Verse (to)', 'Ending Verse', 'Hasta'].map((heading): [string, List, string[]] =>
    [`a range's end under ${heading}`, `Book,Chapter,Verse,${heading}\nProv,3,5,6\nJohn,3,16,\n`, ['Proverbs 3:5-6', 'John 3:16']]),
  ['From and To as numbers', 'Book,Chapter,From,To\nProv,3,5,6\nJohn,3,16,16', ['Proverbs 3:5-6', 'John 3:16']],
  ['From and To as references', 'From,To\nProv 3:5,Prov 3:6', ['Proverbs 3:5-6']],
  ['an end beside a whole reference', 'Ref,End Verse\nProv 3:5,6\nPs 23:1-2,2', ['Proverbs 3:5-6', 'Psalm 23:1-2']],
  ['a range into the next chapter', 'Book,Chapter,Verse,End Chapter,End Verse\nPs,1,6,2,1\nPs,23,1,23,', ['Psalm 1:6-2:1', 'Psalm 23:1']],
  ['a name under To', 'Ref,To\nPs 23:1,Class 4', ['Psalm 23:1'], 'unused-column'],
  ['weeks after the verses', 'Book,Chapter,Verse,Week\nPs,23,1,1\nJohn,3,16,2', ['Psalm 23:1', 'John 3:16'], 'unused-column'],
  ['serial numbers under Ref', 'Ref,Book,Chapter,Verse\n1,John,3,16', ['John 3:16'], 'unused-column'],
  ['the headings again, lower down', 'Book,Chapter,Verse\nPs,23,1\nBook,Chapter,Verse\nJohn,3,16', ['Psalm 23:1', 'John 3:16']],
  ['two verses in one cell', 'Book,Chapter,Verse\nPs,119,"99,100"', ['Psalm 119:99-100']],
  ['cross-references', 'Ref,See also\nPs 23:1,John 10:11', ['Psalm 23:1'], 'unused-column'],
  ['a note of several lines', 'Ref,Notes\nPs 23:1,"See\nJohn 10:11"', ['Psalm 23:1'], 'unused-column'],
  ["the deck's own translation", 'Ref (KJV),Version\nPs 23:1,KJV', ['Psalm 23:1'], 'unused-column'],
  ['a comma and a space', 'Psalm 23:1, 2', ['Psalm 23:1-2']],
  ['a comma in quotes', '"Psalm 23:1,2"', ['Psalm 23:1-2']],
  ['a comma under one heading', 'Reference\nPsalm 23:1,2', ['Psalm 23:1-2']],
  ['a column that counts the rows', '1,John 3:16', ['John 3:16'], 'unused-column'],
  ['rows counted with #', '#1 John 3:16\n#2 John 1:1', ['John 3:16', 'John 1:1']],
  ['a title that ends in a number', 'Week 1\nPs 23:1', ['Psalm 23:1'], 'title-row'],
  ['hidden rows', workbook({ A: { rows: [['Ref'], ['Ps 137:9'], ['Ps 23:1'], ['no verse']], hiddenRows: [2, 4] } }),
    ['Psalm 23:1'], 'hidden-row'],
  ['a hidden column', workbook({ A: { rows: [['Reference', 'Verse'], ['Ps 137:9', 'Ps 23:1']], hiddenColumn: 1 } }),
    ['Psalm 23:1'], 'hidden-column'],
  ['a hidden first sheet', workbook({ Old: { rows: [['Ps 137:9']], state: 'hidden' }, New: [['Ps 23:1']] }),
    ['Psalm 23:1'], 'hidden-sheet'],
  ['a cover sheet', workbook({ Cover: [['Verses'], ['Bring scissors']], List: [['Ps 23:1']] }), ['Psalm 23:1']],
  ['a book merged over its rows', workbook({ A: { rows: [['Book', 'Verse'], ['John', '1:1'], ['Mark', '3:16']], merged: 'A2:A3' } }),
    ['John 1:1', 'John 3:16']],
  ['a formula whose result is empty', workbook({ A: [['Ref'], [formula('t="str"', '<f>""</f><v></v>')], ['Ps 23:1']] }), ['Psalm 23:1']],
];

it.each(READ)('reads %s', async (_, list, refs, ...warnings) => {
  const { codes, cards } = await imported(list);
  expect([codes, cards()]).toEqual([warnings.map((code) => `warning ${code}`), refs.map((ref) => ({ ref }))]);
});

// biome-ignore format: a table
const REFUSED: [List, RegExp][] = [
  ['Our verses\nJohn 3:16,\nPsalm 23:1,2\n', /^Row 3: .*may be two verses/],
  ['Psalm 23:1;2;Trust\nJohn 3:16;1;Love', /^Row 1: .*may be two verses/],
  ['"Psalm 23:1","2"', /^Row 1: `Psalm 23:1,2` may be two verses/],
  ['Psalm 23:1\t2', /^Row 1: The numbers in column B may be the last verses/],
  ['John 3:16\tJohn 3:18\nPs 23:1\tPs 23:3', /^Row 1: .*two cards, or the ends of one range/],
  ['Reference,Page,Reference\nPs 23:1,,John 3:16', /^Row 2: `John 3:16` stands in a second column/],
  ['1. John 1:9\n1. John 4:8\n1. John 4:19', /^Row 1: .*may be the book's, or a list's/],
  ['Pslam 23\nJohn 3:16', /^Row 1: .*Pslam/],
  ['Psalm 23:0 (all)\nJohn 3:16', /^Row 1: .*cannot exist/],
  ['Book,Chapter,Verse,Bis\nProv,3,5,6', /^Row 2: The numbers in column D \(`Bis`\) may be the last verses/],
  ['Book,Chapter,Verse,Chapter,Verse\nPs,1,6,2,1', /^Row 2: Only one of column B .* and column D/],
  ['Book,Chapter,Verse,End Chapter\nPs,1,6,2', /^Row 2: .*no last verse/],
  ['Ref,End Verse\nPs 23:1-2,3', /^Row 2: `Ps 23:1-2` does not end at `3`/],
  ['Ps,23,1\nBook,Chapter,Verse\nJohn,3,16', /^Row 1: This verse stands above the headings/],
  ['Ref,Text,Excerpt\nJohn 11:35,Jesus wept.,Jesus', /^Row 2: Only one of .*`Text`.*`Excerpt`/],
  ['Ref,Theme,Topic\nPs 23:1,Trust,Sheep', /^Row 2: Only one of .*`Theme`.*`Topic`/],
  ['Ref,Catagory\nPs 23:1,Trust', /^Row 1: .*Did you mean Category\?/],
  ['Ref,Category,Notes\nPs 23:1,Trust\nJohn 3:16,17,Love', /^Row 3: `17` stands under the categories/],
  ['Ref,Verse\nJohn 3:17,For God so loved the world', /^Row 2: .*--ignore-text/s],
  ['Ref,Version\nPs 23:1,NIV', /^Row 2: This asks for `NIV`/],
  ['Reference (ESV)\nPs 23:1', /^Row 1: This asks for `ESV`/],
  ['Ref,Notes\nPs 23:1,"\nJohn 3:16,"\nRom 5:8,', /^Row 2: A quotation mark opens a cell/],
  ['Book,Verse\nLuke,2:08:00', /^Row 2: .*2:8 and 1:68 look alike/],
  [workbook({ A: [['Book', 'Verse'], ['Ps', time(119, 65)]] }), /^Row 2 .*120:5 and 119:65 look alike/],
  [workbook({ A: [['Book', 'Verse'], ['John', time(3, 16 + 18 / 60)]] }), /^Row 2 .*John 3:16:18/],
  [workbook({ Autumn: [['Ps 23:1']], Spring: [['John 3:16']] }), /^More than one sheet .*`Autumn` and `Spring`.*--sheet/],
  [workbook({ Old: { rows: [['Ps 137:9']], state: 'veryHidden' }, New: [] }), /^Only a hidden sheet has a list: `Old`/],
  [workbook({ A: { rows: [['Ps 23:1']], hiddenRows: [1] } }), /no references.*Hidden rows are not read/],
  [workbook({ A: { rows: [['Ps 23:1']], hiddenColumn: 1 } }), /no references.*Hidden columns are not read: A/],
  [workbook({ A: [['Ref'], [struck('Ps 137:9')], ['Ps 23:1']] }), /^Row 2 .*`Ps 137:9` is struck out/],
  [workbook(beside(date(46082))), /^Row 2 .*saved as a date/],
  [workbook(beside(formula('t="e"', '<f>C2</f><v>#REF!</v>'))), /^Row 2 .*`#REF!` is the spreadsheet's sign of an error/],
  [workbook(beside(formula('t="str"', '<f>C2</f>'))), /^Row 2 .*`=C2` is a formula with no saved result/],
  [workbook(beside(formula('s="0"', '<f t="shared" si="0"/>'))), /^Row 2 .*no saved result/],
  [workbook(beside(formula('s="0"', '<f>C2</f><v>0</v>')), '<calcPr fullCalcOnLoad="1"/>'), /^Row 2 .*no saved result/],
];

it.each(REFUSED)('%#: stops, and names the cause', async (list, cause) => {
  const { ok, said } = await imported(list);
  expect([ok, said[0]]).toEqual([false, expect.stringMatching(cause)]);
});

describe('words beside a reference, under no heading', () => {
  it('are a category if the deck has it', async () => {
    const { cards } = await imported('John 3:16,17,Hope\nPs 23:1,hope', {}, deckWith());
    expect(cards()).toEqual(['John 3:16-17', 'Psalm 23:1'].map((ref) => ({ ref, category: 'hope' })));
  });

  it('are refused if the deck has other categories', async () => {
    expect((await imported('Ps 23:1,learn by Friday', {}, deckWith())).codes).toEqual(['error unknown-category']);
  });

  it('are a new one only if the user says that the list has new ones', async () => {
    const list = 'Ps 23:1,Trust';
    expect((await imported(list, { newCategories: true })).cards()).toEqual([{ ref: 'Psalm 23:1', category: 'trust' }]);
    expect((await imported(list, { newCategories: true, category: 'Joy' })).codes).toEqual(['warning unused-note']);
  });
});

it('gives a merged category to each of its rows, and not the one for rows that name none', async () => {
  const rows = [['Ref', 'Category'], ['Ps 23:1', 'Trust'], ['Ps 46:1'], ['Ps 100:1']];
  const { cards } = await imported(workbook({ A: { rows, merged: 'B2:B3' } }), { category: 'Joy' });
  expect(cards().map(({ category }) => category)).toEqual(['trust', 'trust', 'joy']);
});

it('takes the words under Verse for the words of the card, unless it is told not to', async () => {
  const list = 'Reference,Verse,Version\nPsalm 137:9,"Happy shall he be, that taketh",KJV';
  expect((await imported(list)).cards()).toMatchObject([
    { ref: 'Psalm 137:9', text: 'Happy shall he be, that taketh' },
  ]);
  expect((await imported(list.replace('KJV', 'NIV'), { ignoreText: true })).cards()).toEqual([{ ref: 'Psalm 137:9' }]);
});

it('reads a hidden sheet that is asked for by name', async () => {
  const sheets = workbook({ Old: { rows: [['Ps 1:1']], state: 'hidden' }, New: [['Ps 23:1']] });
  expect((await imported(sheets, { sheet: 'Old' })).cards()).toEqual([{ ref: 'Psalm 1:1' }]);
});

it.each([
  ['Heart,Description\nFear,I am afraid.\nFear,I dread it.', /^Row 3: An earlier row describes `Fear`/],
  ['Ref,Card,Heart,Reason\nPs 112:7,Sword,fear,It steadies.\nPs 112:7,Gold,,', /^Row 3: .*another sort of card/],
])('lets no row overrule another in Cut Your Heart: %j', async (list, cause) => {
  expect((await imported(list, {}, shipped('cut-your-heart'))).said).toEqual([expect.stringMatching(cause)]);
});

it.each([
  ['d\\-mmm', /date/],
  ['[$-409]mmmm d, yyyy;@', /date/],
  ['[h]:mm:ss.00', /date/],
  ['0 &quot;days&quot;', /^$/],
  ['[Red]#,##0_m', /^$/],
  ['General', /^$/],
])("tells whether a workbook's own format %s shows a date", async (code, said) => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts>
    <cellXfs><xf/><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  const rows = [
    ['Book', 'Chapter', 'Verse'],
    ['Ps', 119, date(100)],
  ];
  expect((await imported(workbook({ A: rows }, '', { 'xl/styles.xml': styles }))).said.join()).toMatch(said);
});

it('refuses a list or a deck in Windows-1251, and writes nothing', async () => {
  const list = await imported(iconv.encode('Ref,Category\nPs 23:1,Вера', 'windows-1251'));
  expect(list.said).toEqual([expect.stringMatching(/^Row 2: .*Windows-1251.*UTF-8/)]);
  const folder = deckWith('[]\n', PLAIN);
  writeFileSync(join(folder, 'deck.yaml'), iconv.encode(`${PLAIN}subtitle: Вера\n`, 'windows-1251'));
  expect((await imported('Ps 23:1', {}, folder)).codes).toEqual(['error unknown-encoding']);
});
