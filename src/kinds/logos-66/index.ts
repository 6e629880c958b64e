import type { Logos66Deck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { edits } from './edits.js';
import { BOOK_CATEGORIES, BOOKS, GROUPS, OBJECTIVES, SETTINGS, SPECIALS } from './fields.js';
import { printLogos66 } from './print.js';
import { readLogos66 } from './read.js';

export const logos66: Kind<Logos66Deck> = {
  name: 'logos-66',
  about: 'Logos 66: books.yaml and objectives.yaml.',
  settings: SETTINGS,
  lists: [BOOK_CATEGORIES, GROUPS, SPECIALS, BOOKS, OBJECTIVES.A, OBJECTIVES.B],
  unfinished: ['missing-book'],
  edits,
  read: readLogos66,
  print: printLogos66,
  rulebook: () => import('./rulebook.js'),
  pages: () => import('./pages.js'),
  simulation: async () => ({ ...(await import('./simulate.js')), ...(await import('./play-objective.js')) }),
  typeOf: ({ categories, groups, objectives: { A, B } }) => ({
    name: 'Logos66Deck',
    ids: { CategoryId: categories, GroupId: groups, ObjectiveId: [...A, ...B] },
  }),
};
