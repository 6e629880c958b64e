// Draws the picture of docs/play.md: `npx tsx scripts/make-play-picture.ts`, after `npm run prepare`.
// It needs Chromium at /usr/bin/chromium or in CHROMIUM.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { site } from '../src/pipeline/site.js';
import { playOn, seeded } from '../test/browser/play-table.js';
import { unhurried } from '../test/browser/unhurried.js';

const viewport = { width: 360, height: 640 };
const GAP = 16;

/** Each game is played on to each of its `stops` in turn. */
const SCREENS = [
  {
    deck: 'bible-cards',
    game: 'Promise Books',
    stops: ['.play:has(.felt li:nth-child(3) .face):has(.felt .to-come) .is-live'],
  },
  { deck: 'bible-cards', game: 'Spoken Word', stops: ['.riddle'] },
  { deck: 'logos-66', stops: ['.is-live'] },
  { deck: 'cut-your-heart', stops: ['.zone-list', '.is-live', '.zone-list', '.is-live'] },
];

const out = mkdtempSync(join(tmpdir(), 'versedeck-'));
await site(bundledPath('content'), { out });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const shots: Buffer[] = [];
for (const { deck, game, stops } of SCREENS) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await seeded(page, 7);
  await unhurried(page);
  await page.goto(pathToFileURL(join(out, deck, 'play.html')).href);
  for (const name of game ? [game, 'Deal'] : ['Deal']) await page.getByRole('button', { name }).click();
  for (const stop of stops) await playOn(page, stop);
  if (game === 'Spoken Word') await page.getByRole('timer').waitFor();
  await page.locator('img.face:not([src*=path])').first().waitFor({ state: 'detached' });
  shots.push(await page.screenshot());
}
await browser.close();
rmSync(out, { recursive: true });

const [width, height] = [GAP + shots.length * (viewport.width + GAP), viewport.height + 2 * GAP];
await sharp({ create: { width, height, channels: 3, background: '#d8d3cb' } })
  .composite(shots.map((input, index) => ({ input, left: GAP + index * (viewport.width + GAP), top: GAP })))
  .png({ palette: true, dither: 0 })
  .toFile(bundledPath('docs', 'images', 'play.png'));
