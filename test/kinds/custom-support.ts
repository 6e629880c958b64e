import { join } from 'node:path';
import { scratch } from '../support/scratch.js';

export const FIELDS = {
  name: 'text',
  cost: 'number',
  effect: 'text',
  passage: 'verse',
  photo: 'picture',
  soil: ['path', 'rock', 'thorn', 'good'],
};
export const SOWER = { name: 'The Sower', cost: 0, soil: 'good', effect: '**Gain** 2 :leaf:.', passage: 'Matt 13:3' };
export const SQUARE_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#f00"/></svg>';

/** The folder of a custom deck. Each card has a line of its own in cards.yaml, from the first. */
export function customDeck(cards: object[], { fields = FIELDS as object, settings = '', files = {} } = {}) {
  const all = {
    'deck.yaml': `kind: custom\ntitle: Parables\nfields: ${JSON.stringify(fields)}\n${settings}`,
    'cards.yaml': cards.map((card) => `- ${JSON.stringify(card)}\n`).join(''),
    ...files,
  };
  return join(scratch(Object.fromEntries(Object.entries(all).map(([name, text]) => [`deck/${name}`, text]))), 'deck');
}
