import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from './books.js';
import { ONE_CHAPTER, type Passage, passageFrom, referenceName, wholeChapters } from './passage.js';
import { readStretches, standardised } from './reference-numbers.js';
import { closest } from './suggest.js';
import { capitalised, listed } from './wording.js';

export * from './passage.js';

export interface TypedPassage extends Passage {
  /** The words after the numbers, in capitals: `KJV`. The caller must check that they name the translation in use. */
  readonly tag?: string;
}

/** With the fields of core's `Problem`, which the rules may not import. */
export type Failure = { readonly ok: false; readonly code: string; readonly message: string; readonly hint: string };
export type Parsed<T> = { readonly ok: true; readonly value: T } | Failure;

/** A problem whose message is `clause`, made a sentence. */
export function problem(code: string, clause: string, hint: string): Omit<Failure, 'ok'> {
  return { code, message: `${capitalised(clause)}.`, hint };
}

export function failure(code: string, clause: string, hint: string): Failure {
  return { ok: false, ...problem(code, clause, hint) };
}

const LONGEST_INPUT = 120;
const EXAMPLE = 'Write book, chapter and verse, such as John 3:16, 1 John 4:7-8 or Psalm 23.';

/** Lower case, without accents, invisible characters, or unusual spaces and dashes. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .trim();
}

/** "The First Epistle of St. John" becomes `1john`. */
function keyOf(name: string, { ordinals, fillers }: BookNames): string {
  const words = fold(name).match(/[\p{L}\d]+/gu) ?? [];
  const [first = '', ...rest] = words.filter((word) => !fillers.split('|').includes(word));
  const number = ordinals.findIndex((forms) => forms.split('|').includes(first)) + 1;
  return (number || first) + rest.join('');
}

const indexes = new WeakMap<BookNames, [key: string, id: BookId][]>();

function indexOf(names: BookNames): [key: string, id: BookId][] {
  let index = indexes.get(names);
  if (!index) {
    index = BOOK_IDS.flatMap((id, i) =>
      [id, ...(names.books[i]?.split('|') ?? [])].map((name): [string, BookId] => [keyOf(name, names), id]),
    );
    indexes.set(names, index);
  }
  return index;
}

function matchesIn(names: BookNames, typed: string): { exact: boolean; ids: BookId[] } {
  const key = keyOf(typed, names);
  const where = (fits: (known: string) => boolean): BookId[] => [
    ...new Set(indexOf(names).flatMap(([known, id]) => (key && fits(known) ? [id] : []))),
  ];
  const exact = where((known) => known === key);
  if (exact.length) return { exact: true, ids: exact };
  // A lone letter names a book only beside its number: "1 P".
  if (key.length === 1) return { exact: false, ids: [] };
  const begun = where((known) => known.startsWith(key));
  // "Ti" may be Titus or a Timothy without its number, but "Joh" is the Gospel, as "John" is.
  const numbered = where((known) => /^\d/.test(known) && known.startsWith(key, 1));
  return { exact: false, ids: [...begun, ...numbered.filter((id) => !begun.includes(id.slice(1) as BookId))] };
}

/** The books that `typed` may mean. A full name rules out vague readings in another language, but not a clear one. */
function candidates(typed: string, names: BookNames): BookId[] {
  const matches = [...new Set([names, ENGLISH])].map((table) => matchesIn(table, typed));
  const named = matches.some(({ exact }) => exact);
  return [...new Set(matches.flatMap(({ exact, ids }) => (exact || !named || ids.length === 1 ? ids : [])))];
}

// A deck names the same few books again and again.
const booksParsed = new WeakMap<BookNames, Map<string, Parsed<BookId>>>();
const MOST_BOOKS_PARSED = 1000;

/** The book that a name or abbreviation means. English is understood beside the language of `names`. */
export function parseBook(typed: string, names: BookNames = ENGLISH): Parsed<BookId> {
  const text = typed.trim().slice(0, LONGEST_INPUT);
  const known = booksParsed.get(names) ?? new Map<string, Parsed<BookId>>();
  const book = known.get(text) ?? findBook(text, names);
  if (known.size < MOST_BOOKS_PARSED) booksParsed.set(names, known.set(text, book));
  return { ...book };
}

function findBook(text: string, names: BookNames): Parsed<BookId> {
  let ids = candidates(text, names);
  // "IICor" is tried second, so that "Isa" stays Isaiah.
  if (!ids.length) ids = candidates(text.replace(/^(i{1,3}|1st|2nd|3rd)(?=\p{L}{2})/iu, '$1 '), names);
  const [id] = ids;
  if (id && ids.length === 1) return mayBeListed(text, id, names) ?? { ok: true, value: id };
  if (id) {
    const choices = ids.map((each) => bookName(each, names));
    const hint = `Did you mean ${listed(choices, 'or')}?`;
    return failure('ambiguous-book', `"${text}" does not say which book is meant`, hint);
  }
  const known = new Map([...indexOf(ENGLISH), ...indexOf(names)]);
  const key = keyOf(text, names);
  // Any two letters are one slip away from some abbreviation.
  const near = key.length > 2 ? known.get(closest(key, known.keys()) ?? '') : undefined;
  const hint = near ? `Did you mean ${bookName(near, names)}?` : 'Name one of the 66 books, such as John or 1 Cor.';
  return failure('unknown-book', `there is no book called "${text}"`, hint);
}

/** "1. John" may be the Gospel at the head of a numbered list, unless the language writes its names so. */
function mayBeListed(text: string, id: BookId, names: BookNames): Failure | undefined {
  if (!/^\dJohn$/.test(id) || !/^\W*\d\s*(?:\.\s|[):\p{Pd}])/u.test(text)) return undefined;
  if (/^\d\./.test(bookName(id, names))) return undefined;
  const hint = `Write ${bookName(id, names)} for the letter, or ${bookName('John', names)} for the Gospel.`;
  return failure('ambiguous-book', `the number in "${text}" may be the book's, or a list's`, hint);
}

const BOOK_AND_NUMBERS = /^([^\p{L}\d]*\d*[^\p{L}\d]*\p{L}\D*)(\d.*)$/u;
// After a name only: "1 Ch" is Chronicles.
const CHAPTER_WORD =
  /(?<=\p{L}\.?)(?<!^(?:i+|1st|2nd|first|second))[ ,.]+(?:chapter|chap|ch|cap[ií]tulo|cap)s?\.? ?$/iu;
const VERSE_WORD = / (?:verses?|vers[ií]culos?|vv?)\.? ?$/i;
const NTH_PSALM = /^(?:the )?(\d+)(?:st|nd|rd|th) (psalm)\b/i;
// These read standardised numbers, where a capital is a verse's letter.
const BOOK_AGAIN = /([-,;&]) ?((?:\d ?)?[^\P{L}A-E][^\d()]*)(?=\d+([:.]\d)?)/gu;
const TAG = /(?<=[\dA-E])[ ,.)-]*(?:[([] ?(\p{L}[^()[\]]*)[)\]]|([^\P{L}A-E][\p{L} .-]+\d*))[ .,;)\]"'”’]*$/u;
const FOLLOWING = /\d[A-E]? ?(?:ff?|ss)\b/;
const WHOLE_BOOK = /^(\d?[^\d(]+)(?:\((\p{L}[^()]*)\))?$/u;

const AS_PRINTED = /^(\D+|\d \D+) ([1-9]\d{0,2}):([1-9]\d{0,2})$/;
const BY_NAME = new Map(BOOK_IDS.flatMap((id) => [bookName(id), referenceName(id, ENGLISH)].map((name) => [name, id])));

/** One verse as a card prints it, which most references are, is read ten times as fast. */
function readAsPrinted(typed: string): Passage | undefined {
  const parts = AS_PRINTED.exec(typed);
  const book = BY_NAME.get(parts?.[1] ?? '');
  const start = { chapter: Number(parts?.[2]), verse: Number(parts?.[3]) };
  return book && { book, start, end: start };
}

/**
 * Reads a reference as people type it, or as OSIS. Whether the chapter and verse exist is a translation's to say.
 * Nothing is corrected: what is unclear fails, with a hint.
 */
export function parseReference(typed: string, names: BookNames = ENGLISH): Parsed<TypedPassage> {
  const printed = names === ENGLISH && readAsPrinted(typed);
  if (printed) return { ok: true, value: printed };
  const shown = typed.trim().slice(0, LONGEST_INPUT);
  const bad = (why: string, hint = EXAMPLE): Failure => failure('bad-reference', `"${shown}" ${why}`, hint);
  if (typed.trim().length > LONGEST_INPUT) return bad('is too long for a reference');
  const text = shown.normalize('NFKC').replace(/\s+/g, ' ').replace(NTH_PSALM, '$2 $1');
  const whole = readWholeBook(text, names);
  if (whole) return { ok: true, value: whole };
  const [, name, tail] = BOOK_AND_NUMBERS.exec(text) ?? [];
  if (!name || !tail) return bad('is not a reference');
  const book = parseBook(
    name
      .replace(CHAPTER_WORD, '')
      .replace(VERSE_WORD, '')
      .replace(/[ .]+$/, ''),
    names,
  );
  if (!book.ok) return book;

  const hasChapters = !ONE_CHAPTER.includes(book.value);
  const standard = standardised(fold(tail), names, hasChapters);
  if (FOLLOWING.test(standard)) return bad('does not say where it ends', 'Give the first and last verse.');
  const rest = withoutBook(standard, book.value, names);
  if (!rest) return bad('does not stay in one book', 'Give each book its own card.');
  const tagged = TAG.exec(rest);
  const counts = CHAPTER_WORD.test(name) ? 'chapters' : VERSE_WORD.test(name) ? 'verses' : undefined;
  const opening = { book: referenceName(book.value, names), counts, hasChapters } as const;
  const stretches = readStretches(rest.slice(0, tagged?.index), opening);
  if ('why' in stretches) return bad(stretches.why, stretches.hint);
  return { ok: true, value: withTag(passageFrom(book.value, stretches), tagged?.[1] ?? tagged?.[2]) };
}

/** A book of one chapter is quoted whole by its name alone. */
function readWholeBook(text: string, names: BookNames): TypedPassage | undefined {
  const [, name, tag] = WHOLE_BOOK.exec(text) ?? [];
  const isNamed = name && [names, ENGLISH].some((table) => matchesIn(table, name).exact);
  const book = isNamed ? parseBook(name, names) : undefined;
  if (!book?.ok || !ONE_CHAPTER.includes(book.value)) return undefined;
  return withTag({ book: book.value, ...wholeChapters(1) }, tag);
}

/** The book may be named again before later numbers, as OSIS does. Undefined if another is. */
function withoutBook(numbers: string, book: BookId, names: BookNames): string | undefined {
  let isOneBook = true;
  const rest = numbers.replace(BOOK_AGAIN, (found, joint: string, name: string, verse: string, at: number) => {
    const other = parseBook(name, names);
    isOneBook &&= !other.ok || other.value === book;
    // In "Ps 119:9, Ps 11", the 11 must not pass for a verse.
    const isClear = verse || ONE_CHAPTER.includes(book) || !/\d[:. ]\d/.test(numbers.slice(0, at));
    return other.ok && isClear ? joint.replace(/[,&]/, ';') : found;
  });
  return isOneBook ? rest : undefined;
}

function withTag(passage: Passage, words: string | undefined): TypedPassage {
  const tag = words?.replace(/\./g, '').trim().toUpperCase();
  return tag ? { ...passage, tag } : passage;
}
