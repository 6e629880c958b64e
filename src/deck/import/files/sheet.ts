// A sheet of any workbook, as a person sees it.
import { sum } from '../../../rules/lists.js';
import { withCommas } from '../../../rules/wording.js';
import { addRow, type CellTable, MOST_COLUMNS, type Oddity, type Row, refuse } from '../table.js';

/** Over all sheets, with the empty cells above and to the left of each one's furthest value. */
const MOST_CELLS = 5_000_000;
/** Rows with a value, over all sheets. All are read before any can be counted as cards. */
const MOST_ROWS = 100_000;

export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  read(): CellTable;
}

/** Rows count from 1, and columns from 0. */
export interface CellAddress {
  readonly row: number;
  readonly column: number;
}

/** A cell that shows something other than its value. */
export interface OddCell extends CellAddress {
  readonly text?: string;
  readonly oddity?: Oddity;
}

export interface Appearance {
  readonly hiddenRows: Set<number>;
  readonly hiddenColumns: Set<number>;
  readonly merges: { readonly first: CellAddress; readonly last: CellAddress }[];
  readonly oddCells: OddCell[];
}

export interface Cell {
  readonly text: string;
  readonly oddity?: Oddity;
}

/** The rows that hold anything, by number. */
export type Grid = Map<number, (Cell | undefined)[]>;

/** One sheet, as a person sees it. */
export function visibleTable(sheet: string, grid: Grid, appearance: Appearance): CellTable {
  layOver(grid, appearance);
  const rows: Row[] = [];
  const [hiddenRows, hiddenColumns] = [[] as number[], new Set<number>()];
  for (const [number, cells] of [...grid].sort(([a], [b]) => a - b)) {
    if (appearance.hiddenRows.has(number)) {
      hiddenRows.push(number);
      continue;
    }
    const oddities = new Map<number, Oddity>();
    const texts = Array.from(cells, (cell, column) => {
      if (!cell) return '';
      if (appearance.hiddenColumns.has(column)) hiddenColumns.add(column);
      else if (cell.oddity) oddities.set(column, cell.oddity);
      return hiddenColumns.has(column) ? '' : cell.text;
    });
    addRow(rows, { number, cells: texts, ...(oddities.size > 0 && { oddities }) });
  }
  return { sheet, rows, hiddenRows, hiddenColumns: [...hiddenColumns].sort((a, b) => a - b) };
}

function layOver(grid: Grid, { oddCells, merges }: Appearance): void {
  for (const { row, column, oddity, text = grid.get(row)?.[column]?.text } of oddCells) {
    if (text === undefined) continue;
    const cells = grid.get(row) ?? [];
    cells[column] = { text, oddity };
    grid.set(row, cells);
  }
  const lastRow = [...grid.keys()].reduce((a, b) => Math.max(a, b), 0);
  // Counted down the first column of each range, as far as the sheet has rows.
  const heights = merges.map(({ first, last }) => Math.max(0, Math.min(last.row, lastRow) - first.row + 1) || 0);
  if (sum(heights) > MOST_CELLS) refuseExcess(`merges more than ${withCommas(MOST_CELLS)} cells`);
  // A cell that is merged downwards stands beside each of its rows, and hides whatever it covers.
  for (const { first, last } of merges) {
    const shown = grid.get(first.row)?.[first.column];
    for (let row = first.row; row <= Math.min(last.row, lastRow); row++) {
      const cells = grid.get(row)?.fill(undefined, first.column, last.column + 1);
      if (cells && first.column < MOST_COLUMNS) cells[first.column] = shown;
    }
  }
}

/** As a CSV file would have it: `40:31:00`. */
export function timeCell(seconds: number): Cell {
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return { text: `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`, oddity: 'time' };
}

/** Refuses a workbook that has come to so many filled rows, or cells. */
export function checkSize(rows: number, cells: number): void {
  if (rows > MOST_ROWS) refuseExcess(`has more than ${withCommas(MOST_ROWS)} rows`);
  if (!(cells <= MOST_CELLS)) refuseExcess(`spreads over more than ${withCommas(MOST_CELLS)} cells`);
}

export function refuseExcess(excess: string): never {
  const hint = 'Copy the list alone into a new workbook, or save its sheet as CSV.';
  refuse('too-large', `This workbook ${excess}, which is the limit.`, hint);
}
