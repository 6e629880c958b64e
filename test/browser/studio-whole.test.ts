// What crosses from one part of the studio to another.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { workbook } from '../editing/workbooks.js';
import { readDeckFile, serve } from '../studio/client.js';
import { png } from '../studio/dropped.js';
import { scratch } from '../support/scratch.js';
import { axeViolations, openPage } from './chromium.js';
import { button, cardOf, DESKTOP, field, openShipped, openVerses, told } from './studio-page.js';

test('a spreadsheet and the pictures that it names become a deck of one’s own design', async () => {
  const root = scratch();
  const page = await openPage(DESKTOP);
  await page.goto(`${(await serve(root)).url}#/new/list`);
  const choose = (label: RegExp, files: Record<string, Buffer>) =>
    page
      .getByLabel(label)
      .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType: '', buffer })));
  await choose(/a spreadsheet/, { 'Large.csv': Buffer.alloc(10 * 2 ** 20 + 1, 'a') });
  await page.getByText('A list can be at most 10 MB.').waitFor();
  const rows = [
    ['Hero', 'Photo', 'Verse'],
    ['Mark', 'St Mark.JPG', 'Mark 1:1'],
    ['Ruth', 'C:\\Art\\ruth.png', 'Rtuh 1:16'],
  ];
  await choose(/a spreadsheet/, { 'Heroes.xlsx': workbook({ Heroes: rows }) });
  await button(page, 'Make cards with every column').click();
  await page.getByRole('region', { name: 'Fields' }).getByText('Photo A picture').waitFor();
  await page.getByLabel('Row 3: Verse').fill('Ruth 1:16');
  await page.getByLabel(/the pictures for 2 rows/).waitFor({ state: 'attached' });
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(DESKTOP.viewport.height);
  expect([await axeViolations(page), readdirSync(root)]).toEqual([[], []]);

  await choose(/the pictures for/, { 'St Mark.JPG': await png('red') });
  await choose(/the pictures for 1 row/, { 'Ruth.png': await png('blue') });
  await button(page, 'Add 2 cards').click();
  await told(page, 'Saved: Add 2 cards');
  expect(readDeckFile(join(root, 'my-cards'), 'cards.yaml')).toMatchObject([
    { hero: 'Mark', photo: 'pictures/St-Mark.png', verse: 'Mark 1:1' },
    { hero: 'Ruth', photo: 'pictures/Ruth.png', verse: 'Ruth 1:16' },
  ]);
});

test('a heart’s picture is picked in colour, or taken away', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  await cardOf(page, 'Pride').click();
  const source = await page.locator('.illustrations label:has(:checked) img').evaluate((image: any) => image.src);
  const { channels } = await sharp(await (await fetch(source)).arrayBuffer())
    .flatten()
    .stats();
  expect(channels[0]!.mean).toBeGreaterThan(1.5 * channels[2]!.mean);
  await field(page, 'None: a heart among thorns').check();
  await button(page, 'Save').click();
  await page.locator('.toast').waitFor();
  expect(readDeckFile(folder, 'hearts.yaml')[0]).not.toHaveProperty('symbol');
});

test('on a phone, Settings says what a translation in another language leaves, and Print’s tabs take one row', async () => {
  const { page } = await openVerses(['John 11:35']);
  const go = (name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await page.setViewportSize({ width: 360, height: 640 });
  await go('Categories');
  await page.getByText('This deck has no categories yet.').waitFor();
  await go('Settings');
  await page.locator('input').and(field(page, 'Web address')).waitFor();
  await field(page, 'Translation').selectOption('rv1909');
  await page.getByText(/will be in Spanish.*stay in English/).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await field(page, 'Title').press('Control+p');
  const [first, last] = await Promise.all(['Cards', 'Site'].map((name) => field(page, name).boundingBox()));
  expect(last?.y).toBe(first?.y);
});

test('a book’s emblems stand on its category’s colour, and typing that is left in another deck says where it is', async () => {
  const { page, folder } = await openShipped('logos-66');
  await cardOf(page, 'Matthew').click();
  const tile = page.locator('.illustrations label:has(:checked)');
  const source = await tile.locator('img').evaluate((image: any) => image.src);
  const { colour } = readDeckFile(folder, 'deck.yaml').categories[0];
  expect([(await fetch(source)).status, new URL(source).searchParams.get('on')]).toEqual([200, colour]);
  await field(page, 'lion').check();
  await page.evaluate(`location.hash = '#verse-cards/cards'`);
  await page.getByText('kept under Unsaved, in Logos 66.').waitFor();
});
