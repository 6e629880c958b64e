// The table in a file: a workbook, CSV, TSV or a plain list. Its content tells which, whatever its name ends in.

import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../core/limits.js';
import { decodeText, otherEncoding } from '../../core/text.js';
import { quote, shortList } from '../../core/wording.js';
import { best } from '../../rules/lists.js';
import { withCommas } from '../../rules/wording.js';
import type { Vocabulary } from './headings.js';
import { findListing, isEntry, rateTable } from './listing.js';
import { addRow, type CellTable, type Row, refuse, SAMPLE_ROWS } from './table.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const LONGEST_LINE = 100_000;
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

export async function readTable(bytes: Buffer, vocabulary: Vocabulary, sheet?: string): Promise<CellTable> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return readSheet(bytes, vocabulary, sheet);
  const text = decodeText(bytes);
  if (text.includes('\0') || /^(?:\{\\rtf|%PDF|\s*<[?!a-z])/i.test(text.slice(0, 100))) {
    const hint = 'Open it, and save it as .xlsx without a password, as CSV or as plain text.';
    refuse('not-text', 'This is neither plain text nor an .xlsx workbook.', hint);
  }
  const misread = otherEncoding(bytes);
  if (misread) refuse(misread.code, misread.message, misread.hint, misread.line);
  if (sheet !== undefined) refuse('unknown-sheet', 'Only a workbook has sheets.', 'Leave --sheet out.');
  return readDelimited(text, vocabulary);
}

async function readSheet(bytes: Buffer, vocabulary: Vocabulary, wanted?: string): Promise<CellTable> {
  const sheets = await (await import('./workbook.js')).readWorkbook(bytes);
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (named) return named.read();
    const names = sheets.map(({ name }) => quote(name));
    refuse('unknown-sheet', `There is no sheet ${quote(wanted)}.`, `Choose ${shortList(names, 'or')}.`);
  }
  const all = sheets.map(({ name, isHidden, read }) => ({ name, isHidden, table: read() }));
  const lists = all.filter(({ table }) => hasEntries(table, vocabulary));
  const [list, ...rivals] = lists.filter(({ isHidden }) => !isHidden);
  const hiddenSheets = lists.flatMap(({ name, isHidden }) => (isHidden ? name : []));
  if (list && rivals.length > 0) {
    const message = `More than one sheet has a list: ${shortList([list, ...rivals].map(({ name }) => quote(name)))}.`;
    refuse('several-sheets', message, 'Import each that you want with --sheet NAME.');
  }
  if (list) return { ...list.table, hiddenSheets };
  // With no sound row anywhere, the likeliest sheet is read so that its faults can be named.
  const visible = all.flatMap(({ isHidden, table }) => (isHidden ? [] : table));
  const likeliest = visible.find((table) => rateTable(table, vocabulary) > 0);
  const table = likeliest ?? visible.find(({ rows }) => rows.length > 0) ?? visible[0];
  if (likeliest || hiddenSheets.length === 0) return { rows: [], ...table, hiddenSheets };
  const message = `Only a hidden sheet has a list: ${shortList(hiddenSheets.map(quote))}.`;
  refuse('hidden-sheet', message, 'If that is the one you want, name it with --sheet NAME.');
}

function hasEntries(table: CellTable, vocabulary: Vocabulary): boolean {
  const listing = findListing(table, vocabulary);
  return listing.rows.some((row) => isEntry(row, listing));
}

function readDelimited(source: string, vocabulary: Vocabulary): CellTable {
  const lines = source.split('\n', LIMITS.lines + 1);
  const excess = lines.findIndex((line, index) => line.length > LONGEST_LINE || index === LIMITS.lines);
  if (excess >= 0) {
    const limits = `${withCommas(LIMITS.lines)} lines, each of ${withCommas(LONGEST_LINE)} characters`;
    refuse('too-large', `This is past the limit of ${limits}.`, 'Give each verse one line.', excess + 1);
  }
  const first = lines.findIndex((line) => line.trim() !== '');
  const stated = SEP_LINE.exec(lines[first] ?? '')?.[1];
  if (stated) lines[first] = '';
  const filled = lines.map((line) => (/[^\s,;|]/.test(line.replaceAll('""', '')) ? line : ''));
  const sample = filled.filter(Boolean).slice(0, 2 * SAMPLE_ROWS);
  const delimiter = stated ?? likeliestDelimiter(sample.map((line) => line.slice(0, 2000)).join('\n'), vocabulary);
  const { rows, broken } = readRows(filled.join('\n'), delimiter);
  const unclosed = rows.find((row) => hasSwallowedRows(row, delimiter, vocabulary))?.number ?? broken;
  if (unclosed === undefined) return { rows, delimiter };
  const hint = 'Close it or delete it. A cell that holds a quotation mark goes in quotes, with the mark doubled.';
  refuse('unclosed-quote', 'A quotation mark opens a cell, and nothing closes it.', hint, unclosed);
}

/** A stray quotation mark, or a ditto mark, runs on to the next one, and makes one cell of the rows between. */
function hasSwallowedRows({ line = '', cells }: Row, delimiter: string, vocabulary: Vocabulary): boolean {
  const [, ...below] = line.split('\n');
  return below.some((each) => {
    const parts = each.split(delimiter);
    if (parts.length < Math.max(2, cells.length)) return false;
    return [...parts, parts.slice(0, 3).join(' ')].some((part) => vocabulary.isReference(part));
  });
}

function likeliestDelimiter(sample: string, vocabulary: Vocabulary): string {
  return best(DELIMITERS, (delimiter) => rateTable({ ...readRows(sample, delimiter), delimiter }, vocabulary));
}

/** The rows up to any whose quoting is broken, and the number of that row. */
function readRows(text: string, delimiter: string): { rows: Row[]; broken?: number } {
  const rows: Row[] = [];
  const bytes = Buffer.from(text);
  let [records, start] = [0, 0];
  try {
    parse(bytes, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells, { empty_lines, bytes: end }) {
        const line = bytes.toString('utf8', start, end).trim();
        start = end;
        addRow(rows, { number: ++records + empty_lines, cells, line });
        return undefined;
      },
    });
    return { rows };
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    return { rows, broken: records + Number(cause.empty_lines ?? 0) + 1 };
  }
}
