import type { Logos66Deck } from '../../rules/decks.js';
import type { Kind } from '../kind.js';
import { printLogos66 } from './print.js';
import { readLogos66 } from './read.js';

export const logos66: Kind<Logos66Deck> = {
  name: 'logos-66',
  files: ['books', 'objectives'],
  read: readLogos66,
  print: printLogos66,
};
