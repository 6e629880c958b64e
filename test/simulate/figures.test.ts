import { describe, expect, test } from 'vitest';
import { concerns as bibleCardsConcerns } from '../../src/kinds/bible-cards/simulate.js';
import {
  concerns as cutYourHeartConcerns,
  measure as simulateCutYourHeart,
} from '../../src/kinds/cut-your-heart/simulate.js';
import { dumpWeakSwords } from '../../src/kinds/cut-your-heart/tricks.js';
import { objectiveFigures, measure as simulateLogos66 } from '../../src/kinds/logos-66/figures.js';
import { concerns as logos66Concerns } from '../../src/kinds/logos-66/simulate.js';
import { seatFigures, startRun } from '../../src/kinds/simulation.js';
import { cutYourHeart, logos66 } from '../../src/rules/index.js';
import { handOdds } from '../../src/rules/promise-hands/census.js';
import { bibleDeck, logosDeck, makeBibleDeck, makeHeartDeck, makeLogosDeck } from '../rules/decks.js';
import { botStates } from '../rules/play.js';

const seeds = Array.from({ length: 10 }, (_, seed) => seed);
/** Leaves the path on the warning, in place of a file and a line. */
const locate = (path): any => ({ path });
const run = (rounds) => startRun({ rounds, seed: 1 });
const measure = (needs, players) =>
  objectiveFigures(logosDeck, { ...logosDeck.objectives.A[0]!, needs }, players, seeds);

describe('Logos 66', () => {
  test('ten books of any length are laid down within a turn or two, and end the round at once', () => {
    const figures = measure([{ kind: 'chapters', size: 10 }], 2);
    expect(figures).toMatchObject({ rounds: 10, stalled: 0, laidDown: 0.5 });
    expect(figures.turnsPerRound).toBeLessThan(1.5);
    expect(figures.turnsToLayDown).toBe(figures.turnsPerRound);
  });

  test('an objective that nobody can meet stalls every round, after three passes through the pile', () => {
    // Six players leave 29 cards in the pile, and 30 each time that it is rebuilt.
    const figures = measure([{ kind: 'set', size: 9 }], 6);
    expect(figures).toMatchObject({ stalled: 10, turnsToLayDown: null, laidDown: 0 });
    expect(figures.turnsPerRound).toBeGreaterThanOrEqual(29 + 30 + 30);
    expect(figures.turnsPerRound).toBeLessThanOrEqual(29 + 30 + 30 + 1);
  });

  test('the turns are those counted by watching the same rounds', () => {
    const game = logos66(logosDeck);
    const rounds = seeds.map((seed) =>
      botStates(game, game.start({ players: 3, seed }), (now) => now.phase === 'round-over'),
    );
    const turns = rounds.flat().filter(({ phase }) => phase === 'draw');
    const tries = turns.filter(({ laidDown, turn }) => !laidDown.includes(turn));
    const laydowns = rounds.flatMap((states) => states.at(-1).laidDown);
    const figures = measure(logosDeck.objectives.A[0]!.needs, 3);
    expect(figures.turnsPerRound).toBeCloseTo(turns.length / 10, 3);
    expect(figures.turnsToLayDown).toBeCloseTo(tries.length / laydowns.length, 3);
  });

  test('a game that cannot be won is given up and reported', () => {
    const deck = makeLogosDeck([{ kind: 'chapters', size: 10 }], [{ kind: 'group', size: 9, of: 'history' }]);
    const figures = simulateLogos66(deck, run(2));
    expect(figures.games.map(({ games, unfinished }) => `${unfinished}/${games}`).join()).toBe(
      '0/2,0/2,0/2,0/2,0/2,1/1,1/1,1/1,1/1,1/1',
    );
    // Whoever lays down ten cards goes out, so nobody else can finish.
    expect(new Set(figures.games.map(({ tieBreakShare }) => tieBreakShare))).toEqual(new Set([0]));
    const concerns = logos66Concerns(deck, figures, locate).filter(({ path }: any) => path[1] === 'B');
    expect(concerns.map(({ code }) => code)).toEqual([...new Array(5).fill('objective-too-hard'), 'endless-game']);
  });

  describe('concerns', () => {
    const concerns = (turns: number[], stalls = {}, difficulties = ['easy', 'easy', 'medium', 'medium', 'hard']) => {
      const A: any[] = logosDeck.objectives.A.map((each, index) => ({ ...each, difficulty: difficulties[index] }));
      const objectives: any[] = A.flatMap(({ id }, index) =>
        [2, 4, 6].map((players) => {
          const stalled = stalls[`${id} at ${players}`] ?? 0;
          return { id, players, rounds: 100, stalled, turnsToLayDown: turns[index], laidDown: 0.5 };
        }),
      );
      const deck = { ...logosDeck, objectives: { A, B: [] } };
      const found = logos66Concerns(deck, { kind: 'logos-66', objectives, games: [], seats: [] }, locate);
      return found.map(({ code, path }: any) => `${code} ${path.slice(1).join('.')}`);
    };
    const rising = [2, 4, 6, 8, 12];

    test('there are none for rising turns, for a dip within luck, or for a few stalls at a full table', () => {
      expect(concerns([2, 4, 3.8, 8, 12], { 'A1 at 4': 1, 'A5 at 6': 9 })).toEqual([]);
    });

    test('stalls count from 2% at up to four players, and from 10% at more', () => {
      expect(concerns(rising, { 'A1 at 4': 2, 'A5 at 6': 10 })).toEqual([
        'objective-stalls A.0.needs',
        'objective-stalls A.4.needs',
      ]);
    });

    test('an objective quicker than the one before it, or than one of an easier colour, is pointed at', () => {
      expect(concerns([2, 4, 8, 6, 12])).toEqual(['objective-order A.3.needs']);
      expect(concerns(rising, {}, ['easy', 'medium', 'medium', 'hard', 'medium'])).toEqual([
        'objective-difficulty A.3.difficulty',
      ]);
    });

    test('one objective out of reach does not put the blame on the next', () => {
      expect(concerns([2, 90, 6, 8, 12])).toEqual(['objective-too-hard A.1.needs']);
    });
  });
});

describe('Cut Your Heart', () => {
  test('the chance of an answer is the hypergeometric one, and a low one is a concern', () => {
    const deck = makeHeartDeck(50, 100);
    const figures = simulateCutYourHeart(deck, run(1));
    // Four of 100 swords answer: all four must lie among the 93 that are not dealt.
    const chance = 1 - (93 * 92 * 91 * 90) / (100 * 99 * 98 * 97);
    expect(figures.hearts[0]).toEqual({ id: 'heart-0', swords: 4, chance: expect.closeTo(chance, 3) });
    expect(cutYourHeartConcerns(deck, figures, locate)[1]).toMatchObject({
      code: 'heart-rarely-answered',
      path: ['hearts', 1],
    });
  });

  test('where no sword applies, every heart goes to Gold, and the house option costs 7 a heart', () => {
    const deck = makeHeartDeck(4);
    const figures = simulateCutYourHeart(
      { ...deck, swords: deck.swords.map((each) => ({ ...each, answers: [] })) },
      run(2),
    );
    expect(figures.gold.map(({ share }) => share)).toEqual([1, 1, 1, 1, 1]);
    for (const { missPenalty, score } of figures.everySword) expect(score).toBe(missPenalty ? -28 : 0);
  });

  test('the dumping bot plays what applies and what is spent, and keeps what will score', () => {
    // Sword n answers hearts n - 1 and n. With two hearts gone, a fresh sword answers 1.8 of those to come.
    const deck = makeHeartDeck();
    const swords = (...numbers) => numbers.map((number) => `Ps.119.${number}`);
    const game = cutYourHeart(deck);
    const start = game.view(game.start({ players: 2, seed: 1 }), 0);
    const view = {
      ...start,
      heart: 'heart-1',
      defeated: ['heart-5'],
      hand: swords(1, 5, 6, 8, 9, 10, 11),
      hasRedrawn: true,
    };
    expect(dumpWeakSwords(deck)(view)).toEqual({ type: 'play', swords: swords(1, 5, 6) });
    expect(dumpWeakSwords(deck)({ ...view, heartsLeft: 1 })).toEqual({ type: 'play', swords: swords(1) });
  });

  test('where every sword applies, playing them all scores 7 a heart, and nothing is a concern', () => {
    const deck = makeHeartDeck(2);
    const figures = simulateCutYourHeart(deck, run(2));
    expect(new Set(figures.everySword.map(({ score }) => score))).toEqual(new Set([14]));
    expect(cutYourHeartConcerns(deck, figures, locate)).toEqual([]);
  });
});

test('so many red letters that a Holy Hand is commoner than Four Numbers are a concern', () => {
  const concerns = (red) => {
    const deck = makeBibleDeck(bibleDeck.cards.slice(0, red).map(({ id }) => id));
    return bibleCardsConcerns(deck, { hands: handOdds(deck) } as any, locate).map(({ code }) => code);
  };
  // 12 cards make 792 hands and 13 make 1,287, against 992 of Four Numbers.
  expect([concerns(12), concerns(13)]).toEqual([[], ['holy-hand-common']]);
});

test('a shared win is split between seats, and an edge must be more than three standard errors', () => {
  const results = (first, shared) =>
    Array.from({ length: 100 }, (_, game) => ({
      winners: game < first ? [0] : game < first + shared ? [0, 1] : [1],
      scores: [],
    }));
  expect(seatFigures(2, results(50, 20))).toEqual({
    players: 2,
    games: 100,
    wins: [0.6, 0.4],
    margin: 0.15,
    favoured: null,
  });
  expect(seatFigures(2, results(30, 0)).favoured).toBe(1);
});
