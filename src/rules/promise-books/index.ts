import { rankCards } from '../bible-cards.js';
import type { BibleCardsDeck } from '../decks.js';
import { promiseBooksBot } from './bot.js';
import { type PromiseBooksGame, promiseBooksGame } from './game.js';
import type { PromiseBooksMove, PromiseBooksView } from './types.js';
import { bookWinner } from './winner.js';

export interface PromiseBooks<Id extends string = string> extends PromiseBooksGame<Id> {
  /** The index of the card that wins the book. */
  bookWinner(cards: readonly Id[]): number;
  /** A move for the player who must act, from their view. */
  bot(view: PromiseBooksView<Id>): PromiseBooksMove<Id>;
}

export function promiseBooks<Id extends string>(deck: BibleCardsDeck<Id>): PromiseBooks<Id> {
  const cards = rankCards(deck);
  return {
    ...promiseBooksGame(cards),
    bookWinner: (ids) => bookWinner(cards, ids),
    bot: (view) => promiseBooksBot(cards, view),
  };
}
