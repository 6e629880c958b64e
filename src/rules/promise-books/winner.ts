import { findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import { insist } from '../errors.js';

/** Positive when `a` takes a book from `b`: a Promise card first, then the number, then the category. */
export function compareCards(a: RankedCard, b: RankedCard): number {
  return +a.promise - +b.promise || a.number - b.number || a.categoryRank - b.categoryRank;
}

export function bookWinner(cards: RankedCards, ids: readonly string[]): number {
  const book = findCards(cards, ids);
  insist(book.length > 0, 'empty-book', 'A book needs at least one card.');
  return book.indexOf(book.reduce((winner, card) => (compareCards(card, winner) > 0 ? card : winner)));
}
