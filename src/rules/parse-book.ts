// Which book a name means, in a deck's language or in English.
import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from './books.js';
import { indexOf, keyOf, matchesIn } from './name-matching.js';
import { type Failure, failure, type Parsed } from './parsed.js';
import { closest } from './suggest.js';
import { listed } from './wording.js';

export const LONGEST_INPUT = 120;

export interface Meaning {
  readonly book: BookId;
  /** In which the name means this book. */
  readonly language: BookNames;
  /** Whether it means another book in the other language. */
  readonly isShared?: boolean;
}

/** A full name rules out vague readings in the other language, but not a clear one. */
function candidates(typed: string, names: BookNames): Meaning[] {
  const own = { language: names, ...matchesIn(names, typed) };
  // No English name has an accent, so "És" is not the start of Esther.
  const isOwnAlone = names === ENGLISH || (own.isExact && /[^\P{L}a-z]/iu.test(typed));
  const both = isOwnAlone ? [own] : [own, { language: ENGLISH, ...matchesIn(ENGLISH, typed) }];
  const isNamed = both.some(({ isExact }) => isExact);
  const meanings = both
    .filter(({ isExact, ids }) => isExact || !isNamed || ids.length === 1)
    .sort((a, b) => Number(b.isExact) - Number(a.isExact))
    .flatMap(({ ids, language }) => ids.map((book) => ({ book, language })));
  const books = [...new Set(meanings.map(({ book }) => book))];
  // An id, such as "Jude", is in every language's index, but is English unless the language has it too.
  const isOwn = (book: BookId): boolean => own.ids.includes(book) && !isIdAlone(typed, book, names);
  return books.map((book) => ({ book, language: isOwn(book) ? names : ENGLISH, isShared: books.length > 1 }));
}

function isIdAlone(typed: string, book: BookId, names: BookNames): boolean {
  const key = keyOf(typed, names);
  const lists = [names.books, names.customary ?? []];
  const keys = lists.flatMap((books) => books[BOOK_IDS.indexOf(book)]?.split('|') ?? []);
  return !keys.some((name) => keyOf(name, names).startsWith(key));
}

// A deck names the same few books again and again.
const found = new WeakMap<BookNames, Map<string, Parsed<readonly Meaning[]>>>();
const MOST_REMEMBERED = 1000;

/** One book, or more: what the name clearly means in the language of `names`, and what it clearly means in English. */
export function meaningsOf(typed: string, names: BookNames): Parsed<readonly Meaning[]> {
  const text = typed.trim().slice(0, LONGEST_INPUT);
  const known = found.get(names) ?? new Map<string, Parsed<readonly Meaning[]>>();
  const meanings = known.get(text) ?? find(text, names);
  if (known.size < MOST_REMEMBERED) found.set(names, known.set(text, meanings));
  return { ...meanings };
}

/** The book that a name or abbreviation means. English is understood beside the language of `names`. */
export function parseBook(typed: string, names: BookNames = ENGLISH): Parsed<BookId> {
  const meanings = meaningsOf(typed, names);
  if (!meanings.ok) return meanings;
  const books = meanings.value.map(({ book }) => book);
  return books.length === 1 ? { ok: true, value: books[0] as BookId } : ambiguous(typed.trim(), books, names);
}

export function ambiguous(text: string, books: readonly BookId[], names: BookNames): Failure {
  const choices = books.map((book) => bookName(book, names));
  const hint = `Did you mean ${listed(choices, 'or')}?`;
  return failure('ambiguous-book', `"${text}" does not say which book is meant`, hint);
}

function find(text: string, names: BookNames): Parsed<readonly Meaning[]> {
  let meanings = candidates(text, names);
  // "IICor" is tried second, so that "Isa" stays Isaiah.
  if (!meanings.length) meanings = candidates(text.replace(/^(i{1,3}|1st|2nd|3rd)(?=\p{L}{2})/iu, '$1 '), names);
  const [first] = meanings;
  if (!first) return unknown(text, names);
  const books = meanings.map(({ book }) => book);
  const isClear = books.length === 1 || isClearInEach(text, names);
  return isClear ? (mayBeListed(text, first, names) ?? { ok: true, value: meanings }) : ambiguous(text, books, names);
}

function isClearInEach(text: string, names: BookNames): boolean {
  const own = matchesIn(names, text);
  return matchesIn(ENGLISH, text).ids.length === 1 && (own.isExact || own.ids.length === 1);
}

/** The books that a name may mean or, if it means none, the one that it is a slip for. */
export function likelyBooks(text: string, names: BookNames): BookId[] {
  const books = candidates(text, names).map(({ book }) => book);
  return books.length > 0 ? books : [nearestBook(text, names) ?? []].flat();
}

function nearestBook(text: string, names: BookNames): BookId | undefined {
  const entries = [...indexOf(ENGLISH), ...indexOf(names, names.customary), ...indexOf(names)];
  const known = new Map(entries.map(({ key, id }) => [key, id]));
  const key = keyOf(text, names);
  // Any two letters are one slip away from some abbreviation.
  return key.length > 2 ? known.get(closest(key, known.keys()) ?? '') : undefined;
}

function unknown(text: string, names: BookNames): Failure {
  const near = nearestBook(text, names);
  const hint = near ? `Did you mean ${bookName(near, names)}?` : 'Name one of the 66 books, such as John or 1 Cor.';
  return failure('unknown-book', `there is no book called "${text}"`, hint);
}

/** "1. John" may be the Gospel at the head of a numbered list, unless the language writes its names so. */
function mayBeListed(text: string, { book, language }: Meaning, names: BookNames): Failure | undefined {
  // The Russian "1-е" is a word.
  if (!/^\dJohn$/.test(book) || !/^\W*\d\s*(?:\.\s|[):]|\p{Pd}(?!\p{Ll}{1,2} ))/u.test(text)) return undefined;
  const usual = bookName(book, { ...language, books: language.customary ?? language.books });
  if ([bookName(book, language), usual].some((name) => /^\d\./.test(name))) return undefined;
  const hint = `Write ${bookName(book, names)} for the letter, or ${bookName('John', names)} for the Gospel.`;
  return failure('ambiguous-book', `the number in "${text}" may be the book's, or a list's`, hint);
}
