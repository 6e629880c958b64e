import { refusal } from '../../core/error.js';
import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/wording.js';
import { withCommas } from '../../rules/wording.js';

/** Why the text of a workbook's cell may not be what was meant. A `formula` has no saved result. */
export type Oddity = 'formula' | 'struck' | 'date' | 'time';

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells that have several lines, with their line breaks, by column. */
  readonly broken?: ReadonlyMap<number, string>;
  /** The cells before they were tidied, if that changed any. */
  readonly untidy?: readonly string[];
  /** Of a text file: the row as it was typed. */
  readonly line?: string;
  /** Of a workbook, by column. */
  readonly oddities?: ReadonlyMap<number, Oddity>;
}

/** The rows that are neither empty nor hidden. */
export interface CellTable {
  readonly rows: readonly Row[];
  /** Of a text file. */
  readonly delimiter?: string;
  /** Of a workbook. */
  readonly sheet?: string;
  /** Those that hold something. */
  readonly hiddenRows?: readonly number[];
  readonly hiddenColumns?: readonly number[];
  /** Those that have references, when no sheet was asked for. */
  readonly hiddenSheets?: readonly string[];
}

/** How the reader of a file knows a deck's list when it sees one, and so which sheet or delimiter to take. */
export interface Recogniser {
  /** Whether headings tell its columns apart. */
  hasColumns(table: CellTable): boolean;
  hasEntries(table: CellTable): boolean;
  /** Higher for a reading of a file that finds more. */
  rate(table: CellTable): number;
  /** Whether a line is one of the list, in a file without headings. */
  cites(line: string): boolean;
  /** By which a row is known inside another's cell. Without it, any cell may hold anything, and only quoting tells. */
  readonly isReference?: (cell: string) => boolean;
}

export type TableReader = (recogniser: Recogniser) => Promise<CellTable>;

/** How far down the headings may be, and how many rows are looked at to tell what a column holds. */
export const SAMPLE_ROWS = 50;
export const MOST_COLUMNS = 200;
export const NUMBERS_ONLY = /^[\d :./–-]+$/;

/** Gives up the row that is being read, or else the whole file, perhaps for the sake of `row`. */
export function refuse(code: string, message: string, hint: string, row?: number): never {
  throw refusal({ code, message, hint, values: row === undefined ? undefined : { row } });
}

export function refuseTooManyRows(row: number | undefined): never {
  const message = `This list has more than ${withCommas(LIMITS.cards)} rows, which is the limit.`;
  refuse('too-large', message, 'Split it into smaller decks.', row);
}

/** As a spreadsheet heads it: 0 as `A`, 26 as `AA`. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnName(column: number, headings: Row | undefined): string {
  const heading = headings?.cells[column];
  return `column ${columnLetters(column)}${heading ? ` (${quote(heading)})` : ''}`;
}

/** Adds a row unless it is empty, or only one of Markdown's rules or fences. */
export function addRow(rows: Row[], row: Row): void {
  const { number, cells: typed } = row;
  if (typed.some((cell, index) => index >= MOST_COLUMNS && cell.trim() !== '')) {
    const message = `There are more than ${MOST_COLUMNS} columns, which is the limit.`;
    refuse('too-large', message, 'Give each verse a row of its own.', number);
  }
  const cells = typed.slice(0, MOST_COLUMNS).map(tidyCell);
  if (cells.every((cell) => /^[-–—_=*:+| ]*$|^```\w*$/.test(cell))) return;
  const broken = new Map(
    typed.flatMap((cell, index) => (cell.trim().includes('\n') ? [[index, tidyLines(cell)] as const] : [])),
  );
  const untidy = cells.some((cell, index) => cell !== typed[index]) ? typed : undefined;
  if (
    rows.push({ ...row, cells, ...(broken.size > 0 && { broken }), ...(untidy && { untidy }) }) >
    LIMITS.cards + SAMPLE_ROWS
  )
    refuseTooManyRows(number);
}

/** A cell with its own spaces and line breaks. */
export function verbatim({ cells, untidy = cells }: Row, column: number): string {
  return unguarded((untidy[column] ?? '').replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').trim());
}

/** An unquoted comma in a text file moves every cell after it. */
export function refuseExtraCells({ line, cells }: Row, headings: Row | undefined): void {
  if (line === undefined || !cells.slice(headings?.cells.length).some(Boolean)) return;
  const hint = 'Put quotes round a cell that holds a comma or a semicolon, or give the column a heading.';
  refuse('extra-cells', 'There are more cells than headings.', hint);
}

function tidyLines(cell: string): string {
  const lines = cell.trim().split(/\r?\n/);
  return lines.map((line) => (/^[ \t]*/.exec(line)?.[0] ?? '') + tidyCell(line)).join('\n');
}

function tidyCell(cell: string): string {
  if (cell === '') return cell;
  const visible = cell.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '');
  return unguarded(visible.replace(/\s+/g, ' ').trim());
}

/** Nothing is ever calculated. Only the two ways of marking a cell as text are undone: `'=x` and `="x"`. */
function unguarded(cell: string): string {
  return cell
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?=[\s']*[=+@-])/, '')
    .normalize('NFC');
}
