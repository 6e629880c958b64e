// Finds the list within a table, and rates one reading of a file against another.
import { sum } from '../../rules/lists.js';
import type { References } from '../edit/references.js';
import { type CellTest, type Columns, columnsOf } from './headings.js';
import { plainListing } from './plain-list.js';
import { type Row, SAMPLE_ROWS, type Table } from './table.js';

/** The list within a table: which column holds what, and the rows of its entries. */
export interface Listing {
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

export function findListing(table: Table, references: References): Listing {
  const isReference: CellTest = (cell) => references.passageOf(cell) !== undefined;
  // A title such as "Verses" could pass for a heading, so the fullest row is taken, and of equals the last.
  let best: { index: number; columns: Columns } | undefined;
  for (const [index, row] of table.rows.slice(0, SAMPLE_ROWS).entries()) {
    if (row.cells.some(isReference) || (best && isEntry(row, best.columns, references))) break;
    const columns = columnsOf(row, table.rows.slice(index + 1, index + SAMPLE_ROWS), isReference);
    if (columns && Object.keys(columns).length >= Object.keys(best?.columns ?? {}).length) best = { index, columns };
  }
  if (!best) return plainListing(table, references, isReference);
  const headings = table.rows[best.index] as Row;
  const isRepeat = ({ cells }: Row): boolean => cells.every((cell, index) => cell === (headings.cells[index] ?? ''));
  const rows = table.rows.slice(best.index + 1).filter((row) => !isRepeat(row));
  return { columns: best.columns, headings, titles: table.rows.slice(0, best.index), rows };
}

/** Whether a row names a verse or describes a heart, in these columns. */
export function isEntry({ cells }: Row, columns: Columns, references: References): boolean {
  const cell = (index = -1): string => cells[index] ?? '';
  if (columns.book === undefined && columns.reference === undefined) return cell(columns.description) !== '';
  if (columns.book === undefined) return references.passageOf(cell(columns.reference)) !== undefined;
  return /^\d/.test(cell(columns.verse ?? columns.chapter)) && /\p{L}/u.test(cell(columns.book));
}

/** Higher for a reading of a file that finds more headings and more references. */
export function rateTable(table: Table, references: References): number {
  const { columns, headings, rows } = findListing({ ...table, rows: table.rows.slice(0, 2 * SAMPLE_ROWS) }, references);
  const found = sum(rows.map(({ cells }) => rateReference(cells[columns.reference ?? -1] ?? '', references)));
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
