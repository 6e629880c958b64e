import type { VerseCardsDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { printVerseCards } from './print.js';
import { readVerseCards } from './read.js';

export const verseCards: Kind<VerseCardsDeck> = {
  name: 'verse-cards',
  files: ['cards'],
  read: readVerseCards,
  print: printVerseCards,
};
