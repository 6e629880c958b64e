// Finds the list within a table, under its headings or without any, and rates one reading of a file against another.
import { BOOK_IDS, bookName } from '../../rules/books.js';
import { sum } from '../../rules/lists.js';
import { closest } from '../../rules/suggest.js';
import type { References } from '../edit/references.js';
import { type Columns, mostOften, type Vocabulary } from './headings.js';
import { type CellTable, type Row, SAMPLE_ROWS } from './table.js';

/** The list within a table: which column holds what, and the rows of its entries. */
export interface Listing {
  readonly table: CellTable;
  readonly vocabulary: Vocabulary;
  readonly columns: Columns;
  readonly headings?: Row;
  /** Rows above the list that are no part of it. */
  readonly titles: readonly Row[];
  readonly rows: readonly Row[];
}

const LIKE_A_TRANSLATION = [/^(?![ON]T$)[A-Z]{2,5} ?\d*$/, /^[a-z]{2,3}v$|\b(?:version|bible|translation)$/i];

export function isLikeTranslation(words: string): boolean {
  return LIKE_A_TRANSLATION.some((pattern) => pattern.test(words));
}

export function findListing(table: CellTable, vocabulary: Vocabulary): Listing {
  // A title such as "Verses" could pass for a heading, so the fullest row is taken, and of equals the last.
  let best: { index: number; columns: Columns } | undefined;
  for (const [index, row] of table.rows.slice(0, SAMPLE_ROWS).entries()) {
    if (row.cells.some(vocabulary.isReference) || (best && isEntry(row, { ...best, vocabulary }))) break;
    const columns = vocabulary.columnsUnder(row, table.rows.slice(index + 1, index + SAMPLE_ROWS));
    if (columns && Object.keys(columns).length >= Object.keys(best?.columns ?? {}).length) best = { index, columns };
  }
  if (!best) return plainListing(table, vocabulary);
  const headings = table.rows[best.index] as Row;
  const isRepeat = ({ cells }: Row): boolean => cells.every((cell, index) => cell === (headings.cells[index] ?? ''));
  const rows = table.rows.slice(best.index + 1).filter((row) => !isRepeat(row));
  return { table, vocabulary, columns: best.columns, headings, titles: table.rows.slice(0, best.index), rows };
}

/** Whether a row names a verse or describes an entry, in these columns. */
export function isEntry({ cells }: Row, { columns, vocabulary }: Pick<Listing, 'columns' | 'vocabulary'>): boolean {
  const cell = (index = -1): string => cells[index] ?? '';
  const { ref, startBook } = columns;
  if ((ref ?? startBook) === undefined) return vocabulary.describing.every((name) => cell(columns[name]));
  if (startBook === undefined) return vocabulary.isReference(cell(ref));
  return /^\d/.test(cell(columns.startVerse ?? columns.startChapter)) && /\p{L}/u.test(cell(columns.startBook));
}

/** Higher for a reading of a file that finds more headings and more references. */
export function rateTable(table: CellTable, vocabulary: Vocabulary): number {
  const { references } = vocabulary;
  const { columns, headings, rows } = findListing({ ...table, rows: table.rows.slice(0, 2 * SAMPLE_ROWS) }, vocabulary);
  const found = sum(rows.map(({ cells }) => rateReference(cells[columns.ref ?? -1] ?? '', references)));
  return (headings ? Object.keys(columns).length * 1000 : 0) + found;
}

/** `John 3:16, Love` and `1,John 3:16` can each be read whole, but are likelier two cells. */
function rateReference(cell: string, references: References): number {
  const passage = references.passageOf(cell);
  if (!passage) return 0;
  if (/^\d+ ?[,;|]/.test(cell)) return 0.5;
  const afterComma = /, ?(\p{L}[^,]*)$/u.exec(cell)?.[1];
  if (!passage.tag || !afterComma || references.isOwnTag(passage.tag)) return 1;
  return isLikeTranslation(afterComma) ? 1 : 0.5;
}

const LIST_NUMBER = /^(?:\(?(\d{1,5})[.)]|#(\d{1,5})[.):]?) (?=\S)/;
const BULLET = /^[-*•·–—] ?(?=[\p{L}\d])/u;
export const NUMBERS_ONLY = /^[\d :.–-]+$/;
const BOOK_NAMES = BOOK_IDS.map((id) => bookName(id).replace(/^\d /, ''));

/** A list without headings: references, each perhaps with its category beside it. */
function plainListing(table: CellTable, vocabulary: Vocabulary): Listing {
  const { references, isReference } = vocabulary;
  const listed = table.rows.filter(({ cells }) => !/^#(?: |#|$)/.test(cells[0] ?? ''));
  const all = unmarked(listed, references).flatMap((row): Row[] => {
    const cells = rejoined(row.cells, table.delimiter);
    const filled = [...cells.keys()].filter((index) => cells[index]);
    if (filled.length < 2 || !filled.every((index) => isReference(cells[index]))) return [{ ...row, cells }];
    return filled.map((index) => {
      const oddity = row.oddities?.get(index);
      return { ...row, cells: cells.slice(index, index + 1), oddities: oddity && new Map([[0, oddity]]) };
    });
  });
  const sample = all.slice(0, SAMPLE_ROWS);
  const indexes = [...Array(all.reduce((most, { cells }) => Math.max(most, cells.length), 0)).keys()];
  const ref = mostOften(indexes, sample, isReference) ?? 0;
  const start = Math.max(
    0,
    sample.findIndex((row) => isMeantAsEntry(row, references)),
  );
  const rows = all.slice(start);
  const worded = wordedColumns(rows).filter((index) => index !== ref);
  const category = worded.length === 1 && 'category' in vocabulary.fields ? { category: worded[0] } : {};
  return { table, vocabulary, columns: { ref, ...category }, titles: all.slice(0, start), rows };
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
function isMeantAsEntry({ cells, oddities }: Row, references: References): boolean {
  return cells.some((cell, index) => {
    const parsed = references.parse(cell);
    const opening = cell.slice(0, 200);
    if (parsed.ok || oddities?.get(index) === 'formula') return true;
    if (/\p{L}\.? ?\d{1,3} ?[:.,; ] ?(?:v\p{L}*\.? ?)?\d{1,3}(?!\d)/iu.test(opening)) return true;
    // A whole chapter, perhaps of a misspelt book.
    const word = /(\p{L}+)\.? ?\d{1,3}(?:[-–]\d{1,3})?(?: ?\(.*\))?[ .*]*$/u.exec(opening)?.[1];
    if (word === undefined) return false;
    return parsed.code !== 'unknown-book' || (word.length > 4 && closest(word, [...BOOK_NAMES, 'Psalm']) !== undefined);
  });
}
