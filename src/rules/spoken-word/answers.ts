import { BOOK_IDS, type BookId, type BookNames, ENGLISH } from '../books.js';
import type { Verse } from '../decks.js';
import { insist } from '../errors.js';
import { comparePositions, parseBook, parseReference } from '../references.js';

const LONGEST_ANSWER = 120;

export type AnswerChecker = (card: Verse, answer: string, exact: boolean) => boolean;

/** Judges typed answers. A book may be named in English, or as these cards print it. */
export function answerChecker(cards: readonly Verse[]): AnswerChecker {
  const names = printedNames(cards);
  return (card, answer, exact) => {
    insist(typeof answer === 'string', 'answer', 'An answer is text, such as "John" or "John 3:16".');
    const typed = parseReference(answer, names);
    if (!exact) return card.book === (typed.ok ? typed.value.book : bookIn(answer, names));
    const own = parseReference(card.osis);
    if (!typed.ok || !own.ok || typed.value.book !== card.book) return false;
    return (
      comparePositions(own.value.start, typed.value.start) <= 0 && comparePositions(typed.value.end, own.value.end) <= 0
    );
  };
}

function printedNames(cards: readonly Verse[]): BookNames {
  const printed = new Map(cards.map((card) => [card.book, withoutNumbers(card.reference)]));
  // A card names one Psalm, but players name the book in the plural.
  const psalm = printed.get('Ps');
  if (psalm) printed.set('Ps', `${psalm}|${psalm}s`);
  return { ...ENGLISH, books: BOOK_IDS.map((id) => printed.get(id) ?? '') };
}

/** The book of an answer such as "ii cor" or "Psalm 23". */
function bookIn(answer: string, names: BookNames): BookId | undefined {
  const id = BOOK_IDS.find((book) => book === answer);
  if (id) return id;
  if (answer.trim().length > LONGEST_ANSWER) return undefined;
  const book = parseBook(withoutNumbers(answer.trim()), names);
  return book.ok ? book.value : undefined;
}

function withoutNumbers(reference: string): string {
  return reference.replace(/\P{L}+$/u, '');
}
