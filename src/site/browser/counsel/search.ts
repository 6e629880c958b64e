import { BOOK_IDS } from '../../../rules/books.js';
import type { Sword } from '../../../rules/decks.js';
import { answerChecker } from '../../../rules/spoken-word.js';

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Chapter and verse, from the end of a reference. */
function numbersOf(reference: string): string {
  return plain(reference.replace(/^.*\p{L}/u, ''));
}

export function inBibleOrder(swords: readonly Sword[]): Sword[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return swords.toSorted(
    (a, b) => BOOK_IDS.indexOf(a.book) - BOOK_IDS.indexOf(b.book) || collator.compare(a.osis, b.osis),
  );
}

/** Finds swords by as much of a reference as has been typed, or failing that by words of the verse. */
export function swordFinder(swords: readonly Sword[]): (typed: string) => Sword[] {
  const names = answerChecker(swords);
  return (typed) => {
    const query = plain(typed);
    const tests: readonly ((sword: Sword) => boolean)[] = [
      (sword) =>
        names(sword, typed, true) ||
        (names(sword, typed, false) && numbersOf(sword.reference).startsWith(numbersOf(typed))),
      (sword) => ` ${plain(sword.reference)}`.includes(` ${query}`),
      (sword) => query.split(' ').every((word) => ` ${plain(sword.text)}`.includes(` ${word}`)),
    ];
    return tests.map((test) => swords.filter(test)).find((found) => found.length > 0) ?? [];
  };
}
