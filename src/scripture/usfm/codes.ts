// USFM's codes for the books, and the other signs of which book a file holds.
import { basename } from 'node:path';
import { BOOK_IDS, type BookId, type BookNames } from '../../rules/books.js';
import { parseBook } from '../../rules/references.js';
import { numberingTable } from '../numbering/table.js';

const CODES = `GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM EZK
  DAN HOS JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI
  TIT PHM HEB JAS 1PE 2PE 1JN 2JN 3JN JUD REV`;

export const BOOK_CODES: ReadonlyMap<string, BookId> = new Map(
  CODES.split(/\s+/).map((code, index) => [code, BOOK_IDS[index] as BookId]),
);

/** The Deuterocanon, front matter and back matter, which a deck cannot quote. */
export const OTHER_CODES: readonly string[] = `TOB JDT ESG WIS SIR BAR LJE S3Y SUS BEL 1MA 2MA 3MA 4MA 1ES 2ES MAN PS2
  ODA PSS EZA 5EZ 6EZ DAG PS3 2BA LBA JUB ENO 1MQ 2MQ 3MQ REP 4BA LAO FRT BAK OTH INT CNC GLO TDX NDX
  XXA XXB XXC XXD XXE XXF XXG`.split(/\s+/);

export function codeOf(book: BookId): string {
  return [...BOOK_CODES.keys()][BOOK_IDS.indexOf(book)] ?? book;
}

/** The last verse of each chapter, in the KJV. */
export function chapterLengths(book: BookId): readonly number[] {
  return numberingTable('schemes/kjv.txt').get(book)?.lengths ?? [];
}

/** The book in a name such as `RUT.usfm`, `en_08-RUT.usfm` or `08RUTBSB.SFM`. */
export function bookInFileName(file: string): BookId | undefined {
  const name = basename(file).replace(/\.\w+$/, '');
  const words = [/^\d\d[-_]?(\w{3})/.exec(name)?.[1] ?? '', ...name.split(/[^A-Za-z\d]/)];
  const books = new Set(words.flatMap((word) => BOOK_CODES.get(word.toUpperCase()) ?? []));
  return books.size === 1 ? [...books][0] : undefined;
}

export interface BookSigns {
  /** Undefined when the file holds several books. */
  readonly file: string | undefined;
  readonly titles: readonly string[];
  readonly lastChapter: number;
}

/** The books that the signs point to. One is certain if none points elsewhere, and two kinds of sign agree. */
export function booksShownBy(
  { file, titles, lastChapter }: BookSigns,
  names: BookNames,
): { readonly likely: readonly BookId[]; readonly certain?: BookId } {
  const titled = titles.map((title) => parseBook(title, names)).flatMap((each) => (each.ok ? each.value : []));
  const named = file ? bookInFileName(file) : undefined;
  const likely = [...new Set([...titled, ...(named ? [named] : [])])];
  const [book] = likely;
  if (!book || likely.length > 1) return { likely };
  const agreeing = [titled.length > 0, named !== undefined, lastChapter === chapterLengths(book).length];
  return agreeing.filter(Boolean).length >= 2 ? { likely, certain: book } : { likely };
}
