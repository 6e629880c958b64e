import type { Deck } from '../../rules/decks.js';
import { printBibleCards } from './bible-cards.js';
import { printCutYourHeart } from './cut-your-heart.js';
import { printLogos66 } from './logos-66.js';
import type { PrintedDeck } from './types.js';
import { printVerseCards } from './verse-cards.js';

export type { PrintedCard, PrintedDeck } from './types.js';

export function printedCards(deck: Deck): PrintedDeck {
  switch (deck.kind) {
    case 'bible-cards':
      return printBibleCards(deck);
    case 'logos-66':
      return printLogos66(deck);
    case 'cut-your-heart':
      return printCutYourHeart(deck);
    case 'verse-cards':
      return printVerseCards(deck);
  }
}
