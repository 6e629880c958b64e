import { describe, expect, test } from 'vitest';
import { cutYourHeart } from '../../src/rules/index.js';
import { expectRefusal, heartDeck, makeHeartDeck } from './decks.js';
import { botStates, eventsOf, playAll, rigged, sorted } from './play.js';

const game = cutYourHeart(heartDeck);
const swords = (...numbers) => numbers.map((number) => `Ps.119.${number}`);
const play = (...numbers) => ({ type: 'play', swords: swords(...numbers) }) as const;
const redraw = (number) => ({ type: 'redraw', sword: swords(number)[0] }) as const;
const pass = { type: 'pass' } as const;

/** Against heart-1, player 0 has swords 1 and 2, and player 1 has 25. The pile begins with 26, which answers it too. */
const table = (options = {}, fields = {}) =>
  rigged(
    game,
    { players: 3, ...options },
    {
      hearts: ['heart-1', 'heart-5'],
      hands: [swords(1, 2, 3, 4, 5, 6, 7), swords(25, 8, 9, 10, 11, 12, 13), swords(14, 15, 16, 17, 18, 19, 20)],
      pile: swords(26, 27, 28, 29, 30, 31, 32, 33, 34, 35),
      ...fields,
    },
  );
const scores = (state) => game.view(state, 0).scores;
const seeds = Array.from({ length: 300 }, (_, seed) => seed);
const luck = (seed) => ({ random: game.start({ players: 2, seed }).random });

describe('setting up', () => {
  test('two to six play besides The Counsel, who has no cards and no score', () => {
    for (const players of [1, 7]) expectRefusal(() => game.start({ players, seed: 1 }), 'players', 'from 2 to 6');
    const view = game.view(game.start({ players: 6, seed: 1 }), 5);
    expect(view).toMatchObject({ scores: [0, 0, 0, 0, 0, 0], pileSize: 108 - 6 * 7 });
    expect(view.hand).toHaveLength(7);
  });

  test('one Heart Card is turned up, and the rest stay face down', () => {
    const view = game.view(game.start({ players: 2, seed: 1 }), 0);
    expect(view.events).toEqual([{ type: 'heart-revealed', heart: view.heart }]);
    expect(new Set(JSON.stringify(view).match(/heart-\d+/g))).toEqual(new Set([view.heart]));
  });

  test('six players need 84 swords, which are enough even if all play whole hands', () => {
    expectRefusal(() => cutYourHeart(makeHeartDeck(24, 83)).start({ players: 6, seed: 1 }), 'deck-size', '84');
    const small = cutYourHeart(makeHeartDeck(3, 84));
    for (let state = small.start({ players: 6, seed: 1 }); !small.result(state); ) {
      const player = small.toMove(state);
      state = small.play(state, { type: 'play', swords: small.view(state, player).hand });
      expect(small.view(state, player).hand).toHaveLength(7);
    }
  });
});

describe('the two modes', () => {
  test('in Competition Mode nobody sees a sword before it is played, nor one that is redrawn', () => {
    const view = game.view(playAll(game, table(), redraw(3)), 1);
    expect(view.openHands).toBeNull();
    expect(view.events).toEqual([
      { type: 'discarded', player: 0 },
      { type: 'drew', player: 0, count: 1 },
    ]);
  });

  test('in Discussion Mode every hand is open', () => {
    const state = playAll(game, table({ mode: 'discussion' }), redraw(3));
    expect(game.view(state, 1).openHands).toEqual([0, 1, 2].map((player) => game.view(state, player).hand));
    expect(game.view(state, 1).events).toMatchObject([{ sword: 'Ps.119.3' }, { swords: swords(26) }]);
  });

  test.each(['competition', 'discussion'])('in %s mode no player sees the Counsel Guide', (mode) => {
    const state = playAll(game, table({ mode }), play(1, 3));
    for (const player of [0, 1]) expect(JSON.stringify(game.view(state, player))).not.toMatch(/Reason|applies|answers/);
  });
});

describe('a turn', () => {
  test('turns go clockwise, and the same player is first for every heart', () => {
    const states = [[], [pass], [pass, play(25)], [pass, play(25), pass]].map((moves) =>
      playAll(game, table(), ...moves),
    );
    expect(states.map(game.toMove)).toEqual([0, 1, 2, 0]);
  });

  test('a player may play any number of their swords, redraw or pass', () => {
    const count = (type) => game.legalMoves(table()).filter((move) => move.type === type).length;
    expect(['play', 'redraw', 'pass'].map(count)).toEqual([127, 7, 1]);
    expectRefusal(() => playAll(game, table(), play()), 'play-or-pass');
    expectRefusal(() => playAll(game, table(), play(25)), 'card-not-held', 'Ps.119.25');
    expectRefusal(() => playAll(game, table(), play(1, 1)), 'card-not-held', 'Ps.119.1');
  });

  test('a player may pass while holding a sword that applies', () => {
    expect(game.view(playAll(game, table(), pass), 0).hand).toEqual(swords(1, 2, 3, 4, 5, 6, 7));
  });

  test('a redraw comes before the decision, so the new sword may be played', () => {
    expect(scores(playAll(game, table(), redraw(3), play(26), pass, pass))).toEqual([1, 0, 0]);
  });

  test('there is one redraw a turn, for each player', () => {
    expectRefusal(() => playAll(game, table(), redraw(3), redraw(4)), 'one-redraw');
    expect(game.view(playAll(game, table(), redraw(3), pass, redraw(8)), 1).hand).toContain('Ps.119.27');
  });

  test('a hand is filled to seven at once, after playing and after discarding', () => {
    expect(game.view(playAll(game, table(), play(1, 2, 3)), 0).hand).toEqual(swords(4, 5, 6, 7, 26, 27, 28));
    expect(game.view(playAll(game, table(), redraw(1)), 0).hand).toEqual(swords(2, 3, 4, 5, 6, 7, 26));
  });

  test('when the Sword Deck runs out the discards are shuffled into a new one, without the swords face up', () => {
    const state = playAll(game, table({}, { pile: swords(26), discards: swords(40, 41) }), play(1, 2, 3));
    expect(eventsOf(game, state, 'reshuffled')).toHaveLength(1);
    expect(sorted(game.view(state, 0).hand)).toEqual(sorted(swords(4, 5, 6, 7, 26, 40, 41)));
  });
});

describe('the ruling', () => {
  const waiting = playAll(game, table(), play(1, 2, 3), play(25));
  const ruled = playAll(game, waiting, play(14));

  test('played swords wait face up, and score nothing until everyone has answered', () => {
    expect(game.view(waiting, 2)).toMatchObject({ faceUp: [swords(1, 2, 3), swords(25), []], scores: [0, 0, 0] });
  });

  test('each sword that applies is a point, for as many swords and players as there are; a miss is none', () => {
    expect(scores(ruled)).toEqual([2, 1, 0]);
  });

  test("each ruling comes with the Counsel Guide's reason", () => {
    expect(eventsOf(game, ruled, 'ruled', 2)[0].rulings.slice(1, 3)).toEqual([
      { player: 0, sword: 'Ps.119.2', applies: true, reason: 'Reason 1 for 1', points: 1 },
      { player: 0, sword: 'Ps.119.3', applies: false, reason: null, points: 0 },
    ]);
  });

  test('all played swords are then discarded, hits and misses alike', () => {
    expect(game.view(ruled, 0).faceUp).toEqual([[], [], []]);
    expect(ruled.discards).toEqual(swords(1, 2, 3, 25, 14));
  });

  test('after one answer each the heart is defeated, even if no sword applied, and the next is turned up', () => {
    const view = game.view(playAll(game, table(), play(3), pass, pass), 0);
    expect(view).toMatchObject({ defeated: ['heart-1'], heart: 'heart-5', heartsLeft: 1 });
  });

  test('under the house option each miss takes a point off, even below zero', () => {
    expect(scores(playAll(game, table({ missPenalty: true }), play(1, 2, 3), play(25), play(14)))).toEqual([1, 1, -1]);
  });
});

describe('Gold', () => {
  const gold = (state) => eventsOf(game, state, 'gold-played');

  test('when all pass, each draws a Tie-Breaker Card, and the Sun plays Gold at once for five points', () => {
    const state = playAll(game, table(), pass, pass, pass);
    const [{ player, draw }] = gold(state);
    expect(draw).toEqual([0, 1, 2].map((each) => ({ player: each, card: each === player ? 'sun' : 'moon' })));
    expect(scores(state)).toEqual([0, 0, 0].with(player, 5));
    expect(game.view(state, player)).toMatchObject({ defeated: ['heart-1'], heart: 'heart-5' });
    expect(game.view(state, player).hand.join()).not.toContain('gold');
  });

  test('a player who redraws and plays nothing has passed', () => {
    expect(gold(playAll(game, table(), redraw(3), pass, pass, pass))).toHaveLength(1);
  });

  test('there is none once a sword applies', () => {
    for (const goldAfterMisses of [false, true]) {
      expect(gold(playAll(game, table({ goldAfterMisses }), play(1, 3), pass, pass))).toEqual([]);
    }
  });

  test('there is none when swords were played and all missed, unless the table chooses otherwise', () => {
    expect(gold(playAll(game, table(), play(3), pass, pass))).toEqual([]);
    expect(gold(playAll(game, table({ goldAfterMisses: true }), play(3), pass, pass))).toHaveLength(1);
  });

  test('a played Gold Card goes back under its deck, which never runs out', () => {
    const states = botStates(game, game.start({ players: 2, seed: 1 }), undefined, { skill: 0 });
    const cards = states.flatMap(gold).map(({ card }) => card);
    expect(new Set(cards.slice(0, 6)).size).toBe(6);
    expect(cards.slice(6)).toEqual(cards.slice(0, 18));
  });

  test('everyone has the same chance of the Sun', () => {
    const lucky = seeds.map((seed) => gold(playAll(game, table({}, luck(seed)), pass, pass, pass))[0].player);
    for (const player of [0, 1, 2]) expect(lucky.filter((each) => each === player).length).toBeGreaterThan(75);
  });
});

describe('the end', () => {
  const last = (fields) => playAll(game, table({}, { hearts: ['heart-1'], ...fields }), play(1), pass, pass);

  test('the game ends when every heart has been turned up and resolved', () => {
    const end = game.view(botStates(game, game.start({ players: 2, seed: 1 })).at(-1), 0);
    expect(sorted(end.defeated)).toEqual(sorted(heartDeck.hearts.map(({ id }) => id)));
    expect(end).toMatchObject({ heart: null, heartsLeft: 0 });
  });

  test('the highest tally wins, with no draw', () => {
    const end = last({ scores: [3, 5, 4] });
    expect(game.result(end)).toEqual({ winners: [1], scores: [4, 5, 4] });
    expect(eventsOf(game, end, 'tie-broken')).toEqual([]);
  });

  test('only the tied leaders draw, from one Sun and just enough Moons, and the Sun wins', () => {
    const winners = seeds.slice(0, 20).map((seed) => {
      const end = last({ scores: [4, 2, 5], ...luck(seed) });
      const [{ player, draw }] = eventsOf(game, end, 'tie-broken');
      expect(draw).toEqual([0, 2].map((each) => ({ player: each, card: each === player ? 'sun' : 'moon' })));
      expect(game.result(end)).toEqual({ winners: [player], scores: [5, 2, 5] });
      return player;
    });
    expect(new Set(winners)).toEqual(new Set([0, 2]));
  });
});

test('the bot redraws a sword with no use left, then plays just those that apply', () => {
  const start = table({}, { defeated: ['heart-3', 'heart-4'] });
  expect(game.bot(game.view(start, 0))).toEqual(redraw(4));
  expect(game.bot(game.view(playAll(game, start, redraw(4)), 0))).toEqual(play(1, 2, 26));
});

describe('a heart set aside', () => {
  const game = cutYourHeart(heartDeck);
  const start = game.start({ players: 3, seed: 1, hearts: 2 });
  const { heart, hand } = game.view(start, 0);
  const begun = playAll(game, start, { type: 'play', swords: hand }, { type: 'redraw', sword: start.hands[1]![0] });

  test('may be asked for by any player, scores nothing, and gives way to the next', () => {
    const state = game.play(begun, { type: 'set-aside' }, { player: 2 });
    const view = game.view(state, null);
    expect(view).toMatchObject({ toMove: 0, heartsLeft: 1, defeated: [], scores: [0, 0, 0], hasRedrawn: false });
    expect(view.events).toEqual([
      { type: 'heart-set-aside', heart },
      { type: 'heart-revealed', heart: view.heart },
    ]);
    expect(view.faceUp).toEqual([[], [], []]);
    expect(state.discards).toEqual(expect.arrayContaining(hand));
    expectRefusal(() => game.play(begun, { type: 'set-aside' }, { player: 3 }), 'turn');
  });

  test('ends the game if it is the last', () => {
    expect(game.result(playAll(game, begun, { type: 'set-aside' }, { type: 'set-aside' }))?.scores).toEqual([0, 0, 0]);
  });
});

test('a shorter game plays as many hearts as are asked for', () => {
  const game = cutYourHeart(heartDeck);
  expect(botStates(game, game.start({ players: 2, seed: 1, hearts: 6 })).at(-1).defeated).toHaveLength(6);
  for (const hearts of [0, game.limits.maxHearts + 1]) {
    expectRefusal(() => game.start({ players: 2, seed: 1, hearts }), 'hearts', 'from 1 to 24');
  }
});
