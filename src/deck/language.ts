import type { Deck } from '../rules/decks.js';

/** A deck without verses is in English. */
export function languageOf(deck: Deck): string {
  return 'language' in deck ? deck.language : 'en';
}
