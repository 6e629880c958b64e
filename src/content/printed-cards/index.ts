import type { Deck } from '../../rules/decks.js';
import { KINDS } from '../kinds/index.js';
import type { Kind } from '../kinds/kind.js';
import type { PrintedDeck } from './types.js';

export type { PrintedCard } from './types.js';

export function printedCards(deck: Deck): PrintedDeck {
  const kind: Kind = KINDS[deck.kind];
  return kind.print(deck);
}
