// How long after a file is saved the studio's page shows it: until every card in view is drawn anew.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { bundledPath } from '../src/core/paths.js';
import { writeJob } from './cards/jobs.js';

const RUNS = 11;
const TARGET_MS = 200;

/** A file, and its text for each run. No two are alike, so that no drawing comes from the page's memory. */
type Save = readonly [what: string, file: string, text: (original: string, run: number) => string];

const shade = (run: number): string => `#1d4f${(0x92 + run).toString(16)}`;
const verse =
  (book: string, chapter: number): Save[2] =>
  (text, run) =>
    text.replace(/^- ref: .*/m, `- ref: ${book} ${chapter}:${run + 2}`);
const colour: Save = ['a colour', 'deck.yaml', (text, run) => text.replace(/#1d4f91|#b3382c/, shade(run))];
const template = (name: string): Save => [
  'the template',
  'templates/cards.yaml',
  (_, run) => `colours:\n  ${name}: '${shade(run)}'\n`,
];

const JOBS: Readonly<Record<string, readonly Save[]>> = {
  'bible-cards': [['a verse', 'cards.yaml', verse('Malachi', 3)], colour, template('gold')],
  'logos-66': [colour, template('amber')],
  'cut-your-heart': [
    ['a heart', 'hearts.yaml', (text, run) => text.replace('name: Pride', `name: Pride ${run}`)],
    template('gold'),
  ],
  '3000-verses': [
    ['a verse', 'cards.yaml', (text, run) => text.replace('Genesis 1:1\n', `Genesis 1:1\n  number: ${run + 1}\n`)],
    colour,
    template('onBand'),
  ],
};

/** Gives the time of the first frame in which the drawings in view have changed. They are all drawn in one go. */
const WATCH = `{
  const drawings = () => [...document.querySelectorAll('.grid canvas')]
    .filter((canvas) => canvas.getBoundingClientRect().top < innerHeight).map((canvas) => canvas.dataset.drawing);
  const before = drawings().join();
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (drawings().includes(undefined) || drawings().join() === before) return;
      observer.disconnect();
      setTimeout(() => resolve(Date.now()));
    });
    observer.observe(document.querySelector('.grid'), { subtree: true, attributeFilter: ['data-drawing'] });
  });
  undefined;
}`;

async function time(page: Page, deck: string, [, name, text]: Save): Promise<number[]> {
  const file = join(deck, name);
  const original = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.getByText('Checking…').waitFor({ state: 'hidden' });
    await sleep(300);
    await page.evaluate(WATCH);
    const start = Date.now();
    writeFileSync(file, text(original, run));
    times.push((await page.evaluate<number>('window.shown')) - start);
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
    `| Deck | Saved | Median of ${RUNS} | Slowest | Within ${TARGET_MS} ms |\n| --- | --- | --- | --- | --- |`,
  );
  for (const [id, saves] of Object.entries(JOBS)) {
    mkdirSync(join(decks, id, 'templates'));
    await page.goto('about:blank');
    await page.goto(`${url}#${id}`);
    await page.locator('.grid [data-drawing]').first().waitFor();
    for (const save of saves) {
      const times = await time(page, join(decks, id), save);
      const median = times[RUNS >> 1] ?? 0;
      if (median > TARGET_MS) process.exitCode = 1;
      console.log(`| ${id} | ${save[0]} | ${median} ms | ${times.at(-1)} ms | ${median <= TARGET_MS ? 'yes' : 'no'} |`);
    }
  }
} finally {
  await browser.close();
  server.kill();
  rmSync(scratch, { recursive: true, force: true });
}
