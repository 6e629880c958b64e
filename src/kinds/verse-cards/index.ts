import { CATEGORIES, VERSE_SETTINGS } from '../../deck/common-fields.js';
import type { VerseCardsDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { SETTINGS, VERSE_CARDS } from './fields.js';
import { printSample, printVerseCards } from './print.js';
import { readVerseCards } from './read.js';

export const verseCards: Kind<VerseCardsDeck> = {
  name: 'verse-cards',
  about: 'Your own deck of any size, in cards.yaml.',
  settings: { ...VERSE_SETTINGS, ...SETTINGS },
  lists: [CATEGORIES, VERSE_CARDS],
  read: readVerseCards,
  print: printVerseCards,
  printSample,
  rulebook: () => import('./rulebook.js'),
  typeOf: ({ cards, categories }) => ({ name: 'VerseCardsDeck', ids: { CardId: cards, CategoryId: categories } }),
};
