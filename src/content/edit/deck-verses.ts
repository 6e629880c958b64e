import type { Deck, Verse } from '../../rules/decks.js';

/** The cards of a deck that carry a verse. */
export function versesOf(deck: Deck): readonly (Verse & { readonly id: string })[] {
  if (deck.kind === 'cut-your-heart') return [...deck.swords, ...deck.gold];
  return deck.kind === 'logos-66' ? [] : deck.cards;
}
