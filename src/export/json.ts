import type { Deck } from '../rules/decks.js';

/** An object from each deck's id to the deck. */
export function decksJson(decks: readonly Deck[]): string {
  return jsonText(Object.fromEntries(decks.map((deck) => [deck.id, deck])));
}

/** The text of a JSON file that people may read. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
