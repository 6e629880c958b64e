import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { beforeEach, expect, test, vi } from 'vitest';
import { build } from '../../src/pipeline/build.js';
import { savedPrinters } from '../../src/pipeline/saved-printers.js';
import { retype } from '../studio/client.js';
import { readPdf, textIn } from '../support/pdf.js';
import { psalm119, scratch, snapshot } from '../support/scratch.js';
import { axeViolations } from './chromium.js';
import { button, field, openShipped, openVerses, press, told } from './studio-page.js';

beforeEach(() => {
  vi.stubEnv('XDG_CONFIG_HOME', scratch());
  return () => void vi.unstubAllEnvs();
});

async function openPrint(references: string[]) {
  const opened = await openVerses(references);
  await press(opened.page, 'Control+p');
  await headed(opened.page, /on \d+ sheets? of A4/);
  return opened;
}

function headed(page: Page, name: string | RegExp) {
  return page.locator('.print-result[aria-busy=false]').getByRole('heading', { name, exact: true }).waitFor();
}

async function download(page: Page, what: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Download the ${what}`).click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

const wordsOf = async (file: string) => (await readPdf(file)).map((page) => textIn(page)).join(' ');

/** The share of a drawn page that is inked, in each ninth of it. */
async function inkOf(page: Page, name: string): Promise<number[]> {
  const canvas = page.locator(`.pages[aria-busy=false] canvas[data-drawing][aria-label="${name}"]`);
  return canvas.evaluate((drawn: any) => {
    const [width, height] = [Math.floor(drawn.width / 3), Math.floor(drawn.height / 3)];
    return Array.from({ length: 9 }, (_, cell) => {
      const { data } = drawn
        .getContext('2d')
        .getImageData((cell % 3) * width, Math.floor(cell / 3) * height, width, height);
      return data.filter((alpha: number, index: number) => index % 4 === 3 && alpha > 0).length / (width * height);
    });
  });
}

test('sets are counted, their sheets are drawn, and the download is that of a build', async () => {
  const { page, folder } = await openPrint(psalm119(7));
  await field(page, 'US Letter').check();
  await field(page, 'Sets').fill('4');
  await headed(page, '28 cards on 4 sheets of US Letter');
  await page.getByText('This printer has not been calibrated').waitFor();
  await button(page, 'Later pages').click();
  // The one card of the last sheet is at the top left, and so its back is at the top right.
  const filled = async (name: string) => (await inkOf(page, name)).flatMap((share, cell) => (share > 0.05 ? cell : []));
  expect([await filled('Sheet 4, front'), await filled('Sheet 4, back')]).toEqual([[0], [2]]);
  expect(await axeViolations(page)).toEqual([]);

  await page.reload();
  await headed(page, '28 cards on 4 sheets of US Letter');
  const names: string[] = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the cards').dblclick()]);
  const { out } = await build(folder, { out: scratch(), paper: 'letter', copies: 4, only: 'cards' });
  expect(readFileSync(await file.path()).equals(readFileSync(join(out, 'memory/cards-letter.pdf')))).toBe(true);
  expect(names).toEqual(['memory-cards-letter.pdf']);

  await field(page, 'Sets').fill('two');
  await page.getByText('Type a whole number from 1 to 1,000.').waitFor();
  await headed(page, '7 cards on 1 sheet of US Letter');
  expect(await button(page, 'Download the cards').isDisabled()).toBe(true);
  retype(folder, 'cards.yaml', '119:1\n', '119:999\n');
  await headed(page, 'The cards cannot be made');
  expect(await button(page, 'Download the cards').count()).toBe(0);
});

test('typing that is not saved is mentioned before the download', async () => {
  const { page } = await openVerses(['John 3:16']);
  await page.getByRole('link', { name: 'Settings' }).click();
  await field(page, 'Title').fill('Lent');
  await button(page, 'Print').click();
  await page.locator('.print-summary').getByText('is not saved').waitFor();
});

test('chosen cards go on a part-used sheet of stock', async () => {
  const { page } = await openPrint(['John 3:16', 'Psalm 23:1', 'John 11:35']);
  await field(page, 'Cut by').selectOption('stock');
  await field(page, 'Stock').selectOption('avery-5371');
  await field(page, 'Chosen').check();
  await headed(page, 'No card is chosen');
  await field(page, 'Find a card to print').fill('john');
  await button(page, 'All found').click();
  await button(page, 'More of John 11:35').click();
  await field(page, 'First sheet').selectOption('8');
  await headed(page, '3 cards on 2 sheets of US Letter');
  expect(await axeViolations(page)).toEqual([]);
  const words = await wordsOf((await download(page, 'cards')).path);
  expect([words.match(/wept/g)?.length, words.includes('shepherd')]).toEqual([2, false]);
  await field(page, 'Test page').check();
  expect((await download(page, 'test page')).name).toBe('memory-test-avery-5371.pdf');
});

test('a deck is marked as printed, and then only its changed cards are printed', async () => {
  const { page, folder } = await openPrint(['John 3:16', 'Psalm 23:1']);
  await download(page, 'cards');
  retype(folder, 'cards.yaml', /$/, '- ref: Psalm 23:2\n');
  await headed(page, '3 cards on 1 sheet of A4');
  await button(page, 'Mark as printed').click();
  await page.getByText('The deck has changed since you downloaded its cards.').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'They are printed').click();
  await told(page, 'Marked as printed');
  await field(page, 'Changed').check();
  await headed(page, 'Nothing needs to be printed again');

  retype(folder, 'cards.yaml', 'Psalm 23:1', 'John 11:35');
  await headed(page, '1 card on 1 sheet of A4');
  expect(await page.locator('.changes :is(dt, dd)').allTextContents()).toEqual([
    'New',
    'John 11:35',
    'Take out of the deck',
    'Psalm 23:1',
  ]);
  const words = await wordsOf((await download(page, 'cards')).path);
  expect([words.includes('wept'), words.includes('loved')]).toEqual([true, false]);
});

test('calibration saves a named printer, which the next sheets are made for', async () => {
  const { page, folder } = await openPrint(['John 3:16']);
  await page.getByRole('link', { name: 'Calibrate' }).click();
  expect(await readPdf((await download(page, 'calibration sheet')).path)).toHaveLength(2);
  await page.getByLabel('I put it back in myself').check();
  await field(page, 'The same side stayed up').check();
  await field(page, 'The number on scale X').pressSequentially('-0.5');
  await field(page, 'The number on scale Y').fill('−1,5');
  await field(page, 'Ruler Y, in mm').fill('188');
  await page.getByText('Type a number from 194 to 206.').waitFor();
  await field(page, 'Ruler Y, in mm').fill('198.5 mm');
  await field(page, 'The printer’s name').fill('Vestry');
  await button(page, 'Save the printer').click();
  await page.getByText('An answer is missing').waitFor();
  expect([await axeViolations(page), savedPrinters()]).toEqual([[], []]);

  await page.reload();
  await field(page, 'In the bottom ring').check();
  await button(page, 'Save the printer').click();
  await told(page, 'Saved the printer Vestry');
  const printer = {
    layout: 'manual',
    flip: 'short',
    backOrder: 'reversed',
    offset: { x: -0.5, y: -1.5 },
    scale: { x: 100, y: 99.25 },
  } as const;
  expect(savedPrinters()).toEqual([{ name: 'Vestry', isDefault: true, answers: printer }]);
  const { out } = await build(folder, { out: scratch(), paper: 'a4', only: 'cards', printer });
  const { path } = await download(page, 'backs');
  expect(readFileSync(path).equals(readFileSync(join(out, 'memory/cards-a4-backs.pdf')))).toBe(true);
  expect(await page.getByText('has not been calibrated').count()).toBe(0);

  await page.getByRole('link', { name: 'Calibrate' }).click();
  await button(page, 'Change Vestry').click();
  await button(page, 'Forget it').click();
  await expect.poll(savedPrinters).toEqual([]);
  await button(page, 'Save the printer').click();
  await told(page, 'Saved the printer Vestry');
  expect(savedPrinters()[0]?.answers).toEqual(printer);
});

test('the rulebook is previewed, and the box, an order and the site download at a phone’s width', async () => {
  const { page } = await openPrint(['John 3:16']);
  await page.setViewportSize({ width: 360, height: 640 });
  await field(page, 'Rulebook').check();
  expect(Math.max(...(await inkOf(page, 'Page 1')))).toBeGreaterThan(0.01);
  await field(page, 'Box').check();
  expect(await wordsOf((await download(page, 'box')).path)).toMatch(/memory verses/i);
  const namesIn = async (what: string) => Object.keys(unzipSync(readFileSync((await download(page, what)).path)));
  await field(page, 'Site').check();
  expect(await namesIn('site')).toContain('index.html');
  await field(page, 'Cut by').selectOption('shop');
  await field(page, 'Order').check();
  await field(page, 'Shop').selectOption('drivethru');
  await headed(page, '1 card from DriveThruCards');
  expect(await namesIn('order')).toEqual(expect.arrayContaining(['drivethru/cards.pdf', 'drivethru/order-sheet.txt']));
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.locator('.print-desk').evaluate((desk) => desk.scrollWidth)).toBeLessThanOrEqual(360);
});

test('an objective shows how it plays, as it is typed', async () => {
  const { page, folder } = await openShipped('logos-66', 'objectives');
  const start = snapshot(folder);
  await page.getByRole('button', { name: /First Steps/ }).click();
  await page.getByText('The bots found nothing amiss.').waitFor();
  const turns = async () => Number(await page.getByRole('row', { name: /^A1 / }).getByRole('cell').textContent());
  // docs/playability.md has 1.9 to 2.1, from ten times as many rounds.
  expect(await turns()).toBeCloseTo(2, 0);
  expect(await axeViolations(page)).toEqual([]);
  await field(page, 'Cards').first().fill('6');
  await page.getByRole('region', { name: 'How it plays' }).locator('.problems').waitFor();
  expect(await turns()).toBeGreaterThan(3);
  const miscoloured = page.getByText(/A1 .* is marked easy/).first();
  await miscoloured.waitFor();
  await field(page, 'Hard').check();
  await page
    .locator('.playing[aria-busy=false]')
    .getByText(/quicker to lay down than A1/)
    .waitFor();
  expect(await miscoloured.count()).toBe(0);
  expect(snapshot(folder)).toEqual(start);
});
