// Draws the picture of docs/practice.md, by practising for some days.
// `npx tsx scripts/make-practice-picture.ts`, after `npm run prepare`. It needs Chromium at /usr/bin/chromium or in CHROMIUM.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Desk } from './pictures/desk.js';
import { captioned, photograph, sheet } from './pictures/scene.js';

/** Longer than a double tap. */
const PAUSE_MS = 400;

const desk = new Desk('practice.md');
desk.run('site --deck verse-cards --out site');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
await page.addInitScript('Math.random = () => 0.3');
const screens: string[] = [];

async function press(role: 'button' | 'radio', name: string): Promise<void> {
  await page.waitForTimeout(PAUSE_MS);
  await page.getByRole(role, { name, exact: true }).click();
}

async function begin(mode: string): Promise<void> {
  await press('radio', mode);
  await press('button', 'Start');
}

async function openOn(day: number): Promise<void> {
  await page.clock.setFixedTime(new Date(2027, 0, day, 9));
  await page.goto(pathToFileURL(join(desk.folder, 'site', 'verse-cards', 'practice.html')).href);
}

async function tryIt(): Promise<void> {
  if (await page.getByText('Now try it').isVisible()) await press('button', 'Now try it');
}

async function recite(count: number): Promise<void> {
  await begin('Recite');
  for (let left = count; left > 0; left--) {
    await tryIt();
    for (const name of ['Show the verse', 'I knew it']) await press('button', name);
  }
  await press('button', 'Stop for now');
}

async function keep(caption: string): Promise<void> {
  const path = join(desk.folder, `${screens.length}.png`);
  await page.screenshot({ path });
  screens.push(captioned(caption, sheet(path, 340)));
}

await openOn(1);
await recite(5);
await openOn(6);
await recite(7);
await keep('Today');
for (const mode of ['First letters', 'Hidden words']) {
  await begin(mode);
  await tryIt();
  await keep(mode);
  for (const name of ['Show the verse', 'I knew it', 'Stop for now']) await press('button', name);
}
await begin('Reference');
await page.getByRole('textbox').fill('Lamentasions 3:22');
await press('button', 'Check');
await keep('Another try');

await photograph(browser, screens, 'practice');
await browser.close();
desk.clear();
