// One sheet of a workbook, as a person sees it.
import type { Appearance } from './appearance.js';
import { addRow, type Flaw, MOST_COLUMNS, type Row, type Table } from './table.js';

const SECOND_MS = 1000;
/** A time of day is a date on the spreadsheet's day zero, which is in 1899 or, from old Macs, in 1904. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const MOST_CHAPTERS = 150;

interface Cell {
  readonly text: string;
  readonly flaw?: Flaw;
}

/** The rows that hold anything, by number. */
type Grid = Map<number, (Cell | undefined)[]>;

export function visibleTable(sheet: string, values: readonly (readonly unknown[])[], appearance: Appearance): Table {
  const grid = gridOf(values, appearance);
  const rows: Row[] = [];
  const [hiddenRows, hiddenColumns] = [[] as number[], new Set<number>()];
  for (const [number, cells] of [...grid].sort(([a], [b]) => a - b)) {
    if (appearance.hiddenRows.has(number)) {
      hiddenRows.push(number);
      continue;
    }
    const flaws = new Map<number, Flaw>();
    const texts = Array.from(cells, (cell, column) => {
      if (!cell) return '';
      if (appearance.hiddenColumns.has(column)) hiddenColumns.add(column);
      else if (cell.flaw) flaws.set(column, cell.flaw);
      return hiddenColumns.has(column) ? '' : cell.text;
    });
    addRow(rows, { number, cells: texts, ...(flaws.size > 0 && { flaws }) });
  }
  return { sheet, rows, hiddenRows, hiddenColumns: [...hiddenColumns].sort((a, b) => a - b) };
}

function gridOf(values: readonly (readonly unknown[])[], { oddCells, merges }: Appearance): Grid {
  const grid: Grid = new Map();
  for (const [index, row] of values.entries()) {
    if (row.some((value) => value !== null)) grid.set(index + 1, row.map(cellOf));
  }
  for (const { row, column, flaw, text = grid.get(row)?.[column]?.text } of oddCells) {
    if (text === undefined) continue;
    const cells = grid.get(row) ?? [];
    cells[column] = { text, flaw };
    grid.set(row, cells);
  }
  // A cell that is merged downwards stands beside each of its rows, and hides whatever it covers.
  for (const { first, last } of merges) {
    const shown = grid.get(first.row)?.[first.column];
    for (let row = first.row; row <= Math.min(last.row, values.length); row++) {
      const cells = grid.get(row)?.fill(undefined, first.column, last.column + 1);
      if (cells && first.column < MOST_COLUMNS) cells[first.column] = shown;
    }
  }
  return grid;
}

/** As a CSV file would have it: a time as `40:31:00`, and a date as `2026-06-05`. */
function cellOf(value: unknown): Cell | undefined {
  if (value === null) return undefined;
  if (!(value instanceof Date)) return { text: String(value) };
  const seconds = DAY_ZEROS.map((zero) => Math.round((value.getTime() - zero) / SECOND_MS)).find(
    (each) => each >= 0 && each < (MOST_CHAPTERS + 1) * 3600,
  );
  if (seconds === undefined) return { text: value.toJSON()?.slice(0, 10) ?? '#DATE', flaw: 'date' };
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return { text: `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`, flaw: 'time' };
}
