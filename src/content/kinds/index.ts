import type { DeckKind } from '../../rules/decks.js';
import { readBibleCards } from './bible-cards.js';
import { readCutYourHeart } from './cut-your-heart.js';
import type { Kind } from './kind.js';
import { readLogos66 } from './logos-66.js';
import { readVerseCards } from './verse-cards.js';

/** Every kind of deck: its files, each of which has a schema of the same name, and the reader that checks them. */
export const KINDS: Readonly<Record<DeckKind, Kind>> = {
  'verse-cards': { files: ['cards'], read: readVerseCards },
  'bible-cards': { files: ['cards'], read: readBibleCards },
  'logos-66': { files: ['books', 'objectives'], read: readLogos66 },
  'cut-your-heart': { files: ['hearts', 'swords', 'gold'], read: readCutYourHeart },
};
