import { expect, test } from 'vitest';
import { button, clearOfDock, doubleTap, faults, hurried, says, tap } from './site-phone.js';
import { bookKey, LONG, texts, toolsOf } from './site-toolbox.js';

const open = toolsOf('logos-66');
const holding = (chosen: string, hand: string) =>
  open('logos-66/lay-down', { chosen, hand: hand.split(' '), persecution: false });

test('it shows what is missing, then the lay-down', LONG, async () => {
  const page = await open('logos-66/lay-down');
  await page.getByRole('combobox').selectOption('A2');
  await tap(page, ...['Matthew', 'Luke', 'Jude', 'Jude', 'Romans', 'Romans', 'Romans'].map(bookKey));
  expect(await button(page, bookKey('Romans')).isDisabled()).toBe(true);
  await says(page, 'Not yet: 2 cards short.');
  expect(await texts(page, '.combination .hint')).toEqual(['Missing: Mark.', 'Missing: 1 from Pauline Epistles.']);
  expect(await faults(page)).toEqual([]);
  await tap(page, bookKey('Titus'), bookKey('Wild Card'));
  await page.reload();
  await says(page, 'Yes, lay it down.');
  const run = page.locator('.combination').first().locator('li');
  expect(await run.allTextContents()).toEqual(['Matt', 'Wild as Mark', 'Luke']);
  expect(await faults(page)).toEqual([]);
  await page.getByRole('checkbox', { name: /Persecution/ }).check();
  await says(page, 'Not yet: 1 card short, with no Wild Cards.');
  await tap(page, /^Remove .*Titus/);
  await says(page, 'Not yet: 2 cards short,');
  await tap(page, 'Clear');
  await says(page, 'Tap your cards.');
  await tap(page, 'Undo: Clear', 'Undo: Titus taken out');
  await says(page, 'Not yet: 1 card short,');
});

test.each<[string, string, (string | RegExp)[]]>([
  ['A1', 'Mark Luke Rom Rom Titus Titus', ['Missing: Matthew or John.']],
  ['A1', 'Luke Titus Titus Gal Gal', ['Missing: 2 more, for Matt–Luke, Mark–John or Luke–Acts.']],
  ['A4', 'Mark Luke John wild Gal Gal Titus Titus', ['Missing: Matthew, Acts or Romans.']],
  ['A3', 'Mark Mark Mark Gal Gal Gal', ['Missing: 1 from Pauline Epistles.']],
  ['B5', 'Titus Titus Mark Mark Luke Luke Jude Jude', ['Missing: 1 Timothy, 2 Timothy or Titus.']],
  [
    'A1',
    'Matt Mark 3John Rev Gal Gal Titus Titus',
    [/^Missing: (Luke|Jude)\.$/, /^Arranged another way, (Jude|Luke) would also do\.$/],
  ],
])('%s with %s names every way', async (chosen, hand, hints) => {
  const shown = await texts(await holding(chosen, hand), '.combinations .hint');
  expect(shown.slice(0, hints.length)).toEqual(hints.map((hint) => expect.stringMatching(hint)));
});

test('the keypad hides no combination that is short', LONG, async () => {
  const page = await open('logos-66/lay-down');
  for (const [chosen, books] of Object.entries({ A2: 'Mark Luke Jude Jude Romans', B5: 'Titus Mark Jude' })) {
    await page.getByRole('combobox').selectOption(chosen);
    await tap(page, ...books.split(' ').map(bookKey));
    await clearOfDock(page, '.combination.short');
    expect(await page.locator('.combination').last().innerText()).toContain('Missing');
    await tap(page, 'Clear');
  }
});

test('quick taps on the keypad all count, and a double tap takes out one card', async () => {
  const page = await open('logos-66/lay-down');
  await doubleTap(page, bookKey('Mark'));
  const { x, y, width } = (await button(page, bookKey('Luke')).boundingBox())!;
  // At the edges of two neighbouring keys.
  await hurried(page, async () => {
    for (const across of [width - 6, width + 9]) await page.touchscreen.tap(x + across, y + 20);
  });
  expect(await texts(page, '.holding button')).toEqual(['Mark', 'Mark', 'Luke', 'John']);
  await doubleTap(page, /^Remove Luke/);
  expect(await texts(page, '.holding button')).toEqual(['Mark', 'Mark', 'John']);
});
