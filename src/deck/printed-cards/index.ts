import { kindOf } from '../../kinds/index.js';
import type { Deck } from '../../rules/decks.js';
import type { PrintedDeck } from './types.js';

export type { PrintedCard } from './types.js';

export function printedCards(deck: Deck): PrintedDeck {
  return kindOf(deck).print(deck);
}
