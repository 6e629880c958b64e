// An .xlsx file. read-excel-file has no limits, so it is given only what has been unpacked and measured here.

import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { sum } from '../../rules/lists.js';
import { withCommas } from '../../rules/wording.js';
import { Refusal } from '../edit/types.js';
import { type Appearance, appearancesOf, columnNumber } from './appearance.js';
import { visibleTable } from './sheet.js';
import type { Table } from './table.js';

const MOST_BYTES = 50 * 1024 * 1024;
const MOST_PARTS = 2000;
/** The library fills in every cell above and to the left of the furthest. */
const MOST_CELLS = 5_000_000;
/** Rows with a value, over all sheets. The library reads them all before any can be counted as cards. */
const MOST_ROWS = 100_000;
/** Deflate can swell a thousandfold, so this much unpacks to a few megabytes at most. */
const BYTES_A_STEP = 4096;

const SAVE_AS = 'Open it in your spreadsheet, and save it as .xlsx without a password, or as CSV.';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  read(): Table;
}

/** Each sheet, whose rows are read when they are asked for. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = measured(unpack(bytes));
    const sheets = await readSheets(zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer);
    const appearances = appearancesOf((path) => parts.get(path)?.toString('utf8') ?? '');
    return appearances.map(({ isHidden, appearance }, index) => {
      // A sheet that is only a chart has no data.
      const { sheet: name = '', data = [] } = sheets[index] ?? {};
      if (mergedCellsOf(appearance, data.length) > MOST_CELLS)
        throw tooLarge(`merges more than ${withCommas(MOST_CELLS)} cells`);
      return { name, isHidden, read: () => visibleTable(name, data, appearance) };
    });
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    // The libraries throw all manner of errors at a damaged file, and none would help an editor.
    throw new Refusal('bad-workbook', 'This is not an Excel workbook (.xlsx), or it is damaged.', SAVE_AS);
  }
}

/** Counted down the first column of each range, as far as the sheet has rows. */
function mergedCellsOf({ merges }: Appearance, rows: number): number {
  return sum(merges.map(({ first, last }) => Math.max(0, Math.min(last.row, rows) - first.row + 1) || 0));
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

function measured(parts: ReadonlyMap<string, Uint8Array[]>): Map<string, Buffer> {
  let [cells, rows] = [0, 0];
  const entries = Array.from(parts, ([name, chunks]): [string, Buffer] => {
    const bytes = Buffer.concat(chunks);
    if (!bytes.includes('sheetData')) return [name, bytes];
    const xml = bytes.toString('latin1');
    rows += filledRowsOf(xml);
    if (rows > MOST_ROWS) throw tooLarge(`has more than ${withCommas(MOST_ROWS)} rows`);
    cells += extentOf(xml);
    if (!(cells <= MOST_CELLS)) throw tooLarge(`spreads over more than ${withCommas(MOST_CELLS)} cells`);
    return [name, bytes];
  });
  return new Map(entries);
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

function tooLarge(excess: string): Refusal {
  const hint = 'Copy the list alone into a new workbook, or save its sheet as CSV.';
  return new Refusal('too-large', `This workbook ${excess}, which is the limit.`, hint);
}
