import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutYourHeart, logos66, promiseBooks, promiseHands, RulesError, spokenWord } from '../../src/rules/index.js';
import { bibleDeck, expectRefusal, heartDeck, logosDeck } from './decks.js';
import { GAMES } from './games.js';
import { botStates, sorted } from './play.js';

// biome-ignore format: a table
const ODDITIES = [
  undefined, null, true, -1, 0, 1, 1.5, 99, Number.NaN, Infinity, 3n, Symbol('odd'), () => 1, '', '0', 'wild',
  'constructor', '__proto__', 'x'.repeat(10_000), [], [[]], [null], new Array(3), [new Array(2)], {}, { wild: null },
  { wild: 'Gen' }, { length: 5 }, Object.create(null), JSON.parse('{"__proto__": {"type": "pass"}}'),
];
const oddity = fc.constantFrom(...ODDITIES);

/** The value with one part of it, at any depth, replaced. */
function spoilt(value, path: number[], replacement) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (path.length === 0 || keys.length === 0) return replacement;
  const key = keys[path[0]! % keys.length]!;
  const part = { [key]: spoilt(value[key], path.slice(1), replacement) };
  return Array.isArray(value) ? Object.assign([...value], part) : { ...value, ...part };
}

/** The result, or undefined after a refusal. Anything else that is thrown fails the test. */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof RulesError) || !/^[a-zA-Z-]+$/.test(error.rule)) throw error;
    if (!/^.{10,400}\.$/.test(error.message) || error.message.includes('[object')) throw error;
    return undefined;
  }
}

const path = fc.array(fc.nat(11), { maxLength: 4 });

describe.each(GAMES)('$name', ({ game, options, deck, cards }) => {
  const valid = { ...fc.sample(options, { seed: 7, numRuns: 1 })[0], seed: 7 };
  const start = game.start(valid);
  const states = botStates(game, start).slice(0, -1);
  const moves = states.map((state) => game.bot(game.view(state, game.toMove(state))));

  test('a spoilt or mistimed move is refused by rule, or else leaves a sound game', () => {
    const index = fc.nat(states.length - 1);
    let refused = 0;
    const check = (now, then, timely, where, replacement) => {
      const move = timely ? spoilt(moves[now], where, replacement) : moves[then];
      const next = attempt(() => game.play(states[now], move));
      if (!next) refused++;
      else expect(sorted(cards(JSON.parse(JSON.stringify(next))))).toEqual(sorted(deck));
    };
    fc.assert(fc.property(index, index, fc.boolean(), path, oddity, check), { seed: 8, numRuns: 1500 });
    expect(refused).toBeGreaterThan(750);
  });

  test('a move is refused when its sender is not the player to move, or has no seat', () => {
    expect(game.play(start, moves[0], { player: 0 })).toEqual(states[1]);
    for (const sender of [{ player: 1 }, { player: '0' }, { player: undefined }, null]) {
      expectRefusal(() => game.play(start, moves[0], sender), 'turn');
    }
    expectRefusal(() => game.play(start, moves[0], { player: '0' }), 'turn', 'must be a number, not "0"');
    expectRefusal(() => game.play(start, moves[0], { player: null }), 'turn', 'not your turn');
  });

  test('every kind of move, in every phase, is refused from every other seat', () => {
    const firsts = moves
      .map((move, at) => ({ move, state: states[at] }))
      .filter(({ move }, at) => {
        return moves.findIndex(({ type }) => type === move.type) === at;
      });
    for (const { move, state } of firsts) {
      for (let player = 0; player < valid.players; player++) {
        if (player !== game.toMove(state)) expectRefusal(() => game.play(state, move, { player }), 'turn');
      }
    }
  });

  test('`play`, `bot` and `describe` can be handed to `reduce` and `map`', () => {
    const opening = moves.slice(0, 5);
    const views = states.slice(0, 5).map((state) => game.view(state, game.toMove(state)));
    expect(opening.reduce(game.play, start)).toEqual(states[5]);
    expect(views.map(game.bot)).toEqual(opening);
    expect(opening.map(game.describe)).toEqual(opening.map((move) => game.describe(move)));
  });

  test('a spoilt move is described, or refused by rule', () => {
    const check = (now, where, replacement) =>
      void attempt(() => game.describe(spoilt(moves[now], where, replacement)));
    fc.assert(fc.property(fc.nat(moves.length - 1), path, oddity, check), { seed: 8, numRuns: 1000 });
  });

  test('no method passes over an option that does not exist, or a bare value in the place of its options', () => {
    for (const options of [{ skil: 1 }, { player: 0, skill: 1, you: 0 }, 0, true, []]) {
      expectRefusal(() => game.play(start, moves[0], options), 'option');
      expectRefusal(() => game.bot(game.view(start, 0), options), 'option');
      expectRefusal(() => game.describe(moves[0], options), 'option');
    }
    expectRefusal(() => game.bot(game.view(start, 0), { skill: 70 }), 'skill');
    expectRefusal(() => game.bot(game.view(start, 0), { seed: '1' }), 'seed');
  });

  test('its limits are those that `start` keeps', () => {
    const { minPlayers, maxPlayers } = game.limits;
    for (const players of [minPlayers, maxPlayers])
      expect(game.start({ players, seed: 1 }).hands).toHaveLength(players);
    for (const players of [minPlayers - 1, maxPlayers + 1])
      expectRefusal(() => game.start({ players, seed: 1 }), 'players');
  });

  test('a move of no known type is refused with the types that there are', () => {
    for (const move of [null, 'pass', {}, { type: 'toString' }]) {
      expectRefusal(() => game.play(start, move), 'move', moves[0].type);
    }
  });

  test('a spoilt option is refused under its own name, or else starts a game', () => {
    for (const name of Object.keys(valid)) {
      for (const value of ODDITIES) {
        const begin = () => game.start({ ...valid, [name]: value });
        const state = attempt(begin);
        if (state) expect(game.legalMoves(JSON.parse(JSON.stringify(state)))).not.toEqual([]);
        else expectRefusal(begin, name);
      }
    }
  });

  test('players and a seed are needed, and a misspelt option is not passed over', () => {
    expectRefusal(() => game.start(), 'players');
    expectRefusal(() => game.start({ ...valid, players: String(valid.players) }), 'players');
    expectRefusal(() => game.start({ players: valid.players }), 'seed');
    expectRefusal(() => game.start({ ...valid, seed: Number.NaN }), 'seed');
    expectRefusal(() => game.start({ ...valid, scorng: true }), 'option', 'scorng');
  });

  test("another game's state, and a view in place of a state, are refused", () => {
    const other = GAMES.find((each) => each.game !== game && each.name !== 'Spoken Word')!.game;
    for (const state of [undefined, {}, other.start({ players: 3, seed: 1 }), game.view(start, 0)]) {
      for (const method of ['toMove', 'legalMoves', 'play', 'view', 'result']) {
        expectRefusal(() => game[method](state, method === 'view' ? 0 : moves[0]), 'state');
      }
    }
  });

  test('there is no view for somebody who is not playing', () => {
    for (const player of [-1, valid.players, 0.5, '0', undefined])
      expectRefusal(() => game.view(start, player), 'player');
  });

  test('the bot takes only the view of the player who must act', () => {
    for (const view of [undefined, {}, start]) expectRefusal(() => game.bot(view), 'view');
    for (const player of [1, null]) expectRefusal(() => game.bot(game.view(start, player)), 'turn');
  });
});

describe('the validators', () => {
  const [words, books, hands, logos, hearts] = GAMES.map(({ game }) => game);
  const five = ['promise-1', 'faith-2', 'love-3', 'mercy-4', 'love-9'];
  const needs = [
    { kind: 'group', size: 2, of: 'prison' },
    { kind: 'chapters', size: 1, min: 2, max: 6 },
  ];
  const wilds = { wildsAllowed: true };

  test.each([
    ['evaluate', hands, [five]],
    ['explain', hands, [five, five]],
    ['bookWinner', books, [five]],
    ['checkAnswer', words, ['promise-1', 'Gen', { exact: true }]],
    ['readAnswer', words, ['Gen 1:2', { exact: true }]],
    ['bookName', words, ['Gen']],
    ['cardName', hearts, ['heart-1']],
    ['reason', hearts, ['Ps.119.1', 'heart-1']],
    ['findLaydown', logos, [{ needs }, ['Eph', 'wild', 'Gal'], wilds]],
    ['nearestLaydown', logos, [{ needs }, ['Eph', 'wild'], wilds]],
    ['checkLaydown', logos, [{ needs }, [['Eph', { wild: 'Col' }], ['Gal']], wilds]],
    ['canExtend', logos, [needs[0], ['Eph', 'Col'], { wild: 'Col' }, wilds]],
    ['describeNeed', logos, [needs[1]]],
    ['roundPoints', logos, [{ laidDown: true, cardsLeft: 1 }]],
    ['pickWinner', logos, [[{ cardsLeft: 1, points: 1 }], { scoring: true }]],
  ])('%s throws nothing but a RulesError', (name, game, args) => {
    expect(game[name](...args)).toBeDefined();
    const check = (which, where, replacement) => {
      attempt(() => game[name](...spoilt(args, [which, ...where], replacement)));
    };
    fc.assert(fc.property(fc.nat(11), path, oddity, check), { seed: 9, numRuns: 1000 });
  });

  test('a yes-or-no option is not read from text', () => {
    expectRefusal(() => logos.findLaydown({ needs }, [], { wildsAllowed: 'false' }), 'wildsAllowed');
    expectRefusal(() => words.checkAnswer('promise-1', 'Gen', { exact: 'no' }), 'exact');
  });

  test.each<[string, (options: any) => unknown]>([
    ['spokenWord', (options) => spokenWord(bibleDeck, options)],
    ['promiseBooks', (options) => promiseBooks(bibleDeck, options)],
    ['promiseHands', (options) => promiseHands(bibleDeck, options)],
    ['logos66', (options) => logos66(logosDeck, options)],
    ['cutYourHeart', (options) => cutYourHeart(heartDeck, options)],
    ['checkAnswer', (options) => words.checkAnswer('promise-1', 'Gen', options)],
    ['readAnswer', (options) => words.readAnswer('Gen', options)],
    ['findLaydown', (options) => logos.findLaydown({ needs }, [], options)],
    ['nearestLaydown', (options) => logos.nearestLaydown({ needs }, [], options)],
    ['checkLaydown', (options) => logos.checkLaydown({ needs }, [], options)],
    ['canExtend', (options) => logos.canExtend(needs[0], ['Eph', 'Col'], 'Phil', options)],
    ['pickWinner', (options) => logos.pickWinner([], options)],
  ])('%s refuses an option that does not exist', (_, call) => {
    expectRefusal(() => call({ strict: true }), 'option', 'strict');
    expectRefusal(() => call(true), 'option');
  });

  test('a game needs its own kind of deck', () => {
    expectRefusal(() => logos66(bibleDeck as any), 'deck-kind', 'logos-66');
    expectRefusal(() => promiseHands(undefined as any), 'deck-kind', 'bible-cards');
    expectRefusal(() => spokenWord({ kind: 'custom' } as any), 'deck-kind', 'bible-cards or verse-cards');
  });

  test('a search far beyond any objective is given up, and does not hang', () => {
    const many = [2, 3, 4, 5].flatMap((size) => [...new Array(4).fill({ kind: 'run', size }), { kind: 'set', size }]);
    const hand = logosDeck.cards.filter((_, index) => index % 7 > 1);
    expectRefusal(() => logos.nearestLaydown({ needs: many }, hand), 'search-limit');
  });
});
