import { decodeText } from '../decode.js';
import type { References } from '../edit/references.js';
import { Refusal } from '../edit/types.js';
import { quote, shortList } from '../wording.js';
import { rateTable } from './columns.js';
import type { Table } from './table.js';

export interface ReadTable extends Table {
  /** Other sheets of the workbook that have references, when none was asked for. */
  readonly otherSheets: readonly string[];
}

/** The table in a file, whose sort is told by its content and not by its name. */
export async function readTable(bytes: Buffer, references: References, sheet?: string): Promise<ReadTable> {
  const rate = (table: Table): number => rateTable(table, references);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return readSheet(bytes, rate, sheet);
  const text = decodeText(bytes);
  if (text.includes('\0') || /^(?:\{\\rtf|%PDF|\s*<[?!a-z])/i.test(text.slice(0, 100))) {
    const hint = 'Open it, and save it as .xlsx without a password, as CSV or as plain text.';
    throw new Refusal('not-text', 'This is neither plain text nor an .xlsx workbook.', hint);
  }
  if (sheet !== undefined) throw new Refusal('unknown-sheet', 'Only a workbook has sheets.', 'Leave --sheet out.');
  const { readDelimited } = await import('./delimited.js');
  return { ...readDelimited(text, rate), otherSheets: [] };
}

async function readSheet(bytes: Buffer, rate: (table: Table) => number, wanted?: string): Promise<ReadTable> {
  const sheets = await (await import('./workbook.js')).readWorkbook(bytes);
  if (wanted === undefined) {
    const tables = sheets.map(({ read }) => read());
    const [table = tables[0] ?? { rows: [] }, ...others] = tables.filter((each) => rate(each) > 0);
    return { ...table, otherSheets: others.flatMap(({ sheet }) => sheet ?? []) };
  }
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (named) return { ...named.read(), otherSheets: [] };
  const names = sheets.map(({ name }) => quote(name));
  throw new Refusal('unknown-sheet', `There is no sheet ${quote(wanted)}.`, `Choose ${shortList(names, 'or')}.`);
}
