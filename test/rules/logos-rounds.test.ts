import { describe, expect, test } from 'vitest';
import { expectRefusal } from './decks.js';
import {
  add,
  deal,
  discard,
  draw,
  game,
  holding,
  idle,
  laidDown,
  layingDown,
  seen,
  takeDiscard,
} from './logos-table.js';
import { botStates, eventsOf, playAll } from './play.js';

const ended = (state) => eventsOf(game, state, 'round-ended')[0];

/** All three lay down in turn. Player 0 then goes out, and the others are left with these cards. */
const playerZeroOut = (left: string[], options = {}, fields = {}) =>
  playAll(game, laidDown([0, 1, 2], ['Acts', ...left], options, fields), draw, add('Acts', 0), discard('Rev'));

describe('the end of a round', () => {
  const over = playAll(game, laidDown([0, 2], ['Acts', '', 'Jude']), draw, add('Acts', 0), discard('Rev'));

  test('comes as soon as a player discards their last card', () => {
    expect(ended(over)).toEqual({ type: 'round-ended', out: 0, advanced: [0, 2], points: null });
    expect(game.legalMoves(over)).toEqual([deal]);
    expectRefusal(() => playAll(game, over, draw), 'phase', 'over');
    expectRefusal(() => playAll(game, holding(['', '']), deal), 'phase');
  });

  test('a player who adds their last card goes out without a discard', () => {
    const state = { ...laidDown([0], ['Acts', '']), pile: ['Matt'] };
    expect(ended(playAll(game, state, draw, add('Acts', 0), add('Matt', 0)))).toMatchObject({ out: 0 });
  });

  test('a player whose lay-down leaves one card goes out with that discard', () => {
    expect(ended(playAll(game, holding(['', '']), ...layingDown(0)))).toMatchObject({ out: 0 });
  });

  test('those who laid down move on, the others stay, and everyone can see how far each has come', () => {
    const next = playAll(game, over, deal);
    expect([0, 1, 2].map((player) => seen(next, player).objective.id)).toEqual(['A2', 'A1', 'A2']);
    expect(seen(next, 1).completed).toEqual([1, 0, 1]);
  });

  test('all 90 cards are gathered and dealt again, and the new starter may take the turned-up card', () => {
    const next = playAll(game, over, deal);
    expect(seen(next)).toMatchObject({ round: 2, handSizes: [10, 10, 10], pileSize: 59, table: [], laidDown: [] });
    expect(game.legalMoves(next)).toContainEqual(takeDiscard);
  });

  test('whoever started a round deals the next, and the player on their left starts it', () => {
    const states = botStates(game, game.start({ players: 3, seed: 1 }));
    const dealers = states.flatMap((state, index) => (state.phase === 'round-over' ? index : [])).slice(0, 4);
    expect(dealers.map((index) => game.toMove(states[index]))).toEqual([0, 1, 2, 0]);
    expect(dealers.map((index) => game.toMove(states[index + 1]))).toEqual([1, 2, 0, 1]);
  });
});

describe('a round that cannot end', () => {
  // With one card to go round, every draw finds the pile empty.
  const stuck = (options = {}) => ({ ...laidDown([0], ['Acts Jude Jude', ''], options), pile: [], discards: ['Rev'] });

  test('stops with nobody out at the third draw that finds the pile empty; advancing and scoring go as usual', () => {
    const state = playAll(game, stuck({ scoring: true }), ...idle, ...idle);
    expect(seen(state).phase).toBe('draw');
    expect(ended(playAll(game, state, draw))).toMatchObject({ out: null, advanced: [0], points: [3, 10] });
  });

  test('the count begins again when a card is added or a player lays down', () => {
    const added = playAll(game, stuck(), draw, add('Acts', 0), discard('Rev'), ...idle, ...idle);
    const laid = playAll(
      game,
      { ...stuck(), hands: holding(['', 'Jude']).hands },
      ...idle,
      ...layingDown(1),
      ...idle,
      ...idle,
    );
    for (const state of [added, laid]) expect(ended(playAll(game, state, draw))).toMatchObject({ out: null });
  });
});

describe('victory', () => {
  const winners = (completed, left) => game.result(playerZeroOut(left, {}, { completed }))?.winners;

  test('needs Objective 5', () => expect(winners([3, 3, 3], ['Jude', 'Jude'])).toBeUndefined());

  test('laying down Objective 5 does not stop the round, and others may lay it down too', () => {
    const state = laidDown([0, 1], ['Acts', 'Jude'], {}, { completed: [4, 4] });
    expect(game.result(state)).toBeNull();
    expect(seen(state)).toMatchObject({ phase: 'draw', laidDown: [0, 1] });
  });

  test('the only player to complete it wins, even if another went out; the scores are objectives completed', () => {
    const end = playerZeroOut(['Jude', 'Jude Jude'], {}, { completed: [3, 0, 4] });
    expect(game.result(end)).toEqual({ winners: [2], scores: [4, 1, 5] });
  });

  test('being on Objective 5 is not enough without laying it down', () => {
    expect(game.result(playAll(game, holding(['', ''], {}, { completed: [0, 4] }), ...layingDown(0)))).toBeNull();
  });

  test('of several, the one with the fewest cards wins, and one who went out has none', () => {
    expect(winners([0, 4, 4], ['Jude Jude', 'Jude'])).toEqual([2]);
    expect(winners([4, 4, 4], ['Jude', 'Jude'])).toEqual([0]);
  });

  test('with equally few, the one who laid it down first wins, whatever their seat', () => {
    expect(winners([0, 4, 4], ['Jude', 'Jude'])).toEqual([1]);
    const start = laidDown([0, 2], ['Acts', 'Jude', 'Jude'], {}, { completed: [0, 4, 4] });
    const end = playAll(game, start, ...idle, ...layingDown(1), ...idle, draw, add('Acts', 0), discard('Rev'));
    expect(game.result(end)?.winners).toEqual([2]);
  });

  test('a round with nobody out can win the game', () => {
    const stuck = { ...laidDown([1], ['', 'Jude'], {}, { completed: [0, 4] }), pile: [], discards: ['Rev'] };
    expect(game.result(playAll(game, stuck, ...idle, ...idle, draw))?.winners).toEqual([1]);
  });

  test('outside Scoring Mode, points decide nothing and are not shown', () => {
    const end = playerZeroOut(['Jude', 'Jude Jude'], {}, { completed: [0, 4, 4], points: [0, 50, 0] });
    expect(seen(end)).toMatchObject({ points: null, result: { winners: [1] } });
  });
});

describe('Scoring Mode', () => {
  const result = (completed, points, left) =>
    game.result(playerZeroOut(left, { scoring: true }, { completed, points }));

  test('going out is 0, a lay-down is 1 for each card left, special or not, and no lay-down is 10', () => {
    const start = laidDown([0, 1], ['Acts', 'Jude wild persecution sola-scriptura', ''], { scoring: true });
    const over = playAll(game, { ...start, points: [1, 2, 3] }, draw, add('Acts', 0), discard('Rev'));
    expect(ended(over).points).toEqual([0, 4, 10]);
    expect(seen(playAll(game, over, deal)).points).toEqual([1, 6, 13]);
  });

  test('the only player to complete Objective 5 wins, whatever the points, which are the scores', () => {
    expect(result([3, 4, 0], [0, 40, 0], ['Jude', 'Jude'])).toEqual({ winners: [1], scores: [0, 41, 1] });
  });

  test('of several, one who went out wins', () => {
    expect(result([4, 4, 4], [40, 0, 0], ['Jude', 'Jude'])?.winners).toEqual([0]);
  });

  test('if none of them went out, the fewest points win, and not the fewest cards', () => {
    expect(result([0, 4, 4], [0, 20, 10], ['Jude', 'Jude Jude'])?.winners).toEqual([2]);
  });

  test("the last round's points count", () => {
    expect(result([0, 4, 4], [0, 10, 11], ['Jude Jude Jude', 'Jude'])?.winners).toEqual([2]);
  });

  test('equal points go to fewer cards, and then to the first to lay down', () => {
    expect(result([0, 4, 4], [0, 10, 11], ['Jude Jude', 'Jude'])?.winners).toEqual([2]);
    expect(result([0, 4, 4], [0, 10, 10], ['Jude', 'Jude'])?.winners).toEqual([1]);
  });

  test('a table with real cards can ask for the points and the winner', () => {
    expect([true, false].map((laid) => game.roundPoints({ laidDown: laid, cardsLeft: 3 }))).toEqual([3, 10]);
    const finishers = [
      { name: 'first', cardsLeft: 1, points: 9 },
      { name: 'second', cardsLeft: 2, points: 8 },
    ];
    expect(game.pickWinner(finishers)?.name).toBe('first');
    expect(game.pickWinner(finishers, { scoring: true })?.name).toBe('second');
    expect(game.pickWinner([])).toBeNull();
    expectRefusal(() => game.pickWinner([{ cardsLeft: 1 }], { scoring: true }), 'points');
    expectRefusal(() => game.roundPoints({ laidDown: true, cardsLeft: -1 }), 'cardsLeft');
  });
});
