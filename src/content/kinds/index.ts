import type { Deck, DeckKind } from '../../rules/decks.js';
import { unique } from '../../rules/lists.js';
import { printBibleCards } from '../printed-cards/bible-cards.js';
import { printCutYourHeart } from '../printed-cards/cut-your-heart.js';
import { printLogos66 } from '../printed-cards/logos-66.js';
import { printVerseCards } from '../printed-cards/verse-cards.js';
import { readBibleCards } from './bible-cards.js';
import { readCutYourHeart } from './cut-your-heart.js';
import type { Kind } from './kind.js';
import { readLogos66 } from './logos-66.js';
import { readVerseCards } from './verse-cards.js';

/** Every kind of deck. Its files have schemas of the same names, and its look is in `templates/<kind>`. */
export const KINDS: { readonly [Name in DeckKind]: Kind<Extract<Deck, { kind: Name }>> } = {
  'verse-cards': { files: ['cards'], read: readVerseCards, print: printVerseCards },
  'bible-cards': { files: ['cards'], read: readBibleCards, print: printBibleCards },
  'logos-66': { files: ['books', 'objectives'], read: readLogos66, print: printLogos66 },
  'cut-your-heart': { files: ['hearts', 'swords', 'gold'], read: readCutYourHeart, print: printCutYourHeart },
};

/** The files that a deck of any kind may have, without `.yaml`. */
export const FILE_NAMES: readonly string[] = unique(['deck', ...Object.values(KINDS).flatMap(({ files }) => files)]);
