// Gathers the books of a translation from its files, and settles which book each one is.
import { basename } from 'node:path';
import { type Diagnostic, warning } from '../../core/problem.js';
import type { BookId, BookNames } from '../../rules/books.js';
import { countLeading } from '../../rules/lists.js';
import { closest } from '../../rules/suggest.js';
import type { Flaw, StoredVerse } from '../translation.js';
import { readBook } from './book.js';
import { BOOK_CODES, bookInFileName, booksShownBy, codeOf, OTHER_CODES } from './codes.js';
import { FAULTS, type Fault, type Report } from './faults.js';
import { lostVerse, orderVerses } from './order.js';

export interface UsfmFile {
  readonly file: string;
  readonly text: string;
  /** Why its words cannot be trusted. Its `text`, if it has any, then serves only to name its books. */
  readonly fault?: Fault;
}

export interface ShelvedBook {
  readonly file: string;
  readonly verses: readonly StoredVerse[];
  readonly headers: ReadonlyMap<string, string>;
}

const ID = /\\id(?![A-Za-z])[^\S\r\n]*(\w{0,20})/g;
const HAS_VERSES = /\\v\s*\d/;
const TITLES = ['h', 'h1', 'toc1', 'toc2', 'toc3', 'mt', 'mt1'];

export class Shelf {
  private readonly books = new Map<BookId, ShelvedBook>();
  /** For the books that no file gives, the fault that may be the cause. */
  private readonly lost = new Map<BookId, Flaw>();
  private readonly problems: Diagnostic[] = [];

  constructor(
    private readonly language: string,
    private readonly names: BookNames,
  ) {}

  add({ file, text, fault }: UsfmFile): void {
    const found: Diagnostic[] = [];
    const report = reporter(file, text, found);
    const ids = Array.from(text.matchAll(ID), ({ 1: typed = '', index: start }) => ({ typed, start }));
    if (fault) {
      const named = [bookInFileName(file), ...ids.map(({ typed }) => BOOK_CODES.get(typed.toUpperCase()))];
      this.lose(named, report(0, fault));
    } else {
      if (!ids[0] || HAS_VERSES.test(text.slice(0, ids[0].start))) ids.unshift({ typed: '', start: 0 });
      ids.forEach(({ typed, start }, index) => {
        const part = { file, text: text.slice(start, ids[index + 1]?.start) };
        this.addBook(part, typed, ids.length === 1, (offset, each) => report(start + offset, each));
      });
    }
    for (const problem of found.sort((a, b) => a.line - b.line)) this.problems.push(problem);
  }

  finish(): { books: ReadonlyMap<BookId, ShelvedBook>; problems: Diagnostic[] } {
    for (const [book, flaw] of this.lost) {
      if (!this.books.has(book))
        this.books.set(book, { file: flaw.file, verses: [lostVerse(flaw)], headers: new Map() });
    }
    return { books: this.books, problems: this.problems };
  }

  private addBook({ file, text }: UsfmFile, typed: string, isAlone: boolean, report: Report): void {
    const code = typed.toUpperCase();
    if (OTHER_CODES.includes(code)) return;
    const stated = BOOK_CODES.get(code);
    if (!HAS_VERSES.test(text) && !text.includes('\\vid')) {
      // A licence or a preface.
      if (!typed && text.includes('\\') && !bookInFileName(file)) return;
      const fault = stated ? FAULTS.noVerses(code) : typed ? FAULTS.badId(typed) : FAULTS.noId();
      this.lose([stated ?? bookInFileName(file)], report(0, fault));
      return;
    }
    // A book is read in the light of which it is, so one without an \id is read twice.
    const read = readBook(text, stated, this.language, stated ? report : unreported);
    const titles = [...(stated ? [] : [typed]), ...TITLES.map((marker) => read.headers.get(marker) ?? '')];
    const signs = { file: isAlone ? file : undefined, titles, lastChapter: read.verses.at(-1)?.chapter ?? 0 };
    const { likely, certain } = booksShownBy(signs, this.names);
    if (stated && certain && certain !== stated) {
      this.lose([stated, certain], report(0, FAULTS.wrongId(code, codeOf(certain))));
      return;
    }
    if (!stated) {
      const near = likely[0] ? codeOf(likely[0]) : closest(code, BOOK_CODES.keys());
      this.lose(likely, report(0, typed ? FAULTS.badId(typed, near) : FAULTS.noId(likely[0] && near)));
    }
    const book = stated ?? certain;
    if (!book) return;
    const { verses, headers } = stated ? read : readBook(text, book, this.language, report);
    // A copy, since a slice of the file's text would keep all of it in memory.
    this.shelve(book, structuredClone({ file, verses: orderVerses(verses, book, report), headers }), report);
  }

  private shelve(book: BookId, read: ShelvedBook, report: Report): void {
    const earlier = this.books.get(book);
    if (!earlier) {
      this.books.set(book, read);
      return;
    }
    const flaw = report(0, FAULTS.bookTwice(codeOf(book), basename(earlier.file)));
    if (earlier.verses[0]?.flaw?.message === flaw.message || isSame(earlier.verses, read.verses)) return;
    // Nothing says which copy is meant.
    const verses = [lostVerse(flaw), ...earlier.verses.filter(({ chapter, verse }) => chapter > 1 || verse > 1)];
    this.books.set(book, { ...earlier, verses: verses.map((verse) => ({ ...verse, flaw })) });
  }

  private lose(books: readonly (BookId | undefined)[], flaw: Flaw): void {
    for (const book of books) if (book) this.lost.set(book, flaw);
  }
}

function isSame(a: readonly StoredVerse[], b: readonly StoredVerse[]): boolean {
  const keyOf = (verse: StoredVerse | undefined): string => JSON.stringify({ ...verse, flaw: verse?.flaw?.message });
  return a.length === b.length && a.every((verse, index) => keyOf(verse) === keyOf(b[index]));
}

const unreported: Report = (_, fault) => ({ ...fault, file: '', line: 0 });

function reporter(file: string, text: string, problems: Diagnostic[]): Report {
  let lineStarts: number[] | undefined;
  return (offset, fault) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r{0,2}\n|\r/g), (end) => end.index + end[0].length)];
    const line = countLeading(lineStarts, (start) => start <= offset);
    const column = offset - (lineStarts[line - 1] ?? 0) + 1;
    problems.push(warning({ file, line, column }, 'bad-usfm', fault.message, fault.hint));
    return { ...fault, file, line };
  };
}
