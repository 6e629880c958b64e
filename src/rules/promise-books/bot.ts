import { findCard, type RankedCards } from '../bible-cards.js';
import { insistOnTurn } from '../engine.js';
import { at } from '../lists.js';
import type { PromiseBooksMove, PromiseBooksView } from './types.js';
import { bookWinner, compareCards } from './winner.js';

/** Leads low, overtakes an opponent as cheaply as it can, and otherwise throws its lowest card. */
export function promiseBooksBot<Id extends string>(
  cards: RankedCards<Id>,
  view: PromiseBooksView<Id>,
): PromiseBooksMove<Id> {
  insistOnTurn(view, 'promise-books');
  const compare = (a: Id, b: Id): number => compareCards(findCard(cards, a), findCard(cards, b));
  const hand = view.hand.toSorted(compare);
  const lowest = at(hand, 0);
  if (view.book.length === 0) return { type: 'play', card: lowest };
  const played = view.book.map((play) => play.card);
  const ahead = at(view.book, bookWinner(cards, played));
  const partnerAhead = view.teams.some((team) => team.includes(view.player) && team.includes(ahead.player));
  const overtaking = partnerAhead ? undefined : hand.find((card) => compare(card, ahead.card) > 0);
  return { type: 'play', card: overtaking ?? lowest };
}
