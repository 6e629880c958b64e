import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, doubleTap, faults, says, tap } from './site-phone.js';
import { LONG, REDO, texts, toolsOf, UNDO } from './site-toolbox.js';

const open = toolsOf('cut-your-heart');
const HIT = ['Proverbs', /^Proverbs 16:18/];
const MISS = ['Exodus', /^Exodus 20:16/];
const scores = (page: Page) => texts(page, 'output');

function onPride(options: object = {}) {
  const game = { names: ['Ana', 'Ben', 'Cy'], phase: 'play', heart: 'pride', sword: null, defeated: [], awards: [] };
  return open('cut-your-heart/counsel', { ...game, missPenalty: false, ...options });
}

test('The Counsel picks the heart, rules on swords, keeps the tally and breaks a tie', LONG, async () => {
  const page = await open('cut-your-heart/counsel');
  const search = (text: string) => page.getByRole('searchbox').fill(text);
  await page.getByLabel('Name of player 1').fill('Ana');
  await page.getByRole('checkbox', { name: /Misses cost a point.*Competition Mode/ }).check();
  await tap(page, 'Start the game', 'Pride');
  expect(await faults(page)).toEqual([]);
  for (const typed of ['prov 16:18', 'Pr 16.1', 'Proverbs 16, 18', 'Proverds 16:18', 'HAUGHTY spirit']) {
    await search(typed);
    expect(await texts(page, '.found b'), typed).toContain('Proverbs 16:18');
  }
  expect(await faults(page)).toEqual([]);
  await tap(page, /^Proverbs 16:18/);
  await page.reload();
  await says(page, 'It answers Pride.');
  await says(page, 'the last step before a fall');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Ana');
  await search('xylophone');
  await says(page, 'No sword matches that.');
  await tap(page, 'Clear the search', ...MISS);
  await says(page, 'It does not answer Pride.');
  await tap(page, 'Player 2', 'Next heart');
  await button(page, 'Pride, defeated').waitFor();
  expect(await scores(page)).toEqual(['1', '−1']);
  expect(await faults(page)).toEqual([]);

  await doubleTap(page, 'One more for Player 2');
  await tap(page, 'End the game');
  await says(page, /Ana and Player 2 have 1 point each/);
  await tap(page, 'Player 2');
  await page.reload();
  await says(page, 'Player 2 wins');
  await says(page, 'With 1 point, and the Sun.');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'One more for Ana');
  await says(page, 'Ana wins');
  await tap(page, 'One less for Ana');
  await says(page, 'A tie');
});

test('a double tap undoes no point, defeats no heart and gives no second Gold Card', LONG, async () => {
  const page = await onPride();
  await tap(page, ...HIT);
  await doubleTap(page, 'Ben');
  expect(await scores(page)).toEqual(['0', '1', '0']);
  await tap(page, ...MISS);
  await doubleTap(page, 'Another sword');
  await tap(page, ...HIT);
  await doubleTap(page, 'Cy');
  await doubleTap(page, 'Next heart');
  await doubleTap(page, 'Worry');
  await doubleTap(page, 'All passed');
  await says(page, 'Deal the Sun and 2 Moon cards');
  expect(await faults(page)).toEqual([]);
  await doubleTap(page, 'Ana');
  expect(await texts(page, '.spent')).toEqual(['Pride', 'Worry']);
  expect(await scores(page)).toEqual(['5', '0', '1']);
  await tap(page, 'Worry, defeated');
  expect(await button(page, 'All passed').isDisabled()).toBe(true);
});

test('a sword scores once on a heart, and an earlier heart can be corrected', LONG, async () => {
  const page = await onPride();
  await tap(page, ...HIT, 'Ana', ...HIT);
  await says(page, 'Already counted for Ana.');
  await tap(page, 'Ana', 'Another sword');
  expect(await scores(page)).toEqual(['1', '0', '0']);
  await tap(page, 'Next heart', 'Worry', 'Next heart', 'Pride, defeated', ...HIT, 'Ben');
  expect(await scores(page)).toEqual(['0', '1', '0']);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Take back Ben +1 for Proverbs 16:18', 'Put back');
  expect(await scores(page)).toEqual(['0', '0', '0']);
  expect(await texts(page, '.spent')).toEqual(['Worry']);
});

test('undo after a mistaken "Next heart" brings back the heart, and leaves the points', async () => {
  const page = await onPride();
  await tap(page, ...HIT, 'Ana', 'Next heart', 'Undo: Pride, defeated');
  await page.getByRole('heading', { name: 'Pride' }).waitFor();
  expect(await scores(page)).toEqual(['1', '0', '0']);
  await tap(page, UNDO, 'Ben');
  expect(await scores(page)).toEqual(['0', '1', '0']);
});

test('Redo stays under the finger from one screen to the next', async () => {
  const page = await onPride();
  await tap(page, ...HIT, 'Ana', UNDO, UNDO, UNDO);
  const { x, y, height } = (await button(page, REDO).boundingBox())!;
  for (const _ of [...HIT, 'Ana']) await page.touchscreen.tap(x + 22, y + height - 22);
  expect(await scores(page)).toEqual(['1', '0', '0']);
});

test('undo after a wrong book or a search leaves the points', async () => {
  const page = await onPride();
  await tap(page, ...HIT, 'Ana', 'Exodus', 'Undo: Look up Exodus');
  await page.getByRole('searchbox').pressSequentially('fall');
  await tap(page, UNDO);
  expect([await page.getByRole('searchbox').inputValue(), await scores(page)]).toEqual(['', ['1', '0', '0']]);
});

test('Gold follows a miss only under the house option, and never a sword that applied', LONG, async () => {
  const strict = await onPride({ missPenalty: true });
  await tap(strict, ...MISS, 'Ana');
  expect(await button(strict, 'All passed').isDisabled()).toBe(true);

  const page = await onPride({ missPenalty: true, goldAfterMisses: true });
  await tap(page, ...MISS, 'Ana', ...HIT, 'Ben');
  expect(await button(page, 'None applied').isDisabled()).toBe(true);
  await tap(page, UNDO, 'Another sword', 'None applied', 'Cy', 'Pride, defeated', ...HIT);
  await says(page, 'A Gold Card settled this heart.');
  await tap(page, 'Another sword');
  expect(await scores(page)).toEqual(['−1', '0', '5']);
});

test('a heart can be set aside, and the last to leave ends the game', async () => {
  const page = await onPride();
  await tap(page, 'Set aside');
  await button(page, 'Pride, set aside').waitFor();
  const { hearts } = await page.evaluate<any>(`JSON.parse(document.getElementById('data').textContent)`);
  const last = await onPride({ defeated: hearts.map(({ id }) => id).filter((id) => id !== 'pride') });
  await tap(last, 'Set aside');
  await says(last, 'Who drew the Sun?');
});
