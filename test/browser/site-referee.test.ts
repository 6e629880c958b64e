import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, choose, clearOfDock, doubleTap, faults, says, tap } from './site-phone.js';
import { LONG, putBehind, texts, toolsOf } from './site-toolbox.js';

const open = toolsOf('bible-cards');

async function deal(page: Page, category: string, ...numbers: number[]) {
  await choose(page, category);
  await tap(page, ...numbers.map((number) => new RegExp(`^${category} ${number}(,|$)`)));
}

test('a double tap on the last card does not reach what the keypad hid', async () => {
  const page = await open('bible-cards/hands');
  await deal(page, 'Love', 1, 2, 3, 4, 5, 6, 7, 8, 9);
  const key = button(page, /^Love 10(,|$)/);
  await putBehind(key, button(page, 'Clear'));
  await doubleTap(page, key);
  await says(page, 'Hand 2 wins');
});

test('the button that adds a hand stays in view for the next', async () => {
  const page = await open('bible-cards/hands');
  await tap(page, 'Add a hand', 'Add a hand');
  await clearOfDock(page, '#tool > .actions');
  await deal(page, 'Love', 1);
  await clearOfDock(page, '.seat.active');
});

test('the referee ranks every hand with a reason, once all are whole, and keeps their number', LONG, async () => {
  const page = await open('bible-cards/hands');
  const expectNoWinner = async () => expect(await page.locator('#tool').innerText()).not.toMatch(/wins|1st/);
  await tap(page, 'Add a hand');
  await deal(page, 'Love', 1, 3, 5, 7, 9);
  expect(await button(page, /^Love 1(,|$)/).isDisabled()).toBe(true);
  await deal(page, 'Faith', 1, 2, 4, 6, 7);
  await says(page, 'Tap the cards of hand 3.');
  await expectNoWinner();
  await deal(page, 'Mercy', 1, 2, 3, 4);
  await expectNoWinner();
  expect(await faults(page)).toEqual([]);
  // The keypad goes with the last card, and leaves other buttons under the finger.
  await doubleTap(page, /^Mercy 5(,|$)/);
  await page.reload();
  await says(page, 'Hand 3 wins with Harmony Line.');
  expect(await texts(page, '.place')).toEqual(['3rd', '2nd', '1st']);
  expect(await texts(page, '.seat .hint')).toEqual([
    expect.stringMatching(/^Behind hand 2\. Both hands are Harmony.*Faith 7 beats Love 9/),
    'Behind hand 3. Harmony Line beats Harmony.',
  ]);
  expect(await faults(page)).toEqual([]);

  await doubleTap(page, /^Remove Mercy 4/);
  await expectNoWinner();
  await deal(page, 'Promise', 9);
  expect(await page.locator('.seat h2').last().innerText()).toBe('Hand 3 One Promise');
  await tap(page, 'Clear');
  expect(await page.locator('.tile.gap').count()).toBe(15);
  await tap(page, 'Undo: Clear', 'Remove hand 2');
  await says(page, 'Hand 1 wins with Harmony.');
});
