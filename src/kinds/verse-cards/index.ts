import { CATEGORIES, VERSE_SETTINGS } from '../../deck/common-fields.js';
import type { VerseCardsDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { SETTINGS, VERSE_CARDS } from './fields.js';
import { printSample, printVerseCards } from './print.js';
import { readVerseCards } from './read.js';

const STARTER = {
  'deck.yaml': `#
# The deck's name and settings. The cards are in cards.yaml. Run \`versedeck check\` after a change.

format: 1
kind: verse-cards
title: My Verses
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow; \`own\` for those of your own Bible's files
back: plain # plain, category, or reference for flash cards
`,
  'cards.yaml': `#
# \`versedeck add\` and \`versedeck import\` write the cards here. To type one yourself, delete any [] below, and
# write a line such as "- ref: John 3:16". The words and the red letters are filled in for you.

[]
`,
};

export const verseCards: Kind<VerseCardsDeck> = {
  name: 'verse-cards',
  about: 'Your own deck of any size, in cards.yaml.',
  settings: { ...VERSE_SETTINGS, ...SETTINGS },
  lists: [CATEGORIES, VERSE_CARDS],
  starter: STARTER,
  read: readVerseCards,
  print: printVerseCards,
  printSample,
  rulebook: () => import('./rulebook.js'),
  pages: () => import('./pages.js'),
  typeOf: ({ cards, categories }) => ({ name: 'VerseCardsDeck', ids: { CardId: cards, CategoryId: categories } }),
};
