import type { BibleCardsDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { printBibleCards } from './print.js';
import { readBibleCards } from './read.js';

export const bibleCards: Kind<BibleCardsDeck> = {
  name: 'bible-cards',
  files: ['cards'],
  read: readBibleCards,
  print: printBibleCards,
};
