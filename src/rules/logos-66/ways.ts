import type { Logos66Deck, Need } from '../decks.js';
import { at } from '../lists.js';
import type { Book } from './cards.js';
import { patternsOf } from './needs.js';

/** Every way to complete a combination that holds `books`: for each card that it then lacks, the books that would do. */
export function waysToComplete(deck: Logos66Deck, need: Need, books: readonly Book[]): Book[][][] {
  return patternsOf(deck, need).flatMap((pattern) => {
    const open = pattern.map((slot) => slot.map((place) => at(deck.books, place).id));
    // A pattern's slots are all one pool, or all different books, so the first that fits is as good as any.
    for (const book of books) {
      const slot = open.findIndex((fitting) => fitting.includes(book));
      if (slot < 0) return [];
      open.splice(slot, 1);
    }
    return [open];
  });
}
