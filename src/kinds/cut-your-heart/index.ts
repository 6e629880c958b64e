import { VERSE_SETTINGS } from '../../deck/common-fields.js';
import type { CutYourHeartDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { edits } from './edits.js';
import { GOLD, HEARTS, SETTINGS, SWORDS } from './fields.js';
import { printCutYourHeart, printSample } from './print.js';
import { readCutYourHeart } from './read.js';
import { table } from './table.js';

export const cutYourHeart: Kind<CutYourHeartDeck> = {
  name: 'cut-your-heart',
  about: 'Cut Your Heart: hearts.yaml, swords.yaml and gold.yaml.',
  settings: { ...VERSE_SETTINGS, ...SETTINGS },
  lists: [HEARTS, SWORDS, GOLD],
  unfinished: ['too-few-hearts', 'too-few-swords', 'heart-short-of-swords', 'sword-without-heart', 'gold-count'],
  edits,
  table,
  read: readCutYourHeart,
  print: printCutYourHeart,
  printSample,
  rulebook: () => import('./rulebook.js'),
  pages: () => import('./pages.js'),
  simulation: () => import('./simulate.js'),
  typeOf: ({ hearts, swords }) => ({ name: 'CutYourHeartDeck', ids: { HeartId: hearts, SwordId: swords } }),
};
