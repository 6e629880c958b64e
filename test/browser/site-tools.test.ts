import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { button, choose, faults, openOnline, publish } from './site-phone.js';

const OBJECTIVE =
  '  - { title: Letters, difficulty: easy, needs: [{ kind: run, size: 3 }, { kind: group, size: 4, of: pauline }] }\n';
const LONG = { timeout: 400_000 };
let url: string;
let verses: { text: string; reference: string }[];

beforeAll(async () => {
  const dir = scratch();
  const [bible] = ['bible-cards', 'logos-66', 'cut-your-heart'].map((id) => {
    const folder = copyDeck(id, dir);
    // Without pictures of cards, which are slow to draw.
    writeFiles(folder, { 'templates/rulebook.md': '# {{title}}\n' });
    return folder;
  });
  writeFiles(dir, { 'content/logos-66/objectives.yaml': `A:\n${OBJECTIVE.repeat(5)}B:\n${OBJECTIVE.repeat(5)}` });
  verses = (loadDeck(bible!).loaded!.deck as any).cards;
  ({ url } = (await publish(join(dir, 'content'))).server);
});

async function open(name: string) {
  const page = await openOnline();
  await page.goto(`${url}${name}.html`);
  return page;
}

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).tap();
}

const key = (book: string) => new RegExp(`^(?!Remove).*\\(${book}\\)`);
const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('the tracker follows a game in Scoring Mode to a winner on points', LONG, async () => {
  const page = await open('logos-66/tracker');
  await page.getByLabel('Name of player 1').fill('Ana');
  await page.getByLabel('Name of player 2').fill('<b>Ben');
  await tap(page, 'Add a player');
  await choose(page, 'Objectives B');
  await page.getByRole('checkbox', { name: /Scoring Mode/ }).check();
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Start the game');
  const layDown = async (name: string, left: string) => {
    await tap(page, `${name} laid down`);
    await page
      .getByRole('group', { name: `Cards that ${name}` })
      .getByRole('radio', { name: left })
      .check();
  };

  await layDown('Ana', 'Out');
  await layDown('<b>Ben', 'Out');
  await says(page, 'Only one player can go out.');
  expect(await button(page, 'End round 1').isDisabled()).toBe(true);
  expect(await faults(page)).toEqual([]);
  await choose(page, '1');
  await page.reload();
  await tap(page, 'End round 1');
  expect(await page.locator('.aim .pill').allInnerTexts()).toEqual(['B2', 'B2', 'B1']);
  expect(await page.locator('.points').allInnerTexts()).toEqual(['0 points', '1 point', '10 points']);

  for (const round of [2, 3, 4, 5]) {
    await layDown('Ana', round === 5 ? '1' : '3');
    await layDown('<b>Ben', round === 5 ? '3' : '1');
    await layDown('Player 3', 'Out');
    await tap(page, `End round ${round}`);
  }
  // Both finished and neither went out, so 7 points beat 10, though Ana holds fewer cards and laid down first.
  await says(page, '<b>Ben wins');
  expect(await page.locator('.points').allInnerTexts()).toEqual(['10 points', '7 points', '10 points']);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Undo');
  await page.getByRole('group', { name: 'Cards that Ana' }).getByRole('radio', { name: 'Out' }).check();
  await tap(page, 'Player 3 laid down 3rd', 'End round 5');
  await says(page, 'Ana wins');
  await tap(page, 'New game');
  expect(await page.getByLabel('Name of player 1').inputValue()).toBe('Ana');
});

test('"can I lay this down?" shows what is missing, then the lay-down', LONG, async () => {
  const page = await open('logos-66/lay-down');
  await tap(page, ...['Matthew', 'Luke', 'Romans', 'Romans', 'Romans'].map(key));
  expect(await button(page, key('Romans')).isDisabled()).toBe(true);
  await says(page, 'Not yet: 2 cards short.');
  expect(await page.locator('.combination .hint').allInnerTexts()).toEqual([
    'Missing: Mark.',
    'Missing: 1 from Pauline Epistles.',
  ]);
  expect(await faults(page)).toEqual([]);
  await tap(page, key('Titus'), key('Wild Card'));
  await page.reload();
  await says(page, 'Yes, lay it down.');
  expect(await page.locator('.combination').first().locator('li').allTextContents()).toEqual([
    'Matt',
    'Wild as Mark',
    'Luke',
  ]);
  expect(await faults(page)).toEqual([]);
  await page.getByRole('checkbox', { name: /Persecution/ }).check();
  await says(page, 'Not yet: 1 card short, with no Wild Cards.');
  await tap(page, /^Remove .*Titus/);
  await says(page, 'Not yet: 2 cards short,');
  await tap(page, 'Clear');
  await says(page, 'Tap your cards.');
});

test('the referee names each Promise Hand, the winner and why', LONG, async () => {
  const page = await open('bible-cards/hands');
  const deal = async (category: string, ...numbers: number[]) => {
    await choose(page, category);
    await tap(page, ...numbers.map((number) => new RegExp(`^${category} ${number}(,|$)`)));
  };
  await deal('Love', 1, 3, 5, 7, 9);
  expect(await button(page, /^Love 1(,|$)/).isDisabled()).toBe(true);
  await deal('Faith', 1, 2);
  expect(await faults(page)).toEqual([]);
  await deal('Faith', 4, 6, 7);
  await says(page, 'Hand 2 wins with Harmony.');
  await says(page, /Both hands are Harmony.*Faith 7 beats Love 9/);
  await tap(page, 'Add a hand');
  await deal('Mercy', 1, 2, 3, 4, 5);
  await page.reload();
  await says(page, 'Hand 3 wins with Harmony Line.');
  await says(page, 'Harmony Line beats Harmony.');
  expect(await faults(page)).toEqual([]);
  await tap(page, /^Remove Mercy 5/);
  await says(page, 'Hand 2 leads');
  await deal('Promise', 9);
  expect(await page.locator('.seat h2').last().innerText()).toBe('Hand 3 One Promise');
  await tap(page, 'Clear');
  expect(await page.locator('.tile.gap').count()).toBe(10);
});

test('the clock counts 30 seconds, through a pause and a reload', LONG, async () => {
  const page = await openOnline();
  const at = (seconds: number) => page.clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  const shows = (seconds: number) => page.getByRole('timer').getByText(String(seconds), { exact: true }).waitFor();
  await at(0);
  await page.goto(`${url}bible-cards/clock.html`);
  await shows(30);
  await tap(page, 'Start', 'One more for side 2');
  await at(10);
  await page.reload();
  await shows(20);
  await tap(page, 'Pause');
  await at(100);
  await tap(page, 'Carry on');
  await at(119);
  await shows(1);
  await at(120);
  await says(page, 'Time is up');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Reset');
  await shows(30);
  expect(await page.locator('output').allInnerTexts()).toEqual(['0', '1']);
});

test('practice judges a choice, a book and a whole reference', LONG, async () => {
  const page = await open('bible-cards/practice');
  const asked = async () => {
    const text = (await page.locator('.verse').textContent())!.replaceAll('…', '');
    return verses.find((verse) => verse.text === text)!.reference;
  };
  const answer = async (text: string) => {
    await page.getByRole('textbox').fill(text);
    await tap(page, 'Check');
  };
  const first = await asked();
  await page.reload();
  await tap(page, first);
  await says(page, `Right, it is ${first}.`);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Next');
  await page
    .locator('.choices button')
    .filter({ hasNotText: await asked() })
    .first()
    .tap();
  await says(page, /^No, it is/);
  await says(page, '2 of 66 · 1 right');

  const bookOf = (reference: string) => reference.replace(/ [\d:–]+$/, '').toLowerCase();
  await choose(page, 'Book');
  expect(await faults(page)).toEqual([]);
  await answer(bookOf(await asked()));
  await says(page, /^Right/);
  await choose(page, 'Reference');
  await answer(`${bookOf(await asked())} 1:99`);
  await says(page, /^No/);
  await tap(page, 'Next');
  await answer(await asked());
  await says(page, /^Right/);
  await page.getByLabel('Category').selectOption('Promise');
  await says(page, '1 of 18');
});

test('The Counsel picks the heart, rules on swords and keeps the tally', LONG, async () => {
  const page = await open('cut-your-heart/counsel');
  const search = (text: string) => page.getByRole('searchbox').fill(text);
  await page.getByLabel('Name of player 1').fill('Ana');
  await page.getByRole('checkbox', { name: /Misses cost a point.*Competition Mode/ }).check();
  await tap(page, 'Start the game', 'Pride');
  expect(await faults(page)).toEqual([]);
  for (const typed of ['prov 16:18', 'Pr 16.1', 'HAUGHTY spirit']) {
    await search(typed);
    expect(await page.locator('.found b').allInnerTexts(), typed).toContain('Proverbs 16:18');
  }
  expect(await faults(page)).toEqual([]);
  await tap(page, /^Proverbs 16:18/);
  await page.reload();
  await says(page, 'It answers Pride.');
  await says(page, 'the last step before a fall');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Ana');
  await search('xylophone');
  await says(page, 'No sword matches that.');
  await tap(page, 'Clear the search', 'Exodus', /^Exodus 20:16/);
  await says(page, 'It does not answer Pride.');
  await tap(page, 'Player 2', 'Next heart');
  await button(page, 'Pride, defeated').waitFor();
  expect(await page.locator('output').allInnerTexts()).toEqual(['1', '−1']);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Undo', 'One more for Player 2', 'End the game');
  await says(page, /Ana and Player 2 have 1 point each/);
  await tap(page, 'Play on', 'Gold Card for Player 2', 'End the game');
  await says(page, 'Player 2 wins');
  await says(page, 'With 6 points.');
  expect(await faults(page)).toEqual([]);
});

test('two tabs keep one game', async () => {
  const page = await open('bible-cards/clock');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tap(other, 'One more for side 1');
  await page.getByLabel('Score of side 1').getByText('1').waitFor();
});

test('practice carries on when verses have left the deck', async () => {
  const page = await open('bible-cards/practice');
  await says(page, '1 of 66');
  const order = ['gone-1', 'love-1', 'love-2', 'gone-2', 'love-3', 'love-4'];
  const run = JSON.stringify({ only: 'gone', order, seed: 1, results: [true, true, false], right: true });
  await page.evaluate(`localStorage.setItem(Object.keys(localStorage).find((key) => /0 choose/.test(key)), '${run}')`);
  await page.reload();
  await says(page, '3 of 4 · 1 right');
  await tap(page, /\d:\d/, 'Next');
  await says(page, '4 of 4');
});

test('a tool works where nothing can be saved, and says that it is not saving', async () => {
  const page = await openOnline();
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } })`,
  );
  await page.goto(`${url}logos-66/lay-down.html`);
  await tap(page, key('Matthew'), key('Mark'));
  await says(page, 'Not yet: 5 cards short.');
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([expect.stringContaining('not saving')]);
});

/** The state with each of its values in turn replaced by a wrong one. */
function damaged(value: any): unknown[] {
  const wrong = typeof value === 'number' ? [99, -1, 0.5] : typeof value === 'string' ? ['gone', 7] : [null, []];
  if (typeof value !== 'object' || value === null) return wrong;
  const inner = Object.keys(value).flatMap((key) =>
    damaged(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })),
  );
  return [...wrong, ...(Array.isArray(value) ? [Array(12).fill(value[0]), ...inner.slice(0, 8)] : inner)];
}

describe.each([
  ['logos-66/tracker', ['Start the game', 'Player 1 laid down', 'End round 1', 'Player 2 laid down']],
  ['logos-66/lay-down', [key('Jude')]],
  ['bible-cards/hands', [/^Promise 1(,|$)/]],
  ['bible-cards/clock', ['Start']],
  ['bible-cards/practice', [/\d:\d/, 'Next']],
  ['cut-your-heart/counsel', ['Start the game', 'Gold Card for Player 1', 'Pride', 'Exodus', /^Exodus 20:16/]],
])('%s', (name, taps) => {
  test('comes to no harm from stale or damaged state', LONG, async () => {
    const page = await open(name);
    await tap(page, ...taps);
    const entries = await page.evaluate<[string, string][]>('Object.entries(localStorage)');
    const [slot, saved] = entries.sort((a, b) => b[1].length - a[1].length)[0]!;
    const states = [...damaged(JSON.parse(saved)).map((state) => JSON.stringify(state)), saved.slice(0, -9)];
    const store = (state: string) => `localStorage.setItem(${JSON.stringify(slot)}, ${JSON.stringify(state)});`;
    const isSound = async () => expect(await page.locator('#tool').innerText()).not.toMatch(/^$|NaN|undefined/);
    // As from another tab, which is read in the same way as after a reload, and much sooner.
    for (const state of states) {
      await page.evaluate(
        `${store(state)} dispatchEvent(new StorageEvent('storage', { key: ${JSON.stringify(slot)} }))`,
      );
      await isSound();
    }
    await page.reload();
    await tap(page, ...taps);
    await isSound();
  });
});
