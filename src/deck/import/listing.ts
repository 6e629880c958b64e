// Finds the list within a table, under its headings or without any, and rates one reading of a file against another.
import { type Columns, mostOften, type Vocabulary } from './headings.js';
import { type CellTable, type Recogniser, type Row, SAMPLE_ROWS } from './table.js';

/** The list within a table: which column holds what, and its rows. */
export interface Listing {
  readonly table: CellTable;
  readonly vocabulary: Vocabulary;
  readonly columns: Columns;
  readonly headings?: Row;
  /** Whether headings tell its columns apart. If not, each row is read as a line of writing. */
  readonly hasColumns: boolean;
  /** Those that hold further references of the same row: Topic, Verse 1, Verse 2. */
  readonly moreReferences: readonly number[];
  /** Rows above the headings. */
  readonly titles: readonly Row[];
  readonly rows: readonly Row[];
}

/** More rows than this, with references and above the headings, are the list itself. */
const MOST_CITING_TITLES = 2;

export function findListing(table: CellTable, vocabulary: Vocabulary): Listing {
  const found = findHeadings(table, vocabulary);
  if (!found) {
    const sample = table.rows.slice(0, SAMPLE_ROWS);
    const ref = mostOften(
      [...new Set(sample.flatMap(({ cells }) => [...cells.keys()]))],
      sample,
      vocabulary.isReference,
    );
    return {
      table,
      vocabulary,
      columns: { ref: ref ?? 0 },
      hasColumns: false,
      moreReferences: [],
      titles: [],
      rows: table.rows,
    };
  }
  const { index, columns } = found;
  const headings = table.rows[index] as Row;
  const isRepeat = ({ cells }: Row): boolean => cells.every((cell, column) => cell === (headings.cells[column] ?? ''));
  const rows = table.rows.slice(index + 1).filter((row) => !isRepeat(row));
  const hasColumns = headings.cells.filter(Boolean).length > 1;
  const listing = { table, vocabulary, columns, headings, hasColumns, titles: table.rows.slice(0, index), rows };
  return { ...listing, moreReferences: furtherReferences(listing) };
}

/** A title such as "Verses" could pass for a heading, so the fullest row is taken, and of equals the last. */
function findHeadings({ rows }: CellTable, vocabulary: Vocabulary): { index: number; columns: Columns } | undefined {
  let best: { index: number; columns: Columns } | undefined;
  let citing = 0;
  for (const [index, row] of rows.slice(0, SAMPLE_ROWS).entries()) {
    if (best && isEntry(row, { ...best, vocabulary })) break;
    if (row.cells.some(vocabulary.cites)) {
      if (++citing > MOST_CITING_TITLES) break;
      continue;
    }
    const filled = row.cells.filter(Boolean);
    // Below a reference, one word is likelier to head a part of the list.
    if (citing > 0 && filled.length === 1 && !vocabulary.keyOf(filled[0]).startsWith('ref')) continue;
    const columns = vocabulary.columnsUnder(row, rows.slice(index + 1, index + SAMPLE_ROWS));
    if (columns && Object.keys(columns).length >= Object.keys(best?.columns ?? {}).length) best = { index, columns };
  }
  return best;
}

/** Those that follow the first and are headed alike, or lie under the same merged heading. */
function furtherReferences(listing: Omit<Listing, 'moreReferences'>): number[] {
  const { columns, headings, rows, vocabulary } = listing;
  if (columns.ref === undefined || hasCellsOfOneCard(columns)) return [];
  const keyAt = (column: number): string => vocabulary.keyOf(headings?.cells[column]);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const alike = [...(headings?.cells ?? []), ''].flatMap((_, column) => {
    const isAlike =
      keyAt(column) === keyAt(columns.ref ?? 0) || (keyAt(column) === '' && column === (columns.ref ?? 0) + 1);
    return isAlike && sample.some(({ cells }) => vocabulary.cites(cells[column])) ? column : [];
  });
  // With other columns between them, they are lists side by side.
  const areAdjacent = alike.every((column, index) => column === (alike[0] ?? 0) + index);
  return areAdjacent ? alike.filter((column) => column !== columns.ref) : [];
}

/** Whether a row has cells that could not serve two cards, such as a text or a number. */
export function hasCellsOfOneCard(columns: Columns, row?: Row): boolean {
  return ['text', 'number', 'label', 'endVerse', 'endChapter'].some(
    (name) => columns[name] !== undefined && (!row || !!row.cells[columns[name]]),
  );
}

/** Whether a row names a verse or describes an entry, in these columns. */
export function isEntry({ cells }: Row, { columns, vocabulary }: Pick<Listing, 'columns' | 'vocabulary'>): boolean {
  const cell = (index = -1): string => cells[index] ?? '';
  const { ref, startBook } = columns;
  if ((ref ?? startBook) === undefined) return vocabulary.describing.every((name) => cell(columns[name]));
  if (startBook === undefined) return vocabulary.isReference(cell(ref));
  return /^\d/.test(cell(columns.startVerse ?? columns.startChapter)) && /\p{L}/u.test(cell(columns.startBook));
}

export function recogniserOf(vocabulary: Vocabulary): Recogniser {
  const hasOwnCells = Object.values(vocabulary.fields).some(({ isDeclared }) => isDeclared);
  return {
    hasColumns: (table) => findListing(table, vocabulary).hasColumns,
    hasEntries: (table) => hasEntries(table, vocabulary),
    rate: (table) => rateTable(table, vocabulary),
    cites: vocabulary.cites,
    isReference: hasOwnCells ? undefined : vocabulary.isReference,
  };
}

/** A cover sheet may cite one verse. */
function hasEntries(table: CellTable, vocabulary: Vocabulary): boolean {
  const listing = findListing(table, vocabulary);
  const citing = listing.rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.some(vocabulary.cites));
  return citing.length > 1 || listing.rows.some((row) => isEntry(row, listing));
}

/** Higher for a reading of a file that finds more headings and more references. */
function rateTable(table: CellTable, vocabulary: Vocabulary): number {
  const { columns, headings, rows } = findListing({ ...table, rows: table.rows.slice(0, 2 * SAMPLE_ROWS) }, vocabulary);
  const found = rows.filter(({ cells }) => vocabulary.cites(cells[columns.ref ?? -1])).length;
  return (headings ? Object.keys(columns).length * 1000 : 0) + found;
}
