// A text file: a table with a delimiter, or lines as someone wrote them.

import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../../core/limits.js';
import { best } from '../../../rules/lists.js';
import { withCommas } from '../../../rules/wording.js';
import { addRow, type CellTable, type Recogniser, type Row, refuse, SAMPLE_ROWS } from '../table.js';

/** Each delimiter, as a spreadsheet writes it and a person does not. */
const DIVIDING: Readonly<Record<string, RegExp>> = {
  '\t': /\t/,
  '|': /\|/,
  ';': /;(?![\s\d[(”’"'*]|$)|;\d+;|;"\S|"; ?["\d]/,
  ',': /,(?![\s\d[(”’"'*]|$)|^\d+,|,"\S|", ?["\d]/,
};
const DELIMITERS = Object.keys(DIVIDING);
/** A cell in quotation marks, as a spreadsheet copies it. A person may begin a verse's words with one too. */
const QUOTED_CELL = /\t"[^"\t]*$|""|"\t"/m;
const LONGEST_LINE = 100_000;
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

export function readTextTable(source: string, recogniser: Recogniser): CellTable {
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
  const opening = sample.map((line) => line.slice(0, 2000));
  const headed = stated ?? delimiterOfHeadings(opening.join('\n'), recogniser);
  const delimiter = headed ?? delimiterOfLines(opening, recogniser);
  if (!delimiter || (!headed && delimiter === '\t' && !QUOTED_CELL.test(source))) return { rows: wholeLines(filled) };
  const { rows, broken } = readRows(filled.join('\n'), delimiter);
  const unclosed = rows.find((row) => hasSwallowedRows(row, delimiter, recogniser))?.number ?? broken;
  if (unclosed === undefined) return { rows, delimiter };
  const hint = 'Close it or delete it. A cell that holds a quotation mark goes in quotes, with the mark doubled.';
  refuse('unclosed-quote', 'A quotation mark opens a cell, and nothing closes it.', hint, unclosed);
}

function delimiterOfHeadings(sample: string, recogniser: Recogniser): string | undefined {
  const tables = DELIMITERS.map((delimiter) => ({ ...readRows(sample, delimiter), delimiter }));
  const headed = tables.filter((table) => recogniser.hasColumns(table));
  return headed.length > 0 ? best(headed, (table) => recogniser.rate(table)).delimiter : undefined;
}

/** Undefined for a list that is no table, whose commas, semicolons and quotation marks are the writer's own. */
function delimiterOfLines(sample: readonly string[], recogniser: Recogniser): string | undefined {
  const citing = sample.filter((line) => recogniser.cites(line));
  return DELIMITERS.find((delimiter) => {
    const divided = citing.filter((line) => DIVIDING[delimiter]?.test(line));
    return divided.length > 0 && divided.length * 2 >= citing.length;
  });
}

function wholeLines(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) addRow(rows, { number: index + 1, cells: line.split('\t'), line });
  return rows;
}

/** A stray quotation mark, or a ditto mark, runs on to the next one, and makes one cell of the rows between. */
function hasSwallowedRows({ line = '', cells }: Row, delimiter: string, { isReference }: Recogniser): boolean {
  const [, ...below] = line.split('\n');
  if (!isReference) return below.length > 0 && !isWellQuoted(line, delimiter);
  return below.some((each) => {
    const parts = each.split(delimiter);
    if (parts.length < Math.max(2, cells.length)) return false;
    return [...parts, parts.slice(0, 3).join(' ')].some((part) => isReference(part));
  });
}

/** Whether a spreadsheet could have written it. None begins a cell of several lines with a delimiter or a break. */
function isWellQuoted(line: string, delimiter: string): boolean {
  try {
    const [cells = []] = parse(line, { delimiter, record_delimiter: '\n', ltrim: true });
    return !cells.some(
      (cell) =>
        cell.includes('\n') && (cell.startsWith(delimiter) || cell.startsWith('\n')) && cell.includes(delimiter),
    );
  } catch (cause) {
    if (cause instanceof CsvError) return false;
    throw cause;
  }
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
