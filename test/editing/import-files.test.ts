// The files that lists come in.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { CLI, environment } from '../support/cli.js';
import { dataOf, deckWith, PLAIN } from './decks.js';
import { imported, type List } from './imported.js';
import { openDocument, workbook, zipOf } from './workbooks.js';

const cell = (text: string, attributes = '') =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
const row = (cells: string[], attributes = '') =>
  `<table:table-row ${attributes}>${cells.map((each) => (each.startsWith('<') ? each : cell(each))).join('')}</table:table-row>`;
const sheet = (rows: string[], attributes = '') =>
  `<table:table table:name="A" ${attributes}>${rows.join('')}</table:table>`;
const ods = (...rows: string[]) => openDocument(sheet(rows));
const style = (name: string, properties: string) => `<style:style style:name="${name}">${properties}</style:style>`;
const number = (value: number, more = '') => cell('#', `office:value-type="float" office:value="${value}" ${more}`);
const BOOK = row(['Book', 'Chapter', 'Verse']);
const FAR = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';

// biome-ignore format: a table
it.each<[string, List, string[], ...string[]]>([
  ['a formatted empty cell far away', workbook({ A: `<row r="1"><c r="A1" t="inlineStr"><is><t>Ps 23:1</t></is></c></row>${FAR}` }), ['Psalm 23:1']],
  ['repeated cells', ods(BOOK, row(['Gen', number(1, 'table:number-columns-repeated="2"')])), ['Genesis 1:1']],
  ['a million empty rows', ods(row(['Ps<text:s/>23:1']), row([cell('', 'table:number-columns-repeated="16384"')], 'table:number-rows-repeated="1048575"')), ['Psalm 23:1']],
  ['a repeated row', ods(row(['Ps 23:1'], 'table:number-rows-repeated="2"')), ['Psalm 23:1'], 'repeated-row'],
  ['a hidden row', ods(row(['Ps 23:1']), row(['Ps 137:9'], 'table:visibility="filter"')), ['Psalm 23:1'], 'hidden-row'],
  ['a hidden column', ods('<table:table-column table:visibility="collapse"/>', row(['Ps 137:9', 'Ps 23:1'])), ['Psalm 23:1'], 'hidden-column'],
  ['a hidden sheet', openDocument(sheet([row(['Ps 137:9'])], 'table:style-name="h"') + sheet([row(['Ps 23:1'])]),
    style('h', '<style:table-properties table:display="false"/>')), ['Psalm 23:1'], 'hidden-sheet'],
  ['a merged book', ods(BOOK, row([cell('John', 'table:number-rows-spanned="2"'), '1', '1']), row(['<table:covered-table-cell/>', '3', '16'])), ['John 1:1', 'John 3:16']],
  ['a time', ods(row(['Book', 'Verse']), row(['Isa', cell('4:31 PM', 'office:value-type="time" office:time-value="PT40H31M00S"')])), ['Isaiah 40:31'], 'time-cell'],
  ['a comment', ods(row(['<table:table-cell><office:annotation><text:p>Ps 137:9</text:p></office:annotation><text:p>Ps 23:1</text:p></table:table-cell>'])), ['Psalm 23:1']],
])('reads a workbook with %s', async (_, list, refs, ...warnings) => {
  const { codes, cards } = await imported(list);
  expect([codes, cards()]).toEqual([warnings.map((code) => `warning ${code}`), refs.map((ref) => ({ ref }))]);
});

const office = (part: string) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(part, 'utf16le')]);

// biome-ignore format: a table
it.each<[RegExp, List]>([
  [/made a date/, ods(BOOK, row(['Prov', '3', cell('5-6', 'office:value-type="date" office:date-value="2026-05-06"')]))],
  [/struck out/, openDocument(sheet([row([cell('Ps 23:1', 'table:style-name="s"')])]), style('s', '<style:text-properties style:text-line-through-style="solid"/>'))],
  [/no saved result/, ods(row(['Ref', 'Notes']), row([cell('', 'table:formula="of:=[.B1]"')]))],
  [/100,000 rows/, ods(row(['Ps 23:1'], 'table:number-rows-repeated="1000000"'))],
  [/5,000,000 cells/, ods(row([cell('Ps 23:1', 'table:number-columns-repeated="999999999"')]))],
  [/old Excel workbook \(\.xls\)/, office('Workbook')],
  [/Word document \(\.doc\)/, office('WordDocument')],
  [/with a password/, office('EncryptedPackage')],
  [/Word document \(\.docx\)/, zipOf({ 'word/document.xml': '' })],
  [/Numbers or Pages/, zipOf({ 'Index/Document.iwa': '' })],
  [/Writer document/, zipOf({ mimetype: 'application/vnd.oasis.opendocument.text', 'content.xml': '' })],
  [/a PDF/, '%PDF-1.7\nJohn 3:16'],
])('refuses a file, and says %s', async (cause, list) => {
  const { ok, said } = await imported(list);
  expect([ok, said]).toEqual([false, [expect.stringMatching(cause)]]);
});

it('reads standard input for -', () => {
  const cwd = deckWith('[]\n', PLAIN);
  const pipe = (input: string) =>
    spawnSync(process.execPath, [...CLI, 'import', '.', '-'], { cwd, env: environment(cwd), input, encoding: 'utf8' });
  expect(pipe('John 3:16\nJhon 1:1')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^list:2:1: /) });
  expect([pipe('• John 3:16\r\n').status, dataOf(cwd)]).toEqual([0, [{ ref: 'John 3:16' }]]);
});
