import type { DeckSource } from '../../deck/load.js';
import type { CustomDeck } from '../../rules/decks.js';
import { CUSTOM_CARDS } from './fields.js';

export function readCustom({ head, language, fields = {}, list, bible }: DeckSource): CustomDeck {
  const entries = list(CUSTOM_CARDS);
  const cards = entries.give(({ cardId, sound }) =>
    cardId === undefined ? undefined : { id: cardId, copies: 1, front: 'front', back: 'back', ...sound },
  );
  const credit = entries.all.some(({ quoted }) => quoted) ? bible().credit : { language };
  return { ...head, kind: 'custom', ...credit, fields, cards };
}
