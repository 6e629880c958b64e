// Typed answers in Spoken Word: whether one can be read, and whether it is right.
import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from './books.js';
import type { Verse } from './decks.js';
import { insist } from './errors.js';
import type { SayRule } from './language.js';
import { at, unique } from './lists.js';
import { withPlainDigits } from './number-words.js';
import { LONGEST_INPUT, likelyBooks, meaningsOf } from './parse-book.js';
import {
  comparePositions,
  fromOsis,
  isChapters,
  type Passage,
  referenceName,
  type Stretch,
  stretchesOf,
} from './passage.js';
import { parseReference } from './references.js';

export type AnswerReading =
  | { readonly ok: true }
  | {
      readonly ok: false;
      /** It names no one book; its chapter and verse are unclear; or it lacks them, where they are needed. */
      readonly fault: 'book' | 'numbers' | 'incomplete';
      /** For the player. */
      readonly reason: string;
      /** What may have been meant, as whole answers. They take no account of the card that was asked. */
      readonly suggestions: string[];
    };

type Fault = Extract<AnswerReading, { ok: false }>['fault'];

/** The end of a reference, with the letters of its verses. */
const NUMBERS = /(?<=\p{L}\P{L}*)\d(?:\P{L}|(?<=\d|\d[a-e]–)[a-e])*$/u;

/**
 * Judges typed answers. A book may be named in the deck's language, as these cards print it, or in English. An
 * abbreviation that the two languages give to different books is read as the deck's language has it.
 */
export function answerChecker(
  cards: readonly Verse[],
  language?: BookNames,
): (card: Verse, answer: string, exact: boolean) => boolean {
  const names = printedNames(cards, language);
  return (card, answer, exact) => {
    insistOnAnswer(answer);
    if (isVerbatim(answer, card)) return true;
    const typed = passageIn(answer, names);
    if (!exact) return card.book === (typed.ok ? typed.value.book : bookIn(answer, names));
    const own = fromOsis(card.osis);
    if (!typed.ok || typed.value.book !== card.book) return false;
    return stretchesOf(typed.value).every((named) =>
      isChapters(named) ? isPrinted(typed.value, card, names) : stretchesOf(own).some((part) => isWithin(named, part)),
    );
  };
}

/** Tells an answer that cannot be read, and so deserves another try, from one that is right or wrong. */
export function answerReader(
  cards: readonly Verse[],
  language: BookNames | undefined,
  say: SayRule,
): (answer: string, exact: boolean) => AnswerReading {
  const names = printedNames(cards, language);
  const faultIn = (answer: string, exact: boolean): Fault | undefined => {
    if (cards.some((card) => isVerbatim(answer, card))) return undefined;
    const typed = passageIn(answer, names);
    if (typed.ok) {
      const isWhole = (card: Verse): boolean => card.book === typed.value.book && isPrinted(typed.value, card, names);
      return exact && stretchesOf(typed.value).some(isChapters) && !cards.some(isWhole) ? 'incomplete' : undefined;
    }
    if (!bookIn(answer, names)) return 'book';
    if (!exact) return undefined;
    return NUMBERS.test(withPlainDigits(answer)) ? 'numbers' : 'incomplete';
  };
  return (answer, exact) => {
    insistOnAnswer(answer);
    const fault = faultIn(answer, exact);
    if (!fault) return { ok: true };
    const suggestions = fault === 'incomplete' ? [] : respellings(answer, names, (each) => faultIn(each, exact));
    const reason = say(`rules.answers.${fault}`, { count: suggestions.length, suggestion: suggestions[0] ?? '' });
    return { ok: false, fault, reason, suggestions };
  };
}

/** The answer with each likely book spelt out and, if they are unclear, its two numbers as chapter and verse. */
function respellings(answer: string, names: BookNames, faultIn: (answer: string) => Fault | undefined): string[] {
  if (answer.trim().length > LONGEST_INPUT) return [];
  const text = withPlainDigits(answer.trim());
  const numbers = NUMBERS.exec(text)?.[0] ?? '';
  const mended = numbers.replace(/^(\d+)\D+(\d+)\D*$/, `$1${names.punctuation?.verse ?? ':'}$2`);
  return likelyBooks(withoutNumbers(text), names).flatMap((book) => {
    // A deck in English has names of its own only for the books that it prints.
    const known = names.books[BOOK_IDS.indexOf(book)] || names.customary ? names : ENGLISH;
    const name = numbers ? referenceName(book, known) : bookName(book, known);
    const tries = [numbers, mended].map((each) => `${name} ${each}`.trim());
    return tries.find((each) => [undefined, 'incomplete'].includes(faultIn(each))) ?? [];
  });
}

export function insistOnAnswer(answer: string): void {
  insist(typeof answer === 'string', 'answer', 'An answer is text, such as "John" or "John 3:16".');
}

function isVerbatim(answer: string, card: Verse): boolean {
  return answer === card.osis || answer.trim().toLowerCase() === card.reference.toLowerCase();
}

function passageIn(answer: string, names: BookNames): ReturnType<typeof parseReference> {
  return parseReference(answer, names, (passages) => passages.slice(0, 1));
}

function isWithin(inner: Stretch, outer: Stretch): boolean {
  return comparePositions(outer.start, inner.start) <= 0 && comparePositions(inner.end, outer.end) <= 0;
}

/** A chapter is the exact answer only for a card of whole chapters. */
function isPrinted(typed: Passage, card: Verse, names: BookNames): boolean {
  const printed = parseReference(card.reference, names);
  return (
    printed.ok && stretchesOf(typed).every((named) => stretchesOf(printed.value).some((part) => isWithin(named, part)))
  );
}

/** The name of a card's book, as the card prints it. A label such as "The Lord's Prayer" has none. */
export function printedBook({ reference }: Verse): string | undefined {
  return NUMBERS.test(reference) ? withoutNumbers(reference) : undefined;
}

function printedNames(cards: readonly Verse[], language: BookNames | undefined): BookNames {
  const printed = BOOK_IDS.map((id) => unique(cards.flatMap((card) => (card.book === id && printedBook(card)) || [])));
  if (language) {
    const labels = printed.map((each) => each.filter((name) => !meaningsOf(name, language).ok));
    return { ...language, books: language.books.map((known, index) => [known, ...at(labels, index)].join('|')) };
  }
  // A card names one Psalm, but players name the book in the plural.
  const psalms = printed[BOOK_IDS.indexOf('Ps')] ?? [];
  psalms.push(...psalms.map((name) => `${name}s`));
  return { ...ENGLISH, books: printed.map((each) => each.join('|')) };
}

/** The book of an answer such as "ii cor" or "Psalm 23". */
function bookIn(answer: string, names: BookNames): BookId | undefined {
  const id = BOOK_IDS.find((book) => book === answer);
  if (id) return id;
  if (answer.trim().length > LONGEST_INPUT) return undefined;
  const meanings = meaningsOf(withoutNumbers(withPlainDigits(answer.trim())), names);
  return meanings.ok ? meanings.value[0]?.book : undefined;
}

function withoutNumbers(reference: string): string {
  return reference.replace(NUMBERS, '').replace(/[^\p{L}\p{M}]+$/u, '');
}
