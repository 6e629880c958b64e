// CSV, TSV and plain lists. The file's own words tell its delimiter, whatever its name ends in.

import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../rules/wording.js';
import type { References } from '../edit/references.js';
import { rateTable } from './columns.js';
import { addRow, type Row, RowRefusal, SAMPLE_ROWS, type Table } from './table.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const LONGEST_LINE = 100_000;
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

export function readDelimited(source: string, references: References): Table {
  const lines = source.split('\n', LIMITS.lines + 1);
  const excess = lines.findIndex((line, index) => line.length > LONGEST_LINE || index === LIMITS.lines);
  if (excess >= 0) {
    const limits = `${withCommas(LIMITS.lines)} lines, each of ${withCommas(LONGEST_LINE)} characters`;
    throw new RowRefusal(excess + 1, 'too-large', `This is past the limit of ${limits}.`, 'Give each verse one line.');
  }
  const first = lines.findIndex((line) => line.trim() !== '');
  const stated = SEP_LINE.exec(lines[first] ?? '')?.[1];
  if (stated) lines[first] = '';
  const filled = lines.map((line) => (/[^\s,;|]/.test(line.replaceAll('""', '')) ? line : ''));
  const sample = filled.filter(Boolean).slice(0, 2 * SAMPLE_ROWS);
  const delimiter = stated ?? likeliestDelimiter(sample.map((line) => line.slice(0, 2000)).join('\n'), references);
  const { rows, isBroken, next } = readRows(filled.join('\n'), delimiter);
  const unclosed = rows.find((row) => hasSwallowedRows(row, delimiter, references))?.number;
  if (!isBroken && unclosed === undefined) return { rows, delimiter };
  const hint = 'Close it or delete it. A cell that holds a quotation mark goes in quotes, with the mark doubled.';
  throw new RowRefusal(
    unclosed ?? next,
    'unclosed-quote',
    'A quotation mark opens a cell, and nothing closes it.',
    hint,
  );
}

/** A stray quotation mark, or a ditto mark, runs on to the next one, and makes one cell of the rows between. */
function hasSwallowedRows({ line = '', cells }: Row, delimiter: string, references: References): boolean {
  const [, ...below] = line.split('\n');
  return below.some((each) => {
    const parts = each.split(delimiter);
    if (parts.length < Math.max(2, cells.length)) return false;
    return [...parts, parts.slice(0, 3).join(' ')].some((part) => references.passageOf(part));
  });
}

function likeliestDelimiter(sample: string, references: References): string {
  const rated = DELIMITERS.map((delimiter) => ({
    delimiter,
    rating: rateTable({ rows: readRows(sample, delimiter).rows, delimiter }, references),
  }));
  return rated.reduce((best, each) => (each.rating > best.rating ? each : best)).delimiter;
}

/** The rows up to any whose quoting is broken, and the number of the row after them. */
function readRows(text: string, delimiter: string): { rows: Row[]; isBroken: boolean; next: number } {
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
    return { rows, isBroken: false, next: records + 1 };
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    return { rows, isBroken: true, next: records + Number(cause.empty_lines ?? 0) + 1 };
  }
}
