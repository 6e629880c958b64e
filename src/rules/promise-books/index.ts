import { rankCards } from '../bible-cards.js';
import type { BibleCardsDeck } from '../decks.js';
import { bookWinner } from './winner.js';

export interface PromiseBooks<Id extends string = string> {
  /** The index of the card that wins the book. */
  bookWinner(cards: readonly Id[]): number;
}

export function promiseBooks<Id extends string>(deck: BibleCardsDeck<Id>): PromiseBooks<Id> {
  const cards = rankCards(deck);
  return { bookWinner: (ids) => bookWinner(cards, ids) };
}
