import { describe, expect, test } from 'vitest';
import { promiseBooks } from '../../src/rules/index.js';
import { bibleDeck, expectRefusal, ids } from './decks.js';
import { botStates, eventsOf, playAll, rigged } from './play.js';

const game = promiseBooks(bibleDeck);
const table = (hands: string[], options = {}) =>
  rigged(game, { players: hands.length, ...options }, { hands: hands.map(ids) });
const play = (state, cards) => playAll(game, state, ...ids(cards).map((card) => ({ type: 'play', card })));

describe('the deal', () => {
  test('three to five play', () => {
    for (const players of [2, 6]) expectRefusal(() => game.start({ players, seed: 1 }), 'players', 'from 3 to 5');
  });

  test.each([
    [3, 16],
    [4, 16],
    [5, 12],
  ])('%i players get %i cards each, and play until all are gone; the rest are never seen', (players, size) => {
    const start = game.start({ players, seed: 1 });
    expect(game.view(start, 0).handSizes).toEqual(new Array(players).fill(size));
    const end = game.view(botStates(game, start).at(-1), 0);
    expect(end.handSizes).toEqual(new Array(players).fill(0));
    expect(end.taken).toHaveLength(players * size);
    expect(end.booksWon.reduce((a, b) => a + b)).toBe(size);
  });
});

describe('a book', () => {
  const start = table(['F5 M1', 'F9 L12', 'P1 M2']);

  test('is one card from each player, clockwise from player 0', () => {
    expect([start, play(start, 'F5'), play(start, 'F5 F9')].map(game.toMove)).toEqual([0, 1, 2]);
    expect(game.view(play(start, 'F5 F9'), 2).book).toEqual([
      { player: 0, card: 'faith-5' },
      { player: 1, card: 'faith-9' },
    ]);
    expectRefusal(() => play(start, 'F9'), 'card-not-held', 'faith-9');
  });

  test('takes any card, since nobody has to follow the category that was led', () => {
    expect(game.legalMoves(play(start, 'F5')).map(({ card }) => card)).toEqual(ids('F9 L12'));
  });

  test('goes to the best card, whose player leads the next', () => {
    const state = play(start, 'F5 L12 M2');
    expect(eventsOf(game, state, 'book-won')).toMatchObject([{ player: 1 }]);
    expect(game.view(state, 0)).toMatchObject({ toMove: 1, book: [], booksWon: [0, 1, 0] });
    expect(eventsOf(game, play(state, 'F9 P1 M1'), 'book-won')).toMatchObject([{ player: 2 }]);
  });
});

describe('winning', () => {
  test('the player with the most books wins', () => {
    const end = play(table(['F1 F2', 'P1 P2', 'L1 L2']), 'F1 P1 L1 P2 L2 F2');
    expect(game.result(end)).toEqual({ winners: [1], scores: [0, 2, 0] });
  });

  test('equal totals share the win', () => {
    const end = play(table(['F1 F9', 'P1 M2', 'L1 L2']), 'F1 P1 L1 M2 L2 F9');
    expect(game.result(end)).toEqual({ winners: [0, 1], scores: [1, 1, 0] });
  });

  test("partners' books add up, and they win together", () => {
    const teams = [
      [0, 2],
      [1, 3],
    ];
    const start = table(['P1 F1 F2', 'M1 P2 M3', 'L1 L2 P3', 'M4 M5 M6'], { teams });
    const end = play(start, 'P1 M1 L1 M4 F1 P2 L2 M5 M3 P3 M6 F2');
    expect(game.view(end, 0).booksWon).toEqual([1, 1, 1, 0]);
    expect(game.result(end)).toEqual({ winners: [0, 2], scores: [2, 1, 2, 1] });
  });

  test.each([[[[0, 1, 2]]], [[[0, 1], [1]]], [[[0], [1]]], [[[0, 1, 2], []]], [[[0], [1, 3]]], [[0, 1, 2]], ['012']])(
    'teams name each player once, which %j does not',
    (teams: any) => expectRefusal(() => game.start({ players: 3, seed: 1, teams }), 'teams'),
  );
});

test('the bot overtakes an opponent with its cheapest card, and never its partner', () => {
  const hands = ['F9', 'M1', 'M2 L10 P5'];
  const choice = (options) => game.bot(game.view(play(table(hands, options), 'F9 M1'), 2)).card;
  expect(choice({})).toBe('love-10');
  expect(choice({ teams: [[0, 2], [1]] })).toBe('mercy-2');
});
