import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { studio } from '../../src/studio/index.js';
import { workbook } from '../editing/workbooks.js';
import { readDeckFile, retype, serve } from '../studio/client.js';
import { scratch, snapshot, verseDeck } from '../support/scratch.js';
import { axeViolations, openPage } from './chromium.js';
import { button, captions, DESKTOP, field, told } from './studio-page.js';

async function openFolder(files: Record<string, string> = {}, hash = '') {
  const root = scratch(files);
  const running = await serve(root);
  const page = await openPage(DESKTOP);
  await page.goto(running.url + hash);
  return { ...running, root, page };
}

const row = (page: Page, number: number) => page.getByRole('listitem', { name: `Row ${number}`, exact: true });
const drawn = (page: Page, number: number, label: string) =>
  row(page, number).locator(`canvas[data-drawing][aria-label="Front of ${label}"]`).waitFor();
const says = (page: Page, text: string) => page.locator('.list-verdict').getByText(text, { exact: true }).waitFor();
const link = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true });
const refsIn = (folder: string) => readDeckFile(folder, 'cards.yaml').map(({ ref }: { ref: string }) => ref);
const fitsAcross = (page: Page) =>
  page.evaluate(`[...document.querySelectorAll('html, .page')].every((it) => it.scrollWidth <= it.clientWidth)`);

test('from an empty folder to a deck: a pasted list is mended in place, outlasts a reload, and is made once', async () => {
  const { root, page } = await openFolder();
  await page.locator('.cover img').nth(9).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: /^From a list/ }).press('Enter');
  await field(page, 'Title').fill('Youth Camp');
  await field(page, 'Paste a list').fill('John 3:16\nJhon 11:35\nPsalm 151:1\nRomans 8:28');
  await says(page, '2 rows to mend');
  await drawn(page, 1, 'John 3:16');
  await row(page, 2).getByText('Did you mean John?').waitFor();
  expect(await button(page, 'Make the deck').isDisabled()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Show them').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('John 11:35\n');
  await drawn(page, 2, 'John 11:35');
  await button(page, 'Leave out row 3').click();
  await page.reload();
  await says(page, '3 new cards · 1 row left out');
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await fitsAcross(page)).toBe(true);
  await field(page, 'Title').press('Enter');
  expect(readdirSync(root)).toEqual([]);

  await page.setViewportSize(DESKTOP.viewport);
  await button(page, 'Make the deck of 3 cards').dblclick();
  await expect.poll(() => captions(page), { timeout: 30_000 }).toHaveLength(3);
  expect(readdirSync(root)).toEqual(['youth-camp']);
  expect(refsIn(join(root, 'youth-camp'))).toEqual(['John 3:16', 'John 11:35', 'Romans 8:28']);
  await page.goBack();
  await page.getByRole('region', { name: 'Your decks' }).getByText('3 cards').waitFor();
  await link(page, 'New deck').click();
  expect(await field(page, 'Paste a list').inputValue()).toBe('');
});

test('a workbook goes into a deck that has cards, as one step to undo, even after the studio is restarted', async () => {
  const { root, page, close, url } = await openFolder(verseDeck(['John 3:16'], 'memory'));
  const start = snapshot(root);
  await link(page, 'Add a list').click();
  const buffer = workbook({
    Spring: [['Reference'], ['Ruth 1:16']],
    Autumn: [['Reference', 'Text'], ['John 3:16'], ['Psalm 23:1', 'The LORD is my herdsman']],
  });
  const choose = () => page.locator('input[type=file]').setInputFiles({ name: 'Terms.xlsx', mimeType: '', buffer });
  await choose();
  await page.getByText('Choose the one that you want under “Sheet”.').waitFor();
  await field(page, 'Sheet').selectOption('Autumn');
  await row(page, 2).getByText('In the deck already').waitFor();
  await row(page, 3).getByLabel('Text').fill('The LORD is my shepherd');
  await says(page, '1 new card · 1 in the deck already');

  await close();
  const again = await studio(root, { port: Number(new URL(url).port) });
  try {
    await page.reload();
    await page.getByText('Choose the same file again.').waitFor();
    await choose();
    await button(page, 'Add 1 card').dblclick();
    await told(page, 'Saved: Add 1 card');
    expect(readDeckFile(join(root, 'memory'), 'cards.yaml')).toMatchObject([
      { ref: 'John 3:16' },
      { ref: 'Psalm 23:1', text: expect.stringMatching(/my shepherd$/) },
    ]);
    await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
    await told(page, 'Undone: Add 1 card');
    expect(snapshot(root)).toEqual(start);
  } finally {
    await again.close();
  }
});

test('a text file that is dropped on the box can be edited there, and typed text is not lost to another', async () => {
  const { page } = await openFolder({}, '#/new/list');
  const drop = async (text: string) => {
    const dataTransfer = await page.evaluateHandle(`{
      const dropped = new DataTransfer();
      dropped.items.add(new File([${JSON.stringify(text)}], 'verses.csv'));
      dropped;
    }`);
    await field(page, 'Paste a list').dispatchEvent('drop', { dataTransfer });
  };
  await drop('\ufeffJohn 3:16\r\nJohn 1:1\r\n');
  await says(page, '2 new cards');
  await drop('Ruth 1:16');
  await drawn(page, 1, 'Ruth 1:16');
  await button(page, 'Put the file away').click();
  expect(await field(page, 'Paste a list').inputValue()).toBe('John 3:16\nJohn 1:1\n');
});

test('a shipped deck is copied in Spanish from its own page, and an empty deck of typed text is started', async () => {
  const { root, page } = await openFolder({}, '#verse-cards/cards');
  await button(page, 'Make my own copy').click();
  await field(page, 'Language').selectOption('Español');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Make the deck').click();
  await page.getByText('Isaías 40:31').first().waitFor();
  expect(readDeckFile(join(root, 'my-verse-cards'), 'deck.yaml')).toMatchObject({
    translation: 'rv1909',
    subtitle: 'Doce versículos para memorizar',
  });

  await link(page, 'New deck').click();
  await page.getByLabel('Empty', { exact: true }).check();
  await field(page, 'Translation').selectOption('Another: I will give the words');
  await field(page, 'Name of the translation').fill('niv');
  await field(page, 'Title').fill('A very long title '.repeat(9));
  await field(page, 'Title').press('Enter');
  await page.locator('footer .problems').waitFor();
  await field(page, 'Title').fill('Awana');
  await field(page, 'Title').press('Enter');
  await page.getByText('No cards yet').waitFor();
  expect(readDeckFile(join(root, 'awana'), 'deck.yaml')).toMatchObject({ title: 'Awana', translation: 'NIV' });
});

test('the list of decks keeps a new title once its deck is left, and says when an address names no deck', async () => {
  const files = { ...verseDeck(['John 3:16'], 'first'), ...verseDeck(['John 1:1'], 'second') };
  const { root, page, url } = await openFolder(files);
  await page.getByRole('link', { name: /in first/ }).click();
  await page.getByRole('heading', { name: 'Memory Verses' }).waitFor();
  retype(join(root, 'first'), 'deck.yaml', 'Memory Verses', 'Renamed');
  await page.getByRole('heading', { name: 'Renamed' }).waitFor();
  await link(page, 'Memory Verses').click();
  await expect.poll(() => captions(page), { timeout: 30_000 }).toEqual(['John 1:1']);
  await link(page, 'Renamed').waitFor();

  await page.goto(`${url}#third/cards`);
  await page.getByText('There is no deck “third” here.').waitFor();
});
