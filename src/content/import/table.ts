import { withCommas } from '../../rules/wording.js';
import { Refusal } from '../edit/types.js';
import { LIMITS } from '../limits.js';

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The rows that are not empty. */
export interface Table {
  readonly rows: readonly Row[];
  /** Of a text file. */
  readonly delimiter?: string;
  /** Of a workbook. */
  readonly sheet?: string;
}

/** How far down the headings may be, and how many rows are looked at to tell what a column holds. */
export const SAMPLE_ROWS = 50;
const MOST_COLUMNS = 200;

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

/** Adds a row unless it is empty. */
export function addRow(rows: Row[], number: number, typed: readonly string[]): void {
  if (typed.some((cell, index) => index >= MOST_COLUMNS && cell.trim() !== '')) {
    const message = `There are more than ${MOST_COLUMNS} columns, which is the limit.`;
    throw new RowRefusal(number, 'too-large', message, 'Give each verse a row of its own.');
  }
  const cells = typed.slice(0, MOST_COLUMNS).map(tidyCell);
  if (cells.some(Boolean) && rows.push({ number, cells }) > LIMITS.cards + SAMPLE_ROWS) throw tooManyRows(number);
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
