import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from './books.js';
import { closest } from './suggest.js';
import { capitalised, listed } from './wording.js';

export interface Position {
  readonly chapter: number;
  readonly verse: number;
}

/** One verse, or an unbroken run of verses in one book. */
export interface Passage {
  readonly book: BookId;
  readonly start: Position;
  readonly end: Position;
}

export interface TypedPassage extends Passage {
  /** A translation named after the numbers, in capitals: `KJV`. The caller must check that it is the one in use. */
  readonly tag?: string;
}

/** Negative when `a` comes first in its book. */
export function comparePositions(a: Position, b: Position): number {
  return a.chapter - b.chapter || a.verse - b.verse;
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
const ONE_CHAPTER: readonly BookId[] = ['Obad', 'Phlm', '2John', '3John', 'Jude'];
const EXAMPLE = 'Write book, chapter and verse, such as John 3:16 or 1 John 4:7-8.';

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
const CHAPTER_WORD = /(?<=\p{L}\.?)(?<!^(?:i+|1st|2nd|first|second))[ ,.]+(?:chapter|chap|ch|cap[ií]tulo|cap)\.? ?$/iu;
const VERSE_WORD = /(?<=\d)[,.:]? ?(?:verses?|versiculos?|ver|vv|vs|v)\.? ?(?=\d)/g;
const TAG = /(?<=\d)[ ,.)-]*(?:[([] ?(\p{L}[^()[\]]*)[)\]]|(\p{L}[\p{L} .-]+\d*))[ .,;)\]"'”’]*$/u;
const NUMBERS = /^(?:(\d+)[: ])?(\d+)(?:([-,])(?:(\d+):)?(\d+))?$/;
const PART_OF_VERSE = /\d ?(?:[a-d]|ff?|ss)\b/;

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
  const bad: Refuse = (why, hint = EXAMPLE) => failure('bad-reference', `"${shown}" ${why}`, hint);
  if (typed.trim().length > LONGEST_INPUT) return bad('is too long for a reference');
  const [, name, tail] = BOOK_AND_NUMBERS.exec(shown.normalize('NFKC').replace(/\s+/g, ' ')) ?? [];
  if (!name || !tail) return bad('is not a reference');
  const book = parseBook(
    name.replace(CHAPTER_WORD, '').replace(/ (?:verses?|vers[ií]culos?|vv?)\.? ?$|[ .]+$/i, ''),
    names,
  );
  if (!book.ok) return book;

  let rest = fold(tail)
    .replace(VERSE_WORD, ':')
    .replace(/ (?:to|through|thru|al?) (?=\d)/, '-')
    .replace(/ (?:and|y) | ?& ?/, ',');
  const hasChapters = !ONE_CHAPTER.includes(book.value);
  if (names.commaBeforeVerse && hasChapters && /^\d+,\d/.test(tail)) rest = rest.replace(/,(?=\d)/, ':');
  if (PART_OF_VERSE.test(rest)) {
    return bad('does not name whole verses', 'Give the first and last verse. For part of one, quote it as `text`.');
  }
  // OSIS names the book again at the end of a range.
  const again = /- ?(\d? ?\p{L}\D*)(?=\d+[:.]\d)/u.exec(rest);
  if (again?.[1]) {
    const other = parseBook(again[1], names);
    if (!other.ok || other.value !== book.value) return bad('does not stay in one book');
    rest = rest.replace(again[0], '-');
  }
  const tagged = TAG.exec(rest);
  const tag = (tagged?.[1] ?? tagged?.[2])?.replace(/\./g, '').trim().toUpperCase();
  const needsChapter = hasChapters || CHAPTER_WORD.test(name);
  const range = readRange(rest.slice(0, tagged?.index), needsChapter, referenceName(book.value, names), bad);
  return range.ok ? { ok: true, value: { book: book.value, ...range.value, ...(tag && { tag }) } } : range;
}

/** Says why the reference that is being read is wrong. */
type Refuse = (why: string, hint?: string) => Failure;

/** The numbers of a reference: `3:16`, `3 16-18`, `5:48-6:1`. */
function readRange(typed: string, needsChapter: boolean, book: string, bad: Refuse): Parsed<Omit<Passage, 'book'>> {
  const numbers = typed
    .replace(/[ .,;)\]"'”’]+$/, '')
    .replace(/ ?[:.]+ ?/g, ':')
    .replace(/ ?([-,]) ?/g, '$1');
  const [, chapter, verse, joint, lastChapter, lastVerse] = NUMBERS.exec(numbers) ?? [];
  if (!verse) return bad('is not one verse or one range of verses');
  if (!chapter && needsChapter) {
    const example = `${book} ${verse}:${lastVerse ?? 1}`;
    return bad('names no verse', `Put the verse after a colon, such as ${example}.`);
  }
  const start = { chapter: Number(chapter ?? 1), verse: Number(verse) };
  const end = { chapter: Number(lastChapter ?? start.chapter), verse: Number(lastVerse ?? verse) };
  if ([start, end].flatMap(Object.values).some((number) => number < 1 || number > 999)) {
    return bad('names a chapter or verse that cannot exist', 'Chapters and verses count from 1.');
  }
  if (joint === ',' && (end.chapter !== start.chapter || end.verse !== start.verse + 1)) {
    return bad('lists separate verses', 'Give one verse, or an unbroken range such as John 3:16-18.');
  }
  if (comparePositions(end, start) < 0) {
    return bad('ends before it starts', 'Put the earlier verse first, and write both numbers in full.');
  }
  return { ok: true, value: { start, end } };
}

/** `John.3.16`, or `John.3.16-John.3.17`. */
export function toOsis({ book, start, end }: Passage): string {
  const first = `${book}.${start.chapter}.${start.verse}`;
  return comparePositions(start, end) === 0 ? first : `${first}-${book}.${end.chapter}.${end.verse}`;
}

/** The reference in full, as a card prints it: `Psalm 119:1`, `Jude 1:24–25`, `Matthew 5:48–6:1`. */
export function formatReference({ book, start, end }: Passage, names: BookNames = ENGLISH): string {
  const first = `${referenceName(book, names)} ${start.chapter}:${start.verse}`;
  if (end.chapter !== start.chapter) return `${first}–${end.chapter}:${end.verse}`;
  return end.verse === start.verse ? first : `${first}–${end.verse}`;
}

function referenceName(book: BookId, names: BookNames): string {
  return book === 'Ps' ? names.psalm : bookName(book, names);
}
