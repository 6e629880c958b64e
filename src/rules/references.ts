import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from './books.js';
import { fold, matchesIn } from './name-matching.js';
import { inEnglishWords, withPlainDigits } from './number-words.js';
import { ambiguous, LONGEST_INPUT, type Meaning, meaningsOf, parseBook } from './parse-book.js';
import { type Failure, failure, type Parsed } from './parsed.js';
import { ONE_CHAPTER, type Passage, passageFrom, referenceName, wholeChapters } from './passage.js';
import { type Opening, readStretches, standardised, type Unreadable } from './reference-numbers.js';

export { parseBook } from './parse-book.js';
export * from './parsed.js';
export * from './passage.js';

export interface TypedPassage extends Passage {
  /** The words after the numbers, in capitals: `KJV`. The caller must check that they name the translation in use. */
  readonly tag?: string;
}

/** Narrows down the passages that an abbreviation may mean. That of the deck's language comes first. */
export type Chooser = (passages: readonly TypedPassage[]) => readonly TypedPassage[];

const EXAMPLE = 'Write book, chapter and verse, such as John 3:16, 1 John 4:7-8 or Psalm 23.';

// The figure in the Korean 요한1서 is part of the name.
const BOOK_AND_NUMBERS = /^([^\p{L}\d]*\d*[^\p{L}\d]*\p{L}(?:\D|\d서)*)(\d.*)$/u;
// After a name only: "1 Ch" is Chronicles.
const CHAPTER_WORD =
  /(?<=[\p{L}\p{M}]\.?)(?<!^(?:i+|1st|2nd|first|second))[ ,.]+(?:chapter|chap|ch|cap[ií]tulo|cap)s?\.? ?$/iu;
const VERSE_WORD = / (?:verses?|vers[ií]culos?|vv?)\.? ?$/i;
const NTH_PSALM = /^(?:the )?(\d+)(?:st|nd|rd|th) (psalm)\b/i;
// These read standardised numbers, where a capital is a verse's letter.
const BOOK_AGAIN = /([-,;&]) ?((?:\d ?)?[^\P{L}A-E][^\d()]*)(?=\d+([:.]\d)?)/gu;
const TAG = /(?<=[\dA-E])[ ,.)-]*(?:[([] ?(\p{L}[^()[\]]*)[)\]]|([^\P{L}A-E][\p{L} .-]+\d*))[ .,;)\]"'”’]*$/u;
const FOLLOWING = /\d[A-E]? ?(?:ff?|ss)\b/;
const WHOLE_BOOK = /^(\d?[^\d(]+)(?:\((\p{L}[^()]*)\))?$/u;

const AS_PRINTED = /^(\d?\D+) ([1-9]\d{0,2}):([1-9]\d{0,2})$/;
const BY_NAME = new Map(
  BOOK_IDS.flatMap((id) => [id, bookName(id), referenceName(id, ENGLISH)].map((name) => [name, id])),
);

/** One verse under its book's name or id, which most references are, is read ten times as fast. */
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
export function parseReference(typed: string, names: BookNames = ENGLISH, choose?: Chooser): Parsed<TypedPassage> {
  const printed = names === ENGLISH && readAsPrinted(typed);
  if (printed) return { ok: true, value: printed };
  const shown = typed.trim().slice(0, LONGEST_INPUT);
  const bad = ({ why, hint = EXAMPLE }: Unreadable): Failure => failure('bad-reference', `"${shown}" ${why}`, hint);
  if (typed.trim().length > LONGEST_INPUT) return bad({ why: 'is too long for a reference' });
  const text = withPlainDigits(shown.normalize('NFKC')).replace(/\s+/g, ' ').replace(NTH_PSALM, '$2 $1');
  const whole = readWholeBook(text, names);
  if (whole) return { ok: true, value: whole };
  const [, head, rest] = BOOK_AND_NUMBERS.exec(text) ?? [];
  if (!head || !rest) return bad({ why: 'is not a reference' });
  const [opening, tail] = inEnglishWords(head, fold(rest), names);
  const name = opening
    .replace(CHAPTER_WORD, '')
    .replace(VERSE_WORD, '')
    .replace(/[ .]+$/, '');
  const meanings = meaningsOf(name, names);
  if (!meanings.ok) return meanings;
  if (mayEndInChapter(name, tail, names)) {
    return bad({ why: 'may have its chapter in the name', hint: 'Write the chapter and the verse in figures.' });
  }

  const counts = CHAPTER_WORD.test(opening) ? 'chapters' : VERSE_WORD.test(opening) ? 'verses' : undefined;
  const readings = meanings.value.map((meaning) => readMeaning(meaning, { typed: rest, tail, counts }, names));
  const passages = readings.filter((reading): reading is TypedPassage => 'book' in reading);
  if (passages.length === 0) return bad(readings[0] as Unreadable);
  const [passage, another] = passages.length > 1 && choose ? choose(passages) : passages;
  if (passage && !another) return { ok: true, value: passage };
  return ambiguous(
    name,
    passages.map(({ book }) => book),
    names,
  );
}

/** `约三16` and `יוחנן ג 16` are John 3:16 to some, and a verse of 3 John to others. */
function mayEndInChapter(name: string, tail: string, names: BookNames): boolean {
  return /[一二三]$| [אבג]$/.test(name) && !tail.includes(':') && matchesIn(names, name.slice(0, -1)).isExact;
}

/** What follows the book's name: as it was `typed`, and folded into English words. */
interface Numbers extends Pick<Opening, 'counts'> {
  readonly typed: string;
  readonly tail: string;
}

/** An English name is read with English punctuation first: `Jude 1,5` is two verses in any deck. */
function readMeaning(
  { book, language, isShared }: Meaning,
  { typed, tail, counts }: Numbers,
  names: BookNames,
): TypedPassage | Unreadable {
  const opening = { book: referenceName(book, names), counts, hasChapters: !ONE_CHAPTER.includes(book) };
  const read = (punctuated: BookNames): TypedPassage | Unreadable => {
    const standard = standardised(tail, punctuated, opening);
    if (typeof standard !== 'string') return standard;
    if (FOLLOWING.test(standard)) return { why: 'does not say where it ends', hint: 'Give the first and last verse.' };
    const rest = withoutBook(standard, book, (name) => parseBook(accentedAs(typed, name), names));
    if (!rest) return { why: 'does not stay in one book', hint: 'Give each book its own card.' };
    const tagged = TAG.exec(rest);
    const stretches = readStretches(rest.slice(0, tagged?.index), opening);
    return 'why' in stretches ? stretches : withTag(passageFrom(book, stretches), tagged?.[1] ?? tagged?.[2]);
  };
  const first = read(language);
  return 'why' in first && language !== names && !isShared ? read(names) : first;
}

/** A book of one chapter is quoted whole by its name alone. */
function readWholeBook(text: string, names: BookNames): TypedPassage | undefined {
  const [, name, tag] = WHOLE_BOOK.exec(text) ?? [];
  const isNamed = name && [names, ENGLISH].some((table) => matchesIn(table, name).isExact);
  const book = isNamed ? parseBook(name, names) : undefined;
  if (!book?.ok || !ONE_CHAPTER.includes(book.value)) return undefined;
  return withTag({ book: book.value, ...wholeChapters(1) }, tag);
}

/** The book may be named again before later numbers, as OSIS does. Undefined if another is. */
function withoutBook(numbers: string, book: BookId, bookOf: (name: string) => Parsed<BookId>): string | undefined {
  let isOneBook = true;
  const rest = numbers.replace(BOOK_AGAIN, (found, joint: string, name: string, verse: string, at: number) => {
    const other = bookOf(name);
    isOneBook &&= !other.ok || other.value === book;
    // In "Ps 119:9, Ps 11", the 11 must not pass for a verse.
    const isClear = verse || ONE_CHAPTER.includes(book) || !/\d[:. ]\d/.test(numbers.slice(0, at));
    return other.ok && isClear ? joint.replace(/[,&]/, ';') : found;
  });
  return isOneBook ? rest : undefined;
}

/** Gives folded words their accents again: in `Jo 1:1; Jó 2:1` they alone tell the books apart. */
function accentedAs(typed: string, folded: string): string {
  const words = typed.toLowerCase().match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return folded.replace(
    /\p{L}+/gu,
    (word) => [...new Set(words.filter((each) => fold(each) === word))].join('') || word,
  );
}

function withTag(passage: Passage, words: string | undefined): TypedPassage {
  const tag = words?.replace(/\./g, '').trim().toUpperCase();
  return tag ? { ...passage, tag } : passage;
}
