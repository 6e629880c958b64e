import type { Logos66Deck, Need } from '../decks.js';
import { at } from '../lists.js';
import { bookOf, isWild, type PlayedCard, placeOf } from './cards.js';
import { findGroup, poolsOf } from './patterns.js';
import type { LearningPrompt, TableCombination } from './types.js';

/** Puts cards that are known to fit the need on the table. */
export function toCombination(
  deck: Logos66Deck,
  owner: number,
  need: Need,
  played: readonly PlayedCard[],
): TableCombination {
  const place = (card: PlayedCard): number => placeOf(deck, bookOf(card));
  const cards = played.map(plainCard).sort((a, b) => place(a) - place(b));
  const first = place(at(cards, 0));
  const open =
    need.kind === 'run' ? [first - 1, first + cards.length] : poolsOf(deck, need).find((pool) => pool.includes(first));
  return { owner, need: { ...need }, cards, accepts: (open ?? []).flatMap((book) => deck.books[book]?.id ?? []) };
}

/** A copy that shares nothing with the caller's move. */
export function plainCard(card: PlayedCard): PlayedCard {
  return isWild(card) ? { wild: card.wild } : card;
}

export function learningPrompts(
  deck: Logos66Deck,
  { need, cards }: TableCombination,
  combination: number,
): LearningPrompt[] {
  const books = cards.map((card) => at(deck.books, placeOf(deck, bookOf(card))));
  const prompts: LearningPrompt[] = [{ type: 'read-names', combination, names: books.map((book) => book.name) }];
  if (need.kind === 'run') {
    prompts.push({
      type: 'state-chapters',
      combination,
      books: books.map(({ name, chapters }) => ({ name, chapters })),
    });
  }
  const group = need.kind === 'group' && findGroup(deck, need.of ?? at(books, 0).category);
  if (group) prompts.push({ type: 'name-category', combination, name: group.name });
  return prompts;
}
