import { kindOf } from '../../kinds/index.js';
import type { LoadedDeck } from '../load.js';
import type { PrintedDeck } from './types.js';

export type { PrintedCard } from './types.js';

export function printedCards({ deck, say }: LoadedDeck): PrintedDeck {
  return kindOf(deck).print(deck, say);
}
