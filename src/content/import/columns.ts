// What each column of a table holds: by its heading or, in a list without headings, by what stands in it.
import { sum } from '../../rules/lists.js';
import { nameKey } from '../edit/draft.js';
import type { References } from '../edit/references.js';
import { type Row, SAMPLE_ROWS, type Table } from './table.js';

// Written as `nameKey` gives them. Where several columns fit, the earlier name wins.
const HEADINGS = {
  reference:
    'reference ref references refs biblereference bibleref scripturereference versereference verseref referencia ' +
    'cita passage biblepassage pasaje scripture bibleverse memoryverse sword',
  book: 'book bookname libro',
  chapter: 'chapter chap ch capitulo',
  verse: 'verse verses vs v vv versenumber startverse versestart firstverse fromverse versiculo versiculos',
  lastVerse: 'endverse verseend lastverse toverse',
  category: 'category categories categoryid categoryname cat categoria theme topic tema',
  number: 'number cardnumber numero',
  text: 'text excerpt versetext texto',
  redLetter: 'redletter redletters',
  card: 'card',
  heart: 'heart',
  reason: 'reason why',
  description: 'description',
} as const;

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;

/** The list within a table: which column holds what, and the rows of its entries. */
export interface Listing {
  readonly columns: Columns;
  readonly headings?: Row;
  /** Rows above the list that are no part of it. */
  readonly titles: readonly Row[];
  readonly rows: readonly Row[];
}

const LIST_NUMBER = /^\d{1,5}[.)] (?=\S)/;
const BULLET = /^[-*•·–—] ?(?=[\p{L}\d])/u;
const LIKE_A_TRANSLATION = [/^[A-Z]{2,5}\d*$/, /^[a-z]{2,3}v$|\b(?:version|bible|translation)$/i];
const NUMBERS_ONLY = /^[\d :.–-]+$/;

export function findListing(table: Table, references: References): Listing {
  const isReference = (cell: string | undefined): boolean => references.passageOf(cell) !== undefined;
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const firstVerse = sample.findIndex(({ cells }) => cells.some(isReference));
  // A title such as "Verses" could pass for a heading, so the fullest row is taken, and of equals the last.
  let best: { index: number; columns: Columns } | undefined;
  for (const [index, row] of sample.slice(0, firstVerse < 0 ? undefined : firstVerse).entries()) {
    const columns = columnsOf(row, table.rows.slice(index + 1, index + SAMPLE_ROWS), isReference);
    if (columns && Object.keys(columns).length >= Object.keys(best?.columns ?? {}).length) best = { index, columns };
  }
  if (!best) return withoutHeadings(table, references, isReference);
  const headings = table.rows[best.index] as Row;
  const isRepeat = ({ cells }: Row): boolean => cells.every((cell, index) => cell === (headings.cells[index] ?? ''));
  const rows = table.rows.slice(best.index + 1).filter((row) => !isRepeat(row));
  return { columns: best.columns, headings, titles: [], rows };
}

/** Higher for a reading of a file that finds more headings and more references. */
export function rateTable(table: Table, references: References): number {
  const { columns, headings, rows } = findListing({ ...table, rows: table.rows.slice(0, 2 * SAMPLE_ROWS) }, references);
  const found = sum(rows.map(({ cells }) => rateReference(cells[columns.reference ?? -1] ?? '', references)));
  return (headings ? Object.keys(columns).length * 1000 : 0) + found;
}

/** `John 3:16, Love` can be read whole, as a verse of a translation called Love, but is likelier two cells. */
function rateReference(cell: string, references: References): number {
  const passage = references.passageOf(cell);
  if (!passage) return 0;
  const afterComma = /, ?(\p{L}[^,]*)$/u.exec(cell)?.[1];
  if (!passage.tag || !afterComma || references.isOwnTag(passage.tag)) return 1;
  return LIKE_A_TRANSLATION.some((pattern) => pattern.test(afterComma)) ? 1 : 0.5;
}

function columnsOf(
  { cells }: Row,
  below: readonly Row[],
  isReference: (cell?: string) => boolean,
): Columns | undefined {
  // "Reference (KJV)" is a reference.
  const keys = cells.map((cell) => (cell.length > 60 ? '' : nameKey(cell.replace(/\(.*\)/, ''))));
  const fitting = (field: Field): number[] =>
    HEADINGS[field].split(' ').flatMap((name) => keys.flatMap((key, index) => (key === name ? index : [])));
  const columns: Columns = {};
  for (const field of Object.keys(HEADINGS) as Field[]) {
    const [index] = fitting(field);
    if (index !== undefined) columns[field] = index;
  }
  const { reference, book, chapter, verse, lastVerse, ...others } = columns;
  // "Verse" and "Scripture" may head the references, the words, or only the numbers.
  const named = [...fitting('reference'), ...fitting('verse')];
  const whole = mostOften(named, below, isReference);
  if (whole !== undefined) return { ...others, reference: whole };
  const numbers = mostOften(named, below, (cell) => /^\d.{0,20}$/.test(cell ?? '')) ?? verse;
  const joint = keys.findIndex((key) => /^ch(?:apter)?(?:and)?v(?:erses?|s)?$/.test(key));
  if (book !== undefined && (numbers ?? chapter ?? joint) >= 0) {
    const split = { book, chapter, verse: joint >= 0 ? joint : numbers, lastVerse };
    return { ...others, ...Object.fromEntries(Object.entries(split).filter(([, index]) => index !== undefined)) };
  }
  if (named[0] !== undefined) return { ...others, reference: named[0] };
  if (others.heart !== undefined && others.description !== undefined) return others;
  // Beside a known heading, the references may stand under any.
  const unnamed = Object.keys(others).length > 0 ? mostOften([...keys.keys()], below, isReference) : undefined;
  if (unnamed === undefined) return undefined;
  return { ...Object.fromEntries(Object.entries(others).filter(([, index]) => index !== unnamed)), reference: unnamed };
}

/** The column in which most cells pass the test, if any does. */
function mostOften(
  indexes: readonly number[],
  rows: readonly Row[],
  test: (cell?: string) => boolean,
): number | undefined {
  const counts = indexes.map((index) => rows.filter(({ cells }) => test(cells[index])).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? indexes[counts.indexOf(most)] : undefined;
}

/** References, each perhaps with its category beside it. */
function withoutHeadings(table: Table, references: References, isReference: (cell?: string) => boolean): Listing {
  const listed = table.rows.filter(({ cells }) => !/^#(?: |#|$)/.test(cells[0] ?? ''));
  // One "1. John" may be a letter of John's. Most lines so are a numbered list.
  const numbered = listed.filter(({ cells }) => LIST_NUMBER.test(cells[0] ?? '')).length;
  const mark = numbered > 1 && numbered * 2 > listed.length ? LIST_NUMBER : BULLET;
  const all = listed.flatMap(({ number, cells: [first = '', ...rest] }): Row[] => {
    const cells = rejoined([first.replace(mark, ''), ...rest], table.delimiter);
    const filled = cells.filter(Boolean);
    const isSeveral = filled.length > 1 && filled.every(isReference);
    return isSeveral ? filled.map((cell) => ({ number, cells: [cell] })) : [{ number, cells }];
  });
  const sample = all.slice(0, SAMPLE_ROWS);
  const indexes = [...Array(Math.max(0, ...sample.map(({ cells }) => cells.length))).keys()];
  const reference = mostOften(indexes, sample, isReference) ?? 0;
  const start = sample.findIndex(({ cells }) => cells.some((cell) => isMeantAsReference(cell, references)));
  const rows = all.slice(Math.max(0, start));
  const worded = indexes.filter(
    (index) => index !== reference && rows.some(({ cells }) => cells[index] && !NUMBERS_ONLY.test(cells[index])),
  );
  const category = worded.length === 1 ? { category: worded[0] } : {};
  return { columns: { reference, ...category }, titles: all.slice(0, Math.max(0, start)), rows };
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
function isMeantAsReference(cell: string, references: References): boolean {
  const parsed = references.parse(cell);
  if (parsed.ok || /\p{L}\.? ?\d{1,3} ?[:., ] ?\d{1,3}\b/u.test(cell.slice(0, 200))) return true;
  return /\p{L}\.? ?\d{1,3}$/u.test(cell.slice(0, 200)) && parsed.code === 'bad-reference';
}
