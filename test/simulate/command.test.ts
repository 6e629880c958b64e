import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDecks } from '../../src/deck/load.js';
import { dumpWeakSwords, trickFigures } from '../../src/kinds/cut-your-heart/tricks.js';
import { objectiveFigures, measure as simulateLogos66 } from '../../src/kinds/logos-66/figures.js';
import { startRun } from '../../src/kinds/simulation.js';
import { simulate } from '../../src/pipeline/simulate.js';
import { cutYourHeart } from '../../src/rules/index.js';
import { command } from '../support/cli.js';
import { copyDeck, scratch, snapshot, verseDeck } from '../support/scratch.js';
import { IN_FULL } from '../support/sweeps.js';

/** A copy of Logos 66 whose first objective has these needs. */
function withFirstObjective(needs: string) {
  const folder = scratch();
  const file = join(copyDeck('logos-66', folder), 'objectives.yaml');
  const text = readFileSync(file, 'utf8').replace(/needs: .*/, `needs: ${needs}`);
  writeFileSync(file, text);
  return { folder, line: text.split('\n').findIndex((each) => each.includes(needs)) + 1 };
}

describe('versedeck simulate', () => {
  test.runIf(IN_FULL)(
    '--json gives the figures of each deck that has a game, by id, and nothing else on stdout',
    async () => {
      const { status, stdout } = await command(scratch(), 'simulate --json --rounds 10');
      const figures = JSON.parse(stdout);
      expect(status).toBe(0);
      expect(Object.keys(figures)).toEqual(['bible-cards', 'cut-your-heart', 'logos-66']);
      const { objectives } = figures['logos-66'];
      expect(new Set(objectives.map(({ id, players }) => `${id} ${players}`)).size).toBe(10 * 5);
      const counts = { stalled: expect.any(Number), turnsToLayDown: expect.any(Number) };
      expect(objectives[0]).toMatchObject({ id: 'A1', players: 2, rounds: 10, ...counts });
      expect(figures['bible-cards'].hands.reduce((total, { count }) => total + count, 0)).toBe(8_936_928);
      for (const { wins } of [Object.values(figures['bible-cards'].seats), figures['logos-66'].seats].flat(2)) {
        expect(wins.reduce((a, b) => a + b)).toBeCloseTo(1, 2);
      }
    },
  );

  test('an objective that jams the table shows in the tables, and is a warning at its line', async () => {
    const { folder, line } = withFirstObjective('[{ kind: group, size: 3, of: synoptics }]');
    const before = snapshot(folder);
    const { status, stdout, stderr } = await command(folder, 'simulate --rounds 10');
    expect(status).toBe(0);
    expect(stdout).toMatch(/nobody out\n.*\nObjective +2 players.*6 players\n[- ]+\nA1 .*(90|100)%\n/);
    expect(stdout).not.toContain('nothing that plays badly');
    expect(stderr).toMatch(new RegExp(`objectives.yaml:${line}:\\d+: warning: Objective A1 gets stuck`));
    expect(snapshot(folder)).toEqual(before);
  });

  test('a deck with an error is not played', async () => {
    const { folder } = withFirstObjective('[{ kind: run, size: 3 }, { kind: group, size: 3, of: paulin }]');
    const { status, stdout, stderr } = await command(folder, 'simulate --json');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain('paulin');
  });

  test('a verse-cards deck has nothing to play, and is told so', async () => {
    const { status, stdout, stderr } = await command(scratch(verseDeck(['John 3:16'])), 'simulate --json');
    expect({ status, figures: JSON.parse(stdout) }).toEqual({ status: 0, figures: {} });
    expect(stderr).toContain('Nothing was played');
  });
});

describe('simulate()', () => {
  test('the same seed gives the same figures and another gives others, with progress on the way', async () => {
    const tasks: string[] = [];
    const play = async (seed) => {
      const options = { deck: 'bible-cards', rounds: 10, seed, onProgress: ({ task }) => tasks.push(task) };
      return (await simulate(bundledPath('content'), options)).decks;
    };
    const first = await play(1);
    expect(await play(1)).toEqual(first);
    expect(await play(2)).not.toEqual(first);
    expect(tasks).toContain('Playing bible-cards, Promise Books');
  });

  test.each([{ rounds: 9 }, { rounds: 10.5 }, { rounds: 1e6 }, { seed: -1 }])('%j is a wrong call', async (options) => {
    await expect(simulate(undefined, options)).rejects.toMatchObject({ fault: 'call' });
  });
});

test.runIf(IN_FULL)(
  'the shipped objectives grow harder within each group, as their colours say, and seldom stall',
  () => {
    const deck: any = loadDecks(bundledPath('content', 'logos-66')).decks[0]!.deck;
    const seeds = Array.from({ length: 100 }, (_, seed) => seed);
    for (const group of ['A', 'B']) {
      const rows = deck.objectives[group].map((objective) => objectiveFigures(deck, objective, 4, seeds));
      const turns = rows.map((row) => row.turnsToLayDown);
      expect(turns).toEqual(turns.toSorted((a, b) => a - b));
      expect(deck.objectives[group].map(({ difficulty }) => difficulty).join()).toMatch(
        /^(easy,)+(medium,)+(hard,?)+$/,
      );
      for (const { id, stalled } of rows) expect(stalled, id).toBeLessThan(2);
    }
  },
);

test.runIf(IN_FULL)('with the shipped objectives of either group, some games go to a tie-break', () => {
  const deck: any = loadDecks(bundledPath('content', 'logos-66')).decks[0]!.deck;
  const { games } = simulateLogos66(deck, startRun({ rounds: 15, seed: 1 }));
  expect(new Set(games.filter(({ tieBreakShare }) => tieBreakShare > 0).map(({ group }) => group)).size).toBe(2);
});

test('dumping the shipped swords beats players who know them all, unless a miss costs a point', () => {
  const deck: any = loadDecks(bundledPath('content', 'cut-your-heart')).decks[0]!.deck;
  const seeds = Array.from({ length: 60 }, (_, seed) => seed);
  const wins = (redraws, missPenalty) =>
    trickFigures(cutYourHeart(deck), dumpWeakSwords(deck), { players: 4, skill: 1, redraws, missPenalty }, seeds).wins;
  // An even share is 0.25.
  expect(wins(false, false)).toBeGreaterThan(0.9);
  expect(wins(true, false)).toBeGreaterThan(0.4);
  for (const redraws of [false, true]) expect(wins(redraws, true)).toBeLessThan(0.1);
});
