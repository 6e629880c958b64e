// An .xlsx file. read-excel-file has no limits, so it is given only what has been unpacked and measured here.

import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { withCommas } from '../../rules/wording.js';
import { Refusal } from '../edit/types.js';
import { addRow, type Row, type Table } from './table.js';

const MOST_BYTES = 50 * 1024 * 1024;
const MOST_PARTS = 2000;
/** The library fills in every cell above and to the left of the furthest. */
const MOST_CELLS = 5_000_000;
/** Rows with a value, over all sheets. The library reads them all before any can be counted as cards. */
const MOST_ROWS = 100_000;
/** Deflate can swell a thousandfold, so this much unpacks to a few megabytes at most. */
const BYTES_A_STEP = 4096;
const MINUTE_MS = 60_000;
/** A time of day is a date on the spreadsheet's day zero, which is in 1899 or, from old Macs, in 1904. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const MOST_CHAPTERS = 150;

const SAVE_AS = 'Open it in your spreadsheet, and save it as .xlsx without a password, or as CSV.';

/** Each sheet, whose rows are read when they are asked for. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; read(): Table }[]> {
  try {
    const sheets = await readSheets(zipSync(prepared(unpack(bytes)), { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, read: () => ({ sheet, rows: rowsOf(data) }) }));
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    // Both libraries throw all manner of errors at a damaged file, and none would help an editor.
    throw new Refusal('bad-workbook', 'This is not an Excel workbook (.xlsx), or it is damaged.', SAVE_AS);
  }
}

/** Counts what really comes out, since the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array[]> {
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
    if (size > MOST_BYTES) throw tooLarge(`unpacks to more than ${MOST_BYTES / 1024 / 1024} MB`);
    if (count > MOST_PARTS) throw tooLarge(`has more than ${withCommas(MOST_PARTS)} parts`);
  }
  if (unfinished > 0) throw new RangeError('The zip is cut short.');
  return parts;
}

function prepared(parts: ReadonlyMap<string, Uint8Array[]>): Record<string, Uint8Array> {
  let [cells, rows] = [0, 0];
  const entries = Array.from(parts, ([name, chunks]): [string, Uint8Array] => {
    const bytes = Buffer.concat(chunks);
    if (!bytes.includes('sheetData')) return [name, bytes];
    const xml = bytes.toString('latin1');
    rows += filledRowsOf(xml);
    if (rows > MOST_ROWS) throw tooLarge(`has more than ${withCommas(MOST_ROWS)} rows`);
    cells += extentOf(xml);
    if (!(cells <= MOST_CELLS)) throw tooLarge(`spreads over more than ${withCommas(MOST_CELLS)} cells`);
    return [name, Buffer.from(withFaultsAsText(xml), 'latin1')];
  });
  return Object.fromEntries(entries);
}

/** The library takes #N/A, and a formula that was never calculated, for empty cells. Their rows would be lost. */
function withFaultsAsText(xml: string): string {
  return xml
    .replace(/(<(?:\w{1,20}:)?c\s[^<>]{0,200}?\bt=")e"/g, '$1str"')
    .replace(/<c (r="\w+")(?: s="\d+")?><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g, '<c $1 t="str"><v>=$2</v></c>');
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
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    lastRow = Math.max(lastRow, Number(digits));
    if (column > 0) [lastCellRow, lastColumn] = [Math.max(lastCellRow, Number(digits)), Math.max(lastColumn, column)];
  }
  return lastRow + lastCellRow * lastColumn;
}

function tooLarge(excess: string): Refusal {
  const hint = 'Copy the list alone into a new workbook, or save its sheet as CSV.';
  return new Refusal('too-large', `This workbook ${excess}, which is the limit.`, hint);
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  const rows: Row[] = [];
  for (const [index, cells] of data.entries()) addRow(rows, index + 1, cells.map(textOf));
  return rows;
}

/** As a CSV file would have it: a time as `40:31:00`, and a date as `2026-06-05`. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const minutes = DAY_ZEROS.map((zero) => Math.round((cell.getTime() - zero) / MINUTE_MS)).find(
    (each) => each >= 0 && each < (MOST_CHAPTERS + 1) * 60,
  );
  if (minutes === undefined) return cell.toJSON()?.slice(0, 10) ?? '#DATE';
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`;
}
