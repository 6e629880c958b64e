// It needs no tool, but is too slow for `npm test`, which tries a sample of the counts.
import { expect, it } from 'vitest';
import { faultsOf, nameOf, SETUPS, taggedCards } from '../print/paper-model.js';

it.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('imposes 1 to 200 cards on %s', (_, setup) => {
  const cards = taggedCards(200, setup.card, setup.bleed);
  expect(cards.flatMap((_card, last) => faultsOf(cards.slice(0, last + 1), setup))).toEqual([]);
});
