import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextFraction, pick, seeded, shuffled } from '../../src/rules/random.js';
import { sweep } from '../support/sweeps.js';
import { expectRefusal } from './decks.js';
import { GAMES } from './games.js';
import { sorted } from './play.js';

const text = JSON.stringify;
const viaJson = (value) => JSON.parse(text(value));

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  Object.values(value).forEach(scribbleOn);
  if (Array.isArray(value)) value.push('scribble');
  else value.scribble = true;
}

/** A whole game. Half the moves are the bot's, so that it gets somewhere, and half are any that is listed. */
function playGame(game, options) {
  const random = seeded(options.seed);
  const states = [frozen(game.start(options))];
  const moves: any[] = [];
  for (let state = states[0]; !game.result(state); states.push(state)) {
    if (moves.length > 20_000) throw new Error('The game does not end.');
    const byBot = nextFraction(random) < 0.5;
    moves.push(
      byBot ? game.bot(game.view(state, game.toMove(state)), { skill: 0.5 }) : pick(game.legalMoves(state), random),
    );
    state = frozen(game.play(state, frozen(moves.at(-1))));
  }
  return { options, states, moves };
}

const LEAST = sweep({ games: 5, moves: 2500 }, { games: 1, moves: 500 });

describe.each(GAMES)('$name', ({ game, options, deck, cards, hidden }) => {
  const games: ReturnType<typeof playGame>[] = [];
  const setUps = fc.sample(fc.tuple(options, fc.integer()), { seed: 5, numRuns: 100 });
  for (const [chosen, seed] of setUps) {
    if (games.length < LEAST.games || games.flatMap(({ moves }) => moves).length < LEAST.moves)
      games.push(playGame(game, { ...chosen, seed }));
  }
  const states = games.flatMap((played) => played.states);
  const everyNth = (step) => states.filter((_, index) => index % step === 0);
  const seats = (state) => Array.from({ length: state.players }, (_, player) => player);

  test('no card appears or vanishes', () => {
    const whole = sorted(deck).join();
    expect(states.length).toBeGreaterThan(LEAST.moves);
    expect(states.filter((state) => sorted(cards(state)).join() !== whole)).toEqual([]);
  });

  test('until the end there is a move to make, each is listed once, and every one is accepted', () => {
    expect(states.filter((state) => !game.result(state) && game.legalMoves(state).length === 0)).toEqual([]);
    for (const state of everyNth(13)) {
      const moves = viaJson(game.legalMoves(state));
      expect(new Set(moves.map((move) => text(move))).size).toBe(moves.length);
      for (const move of moves) game.play(state, move);
    }
  });

  test('every game ends, with winners and a score for each player, and then takes no more moves', () => {
    for (const played of games) {
      const end = played.states.at(-1);
      const { winners, scores } = game.result(end);
      expect(scores.map(Number.isInteger)).toEqual(seats(end).map(() => true));
      expect(winners).not.toEqual([]);
      expect(seats(end)).toEqual(expect.arrayContaining(winners));
      expect(game.legalMoves(end)).toEqual([]);
      expectRefusal(() => game.play(end, played.moves.at(-1)), 'game-over');
    }
  });

  test('the same seed and moves give the same game, though it is saved as JSON after every move', () => {
    for (const played of games.slice(0, 3)) {
      const end = played.moves.reduce((state, move) => game.play(viaJson(state), move), game.start(played.options));
      expect(end).toEqual(played.states.at(-1));
    }
    for (const state of everyNth(41)) {
      for (const value of [state, game.view(state, 0)]) expect(viaJson(value)).toStrictEqual(value);
    }
  });

  test('player 0 starts, and every seed shuffles differently', () => {
    const starts = [0, 1, -1, 0.5, 2 ** 32, 2 ** 53].map((seed) => game.start({ ...games[0]!.options, seed }));
    expect(starts.map(game.toMove)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(new Set(starts.map((state) => text(state.hands))).size).toBe(6);
  });

  test('the bot beats players who move at random', () => {
    const random = seeded(7);
    const won = setUps.slice(0, 12).filter(([{ players }, seed]) => {
      let state = game.start({ players, seed });
      while (!game.result(state)) {
        const isBot = game.toMove(state) === 0;
        state = game.play(state, isBot ? game.bot(game.view(state, 0)) : pick(game.legalMoves(state), random));
      }
      return game.result(state).winners.includes(0);
    });
    expect(won.length).toBeGreaterThanOrEqual(7);
  });

  test('a view is the same however the unseen cards lie, and whatever the luck to come', () => {
    const random = seeded(6);
    for (const state of everyNth(5)) {
      const player = pick([...seats(state), null], random);
      const twin = { ...viaJson(state), random: seeded(nextFraction(random)) };
      for (const lists of hidden(twin, player)) {
        const pool = shuffled(lists.flat(), random);
        for (const list of lists) list.splice(0, list.length, ...pool.splice(0, list.length));
      }
      expect(text(game.view(twin, player))).toBe(text(game.view(state, player)));
    }
  });

  test('a spectator has no hand, and is told only what every player is told', () => {
    for (const state of everyNth(11)) {
      const { player, hand, objective = null, openHands = null, ...told } = game.view(state, null);
      expect([player, hand, objective, openHands]).toEqual([null, [], null, null]);
      for (const seat of seats(state)) expect(game.view(state, seat)).toMatchObject(told);
      // A card drawn from the discards is the one secret that is also in plain sight.
      for (const [index, { secret }] of state.events.entries()) {
        if (told.events[index].from === 'discards') continue;
        expect(Object.keys(secret).filter((field) => field in told.events[index])).toEqual([]);
      }
    }
  });

  // Logos 66 has copies of a card, and its events are tested one by one.
  if (new Set(deck).size === deck.length) {
    test("no event names a card in another player's hand, unless all saw it go there or it is shown", () => {
      for (const state of everyNth(3).filter(({ mode }) => mode !== 'discussion')) {
        for (const player of [...seats(state), null]) {
          const events = game.view(state, player).events.filter(({ type }) => !/^(swapped|round-won)$/.test(type));
          const said = text(events);
          const theirs = state.hands.flatMap((hand, seat) => (seat === player ? [] : hand));
          expect(theirs.filter((card) => said.includes(text(card)))).toEqual([]);
        }
      }
    });
  }

  test('what a caller is given shares nothing with the state or the deck', () => {
    for (const state of everyNth(97)) {
      const given = () => [game.view(state, 0), game.legalMoves(state), game.result(state)];
      const before = text(given());
      // The state is frozen, so a shared list would throw.
      scribbleOn(given());
      expect(text(given())).toBe(before);
    }
  });
});
