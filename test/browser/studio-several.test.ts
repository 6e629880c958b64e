// Finding, moving and changing cards together, at any width.
import { expect, test } from 'vitest';
import { customDeck } from '../kinds/custom-support.js';
import { readDeckFile } from '../studio/client.js';
import { copyDeck, scratch } from '../support/scratch.js';
import { axeViolations, PHONE } from './chromium.js';
import { button, captions, cardOf, field, openShipped, openStudio, openVerses, press, told } from './studio-page.js';

const VERSES = ['John 14:6', 'Psalm 23:1', 'Ruth 1:16', 'Genesis 1:1'];
const inFile = (folder: string) => readDeckFile(folder, 'cards.yaml').map((card) => card.ref ?? card.name ?? card);
const shows = (page, labels: string[]) => expect.poll(() => captions(page)).toEqual(labels);

test('what is named is found first, and letters inside a word only if nothing else is', async () => {
  const { page } = await openVerses(['John 14:6', 'Matthew 1:5', '1 John 3:1', 'Ruth 2:2', 'John 1:3', 'John 3:16']);
  await button(page, 'Larger').waitFor();
  for (const [typed, labels] of [
    ['Ruth', ['Ruth 2:2', 'Matthew 1:5']],
    ['john 3', ['John 3:16', '1 John 3:1', 'John 1:3']],
    ['oever', ['John 3:16']],
  ] as [string, string[]][]) {
    await field(page, 'Find a card').fill(typed);
    await shows(page, labels);
  }
});

test('a card is moved by quick keys and by dragging, and a move is undone', async () => {
  const { page, folder } = await openVerses(VERSES);
  await page.locator('.grid').focus();
  await press(page, 'Alt+ArrowRight', 'Alt+ArrowRight');
  await told(page, 'Saved: Move John 14:6 to place 3');
  expect(inFile(folder)).toEqual(['Psalm 23:1', 'Ruth 1:16', 'John 14:6', 'Genesis 1:1']);
  await cardOf(page, 'Genesis 1:1').dragTo(cardOf(page, 'Psalm 23:1'), { targetPosition: { x: 10, y: 50 } });
  await shows(page, ['Genesis 1:1', 'Psalm 23:1', 'Ruth 1:16', 'John 14:6']);
  await told(page, 'Saved: Move Genesis 1:1 to place 1');
  await press(page, 'Control+z');
  await shows(page, ['Psalm 23:1', 'Ruth 1:16', 'John 14:6', 'Genesis 1:1']);
});

test('several are selected by the keys, moved, sorted and removed', async () => {
  const { page, folder } = await openVerses(VERSES);
  await page.locator('.grid').focus();
  await press(page, 'Shift+ArrowRight');
  await button(page, 'Move').click();
  await button(page, 'To the end').click();
  await shows(page, ['Ruth 1:16', 'Genesis 1:1', 'John 14:6', 'Psalm 23:1']);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Select all').click();
  await button(page, 'In Bible order').click();
  await shows(page, ['Genesis 1:1', 'Ruth 1:16', 'Psalm 23:1', 'John 14:6']);
  await page.locator('.grid').focus();
  await press(page, 'Home', 'Space', 'Delete');
  await told(page, 'Saved: Remove 3 cards');
  expect(inFile(folder)).toEqual(['Genesis 1:1']);
});

test('several are changed at once, in the fields that were touched alone, and one Undo takes it back', async () => {
  const cards = [
    { name: 'Sower', cost: 1, effect: 'Sow.', soil: 'good' },
    { name: 'Birds', cost: 2, effect: 'Eat.', soil: 'path' },
    { name: 'Sun', cost: 3, effect: 'Scorch.', soil: 'rock' },
  ];
  const { page, folder } = await openStudio(customDeck(cards));
  await cardOf(page, 'Sower').click();
  await cardOf(page, 'Sun').click({ modifiers: ['Control'] });
  await button(page, 'Change').click();
  await field(page, 'Copies').fill('4');
  await field(page, 'Cost').fill('9');
  await page.locator('.shared', { hasText: 'Cost' }).getByRole('button', { name: 'Leave as it is' }).click();
  await page.locator('.shared', { hasText: 'Soil' }).getByRole('button', { name: 'Empty on all' }).click();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change 2 cards');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([
    { name: 'Sower', cost: 1, effect: 'Sow.', copies: 4 },
    cards[1],
    { name: 'Sun', cost: 3, effect: 'Scorch.', copies: 4 },
  ]);
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await told(page, 'Undone: Change 2 cards');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual(cards);
});

test('a Bible Card moves no further than its category, and takes the number of its place', async () => {
  const { page, folder } = await openShipped('bible-cards');
  const before = readDeckFile(folder, 'cards.yaml');
  await page.locator('.grid').focus();
  await press(page, 's', 'Space');
  await button(page, 'Move').click();
  await button(page, 'To the end').click();
  await told(page, `Saved: Move ${before[0].ref.replace('-', '–')} to place 18`);
  const after = readDeckFile(folder, 'cards.yaml');
  expect([after[0], after[17], after[18]]).toEqual([
    { ...before[1], number: 1 },
    { ...before[0], number: 18 },
    before[18],
  ]);
});

test.each([
  ['phone', PHONE],
  ['tablet', { viewport: { width: 800, height: 1000 }, hasTouch: true }],
])('on a %s the cards have most of the screen, and so has an open card', async (_, device) => {
  const { page, folder } = await openStudio(customDeck([{ name: 'Sower' }, { name: 'Birds' }]), '', device);
  const { width, height } = device.viewport;
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  const isSound = async () => {
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    expect(await axeViolations(page)).toEqual([]);
  };
  expect((await boxOf('.grid')).height).toBeGreaterThan(0.7 * height);
  await isSound();
  await cardOf(page, 'Birds').tap();
  expect((await boxOf('.panel .body')).height).toBeGreaterThan(0.7 * height);
  if (width > 700) expect((await boxOf('.grid')).height).toBeGreaterThan(0.7 * height);
  await isSound();
  await button(page, 'Close').tap();
  await button(page, 'Select').tap();
  await cardOf(page, 'Birds').tap();
  expect((await boxOf('.grid')).height).toBeGreaterThan(0.6 * height);
  await isSound();
  await button(page, 'Move').tap();
  await button(page, 'To the start').tap();
  await told(page, 'Saved: Move Birds to place 1');
  expect(inFile(folder)).toEqual(['Birds', 'Sower']);
});

test('on a phone the grid of hearts and swords has the screen until a square is picked', async () => {
  const { page } = await openStudio(copyDeck('cut-your-heart', scratch()), '#cut-your-heart/mapping', PHONE);
  expect((await page.locator('.mapping').boundingBox())!.height).toBeGreaterThan(400);
  await page.locator('td.answers').first().tap();
  await field(page, 'Reason').waitFor();
  await button(page, 'Close').tap();
  await page.locator('td.answers:focus').waitFor();
});
