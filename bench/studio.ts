// How long after a change the studio's page shows it: until every card in view is drawn anew.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { bundledPath } from '../src/core/paths.js';
import { writeJob } from './cards/jobs.js';
import { CHANGES, type Change } from './studio/changes.js';

const RUNS = 11;
const TARGET_MS = 200;

/**
 * Gives the time of the first frame in which the drawings in view have changed, which are all drawn in one go, or a
 * save has been told of. A click or a keystroke starts the clock again, so that Playwright's own steps do not count.
 */
const watch = (shownIn: string): string => `{
  const drawings = () => [...document.querySelectorAll('${shownIn} :is(canvas, .toast b)')]
    .filter((each) => each.getBoundingClientRect().top < innerHeight)
    .map((each) => (each.matches('b') ? each.textContent : each.dataset.drawing));
  const before = drawings().join();
  window.acted = 0;
  for (const type of ['click', 'input']) addEventListener(type, () => (window.acted = Date.now()), true);
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (drawings().includes(undefined) || drawings().join() === before) return;
      observer.disconnect();
      setTimeout(() => resolve(Date.now()));
    });
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.querySelector('${shownIn}'), changes);
  });
  undefined;
}`;

async function time(page: Page, deck: string, { shownIn, open, prepare, make }: Change): Promise<number[]> {
  const times: number[] = [];
  await open?.(page);
  for (let run = 0; run < RUNS; run++) {
    await prepare?.({ page, deck, run });
    await page
      .getByText(/^Checking/)
      .first()
      .waitFor({ state: 'hidden' });
    await sleep(300);
    await page.evaluate(watch(shownIn));
    const start = Date.now();
    await make({ page, deck, run });
    const shown = await page.evaluate<number>('window.shown');
    times.push(shown - Math.max(start, await page.evaluate<number>('window.acted')));
  }
  return times.sort((a, b) => a - b);
}

const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
if (!executablePath) {
  console.log('Skipped: it needs Chromium on the PATH, or named in CHROMIUM.');
  process.exit(0);
}

const scratch = mkdtempSync(join(tmpdir(), 'versedeck-'));
const decks = join(scratch, 'decks');
cpSync(bundledPath('content'), decks, { recursive: true });
writeJob(scratch, 3000);
cpSync(join(scratch, 'deck'), join(decks, '3000-verses'), { recursive: true });
const args = [bundledPath('dist', 'lib', 'cli', 'launch.cjs'), 'studio', decks, '--port', '0', '--no-open'];
const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
const [url] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
const browser = await chromium.launch({
  executablePath,
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  console.log(
    `| Deck | Change | Median of ${RUNS} | Slowest | Within ${TARGET_MS} ms |\n| --- | --- | --- | --- | --- |`,
  );
  for (const [id, changes] of Object.entries(CHANGES)) {
    mkdirSync(join(decks, id, 'templates'));
    await page.goto('about:blank');
    await page.goto(`${url}#${id}`);
    await page.locator('.grid [data-drawing]').first().waitFor();
    for (const change of changes) {
      const times = await time(page, join(decks, id), change);
      const median = times[RUNS >> 1] ?? 0;
      const isQuick = median <= TARGET_MS;
      if (!isQuick) process.exitCode = 1;
      console.log(`| ${id} | ${change.what} | ${median} ms | ${times.at(-1)} ms | ${isQuick ? 'yes' : 'no'} |`);
    }
  }
} finally {
  await browser.close();
  server.kill();
  rmSync(scratch, { recursive: true, force: true });
}
