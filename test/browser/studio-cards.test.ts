import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { exportDecks } from '../../src/pipeline/export.js';
import { openTranslation } from '../../src/scripture/bundled.js';
import { readDeckFile, retype } from '../studio/client.js';
import { copyDeck, filesIn, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { axeViolations } from './chromium.js';
import { button, captions, cardOf, field, openShipped, openStudio, openVerses, press, told } from './studio-page.js';

async function pixelsOf(page: Page, label: string, side: 'Front' | 'Back') {
  const canvas = cardOf(page, label).locator(`[data-drawing][aria-label^=${side}]`);
  const address: string = await canvas.evaluate((element: any) => element.toDataURL());
  return Buffer.from(address.split(',')[1]!, 'base64');
}

/** The share of a small copy's channels that differ plainly, so that the smoothing of edges does not count. */
async function difference(...pictures: (Buffer | string)[]) {
  const small = (picture: Buffer | string) =>
    sharp(picture).flatten({ background: 'white' }).resize(100, 140, { fit: 'fill' }).raw().toBuffer();
  const [a, b] = (await Promise.all(pictures.map(small))) as [Buffer, Buffer];
  return a.filter((value, index) => Math.abs(value - b[index]!) > 40).length / a.length;
}

test.each([
  ['bible-cards', 'Promise 2', 'promise-2', 'promise-1', 'back'],
  ['logos-66', 'Mark', 'Mark', 'Luke', 'back'],
  ['cut-your-heart', 'Vanity', 'vanity', 'pride', 'heart-back'],
  ['verse-cards', 'John 16:33', 'John.16.33', 'Isa.40.31', 'reference-back-John.16.33'],
])('%s is drawn as it is exported, front and back', async (deck, label, id, other, back) => {
  const { page, folder } = await openStudio(copyDeck(deck, scratch()), '', { deviceScaleFactor: 2 });
  const out = scratch();
  await exportDecks(folder, { format: 'svg', out });
  const files = filesIn(out);
  const fileOf = (side: string, name: string) =>
    join(out, files.find((file) => file.includes(side) && file.includes(`${name}.svg`))!);
  const raster = (file: string) => sharp(file, { density: 200 }).png().toBuffer();
  const front = await pixelsOf(page, label, 'Front');
  expect(await difference(front, await raster(fileOf('front', id)))).toBeLessThan(0.002);
  expect(await difference(front, await raster(fileOf('front', other)))).toBeGreaterThan(0.01);
  expect(await difference(await pixelsOf(page, label, 'Back'), await raster(fileOf('back', back)))).toBeLessThan(0.002);
});

test('a template’s picture is drawn', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  writeFiles(folder, { 'templates/pictures/.keep': '' });
  const picture = join(folder, 'templates/pictures/a.png');
  await sharp({ create: { width: 800, height: 1100, channels: 3, background: 'orange' } }).toFile(picture);
  writeFiles(folder, { 'templates/cards.yaml': 'faces:\n  plain-back:\n    - { picture: a.png }\n' });
  const middle = async () =>
    sharp(await pixelsOf(page, 'John 3:16', 'Back'))
      .extract({ left: 70, top: 100, width: 1, height: 1 })
      .raw()
      .toBuffer();
  await expect.poll(async () => [...(await middle())]).toEqual([255, 165, 0, 255]);
});

test('the guides lie at the trim and 3 mm inside it, over the bleed', async () => {
  const { page } = await openVerses(['John 3:16']);
  await button(page, 'Trim and safe zone').click();
  const insets: number[] = await page.evaluate(`['::before', '::after'].map((part) => {
    const face = document.querySelector('.face');
    return parseFloat(getComputedStyle(face, part).left) / face.getBoundingClientRect().width * 2.75 * 25.4;
  })`);
  expect(insets.map((millimetres) => millimetres.toFixed(1))).toEqual(['3.2', '6.2']);
  expect(await axeViolations(page)).toEqual([]);
});

test('of thousands of cards only those in view are made or fetched', async () => {
  const references = openTranslation('kjv')
    .verses('Ps')
    .map(({ chapter, verse }) => `Psalm ${chapter}:${verse}`);
  const { page } = await openVerses(references);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...(new URL(request.url()).searchParams.get('names')?.split(',') ?? [])));
  await page.getByRole('listbox', { name: 'Cards' }).press('End');
  await cardOf(page, 'Psalm 150:6').locator('[data-drawing]').first().waitFor();
  expect(await page.locator('.card').count()).toBeLessThan(25);
  expect(asked.length).toBeLessThan(100);
  await press(page, '/');
  await page.keyboard.type('STILL waters');
  await expect.poll(() => captions(page)).toEqual(['Psalm 23:2']);
});

test('a saved file changes the page; a problem sits on its card; the last good deck stays', async () => {
  const { page, folder } = await openVerses(['John 3:16', 'Psalm 23:1']);
  const first = await pixelsOf(page, 'John 3:16', 'Front');
  writeFiles(folder, { 'templates/cards.yaml': "colours:\n  red: '#005000'\n" });
  await expect.poll(async () => first.equals(await pixelsOf(page, 'John 3:16', 'Front'))).toBe(false);

  const good = await pixelsOf(page, 'Psalm 23:1', 'Front');
  retype(folder, 'cards.yaml', '23:1', '23:99');
  await cardOf(page, 'Psalm 23:99').getByText('There is no Psalm 23:99').waitFor();
  expect(good.equals(await pixelsOf(page, 'Psalm 23:99', 'Front'))).toBe(true);

  retype(folder, 'deck.yaml', 'verse-cards', 'verse-crds');
  await page.getByRole('alert').getByText('deck.yaml, line 1').waitFor();
  expect([await captions(page), await button(page, 'Add a verse').count()]).toEqual([['John 3:16', 'Psalm 23:99'], 0]);
  expect(await axeViolations(page)).toEqual([]);

  retype(folder, 'deck.yaml', 'verse-crds', 'verse-cards');
  await page.getByRole('link', { name: '1 error' }).click();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Open Psalm 23:99' }).click();
  await field(page, 'Reference').fill('ps 23:4');
  await press(page, 'Enter');
  await page.getByText('Ready to print').waitFor();
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 3:16' }, { ref: 'Psalm 23:4' }]);
});

test('a folder of decks is moved through by its links, at any width', async () => {
  const root = scratch(verseDeck(['John 3:16'], 'content/a b#%é'));
  copyDeck('logos-66', root);
  const { page } = await openStudio(join(root, 'content'), '#logos-66', { viewport: { width: 600, height: 800 } });
  await cardOf(page, 'Matthew').click();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'All decks' }).click();
  await page.locator('main').getByRole('link', { name: 'Memory Verses' }).first().click();
  await page.reload();
  await cardOf(page, 'John 3:16').locator('[data-drawing]').first().waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(600);
});

test('words that look like markup stay words', async () => {
  const words = '<img src=x onerror=alert(1)>';
  const { page, folder } = await openVerses([`"${words}"`]);
  retype(folder, 'deck.yaml', 'Memory Verses', '<i>Verses</i>');
  await page.getByRole('heading', { name: '<i>Verses</i>' }).waitFor();
  await cardOf(page, words).click();
  expect([await field(page, 'Reference').inputValue(), await page.locator('main :is(img, i)').count()]).toEqual([
    words,
    0,
  ]);
});

test('a deck in an installed package says how to copy it, and offers no change', async () => {
  const folder = copyDeck('verse-cards', join(scratch(), 'node_modules/versedeck'));
  const start = snapshot(folder);
  const { page } = await openStudio(folder);
  await button(page, 'Make my own copy').waitFor();
  await cardOf(page, 'Isaiah 40:31').click();
  await press(page, 'Delete', 'a');
  await page.getByRole('listbox', { name: 'Words on the card' }).waitFor();
  expect([await field(page, 'Reference').isDisabled(), await button(page, /Save|Add a verse|Remove/).count()]).toEqual([
    true,
    0,
  ]);
  expect([await axeViolations(page), snapshot(folder)]).toEqual([[], start]);
});

test('the page says when the studio has stopped, and keeps what was typed', async () => {
  const { page, close } = await openShipped('verse-cards', 'settings');
  await field(page, 'Title').fill('Week 1');
  await page.getByRole('link', { name: 'Cards', exact: true }).click();
  await told(page, 'Not saved yet: the settings. What you typed is kept under Unsaved, at the top.');
  await close();
  await page.getByRole('alert').getByText('The studio has stopped.').waitFor();
  await page.getByRole('link', { name: 'Settings' }).click();
  expect(await field(page, 'Title').inputValue()).toBe('Week 1');
});

test('a passage that runs on counts as its parts, and its panel shows them all', async () => {
  const { page } = await openVerses(['1 Corinthians 13:1-13', 'John 11:35']);
  await page.locator('.header').getByText('4 cards').waitFor();
  await cardOf(page, '1 Corinthians 13:1–13').getByText('on 3 cards').click();
  await page.locator('.stage canvas[data-drawing]').nth(5).waitFor();
  const drawings = await page.locator('.stage canvas').evaluateAll((all) => all.map((each) => each.dataset.drawing));
  expect(new Set(drawings).size).toBe(4);
});
