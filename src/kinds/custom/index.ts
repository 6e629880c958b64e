import { VERSE_SETTINGS } from '../../deck/common-fields.js';
import type { CustomDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { CUSTOM_CARDS, SETTINGS } from './fields.js';
import { printCustom } from './print.js';
import { readCustom } from './read.js';

const STARTER = {
  'deck.yaml': `#
# The deck's name and settings. The cards are in cards.yaml. Run \`versedeck check\` after a change.

format: 1
kind: custom
title: My Cards
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow; \`own\` for those of your own Bible's files

# What a card may have. Rename, add and delete as you wish. Each is text, number, verse, picture, colour, symbol or
# flag; or a list of choices, such as "soil: [path, rock, thorn, good]". \`versedeck init . --schemas\` then tells your
# editor's completion of them.
fields:
  name: text
  picture: picture
  description: text
  passage: verse
`,
  'cards.yaml': `#
# \`versedeck add\` and \`versedeck import\` write the cards here. To type one yourself, delete any [] below, and
# write a line such as "- { name: The Sower, passage: Matthew 13:3, copies: 4 }". Any field may be left out.

[]
`,
};

export const custom: Kind<CustomDeck> = {
  name: 'custom',
  about: 'A deck of your own design, whose cards have the fields that you declare.',
  settings: { ...VERSE_SETTINGS, ...SETTINGS },
  lists: [CUSTOM_CARDS],
  starter: STARTER,
  read: readCustom,
  print: printCustom,
  rulebook: () => import('./rulebook.js'),
  pages: () => import('./pages.js'),
  typeOf: ({ cards }) => ({ name: 'CustomDeck', ids: { CardId: cards } }),
};
