import { VERSE_SETTINGS } from '../../deck/common-fields.js';
import type { BibleCardsDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { edits } from './edits.js';
import { BIBLE_CARDS, CATEGORY_SIZES, RANKED_CATEGORIES } from './fields.js';
import { printBibleCards, printSample } from './print.js';
import { readBibleCards } from './read.js';

export const bibleCards: Kind<BibleCardsDeck> = {
  name: 'bible-cards',
  about: 'Bible Cards: 66 cards, one from each book, in cards.yaml.',
  settings: VERSE_SETTINGS,
  lists: [RANKED_CATEGORIES, BIBLE_CARDS],
  unfinished: ['missing-book', 'numbering-gap', 'undealable-hand'],
  edits,
  table: { mostCategories: CATEGORY_SIZES.length },
  read: readBibleCards,
  print: printBibleCards,
  printSample,
  rulebook: () => import('./rulebook.js'),
  pages: () => import('./pages.js'),
  simulation: () => import('./simulate.js'),
  typeOf: ({ cards, categories }) => ({ name: 'BibleCardsDeck', ids: { CardId: cards, CategoryId: categories } }),
};
