import { describe, expect, test } from 'vitest';
import { promiseHands } from '../../src/rules/index.js';
import { bibleDeck, expectRefusal, ids } from './decks.js';
import { botStates, eventsOf, playAll, rigged, sorted } from './play.js';

const game = promiseHands(bibleDeck);
const stand = { type: 'exchange', cards: [] } as const;
const keep = { type: 'keep' } as const;
const deal = { type: 'deal' } as const;
const swap = (give, take) => ({ type: 'swap', give: ids(give)[0], take: ids(take)[0] }) as const;

/** Three players, of whom player 1 holds the best hand. The pile begins P18, P17, P16. */
const table = (fields = {}) =>
  rigged(
    game,
    { players: 3 },
    {
      hands: ['F1 L3 M5 F9 L9', 'P1 P2 M6 F10 L11', 'P9 L2 M7 F13 L14'].map(ids),
      pile: ids('P18 P17 P16 M1 M2'),
      ...fields,
    },
  );
const atSwap = (fields = {}) => playAll(game, table(fields), stand, stand, stand);
const finished = (fields = {}) => playAll(game, atSwap(fields), keep, keep, keep);

describe('the exchange', () => {
  test('two to six play, with five cards each', () => {
    for (const players of [1, 7]) expectRefusal(() => game.start({ players, seed: 1 }), 'players', 'from 2 to 6');
    for (const player of [0, 5]) expect(game.view(game.start({ players: 6, seed: 1 }), player).hand).toHaveLength(5);
  });

  test('a player may exchange any of their cards, from none to all five', () => {
    expect(game.legalMoves(table())).toHaveLength(2 ** 5);
    const state = playAll(game, table(), { type: 'exchange', cards: ids('M5 F1') });
    expect(sorted(game.view(state, 0).hand)).toEqual(sorted(ids('L3 F9 L9 P18 P17')));
  });

  test('only cards that are held can be exchanged, each once', () => {
    expectRefusal(() => playAll(game, table(), { type: 'exchange', cards: ids('P1') }), 'card-not-held', 'promise-1');
    expectRefusal(() => playAll(game, table(), { type: 'exchange', cards: ids('F1 F1') }), 'card-not-held', 'faith-1');
  });

  test('the others learn how many cards were exchanged, and not which', () => {
    const state = playAll(game, table(), { type: 'exchange', cards: ids('F1') });
    expect(game.view(state, 1).events).toEqual([{ type: 'exchanged', player: 0, count: 1 }]);
    expect(game.view(state, 0).events).toMatchObject([{ gave: ids('F1'), drew: ids('P18') }]);
  });

  test('exchanged cards are not dealt again, so six who exchange everything see all 66', () => {
    let state = game.start({ players: 6, seed: 4 });
    const seen: string[] = [];
    for (let player = 0; player < 6; player++) {
      const cards = game.view(state, player).hand;
      state = game.play(state, { type: 'exchange', cards });
      seen.push(...cards, ...game.view(state, player).hand);
    }
    expect(sorted([...seen, ...game.view(state, 0).centre])).toEqual(sorted(bibleDeck.cards.map(({ id }) => id)));
  });
});

describe('the centre', () => {
  test('is dealt face up only after every exchange, with a card for each player', () => {
    expect(game.view(playAll(game, table(), stand, stand), 0).centre).toEqual([]);
    for (const player of [0, 1, 2]) expect(game.view(atSwap(), player).centre).toEqual(ids('P18 P17 P16'));
    expectRefusal(() => playAll(game, table(), keep), 'phase', 'exchanges');
    expectRefusal(() => playAll(game, table(), swap('F1', 'P18')), 'phase', 'exchanges');
    expectRefusal(() => playAll(game, atSwap(), stand), 'phase', 'swaps');
  });

  test('players swap one at a time, once each, in the order of the deal', () => {
    const first = playAll(game, atSwap(), swap('F1', 'P18'));
    expect([atSwap(), first, playAll(game, first, keep)].map(game.toMove)).toEqual([0, 1, 2]);
    expectRefusal(() => playAll(game, first, swap('L3', 'P17')), 'card-not-held', 'your hand');
    expectRefusal(() => playAll(game, finished(), swap('F1', 'P18')), 'phase', 'over');
  });

  test('the swap is one card for one, and may be declined', () => {
    expect(game.legalMoves(atSwap())).toHaveLength(1 + 5 * 3);
    expect(game.view(playAll(game, atSwap(), keep), 0).hand).toEqual(ids('F1 L3 M5 F9 L9'));
    expectRefusal(() => playAll(game, atSwap(), swap('F1', 'M1')), 'card-not-held', 'the centre');
    expectRefusal(() => playAll(game, atSwap(), swap('F1', 'F1')), 'card-not-held', 'the centre');
  });

  test('the card put down lies face up, and a later player may take it', () => {
    const state = playAll(game, atSwap(), swap('F1', 'P18'));
    expect(game.view(state, 2).centre).toEqual(ids('P17 P16 F1'));
    expect(game.view(playAll(game, state, swap('M6', 'F1')), 1).hand).toContain('faith-1');
  });
});

describe('rounds', () => {
  test('the best hand wins the round: the hands are shown, and the win is noted with its reason', () => {
    const [won] = eventsOf(game, finished(), 'round-won');
    expect(won).toMatchObject({ player: 1, reason: 'Two Promises beats One Promise.' });
    expect(won.hands.map(({ player }) => player)).toEqual([1, 2, 0]);
    expect(game.view(finished(), 0).scores).toEqual([0, 1, 0]);
  });

  test('a swap counts towards the hand', () => {
    expect(game.view(playAll(game, atSwap(), keep, keep, swap('L2', 'P18')), 0).scores).toEqual([0, 0, 1]);
  });

  test('the start passes on each round, and the cards are shuffled afresh', () => {
    const states = botStates(game, game.start({ players: 3, seed: 1 }));
    const dealt = states.filter((state) => eventsOf(game, state, 'dealt').length > 0).slice(0, 4);
    expect(dealt.map((state) => game.view(state, 0).order.join(''))).toEqual(['012', '120', '201', '012']);
    expect(dealt.map(game.toMove)).toEqual([0, 1, 2, 0]);
    expect(new Set(dealt.map((state) => game.view(state, 0).hand.join())).size).toBe(4);
    expectRefusal(() => playAll(game, table(), deal), 'phase');
  });

  test('a game has ten rounds, or more if the table likes', () => {
    const wins = (options) => {
      const end = botStates(game, game.start({ players: 2, seed: 1, ...options })).at(-1);
      return game.result(end)!.scores.reduce((a, b) => a + b);
    };
    expect(wins({ rounds: 13 })).toBe(13);
    expect(game.view(table(), 0).rounds).toBe(10);
    expect(game.result(finished({ round: 9, wins: [0, 8, 0] }))).toBeNull();
    expectRefusal(() => wins({ rounds: 9 }), 'rounds', 'from 10');
  });

  test('whoever has won most rounds wins the game', () => {
    expect(game.result(finished({ round: 10, wins: [5, 2, 2] }))).toEqual({ winners: [0], scores: [5, 3, 2] });
  });

  test('in a tie-break the start moves on past those who sit out, and the leader on its right deals', () => {
    // Round 11 of three players would be started by player 1, and dealt by player 0.
    for (const [wins, dealer, starter] of [
      [[4, 1, 4], 0, 2],
      [[0, 4, 5], 2, 1],
    ]) {
      const tied = finished({ round: 10, wins });
      expect([tied, playAll(game, tied, deal)].map(game.toMove)).toEqual([dealer, starter]);
    }
  });

  test('tied leaders play on alone, with a centre of their own number', () => {
    const tied = finished({ round: 10, wins: [4, 1, 4] });
    expect(game.result(tied)).toBeNull();
    const extra = playAll(game, tied, deal);
    expect(eventsOf(game, extra, 'dealt')).toEqual([{ type: 'dealt', round: 11, order: [2, 0], tieBreak: true }]);
    expect(game.view(extra, 1).hand).toEqual([]);
    expect(game.view(playAll(game, extra, stand, stand), 1).centre).toHaveLength(2);
    const { winners, scores } = game.result(playAll(game, extra, stand, stand, keep, keep))!;
    expect([[0], [2]]).toContainEqual(winners);
    expect(scores).toEqual([4, 2, 4].with(winners[0]!, 5));
  });
});

test('the bot keeps its Promise cards, and takes the best card of the centre', () => {
  expect(game.bot(game.view(playAll(game, table(), stand), 1))).toEqual({ type: 'exchange', cards: ids('M6 F10 L11') });
  expect(game.bot(game.view(atSwap(), 0))).toMatchObject({ type: 'swap', take: 'promise-18' });
});
