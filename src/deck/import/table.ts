import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/wording.js';
import { withCommas } from '../../rules/wording.js';
import { Refusal } from '../edit/types.js';

/** Why the text of a workbook's cell may not be what was meant. A `formula` has no saved result. */
export type Flaw = 'formula' | 'struck' | 'date' | 'time';

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Of a text file: the row as it was typed. */
  readonly line?: string;
  /** Of a workbook, by column. */
  readonly flaws?: ReadonlyMap<number, Flaw>;
}

/** The rows that are neither empty nor hidden. */
export interface Table {
  readonly rows: readonly Row[];
  /** Of a text file. */
  readonly delimiter?: string;
  /** Of a workbook. */
  readonly sheet?: string;
  /** Those that hold something. */
  readonly hiddenRows?: readonly number[];
  readonly hiddenColumns?: readonly number[];
}

/** How far down the headings may be, and how many rows are looked at to tell what a column holds. */
export const SAMPLE_ROWS = 50;
export const MOST_COLUMNS = 200;

/** Why a file, or one row of it, cannot be imported. */
export class RowRefusal extends Refusal {
  constructor(
    readonly row: number,
    ...problem: ConstructorParameters<typeof Refusal>
  ) {
    super(...problem);
  }
}

export function tooManyRows(row: number): RowRefusal {
  const message = `This list has more than ${withCommas(LIMITS.cards)} rows, which is the limit.`;
  return new RowRefusal(row, 'too-large', message, 'Split it into smaller decks.');
}

/** As a spreadsheet heads it: 0 as `A`, 26 as `AA`. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnName(column: number, headings: Row | undefined): string {
  const heading = headings?.cells[column];
  return `column ${columnLetters(column)}${heading ? ` (${quote(heading)})` : ''}`;
}

/** Adds a row unless it is empty. */
export function addRow(rows: Row[], row: Row): void {
  const { number, cells: typed } = row;
  if (typed.some((cell, index) => index >= MOST_COLUMNS && cell.trim() !== '')) {
    const message = `There are more than ${MOST_COLUMNS} columns, which is the limit.`;
    throw new RowRefusal(number, 'too-large', message, 'Give each verse a row of its own.');
  }
  const cells = typed.slice(0, MOST_COLUMNS).map(tidyCell);
  if (cells.some(Boolean) && rows.push({ ...row, cells }) > LIMITS.cards + SAMPLE_ROWS) throw tooManyRows(number);
}

/** Nothing is ever calculated. Only the two ways of marking a cell as text are undone: `'=x` and `="x"`. */
function tidyCell(cell: string): string {
  if (cell === '') return cell;
  return cell
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+@-])/, '')
    .normalize('NFC');
}
