import { jsonText } from '../core/records.js';
import type { Deck } from '../rules/decks.js';

/** An object from each deck's id to the deck. */
export function decksJson(decks: readonly Deck[]): string {
  return jsonText(Object.fromEntries(decks.map((deck) => [deck.id, deck])));
}
