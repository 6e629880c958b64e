// An .xlsx file. read-excel-file has no limits, so it is given only what has been measured here.

import { zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { appearancesOf, columnNumber } from './excel-appearance.js';
import { type Cell, checkSize, type Grid, timeCell, visibleTable, type Worksheet } from './sheet.js';

/** A cell or a row that has an address and nothing in it, and the sheet's own account of its size. */
const BLANKS = ['c', 'row'].map((name) => {
  const tag = `(?:\\w{1,20}:)?${name}`;
  return new RegExp(`<${tag}(?=[^<>]{0,200}\\sr=)\\s[^<>]*(?:/>|>\\s*</${tag}>)`, 'g');
});
const DIMENSION = /<(?:\w{1,20}:)?dimension\s[^<>]*\/>/;

export async function readExcel(parts: ReadonlyMap<string, Buffer>): Promise<Worksheet[]> {
  const sheetParts = [...parts].filter(([, bytes]) => bytes.includes('sheetData'));
  const trimmed = new Map(sheetParts.map(([path, bytes]) => [path, withoutBlanks(bytes)]));
  checkExtent([...trimmed.values()]);
  const zip = zipSync(Object.fromEntries([...parts, ...trimmed]), { level: 0 });
  const sheets = await readSheets(zip.buffer as ArrayBuffer);
  return appearancesOf((path) => parts.get(path)?.toString('utf8') ?? '').map(({ isHidden, appearance }, index) => {
    // A sheet that is only a chart has no data.
    const { sheet: name = '', data = [] } = sheets[index] ?? {};
    return { name, isHidden, read: () => visibleTable(name, gridOf(data), appearance) };
  });
}

/** The library fills in every cell above and to the left of the furthest, even if that one has only a colour. */
function withoutBlanks(sheet: Buffer): Buffer {
  const xml = [...BLANKS, DIMENSION].reduce((text, blank) => text.replace(blank, ''), sheet.toString('latin1'));
  return Buffer.from(xml, 'latin1');
}

function checkExtent(sheets: readonly Buffer[]): void {
  let [cells, rows] = [0, 0];
  for (const bytes of sheets) {
    const xml = bytes.toString('latin1');
    rows += filledRowsOf(xml);
    cells += extentOf(xml);
    checkSize(rows, cells);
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

const SECOND_MS = 1000;
/** A time of day is a date on the spreadsheet's day zero, which is in 1899 or, from old Macs, in 1904. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const MOST_CHAPTERS = 150;

function gridOf(values: readonly (readonly unknown[])[]): Grid {
  const grid: Grid = new Map();
  for (const [index, row] of values.entries()) {
    if (row.some((value) => value !== null)) grid.set(index + 1, row.map(cellOf));
  }
  return grid;
}

/** As a CSV file would have it, with a date as `2026-06-05`. */
function cellOf(value: unknown): Cell | undefined {
  if (value === null) return undefined;
  if (!(value instanceof Date)) return { text: String(value) };
  const seconds = DAY_ZEROS.map((zero) => Math.round((value.getTime() - zero) / SECOND_MS)).find(
    (each) => each >= 0 && each < (MOST_CHAPTERS + 1) * 3600,
  );
  if (seconds === undefined) return { text: value.toJSON()?.slice(0, 10) ?? '#DATE', oddity: 'date' };
  return timeCell(seconds);
}
