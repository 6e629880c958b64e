// The table in a file: a workbook, CSV, TSV or a plain list. Its content tells which, whatever its name ends in.

import { VersedeckError } from '../../../core/error.js';
import { decodeText, otherEncoding } from '../../../core/text.js';
import { quote, shortList } from '../../../core/wording.js';
import { type CellTable, type Recogniser, refuse } from '../table.js';
import { refuseOtherFormats } from './formats.js';
import type { Worksheet } from './sheet.js';
import { readTextTable } from './text.js';

export async function readTable(bytes: Buffer, recogniser: Recogniser, sheet?: string): Promise<CellTable> {
  refuseOtherFormats(bytes);
  if (isWorkbook(bytes)) return chooseSheet(await readWorkbook(bytes), recogniser, sheet);
  const text = textOf(bytes);
  if (sheet !== undefined) refuse('unknown-sheet', 'Only a workbook has sheets.', 'Leave --sheet out.');
  return readTextTable(text, recogniser);
}

function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

/** A workbook's sheets by name, or else the file's text. It refuses a file that is neither. */
export async function contentOf(bytes: Buffer): Promise<{ sheets: string[] } | { text: string }> {
  refuseOtherFormats(bytes);
  return isWorkbook(bytes) ? { sheets: (await readWorkbook(bytes)).map(({ name }) => name) } : { text: textOf(bytes) };
}

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    refuse('not-text', 'This is neither plain text nor a workbook.', 'Save the list as text, CSV, .xlsx or .ods.');
  }
  const misread = otherEncoding(bytes);
  if (misread) refuse(misread.code, misread.message, misread.hint, misread.line);
  return text;
}

/** Each sheet, whose rows are read when they are asked for. */
async function readWorkbook(bytes: Buffer): Promise<Worksheet[]> {
  const { unpack } = await import('./zip.js');
  try {
    const parts = unpack(bytes);
    if (parts.has('content.xml')) return (await import('./open-document.js')).readOpenDocument(parts);
    return await (await import('./excel.js')).readExcel(parts);
  } catch (cause) {
    if (cause instanceof VersedeckError) throw cause;
    // The libraries throw all manner of errors at a damaged file, and none would help an editor.
    const hint = 'Open it in your spreadsheet, and save it again, or as CSV.';
    refuse('bad-workbook', 'This is not a workbook (.xlsx or .ods), or it is damaged.', hint);
  }
}

function chooseSheet(sheets: readonly Worksheet[], recogniser: Recogniser, wanted?: string): CellTable {
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (named) return named.read();
    const names = sheets.map(({ name }) => quote(name));
    refuse('unknown-sheet', `There is no sheet ${quote(wanted)}.`, `Choose ${shortList(names, 'or')}.`);
  }
  const all = sheets.map(({ name, isHidden, read }) => ({ name, isHidden, table: read() }));
  const lists = all.filter(({ table }) => recogniser.hasEntries(table));
  const [list, ...rivals] = lists.filter(({ isHidden }) => !isHidden);
  const hiddenSheets = lists.flatMap(({ name, isHidden }) => (isHidden ? name : []));
  if (list && rivals.length > 0) {
    const message = `More than one sheet has a list: ${shortList([list, ...rivals].map(({ name }) => quote(name)))}.`;
    refuse('several-sheets', message, 'Import each that you want with --sheet NAME.');
  }
  if (list) return { ...list.table, hiddenSheets };
  // With no sound row anywhere, the likeliest sheet is read so that its faults can be named.
  const visible = all.flatMap(({ isHidden, table }) => (isHidden ? [] : table));
  const likeliest = visible.find((table) => recogniser.rate(table) > 0);
  const table = likeliest ?? visible.find(({ rows }) => rows.length > 0) ?? visible[0];
  if (likeliest || hiddenSheets.length === 0) return { rows: [], ...table, hiddenSheets };
  const message = `Only a hidden sheet has a list: ${shortList(hiddenSheets.map(quote))}.`;
  refuse('hidden-sheet', message, 'If that is the one you want, name it with --sheet NAME.');
}
