// Draws the pictures of docs/site.md, by using the bundled decks' tools on a phone of 360 × 640 px.
// `npx tsx scripts/make-site-pictures.ts`, after `npm run prepare`. It needs Chromium at /usr/bin/chromium or in CHROMIUM.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Desk } from './pictures/desk.js';
import { captioned, photograph, sheet } from './pictures/scene.js';

/** In ms: long enough that two taps are not taken for a double tap. */
const PAUSE = 400;

const desk = new Desk('site.md');
desk.run('site');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true });

async function open(name: string, ...players: string[]): Promise<void> {
  await page.goto(pathToFileURL(join(desk.folder, 'dist', 'site', `${name}.html`)).href);
  await page.waitForTimeout(PAUSE);
  for (const [seat, player] of players.entries()) await page.getByRole('textbox').nth(seat).fill(player);
}

async function tap(...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    const named = { name, exact: true };
    await page.getByRole('button', named).or(page.getByRole('radio', named)).last().click();
    await page.waitForTimeout(PAUSE);
  }
}

async function screen(caption: string): Promise<string> {
  const path = join(desk.folder, 'screen.png');
  await page.screenshot({ path });
  return captioned(caption, sheet(path, 360));
}

const cards = (category: string, ...numbers: number[]): (string | RegExp)[] => [
  category,
  ...numbers.map((number) => new RegExp(`^${category} ${number}(,|$)`)),
];

await open('index');
const decks = await screen('The decks');
await open('logos-66/lay-down');
await tap(...['Mark', 'Luke', 'Rom', 'Rom', 'Gal', 'Tit'].map((book) => new RegExp(`^${book} `)));
await page.evaluate('scrollTo(0, 0)');
const layDown = await screen('Can I lay this down?');
await open('bible-cards/hands');
await tap(...cards('Love', 1, 3, 5, 7, 9), ...cards('Faith', 1, 2, 4, 6, 7));
const hands = await screen('Who wins?');
await open('cut-your-heart/counsel', 'Ana', 'Ben');
await tap('Start the game', 'Pride', 'Proverbs', /^Proverbs 16:18/);
await photograph(browser, [decks, layDown, hands, await screen('The Counsel')], 'site');

await tap('Ana', 'Next heart', 'Worry', 'Next heart', /^Undo/);
const undone = await screen('Undo, a tap at a time');
await tap('All passed');
const lots = await screen('Who drew the Sun');
await open('logos-66/tracker', 'Ana', 'Ben');
await tap('Start the game', 'Ana laid down', 'End round 1', 'Ben laid down', 'Ana laid down', 'End round 2');
await page.getByRole('button', { name: 'New game' }).scrollIntoViewIfNeeded();
const played = await screen('The rounds played');
await tap(/^Round 2/);
await page.getByRole('button', { name: /^Earlier/ }).scrollIntoViewIfNeeded();
await photograph(browser, [undone, lots, played, await screen('A round, open again')], 'site-corrections');

await browser.close();
desk.clear();
