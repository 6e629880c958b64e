import type { Diagnostic } from '../../core/problem.js';
import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from '../../rules/books.js';
import { parseBook, problem } from '../../rules/references.js';
import { closest } from '../../rules/suggest.js';
import { numberingOf } from '../numbering/schemes.js';
import { SPANISH } from '../spanish.js';
import { baseLanguage, type StoredVerse, type Translation } from '../translation.js';
import { type Report, readBook, type UsfmBook } from './book.js';

const CODES = `GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM EZK
  DAN HOS JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI
  TIT PHM HEB JAS 1PE 2PE 1JN 2JN 3JN JUD REV`;

export const BOOK_CODES: ReadonlyMap<string, BookId> = new Map(
  CODES.split(/\s+/).map((code, index) => [code, BOOK_IDS[index] as BookId]),
);

/** The Deuterocanon, front matter and back matter, which a deck cannot quote. */
const OTHER_CODES: readonly string[] = `TOB JDT ESG WIS SIR BAR LJE S3Y SUS BEL 1MA 2MA 3MA 4MA 1ES 2ES MAN PS2
  ODA PSS EZA 5EZ 6EZ DAG PS3 2BA LBA JUB ENO 1MQ 2MQ 3MQ REP 4BA LAO FRT BAK OTH INT CNC GLO TDX NDX
  XXA XXB XXC XXD XXE XXF XXG`.split(/\s+/);

export interface UsfmFile {
  readonly file: string;
  readonly text: string;
}

/** What USFM files do not say of their translation. */
export interface AboutTranslation {
  readonly id: string;
  readonly name?: string;
  readonly language?: string;
  readonly notice?: string;
}

const MOST_PROBLEMS_A_FILE = 10;
const BOOK_NAMES = new Map(Object.entries({ en: ENGLISH, es: SPANISH }));

/** A user's own translation. With errors among the problems, it holds what could be read, and must not be printed. */
export function translationFromUsfm(
  files: readonly UsfmFile[],
  { id, name = id, language = 'en', notice = '' }: AboutTranslation,
): { translation: Translation; problems: Diagnostic[] } {
  const books = new Map<BookId, UsfmBook & { file: string }>();
  const problems = files.flatMap((file) => readFile(file, books));
  const bookNames = namesOf(books, language);
  const verses = (book: BookId): readonly StoredVerse[] => books.get(book)?.verses ?? [];
  const hasRedLetters = BOOK_IDS.some((book) => verses(book).some(({ spans }) => spans.some(({ red }) => red)));
  const names = { id, name, aliases: [], nicknames: [] };
  const translation = { ...names, language, notice, hasRedLetters, bookNames, verses, ...numberingOf(verses) };
  return { translation, problems };
}

function readFile({ file, text }: UsfmFile, books: Map<BookId, UsfmBook & { file: string }>): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const counts = { error: 0, warning: 0 };
  const report: Report = (offset, severity, message, hint) => {
    if (++counts[severity] > MOST_PROBLEMS_A_FILE) return;
    const above = text.slice(0, offset).split(/\r\n?|\n/);
    const before = above.at(-1) ?? '';
    const source = before + (/^.*/.exec(text.slice(offset, offset + 200))?.[0] ?? '');
    const more = counts[severity] === MOST_PROBLEMS_A_FILE ? ` Any later ${severity}s in this file are not shown.` : '';
    const place = { file, line: above.length, column: before.length + 1, source };
    problems.push({ ...place, severity, ...problem('bad-usfm', message, hint + more) });
  };

  const ids = [...text.matchAll(/\\id(?![A-Za-z])[^\S\r\n]*(\w{0,20})/g)];
  if (!ids.length || /\\[cv]\s/.test(text.slice(0, ids[0]?.index))) {
    report(0, 'error', 'the file does not begin with its book', 'A USFM file begins with a line such as \\id JHN.');
  }
  ids.forEach(({ 1: typed = '', index: start }, i) => {
    const code = typed.toUpperCase();
    const book = BOOK_CODES.get(code);
    const earlier = book && books.get(book);
    if (earlier) {
      const other = earlier.file.split(/[\\/]/).at(-1);
      report(start, 'error', `${code} is also in ${other}`, 'Keep one copy of each book.');
    } else if (book) {
      const read = readBook(text.slice(start, ids[i + 1]?.index), (at, ...rest) => report(start + at, ...rest));
      if (!read.verses.length) report(start, 'warning', `${code} has no verses`, 'A verse begins like \\v 1.');
      books.set(book, { ...read, file });
    } else if (!OTHER_CODES.includes(code) && counts.error < MOST_PROBLEMS_A_FILE) {
      report(start, 'error', `"${typed}" is not the USFM code of a book`, hintAtCode(typed));
    }
  });
  return problems.sort((a, b) => a.line - b.line);
}

function hintAtCode(typed: string): string {
  const named = parseBook(typed);
  const near = named.ok ? [...BOOK_CODES].find(([, id]) => id === named.value)?.[0] : closest(typed, BOOK_CODES.keys());
  return near ? `Did you mean ${near}?` : 'A code has three characters, such as JHN for John.';
}

/** The files' own names for their books, over those of the language where it is one that versedeck knows. */
function namesOf(books: ReadonlyMap<BookId, UsfmBook>, language: string): BookNames {
  const known = BOOK_NAMES.get(baseLanguage(language));
  const base = known ?? ENGLISH;
  const entries = BOOK_IDS.map((id, index) => {
    const own = ['toc2', 'h', 'h1', 'toc1', 'toc3'].flatMap((marker) => books.get(id)?.headers.get(marker) || []);
    const usual = base.books[index] ?? id;
    const parsed = known && own[0] ? parseBook(own[0], known) : undefined;
    // "GENESIS" and "St. John" are printed as the other books are.
    return (parsed?.ok && parsed.value === id ? [usual, ...own] : [...own, usual]).join('|');
  });
  const names = { ...base, books: entries };
  const psalms = bookName('Ps', names);
  const psalm = books.get('Ps')?.headers.get('cl') || (psalms === bookName('Ps', base) ? base.psalm : psalms);
  entries[BOOK_IDS.indexOf('Ps')] += `|${psalm}`;
  return { ...names, psalm };
}
