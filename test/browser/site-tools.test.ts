import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { button, openOnline, publish } from './site-phone.js';

const OBJECTIVE =
  '  - { title: Letters, difficulty: easy, needs: [{ kind: run, size: 3 }, { kind: group, size: 4, of: pauline }] }\n';
const LONG = { timeout: 400_000 };
let url: string;

beforeAll(async () => {
  const dir = scratch();
  for (const id of ['bible-cards', 'logos-66', 'cut-your-heart']) {
    const folder = copyDeck(id, dir);
    // Without pictures of cards, which are slow to draw.
    writeFiles(folder, { 'templates/rulebook.md': '# {{title}}\n' });
  }
  writeFiles(dir, { 'content/logos-66/objectives.yaml': `A:\n${OBJECTIVE.repeat(5)}B:\n${OBJECTIVE.repeat(5)}` });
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

test('two tabs keep one game', async () => {
  const page = await open('bible-cards/clock');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tap(other, 'One more for side 1');
  await page.getByLabel('Score of side 1').getByText('1').waitFor();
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
  ['cut-your-heart/counsel', ['Start the game', 'Worry', 'All passed', 'Player 1', 'Pride', 'Exodus', /^Exodus 20:16/]],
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
