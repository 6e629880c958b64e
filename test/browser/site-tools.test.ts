// What all the tools share: the guard against double taps, the history, the question, and saving.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, hurried, says, tap } from './site-phone.js';
import { bookKey, LONG, putBehind, REDO, slotOf, store, texts, toolsOf, UNDO } from './site-toolbox.js';

const open = toolsOf('logos-66', 'bible-cards', 'cut-your-heart');
/** Taken from the storage of a browser that ran the release's pages. */
const released = JSON.parse(readFileSync(new URL('fixtures/released-saves.json', import.meta.url), 'utf8'));
const openReleased = (name: string) => open(name, released[name]);

test('games that the release saved open whole, and play on', LONG, async () => {
  const tracker = await openReleased('logos-66/tracker');
  expect(await texts(tracker, '.points')).toEqual(['12 points', '10 points']);
  await button(tracker, 'Ana laid down 1st').waitFor();
  await tap(tracker, /^Round 1 Nobody/, 'Remove this round', 'Remove round 1');
  await says(tracker, 'Round 2.');
  expect(await texts(tracker, '.points')).toEqual(['2 points', '0 points']);

  const layDown = await openReleased('logos-66/lay-down');
  expect(await layDown.getByRole('combobox').inputValue()).toBe('A2');
  expect(await texts(layDown, '.holding button')).toEqual(['Mark', 'Luke', 'Jude', 'Jude', 'Rom']);

  const hands = await openReleased('bible-cards/hands');
  await tap(hands, 'Remove hand 3');
  await says(hands, 'Hand 2 wins with Covenant Line.');

  const counsel = await openReleased('cut-your-heart/counsel');
  expect(await texts(counsel, 'output')).toEqual(['2', '5']);
  await tap(counsel, 'Next heart');
  expect(await texts(counsel, '.spent')).toEqual(['Pride', 'Worry']);
});

test('a doubled or held Enter acts once, and one after a Tab counts', async () => {
  const page = await open('logos-66/tracker');
  const { keyboard } = page;
  const seats = () => page.getByRole('textbox').count();
  await button(page, 'Add a player').focus();
  await hurried(page, () => keyboard.press('Enter').then(() => keyboard.press('Enter')));
  expect(await seats()).toBe(3);
  for (const _ of 'held') await keyboard.down('Enter');
  await keyboard.up('Enter');
  expect(await seats()).toBe(4);
  await hurried(page, async () => {
    for (const key of ['Space', 'Space', 'Shift+Tab', 'Enter']) await keyboard.press(key);
  });
  await button(page, 'Undo: Remove Player 5').waitFor();
  expect(await seats()).toBe(4);
});

test('the question starts on Cancel, Escape says no, and the focus comes back', async () => {
  const page = await openReleased('logos-66/tracker');
  const focused = () => page.locator(':focus').innerText();
  await button(page, 'New game').focus();
  await hurried(page, () => page.keyboard.press('Enter').then(() => page.keyboard.press('Enter')));
  await page.getByRole('alertdialog', { name: 'Leave this game?' }).waitFor();
  expect(await focused()).toBe('Cancel');
  await page.keyboard.press('Escape');
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  expect(await focused()).toBe('New game');
  await says(page, 'Round 3.');
});

test('a double tap in a question does not reach the page behind it', async () => {
  const page = await open('logos-66/tracker');
  await tap(page, 'Start the game', 'End round 1');
  const { x, y } = await putBehind(button(page, 'End the round'), button(page, 'Player 2 laid down'));
  const touch = () => page.touchscreen.tap(x, y);
  await hurried(page, () => touch().then(() => says(page, 'Round 2.').then(touch)));
  await button(page, 'Undo: End round 1').waitFor();
});

test('a question is withdrawn when another tab plays on', async () => {
  const page = await openReleased('logos-66/tracker');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tap(page, 'New game');
  await tap(other, 'Ana laid down 1st');
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
});

test('a tap just after following a link is dropped, on a page without a tool too', async () => {
  const page = await open('logos-66/index');
  const link = page.locator('main a').first();
  // Each event is stamped a second after the last; these come 100 ms into the page's life.
  await page.evaluate('window.pace = -900');
  await page.evaluate(`document.body.click(); window.pace = 0`);
  await link.tap();
  await page.evaluate('delete window.pace');
  expect(page.url()).toMatch(/index.html$/);
  await link.tap();
  await page.waitForURL(({ pathname }) => !pathname.endsWith('index.html'));
});

test('a hand outlasts the objective that it was tried against', async () => {
  const page = await open('logos-66/lay-down', { ...released['logos-66/lay-down'], chosen: 'C9' });
  expect(await texts(page, '.holding button')).toHaveLength(5);
});

test('typing a name is one step, and a new step leaves nothing to redo', async () => {
  const page = await open('logos-66/tracker');
  const name = page.getByRole('textbox').first();
  await name.pressSequentially('Ana');
  await tap(page, UNDO);
  expect([await name.inputValue(), await button(page, UNDO).isDisabled()]).toEqual(['', true]);
  await says(page, 'Undone: Name of player 1');
  await tap(page, 'Add a player');
  expect(await button(page, REDO).isDisabled()).toBe(true);
});

const promise = (number: number) => new RegExp(`^Promise ${number}(,|$)`);

test.each([
  [
    'logos-66/tracker',
    [
      'Start the game',
      ...[1, 2, 3, 4].flatMap((round) => ['Player 1 laid down', `End round ${round}`]),
      'Player 1 laid down',
      'Out',
      'End round 5',
    ],
  ],
  ['bible-cards/hands', ['Love', 'Promise', 'Fill hand 2', ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(promise)]],
  ['cut-your-heart/counsel', ['Start the game', 'Pride', 'Proverbs', /^Proverbs 16:18/, 'Player 1', 'Next heart']],
])('in %s each tap is a step, and Undo stays under the finger', LONG, async (name, taps) => {
  const page = await open(name);
  const screen = () =>
    page.locator('#tool').evaluate((tool) => {
      const copy = tool.cloneNode(true) as typeof tool;
      for (const own of copy.querySelectorAll('.history, .unseen')) own.remove();
      return copy.textContent;
    });
  const screens = [];
  for (const name of taps) {
    screens.push(await screen());
    await button(page, name)
      .or(page.getByRole('radio', { name, exact: true }))
      .tap();
  }
  const { x, y, height } = (await button(page, UNDO).boundingBox())!;
  for (const before of screens.reverse()) {
    await page.touchscreen.tap(x + 22, y + height - 22);
    expect(await screen()).toBe(before);
  }
  expect(await button(page, UNDO).isDisabled()).toBe(true);
});

test('two tabs keep one history, and a tab that missed the news writes over nothing', async () => {
  const page = await open('logos-66/lay-down');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tap(page, bookKey('Mark'));
  await tap(other, 'Undo: Mark added');
  await tap(page, 'Redo: Mark added');
  await store(page, JSON.stringify(released['logos-66/lay-down']));
  await tap(page, bookKey('Titus'));
  expect(await texts(page, '.holding button')).toEqual(['Mark', 'Luke', 'Jude', 'Jude', 'Rom']);
});

test.each([
  ['number', 250, 'x', 200],
  ['size', 50, 'x'.repeat(9900), 21],
])('a history is bounded in %s', async (_, count, padding, kept) => {
  const past = Array(count).fill({ words: 'Earlier', restores: { padding } });
  const page = await open('logos-66/lay-down', { state: released['logos-66/lay-down'], past, future: [] });
  await tap(page, bookKey('Titus'));
  const saved = JSON.parse(await page.evaluate<string>(`localStorage[${JSON.stringify(slotOf(page))}]`));
  expect([saved.past.length, saved.past.at(-1).words]).toEqual([kept, 'Titus added']);
});

test('damaged steps cost nothing of the game', async () => {
  const state = released['logos-66/lay-down'];
  const past = [{ words: 'Tobit added', restores: { hand: ['Tob'] } }];
  const page = await open('logos-66/lay-down', { state, past, future: 7 });
  expect(await texts(page, '.holding button')).toHaveLength(5);
  expect(await button(page, UNDO).isDisabled()).toBe(true);
});

test('a tool works where nothing can be saved, and says that it is not saving', async () => {
  const page = await open('logos-66/lay-down');
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } })`,
  );
  await page.reload();
  await tap(page, ...['Matthew', 'Mark', 'Luke'].map(bookKey), UNDO);
  await says(page, 'Not yet: 5 cards short.');
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([expect.stringContaining('not saving')]);
});

/** The state with each of its values in turn replaced by a wrong one. */
function damaged(value: any): unknown[] {
  const wrong = typeof value === 'number' ? [99, -1, 0.5] : typeof value === 'string' ? ['gone', 7] : [null, []];
  if (typeof value !== 'object' || value === null) return wrong;
  const inner = Object.keys(value).flatMap((key) =>
    damaged(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })),
  );
  return [...wrong, ...(Array.isArray(value) ? [Array(12).fill(value[0]), ...inner.slice(0, 8)] : inner)];
}

describe.each([
  ['logos-66/tracker', ['Start the game', 'Player 1 laid down', 'End round 1', 'Player 2 laid down']],
  ['logos-66/lay-down', [bookKey('Jude')]],
  ['bible-cards/hands', [/^Promise 1(,|$)/]],
  ['bible-cards/clock', ['Start']],
  ['cut-your-heart/counsel', ['Start the game', 'Worry', 'All passed', 'Player 1', 'Pride', 'Exodus', /^Exodus 20:16/]],
])('%s', (name, taps) => {
  test('comes to no harm from stale or damaged state', LONG, async () => {
    const page = await open(name);
    await tap(page, ...taps);
    const entries = await page.evaluate<[string, string][]>('Object.entries(localStorage)');
    const [slot, saved] = entries.sort((a, b) => b[1].length - a[1].length)[0]!;
    const states = [...damaged(JSON.parse(saved)).map((state) => JSON.stringify(state)), saved.slice(0, -9)];
    const storing = (state: string) => `localStorage.setItem(${JSON.stringify(slot)}, ${JSON.stringify(state)});`;
    const isSound = async () => expect(await page.locator('#tool').innerText()).not.toMatch(/^$|NaN|undefined/);
    // As from another tab, which is read in the same way as after a reload, and much sooner.
    for (const state of states) {
      await page.evaluate(
        `${storing(state)} dispatchEvent(new StorageEvent('storage', { key: ${JSON.stringify(slot)} }))`,
      );
      await isSound();
    }
    await page.reload();
    await tap(page, ...taps);
    await isSound();
  });
});
