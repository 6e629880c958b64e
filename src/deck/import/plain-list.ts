// A list without headings: references, each perhaps with its category beside it.
import { BOOK_IDS, bookName } from '../../rules/books.js';
import { closest } from '../../rules/suggest.js';
import type { References } from '../edit/references.js';
import type { Listing } from './columns.js';
import { type CellTest, mostOften } from './headings.js';
import { type Row, SAMPLE_ROWS, type Table } from './table.js';

const LIST_NUMBER = /^(?:\(?(\d{1,5})[.)]|#(\d{1,5})[.):]?) (?=\S)/;
const BULLET = /^[-*•·–—] ?(?=[\p{L}\d])/u;
export const NUMBERS_ONLY = /^[\d :.–-]+$/;
const BOOK_NAMES = BOOK_IDS.map((id) => bookName(id).replace(/^\d /, ''));

export function plainListing(table: Table, references: References, isReference: CellTest): Listing {
  const listed = table.rows.filter(({ cells }) => !/^#(?: |#|$)/.test(cells[0] ?? ''));
  const all = unmarked(listed, references).flatMap((row): Row[] => {
    const cells = rejoined(row.cells, table.delimiter);
    const filled = [...cells.keys()].filter((index) => cells[index]);
    if (filled.length < 2 || !filled.every((index) => isReference(cells[index]))) return [{ ...row, cells }];
    return filled.map((index) => {
      const flaw = row.flaws?.get(index);
      return { ...row, cells: cells.slice(index, index + 1), flaws: flaw && new Map([[0, flaw]]) };
    });
  });
  const sample = all.slice(0, SAMPLE_ROWS);
  const indexes = [...Array(all.reduce((most, { cells }) => Math.max(most, cells.length), 0)).keys()];
  const reference = mostOften(indexes, sample, isReference) ?? 0;
  const start = Math.max(
    0,
    sample.findIndex((row) => isMeantAsEntry(row, references)),
  );
  const rows = all.slice(start);
  const worded = wordedColumns(rows).filter((index) => index !== reference);
  const category = worded.length === 1 ? { category: worded[0] } : {};
  return { columns: { reference, ...category }, titles: all.slice(0, start), rows };
}

/** Those that hold more than numbers. */
export function wordedColumns(rows: readonly Row[]): number[] {
  const worded = new Set<number>();
  for (const { cells } of rows)
    for (const [index, cell] of cells.entries()) if (cell && !NUMBERS_ONLY.test(cell)) worded.add(index);
  return [...worded];
}

/** Without bullets, or the numbers of a numbered list. */
function unmarked(rows: readonly Row[], references: References): Row[] {
  const numbers = rows.map(({ cells }) => {
    const found = LIST_NUMBER.exec(cells[0] ?? '');
    return found ? Number(found[1] ?? found[2]) : undefined;
  });
  const count = numbers.filter((number) => number !== undefined).length;
  const isNumbered = count > 1 && count * 2 > rows.length;
  return rows.map((row, index) => {
    const [first = '', ...rest] = row.cells;
    const number = numbers[index];
    if (number === undefined || !(isNumbered || first.startsWith('#'))) {
      return { ...row, cells: [first.replace(BULLET, ''), ...rest] };
    }
    // "1. John" may be a letter of John's, unless it is in step with the line above or below.
    const bare = first.replace(LIST_NUMBER, '');
    const isInStep = numbers[index - 1] === number - 1 || numbers[index + 1] === number + 1 || first.startsWith('#');
    return isInStep || number > 3 || references.passageOf(bare)?.book !== 'John'
      ? { ...row, cells: [bare, ...rest] }
      : row;
  });
}

/** The comma of `John 3:16, 18` divides no cells. */
function rejoined(cells: readonly string[], delimiter: string | undefined): readonly string[] {
  const [first = '', ...rest] = cells;
  if ((delimiter !== ',' && delimiter !== ';') || NUMBERS_ONLY.test(first)) return cells;
  const end = rest.findIndex((cell) => !NUMBERS_ONLY.test(cell));
  const numbers = rest.splice(0, end < 0 ? rest.length : end);
  return [[first, ...numbers].join(delimiter), ...rest];
}

/** A first line that is a wrong reference must not pass for a title. */
function isMeantAsEntry({ cells, flaws }: Row, references: References): boolean {
  return cells.some((cell, index) => {
    const parsed = references.parse(cell);
    const opening = cell.slice(0, 200);
    if (parsed.ok || flaws?.get(index) === 'formula') return true;
    if (/\p{L}\.? ?\d{1,3} ?[:.,; ] ?(?:v\p{L}*\.? ?)?\d{1,3}(?!\d)/iu.test(opening)) return true;
    // A whole chapter, perhaps of a misspelt book.
    const word = /(\p{L}+)\.? ?\d{1,3}(?:[-–]\d{1,3})?(?: ?\(.*\))?[ .*]*$/u.exec(opening)?.[1];
    if (word === undefined) return false;
    return parsed.code !== 'unknown-book' || (word.length > 4 && closest(word, [...BOOK_NAMES, 'Psalm']) !== undefined);
  });
}
