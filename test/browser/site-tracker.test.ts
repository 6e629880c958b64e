import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, choose, clearOfDock, doubleTap, faults, says, tap } from './site-phone.js';
import { LONG, REDO, texts, toolsOf, UNDO } from './site-toolbox.js';

const open = toolsOf('logos-66');

/** Ana and Ben under way. A round lists the seats that laid down, in order, each with its cards left if known. */
function playing(scoring: boolean, ...rounds: [player: number, cardsLeft?: number][][]) {
  const marks = rounds.map((round) => round.map(([player, cardsLeft = null]) => ({ player, cardsLeft })));
  return open('logos-66/tracker', {
    names: ['Ana', 'Ben'],
    group: 'A',
    scoring,
    started: true,
    rounds: marks,
    current: [],
  });
}

function holds(page: Page, name: string, left: string) {
  return page
    .getByRole('group', { name: `Cards that ${name}` })
    .getByRole('radio', { name: left })
    .check();
}

async function layDown(page: Page, name: string, left: string) {
  await tap(page, `${name} laid down`);
  await holds(page, name, left);
}

const order = async (page: Page) => (await texts(page, '.order b')).map((row) => row.replace(/\s+/, ' '));

test('a game in Scoring Mode goes to a winner on points, and New game asks', LONG, async () => {
  const page = await open('logos-66/tracker');
  await page.getByLabel('Name of player 1', { exact: true }).pressSequentially('Ana');
  await page.getByLabel('Name of player 2', { exact: true }).fill('<b>Ben');
  await tap(page, 'Add a player');
  await choose(page, 'Objectives B');
  await page.getByRole('checkbox', { name: /Scoring Mode/ }).check();
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Start the game');
  await layDown(page, 'Ana', 'Out');
  await layDown(page, '<b>Ben', 'Out');
  await says(page, 'Only one player can go out.');
  expect(await button(page, 'End round 1').isDisabled()).toBe(true);
  expect(await faults(page)).toEqual([]);
  await choose(page, '1');
  await page.reload();
  await tap(page, 'End round 1');
  expect(await texts(page, '.aim .pill')).toEqual(['B2', 'B2', 'B1']);
  expect(await texts(page, '.points')).toEqual(['0 points', '1 point', '10 points']);

  for (const round of [2, 3, 4, 5]) {
    await layDown(page, 'Ana', round === 5 ? '1' : '3');
    await layDown(page, '<b>Ben', '1');
    await layDown(page, 'Player 3', 'Out');
    await tap(page, `End round ${round}`);
  }
  // Both finished and neither went out, so 5 points beat 10, though Ana laid down first.
  await says(page, '<b>Ben wins');
  expect(await texts(page, '.points')).toEqual(['10 points', '5 points', '10 points']);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'New game');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Cancel', 'New game', 'Start a new game');
  expect(await page.getByLabel('Name of player 1', { exact: true }).inputValue()).toBe('Ana');
  await tap(page, 'Undo: New game');
  await says(page, '<b>Ben wins');
});

test('a double tap ends no empty round, and one that is meant is asked about', async () => {
  const page = await open('logos-66/tracker');
  await page.getByRole('checkbox', { name: /Scoring Mode/ }).check();
  await doubleTap(page, 'Start the game');
  expect(await page.getByRole('alertdialog').count()).toBe(0);
  await layDown(page, 'Player 1', 'Out');
  await doubleTap(page, 'End round 1');
  expect(await page.getByRole('alertdialog').count()).toBe(0);
  expect(await texts(page, '.points')).toEqual(['0 points', '10 points']);
  await tap(page, 'End round 2');
  await says(page, 'Everyone keeps their objective, and takes 10 points.');
  await tap(page, 'End the round');
  await says(page, 'Round 3.');
  expect(await texts(page, '.points')).toEqual(['10 points', '20 points']);
});

test('the question of the cards left opens clear of the dock', async () => {
  const game = { names: ['Ana', 'Ben', 'Cy', 'Di'], group: 'A', scoring: true, started: true, rounds: [], current: [] };
  const page = await open('logos-66/tracker', game);
  await button(page, 'Cy laid down').evaluate((toggle) => toggle.scrollIntoView({ block: 'nearest' }));
  await tap(page, 'Cy laid down');
  await clearOfDock(page, '.seat .choice');
});

test('undo takes back one tap, and not the marks of a round', async () => {
  const page = await playing(true, [[0, 0]]);
  await layDown(page, 'Ben', 'Out');
  await layDown(page, 'Ana', '1');
  await tap(page, 'End round 2', 'Undo: End round 2', 'Undo: Ana holds 1 card');
  expect(await order(page)).toEqual(['1st Ben', '2nd Ana']);
  await says(page, 'How many cards does Ana still hold?');
  await page.reload();
  await tap(page, 'Redo: Ana holds 1 card', 'Redo: End round 2');
  expect(await texts(page, '.points')).toEqual(['1 point', '10 points']);
});

test('marking a player again keeps the order, which can be put right, and settles a tie', LONG, async () => {
  const page = await playing(false, ...Array(4).fill([[0], [1]]));
  await tap(page, 'Ben laid down', 'Ben laid down 1st');
  await layDown(page, 'Ana', '1');
  await layDown(page, 'Ben', '1');
  await tap(page, 'Ana laid down 1st', 'Ana laid down');
  expect(await order(page)).toEqual(['1st Ana', '2nd Ben']);
  await tap(page, 'End round 5');
  await says(page, 'Ana wins');
  await tap(page, /^Round 5/, 'Earlier: Ben before Ana');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Done with round 5');
  await says(page, 'Ben wins');
});

test('a correction reaches the later totals and the winner', LONG, async () => {
  const page = await playing(
    true,
    [[0, 0]],
    ...Array(4).fill([
      [0, 1],
      [1, 0],
    ]),
  );
  await says(page, 'Ana wins');
  await tap(page, /^Round 1/, 'Ben laid down');
  expect(await button(page, 'Done with round 1').isDisabled()).toBe(true);
  await holds(page, 'Ben', '3');
  await tap(page, 'Done with round 1');
  // Now both have five objectives, and Ben went out in the last round.
  await says(page, 'Ben wins');
  expect(await texts(page, '.points')).toEqual(['4 points', '3 points']);
  await tap(page, /^Round 2/, 'Remove this round', 'Remove round 2');
  await says(page, 'Round 5.');
  expect(await texts(page, '.points')).toEqual(['3 points', '3 points']);
  await tap(page, UNDO, REDO, UNDO, 'Done with round 2');
  await says(page, 'Ben wins');
});

test('a correction that ends the game sooner asks for the cards that then decide it', LONG, async () => {
  const page = await playing(false, [[1]], [[0], [1]], [[0], [1]], [[0], [1]], [[0]], [[0, 1]]);
  await tap(page, /^Round 1/, 'Ana laid down', 'Done with round 1');
  await says(page, 'Correcting round 5.');
  await holds(page, 'Ana', 'Out');
  await tap(page, 'Done with round 5');
  await says(page, 'Objective 5, completed in round 5.');
  await says(page, 'Not counted: the game was already won.');
});
