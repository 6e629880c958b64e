// Whether a saved game can go on with this deck. New wording, another language or an added card does it no harm.
import type { Deck } from './decks.js';
import { quote, RulesError } from './errors.js';
import type { SayRule } from './language.js';
import { hashOf } from './random.js';

/**
 * Any two decks of Bible Cards may have the same ids, which name places; other decks' ids name the cards themselves.
 * It goes by each card's book, since Bibles differ in how they number verses.
 */
export function fingerprintOf(deck: Deck): number | undefined {
  return deck.kind === 'bible-cards' ? hashOf(deck.cards.map(({ id, book }) => `${id} ${book}`).sort()) : undefined;
}

export function insistOnCardsInPlay(
  piles: readonly (readonly string[])[],
  cards: ReadonlyMap<string, string>,
  say: SayRule,
): void {
  for (const pile of piles) {
    const lost = pile.find((id) => !cards.has(id));
    if (lost !== undefined)
      throw new RulesError('deck-changed', say('rules.errors.deckChanged', { card: quote(lost) }));
  }
}
