// Whether a saved game can go on with this deck. New wording, another language or an added card does it no harm.
import type { Deck } from './decks.js';
import { quote, RulesError } from './errors.js';
import type { SayRule } from './language.js';
import { hashOf } from './random.js';

/** What the ids in a state do not say of its deck, as one number. */
export function fingerprintOf(deck: Deck): number | undefined {
  // How many copies there are of each card.
  if (deck.kind === 'logos-66') return hashOf(deck.cards.toSorted());
  // These ids name places, which any two decks share. A card goes by its book, since Bibles number verses differently.
  if (deck.kind === 'bible-cards') return hashOf(deck.cards.map(({ id, book }) => `${id} ${book}`).sort());
  return undefined;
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
