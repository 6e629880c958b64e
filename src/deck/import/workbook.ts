// An .xlsx file. read-excel-file has no limits, so it is given only what has been unpacked and measured here.

import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { VersedeckError } from '../../core/error.js';
import { sum } from '../../rules/lists.js';
import { withCommas } from '../../rules/wording.js';
import { type Appearance, appearancesOf, columnNumber } from './appearance.js';
import { addRow, type CellTable, MOST_COLUMNS, type Oddity, type Row, refuse } from './table.js';

const MOST_BYTES = 50 * 1024 * 1024;
const MOST_PARTS = 2000;
/** The library fills in every cell above and to the left of the furthest. */
const MOST_CELLS = 5_000_000;
/** Rows with a value, over all sheets. The library reads them all before any can be counted as cards. */
const MOST_ROWS = 100_000;
/** Deflate can swell a thousandfold, so this much unpacks to a few megabytes at most. */
const BYTES_A_STEP = 4096;

const SAVE_AS = 'Open it in your spreadsheet, and save it as .xlsx without a password, or as CSV.';

interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  read(): CellTable;
}

/** Each sheet, whose rows are read when they are asked for. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = unpack(bytes);
    checkExtent(parts.values());
    const sheets = await readSheets(zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer);
    const appearances = appearancesOf((path) => parts.get(path)?.toString('utf8') ?? '');
    return appearances.map(({ isHidden, appearance }, index) => {
      // A sheet that is only a chart has no data.
      const { sheet: name = '', data = [] } = sheets[index] ?? {};
      if (mergedCellsOf(appearance, data.length) > MOST_CELLS)
        refuseExcess(`merges more than ${withCommas(MOST_CELLS)} cells`);
      return { name, isHidden, read: () => visibleTable(name, data, appearance) };
    });
  } catch (cause) {
    if (cause instanceof VersedeckError) throw cause;
    // The libraries throw all manner of errors at a damaged file, and none would help an editor.
    refuse('bad-workbook', 'This is not an Excel workbook (.xlsx), or it is damaged.', SAVE_AS);
  }
}

/** Counted down the first column of each range, as far as the sheet has rows. */
function mergedCellsOf({ merges }: Appearance, rows: number): number {
  return sum(merges.map(({ first, last }) => Math.max(0, Math.min(last.row, rows) - first.row + 1) || 0));
}

/** Counts what really comes out, since the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let [size, count, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    count++;
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (failure, chunk, isLast) => {
      if (failure) throw failure;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    unzip.push(bytes.subarray(start, start + BYTES_A_STEP), start + BYTES_A_STEP >= bytes.length);
    if (size > MOST_BYTES) refuseExcess(`unpacks to more than ${MOST_BYTES / 1024 / 1024} MB`);
    if (count > MOST_PARTS) refuseExcess(`has more than ${withCommas(MOST_PARTS)} parts`);
  }
  if (unfinished > 0) throw new RangeError('The zip is cut short.');
  return new Map(Array.from(parts, ([name, chunks]) => [name, Buffer.concat(chunks)]));
}

function checkExtent(parts: Iterable<Buffer>): void {
  let [cells, rows] = [0, 0];
  for (const bytes of parts) {
    if (!bytes.includes('sheetData')) continue;
    const xml = bytes.toString('latin1');
    rows += filledRowsOf(xml);
    if (rows > MOST_ROWS) refuseExcess(`has more than ${withCommas(MOST_ROWS)} rows`);
    cells += extentOf(xml);
    if (!(cells <= MOST_CELLS)) refuseExcess(`spreads over more than ${withCommas(MOST_CELLS)} cells`);
  }
}

function filledRowsOf(xml: string): number {
  let [rows, filled] = [0, false];
  for (const [, name] of xml.matchAll(/<\/(?:\w{1,20}:)?(row|v|is)>/g)) {
    if (name === 'row' && filled) rows++;
    filled = name !== 'row';
  }
  return rows;
}

/** Not a number if an address is none. */
function extentOf(xml: string): number {
  let [lastRow, lastCellRow, lastColumn] = [0, 0, 0];
  for (const [, letters = '', digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)([^"'<]*)/g)) {
    const column = columnNumber(letters);
    lastRow = Math.max(lastRow, Number(digits));
    if (column > 0) [lastCellRow, lastColumn] = [Math.max(lastCellRow, Number(digits)), Math.max(lastColumn, column)];
  }
  return lastRow + lastCellRow * lastColumn;
}

function refuseExcess(excess: string): never {
  const hint = 'Copy the list alone into a new workbook, or save its sheet as CSV.';
  refuse('too-large', `This workbook ${excess}, which is the limit.`, hint);
}

const SECOND_MS = 1000;
/** A time of day is a date on the spreadsheet's day zero, which is in 1899 or, from old Macs, in 1904. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const MOST_CHAPTERS = 150;

interface Cell {
  readonly text: string;
  readonly oddity?: Oddity;
}

/** The rows that hold anything, by number. */
type Grid = Map<number, (Cell | undefined)[]>;

/** One sheet, as a person sees it. */
function visibleTable(sheet: string, values: readonly (readonly unknown[])[], appearance: Appearance): CellTable {
  const grid = gridOf(values, appearance);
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

function gridOf(values: readonly (readonly unknown[])[], { oddCells, merges }: Appearance): Grid {
  const grid: Grid = new Map();
  for (const [index, row] of values.entries()) {
    if (row.some((value) => value !== null)) grid.set(index + 1, row.map(cellOf));
  }
  for (const { row, column, oddity, text = grid.get(row)?.[column]?.text } of oddCells) {
    if (text === undefined) continue;
    const cells = grid.get(row) ?? [];
    cells[column] = { text, oddity };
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
  if (seconds === undefined) return { text: value.toJSON()?.slice(0, 10) ?? '#DATE', oddity: 'date' };
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return { text: `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`, oddity: 'time' };
}
