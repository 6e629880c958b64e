import { expect, test } from 'vitest';
import { waysToComplete } from '../../src/rules/logos-66/ways.js';
import { logosDeck as deck } from './decks.js';
import { cards, game } from './logos-table.js';

const run = { kind: 'run', size: 3 } as const;

test('a run can be completed at either end, as far as the books go', () => {
  expect(waysToComplete(deck, run, ['Mark'])).toEqual([
    [['Matt'], ['Luke']],
    [['Luke'], ['John']],
  ]);
  expect(waysToComplete(deck, run, ['Jude', 'Rev'])).toEqual([[['3John']]]);
  expect(waysToComplete(deck, run, ['Mark', 'Mark'])).toEqual([]);
});

test('a combination that lacks one card wants every book that would do', () => {
  const wanted = (hand: string) => game.nearestLaydown({ needs: [run] }, cards(hand))?.combinations[0]?.wanted;
  expect(wanted('Mark Luke')).toEqual([['Matt', 'John']]);
  expect(wanted('Mark John')).toEqual([['Luke']]);
});
