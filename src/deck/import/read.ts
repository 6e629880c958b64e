import { decodeText } from '../../core/text.js';
import { quote, shortList } from '../../core/wording.js';
import type { References } from '../edit/references.js';
import { Refusal } from '../edit/types.js';
import { findListing, isEntry, rateTable } from './columns.js';
import type { Table } from './table.js';

export interface ReadTable extends Table {
  /** Those that have references, when no sheet was asked for. */
  readonly hiddenSheets?: readonly string[];
}

/** The table in a file, whose sort is told by its content and not by its name. */
export async function readTable(bytes: Buffer, references: References, sheet?: string): Promise<ReadTable> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return readSheet(bytes, references, sheet);
  const text = decodeText(bytes);
  if (text.includes('\0') || /^(?:\{\\rtf|%PDF|\s*<[?!a-z])/i.test(text.slice(0, 100))) {
    const hint = 'Open it, and save it as .xlsx without a password, as CSV or as plain text.';
    throw new Refusal('not-text', 'This is neither plain text nor an .xlsx workbook.', hint);
  }
  if (sheet !== undefined) throw new Refusal('unknown-sheet', 'Only a workbook has sheets.', 'Leave --sheet out.');
  const { readDelimited } = await import('./delimited.js');
  return readDelimited(text, references);
}

async function readSheet(bytes: Buffer, references: References, wanted?: string): Promise<ReadTable> {
  const sheets = await (await import('./workbook.js')).readWorkbook(bytes);
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (named) return named.read();
    const names = sheets.map(({ name }) => quote(name));
    throw new Refusal('unknown-sheet', `There is no sheet ${quote(wanted)}.`, `Choose ${shortList(names, 'or')}.`);
  }
  const all = sheets.map(({ name, isHidden, read }) => ({ name, isHidden, table: read() }));
  const lists = all.filter(({ table }) => hasEntries(table, references));
  const [list, ...rivals] = lists.filter(({ isHidden }) => !isHidden);
  const hiddenSheets = lists.flatMap(({ name, isHidden }) => (isHidden ? name : []));
  if (list && rivals.length > 0) {
    const message = `More than one sheet has a list: ${shortList([list, ...rivals].map(({ name }) => quote(name)))}.`;
    throw new Refusal('several-sheets', message, 'Import each that you want with --sheet NAME.');
  }
  if (list) return { ...list.table, hiddenSheets };
  // With no sound row anywhere, the likeliest sheet is read so that its faults can be named.
  const visible = all.flatMap(({ isHidden, table }) => (isHidden ? [] : table));
  const likeliest = visible.find((table) => rateTable(table, references) > 0);
  if (likeliest || hiddenSheets.length === 0) {
    return {
      ...(likeliest ?? visible.find(({ rows }) => rows.length > 0) ?? visible[0] ?? { rows: [] }),
      hiddenSheets,
    };
  }
  const message = `Only a hidden sheet has a list: ${shortList(hiddenSheets.map(quote))}.`;
  throw new Refusal('hidden-sheet', message, 'If that is the one you want, name it with --sheet NAME.');
}

function hasEntries(table: Table, references: References): boolean {
  const { rows, columns } = findListing(table, references);
  return rows.some((row) => isEntry(row, columns, references));
}
