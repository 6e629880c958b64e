import type { Deck, Verse } from '../../rules/decks.js';
import { Refusal } from './types.js';

/** The cards of a deck that carry a verse. */
export function versesOf(deck: Deck): readonly (Verse & { readonly id: string })[] {
  if (deck.kind === 'cut-your-heart') return [...deck.swords, ...deck.gold];
  return deck.kind === 'logos-66' ? [] : deck.cards;
}

/** A change to a card cannot turn a sword into a Gold Card, or the other way round. */
export function wrongSort(deck: Deck, { osis, reference }: Verse, sort: 'sword' | 'Gold Card'): Refusal | undefined {
  if (deck.kind !== 'cut-your-heart') return undefined;
  const actual = deck.gold.some((card) => card.osis === osis) ? 'Gold Card' : 'sword';
  if (actual === sort) return undefined;
  const hint = `Choose another verse, or first take that ${actual} out with \`versedeck remove\`.`;
  return new Refusal('different-cards', `${reference} is a ${actual} already, and cannot be a ${sort} too.`, hint);
}
