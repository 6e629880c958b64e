import type { CutYourHeartDeck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { printCutYourHeart } from './print.js';
import { readCutYourHeart } from './read.js';

export const cutYourHeart: Kind<CutYourHeartDeck> = {
  name: 'cut-your-heart',
  files: ['hearts', 'swords', 'gold'],
  read: readCutYourHeart,
  print: printCutYourHeart,
};
