import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { site } from '../../src/pipeline/site.js';
import { copyDeck, psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { openPage, PHONE } from './chromium.js';
import { button, choose, doubleTap, faults, publish, says, tap, unhurried } from './site-phone.js';

const LONG = { timeout: 400_000 };
const THREE = ['Matthew 5:9', 'Psalm 23:1', 'John 11:35'];
const NO_RULEBOOK = '# {{title}}\n';
/** From each verse's words, in any of the decks. */
const references = new Map<string, string>();
let server: Awaited<ReturnType<typeof publish>>['server'];
let editions: { first: string; second: string };

beforeAll(async () => {
  const dir = scratch({
    ...verseDeck(THREE, 'content/three'),
    ...verseDeck(['Psalm 23:1'], 'content/one'),
    ...verseDeck(psalm119(101), 'content/long'),
  });
  const learn = (id: string) => {
    writeFiles(dir, { [`content/${id}/templates/rulebook.md`]: NO_RULEBOOK });
    const { cards } = loadDeck(join(dir, 'content', id)).loaded!.deck as any;
    for (const { text, reference } of cards) references.set(text, reference);
  };
  const bible = join(copyDeck('bible-cards', dir), 'cards.yaml');
  copyDeck('verse-cards', dir);
  for (const id of ['three', 'one', 'long', 'bible-cards', 'verse-cards']) learn(id);
  const published = await publish(join(dir, 'content'));
  server = published.server;

  // A verse is added in front, one is removed, and one is cut short. In Bible Cards, two ids swap their verses.
  writeFiles(dir, {
    'content/three/cards.yaml':
      '- ref: Genesis 1:1\n- ref: John 11:35\n- { ref: Psalm 23:1, text: The LORD is my shepherd }\n',
  });
  const swap = { 'Jeremiah 29:11': 'John 3:16', 'John 3:16': 'Jeremiah 29:11' } as Record<string, string>;
  writeFileSync(
    bible,
    readFileSync(bible, 'utf8').replace(/Jeremiah 29:11|John 3:16/g, (old) => swap[old]!),
  );
  for (const id of ['three', 'bible-cards']) learn(id);
  editions = { first: published.out, second: scratch() };
  const { diagnostics } = await site(join(dir, 'content'), { out: editions.second });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

/** In Auckland, where the morning is still yesterday by UTC. */
async function open(deck: string, url = server.url) {
  server.folder = editions.first;
  const page = await openPage({ ...PHONE, serviceWorkers: 'block', timezoneId: 'Pacific/Auckland' });
  await unhurried(page);
  await page.clock.setFixedTime(moment(10));
  await page.goto(`${url}${deck}/practice.html`);
  return page;
}

const moment = (day: number, hour = 9) => new Date(Date.UTC(2027, 0, day, hour - 13));

async function comeBack(page: Page, day: number, hour?: number) {
  await page.clock.setFixedTime(moment(day, hour));
  await page.reload();
}

async function republish(page: Page, edition: keyof typeof editions) {
  server.folder = editions[edition];
  await page.reload();
}

async function asked(page: Page) {
  return references.get((await page.locator('.verse').textContent())!.replaceAll('…', ''))!;
}

/** Chooses rightly so many times, and gives the references. */
async function answer(page: Page, count: number) {
  const answered = [];
  for (let left = count; left > 0; left--) {
    answered.push(await asked(page));
    await tap(page, answered.at(-1)!, 'Next');
  }
  return answered.sort();
}

async function type(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await tap(page, 'Check');
}

/** Due, learning and known. */
const piles = (page: Page, ...counts: number[]) =>
  expect.poll(() => page.locator('.piles b').allTextContents()).toEqual(counts.map(String));

async function listed(page: Page, pile: string) {
  await tap(page, new RegExp(`\\d ${pile}`));
  const verses = await page.locator('.pile bdi').allTextContents();
  await tap(page, 'Back to practice');
  return verses.sort();
}

test('a verse comes back over the learner’s own days, until it is known', LONG, async () => {
  const page = await open('one');
  await choose(page, 'Reference');
  await says(page, '1 new verse for today.');
  const recall = async (start: string) => {
    await tap(page, start);
    await type(page, 'ps 23:1');
    await tap(page, 'Next', 'Done');
  };
  await recall('Start');
  await piles(page, 0, 1, 0);
  await says(page, 'Come back in 2 days.');
  await recall('Practise anyway');
  await comeBack(page, 11, 23);
  await says(page, 'Come back tomorrow.');
  // The page stays open over midnight.
  await page.clock.setFixedTime(moment(12, 0));
  await page.evaluate(`dispatchEvent(new Event('visibilitychange'))`);
  await piles(page, 1, 0, 0);
  await recall('Start');
  await piles(page, 0, 0, 1);

  await comeBack(page, 2);
  await says(page, 'there are answers from January 12, 2027');
  await piles(page, 0, 0, 1);
  await tap(page, 'The date is right', 'Move them to today');
  await piles(page, 0, 1, 0);
  await says(page, 'Come back in 2 days.');
});

test('a day has five new verses, and a change of category or mode loses nothing', LONG, async () => {
  const page = await open('bible-cards');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Start');
  const [first] = await answer(page, 1);
  const second = await asked(page);
  await page.reload();
  await page.locator('.choices button').filter({ hasNotText: second }).first().tap();
  await says(page, `No, it is ${second}.`);
  await says(page, '2 of 5 · 1 right');
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Stop for now');
  await page.getByLabel('Category').selectOption('Love');
  await piles(page, 0, 0, 0);
  await page.getByLabel('Category').selectOption('All categories');
  await choose(page, 'Book');
  await says(page, '3 new verses for today.');
  expect(await listed(page, 'Learning')).toEqual([first, second].sort());
  await tap(page, 'Start', 'Tell me', 'Next', 'Tell me', 'Next', 'Tell me', 'Next', 'Try the missed ones');
  await says(page, '1 of 3');
  await tap(page, 'Stop for now', 'Learn 5 more');
  await says(page, '1 of 5');
  await comeBack(page, 11);
  await says(page, '5 to go over and 5 new.');
});

test('what cannot be read gets another try, and what is wrong does not', LONG, async () => {
  const page = await open('one');
  await choose(page, 'Reference');
  await tap(page, 'Start');
  await type(page, 'Mathew 5:9');
  // The suggestion follows what was typed, and not the card.
  await button(page, 'Matthew 5:9').waitFor();
  expect(await page.locator('#tool').innerText()).not.toContain('Psalm');
  expect(await faults(page)).toEqual([]);
  for (const unclear of ['xylophone', 'Psalm', 'Psalm 23, 1']) {
    await type(page, unclear);
    await page.getByRole('alert').filter({ hasText: /\w/ }).waitFor();
  }
  await tap(page, 'Psalm 23:1');
  await says(page, 'Right, it is Psalm 23:1.');
  await tap(page, /^Undo/);
  await type(page, 'Psalm 23:2');
  await says(page, 'No, it is Psalm 23:1.');
});

test('a second tap answers no unseen question, and a mistaken one can be taken back', LONG, async () => {
  const page = await open('three');
  await doubleTap(page, 'Start');
  const first = await asked(page);
  await doubleTap(page, first);
  await says(page, `Right, it is ${first}.`);
  await doubleTap(page, 'Next', 6);
  await says(page, '2 of 3 · 1 right');
  expect(await page.locator('.choices button').count()).toBe(3);
  await tap(page, 'Undo: Next');
  await says(page, `Right, it is ${first}.`);
  await tap(page, /^Undo/);
  await says(page, '1 of 3 · 0 right');
  await tap(page, /^Redo/, /^Undo/, 'Stop for now');
  await piles(page, 0, 0, 0);

  await choose(page, 'Recite');
  await tap(page, 'Start');
  await doubleTap(page, 'Now try it');
  await doubleTap(page, 'Show the verse');
  await says(page, 'Did you know it?');
  await says(page, '1 of 3 · 0 right');
  await tap(page, 'Undo: Show the verse');
  await says(page, 'Say it aloud.');
});

test('choosing never makes a verse known, and the page says what would', LONG, async () => {
  const page = await open('one');
  for (const day of [10, 11, 13, 17, 23]) {
    await comeBack(page, day);
    await tap(page, 'Start', 'Psalm 23:1', 'Next', 'Done');
  }
  await piles(page, 0, 1, 0);
  await says(page, 'Choosing is not enough.');
});

test('a prompt holds its words back from a screen reader too, and gives them one by one', LONG, async () => {
  const page = await open('one');
  const prompt = async () => (await page.locator('.verse').textContent())!.replace(/\s+/g, ' ').trim();
  await choose(page, 'First letters');
  await tap(page, 'Start');
  await says(page, 'The LORD is my shepherd');
  await tap(page, 'Now try it');
  expect(await prompt()).toBe('T L i m s ; I s n w .');
  await doubleTap(page, 'One word');
  await page.getByRole('status').getByText('LORD').waitFor();
  expect(await prompt()).toBe('The LORD i m s ; I s n w .');
  expect(await faults(page)).toEqual([]);
  await page.reload();
  await tap(page, 'Undo: One word');
  expect(await prompt()).toBe('The L i m s ; I s n w .');
  await tap(page, 'Undo: One word', 'Undo: Now try it');
  await says(page, 'The LORD is my shepherd');
  await tap(page, 'Now try it', 'Show the verse', 'I knew it', 'Done');
  await choose(page, 'Hidden words');
  await tap(page, 'Practise anyway');
  expect((await prompt()).match(/blank/g)).toHaveLength(3);
});

describe('a deck that is published again', () => {
  test('asks what was added or reworded, says so, and keeps what has left', LONG, async () => {
    const page = await open('three');
    await tap(page, 'Start');
    await answer(page, 3);
    await tap(page, 'Done');
    await republish(page, 'second');
    await says(page, 'The words of 1 verse have changed');
    await says(page, '1 verse that you practised is not in this deck.');
    expect(await listed(page, 'Learning')).toEqual(['John 11:35']);
    await tap(page, 'Start');
    expect(await answer(page, 2)).toEqual(['Genesis 1:1', 'Psalm 23:1']);
    await republish(page, 'first');
    await tap(page, 'Done');
    expect(await listed(page, 'Learning')).toEqual(THREE.toSorted());
  });

  test('ends a run that has lost all its verses', LONG, async () => {
    const page = await open('three');
    await tap(page, 'Start');
    await answer(page, 3);
    await republish(page, 'second');
    await tap(page, 'Done', 'Start');
    await republish(page, 'first');
    await piles(page, 0, 3, 0);
  });

  test('credits the verses that were asked, when ids swap theirs in the middle of a run', LONG, async () => {
    const page = await open('bible-cards');
    await tap(page, 'Start');
    const before = await answer(page, 2);
    await republish(page, 'second');
    await says(page, '3 of 5 · 2 right');
    const all = [...before, ...(await answer(page, 3))].sort();
    await tap(page, 'Done');
    expect(all).toContain('Jeremiah 29:11');
    expect(await listed(page, 'Learning')).toEqual(all);
    await tap(page, 'Learn 5 more');
    expect(await answer(page, 5)).toContain('John 3:16');
  });
});

test('due verses are found in every set, from a folder on disk too', LONG, async () => {
  const page = await open('long', `${pathToFileURL(editions.first).href}/`);
  await page.getByLabel('New verses from').selectOption('Psalm 119:101');
  await tap(page, 'Start');
  await page.locator('.choices').waitFor();
  const started = await answer(page, 5);
  expect(started).toEqual([...psalm119(4), 'Psalm 119:101'].sort());
  await tap(page, 'Done');
  await page.getByLabel('New verses from').selectOption({ index: 0 });
  await comeBack(page, 11);
  expect(await listed(page, 'Due')).toEqual(started);
});

test('a run that release 0.1 saved keeps its place and score, and credits no verse', LONG, async () => {
  const page = await open('verse-cards');
  // As that release wrote them, when it showed "4 of 12 · 2 right".
  const order = `["1John.4.19","John.13.34","Rom.5.8","Prov.3.5-Prov.3.6","Rom.15.13","Ps.56.3","Ps.23.1","Isa.40.31",
    "John.3.16","Lam.3.22-Lam.3.23","John.16.33","1Pet.5.7"]`;
  const saves = {
    practice: '{"mode":"recite","set":0}',
    'practice 0 recite': `{"only":"","order":${order},"seed":821802813,"results":[true,false,true],"right":true}`,
    'practice 0 choose': `{"only":"","order":${order},"seed":1257319272,"results":[],"right":null}`,
    'practice 0 book': '{"only":"","order":["Gen.1.1","Rom.5.8"],"seed":1,"results":[true],"right":false}',
  };
  await page.evaluate(`localStorage.clear(); for (const [name, save] of Object.entries(${JSON.stringify(saves)}))
    localStorage.setItem('versedeck ' + new URL('.', location).pathname + ' ' + name, save)`);
  await page.reload();
  expect(await page.getByRole('radio', { name: 'Recite' }).isChecked()).toBe(true);
  expect(await page.getByText('An earlier run').allTextContents()).toEqual([
    'An earlier run (Book): 2 of 2 answered, 1 right.',
    'An earlier run (Recite): 3 of 12 answered, 2 right.',
  ]);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Carry on', 'Try the missed ones');
  expect(await asked(page)).toBe('Romans 5:8');
  await tap(page, 'Stop for now', 'Drop the run', 'Cancel', 'Carry on');
  await comeBack(page, 11);
  await says(page, '4 of 12 · 2 right');
  await tap(page, 'Now try it', 'Show the verse', 'I knew it', 'Stop for now', 'Drop the run');
  expect(await listed(page, 'Learning')).toEqual(['Proverbs 3:5–6']);
  expect(await page.getByText('An earlier run').count()).toBe(0);
});

describe('learners', () => {
  const NAME = '../<u>Zoë</u> "A"';
  const give = (page: Page, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer });
  const stored = (page: Page) => page.evaluate('JSON.stringify(Object.entries(localStorage).sort())');

  test('are kept apart, in two tabs too, and removed only after a question', LONG, async () => {
    const ana = await open('three');
    await tap(ana, 'Names and files');
    await ana.getByRole('textbox').fill('Ana');
    await tap(ana, 'Back to practice', 'Start');
    const ben = await ana.context().newPage();
    await ben.goto(ana.url());
    await tap(ben, 'Stop for now', 'Names and files', 'Add a learner');
    await ben.keyboard.type('Ben');
    await tap(ben, 'Back to practice', 'Start');
    await ana.reload();
    await tap(ana, 'Start');
    await answer(ana, 2);
    await answer(ben, 1);
    for (const page of [ana, ben]) await tap(page, 'Stop for now');
    await ana.reload();
    await piles(ana, 0, 2, 0);
    await piles(ben, 0, 1, 0);

    await tap(ben, 'Names and files', 'Remove', 'Cancel', 'Remove');
    await says(ben, 'The progress on 1 verse will be lost');
    await ben.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).tap();
    await expect.poll(() => ana.getByLabel('Who is practising').locator('option').allTextContents()).toEqual(['Ana']);
    await piles(ana, 0, 2, 0);
  });

  test('take their progress to another phone, where an old or a bad file costs nothing', LONG, async () => {
    const page = await open('three');
    await tap(page, 'Start');
    await answer(page, 2);
    await tap(page, 'Stop for now', 'Names and files');
    await page.getByRole('textbox').fill(NAME);
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save to a file')]);
    expect(download.suggestedFilename()).toBe('three-u-Zoë-u-A-2027-01-10.json');
    const text = readFileSync(await download.path(), 'utf8');

    const other = await open('three');
    await comeBack(other, 11);
    await tap(other, 'Names and files');
    // As Notepad saves it in "Unicode".
    await give(other, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await says(other, `Progress of ${NAME}`);
    expect(await faults(other)).toEqual([]);
    await tap(other, 'Add the progress');
    await says(other, 'Progress on 2 verses was added.');
    await tap(other, 'Back to practice');
    await piles(other, 2, 0, 0);
    await tap(other, 'Start');
    await answer(other, 3);
    await tap(other, 'Done', 'Names and files');

    const before = await stored(other);
    const refusals = [
      [text.slice(0, -20), 'is cut short'],
      ['Reference,Text\n', 'is not a file of progress'],
      [text.replace('recognised', 'recognized'), 'is damaged at “verses ›'],
      [text.replace('"three"', '"psalms"').replace(/"\w+\.\d+\./g, '"Rev.1.'), 'is for the deck “psalms”'],
      [text.padEnd(10_000_001), 'is over 10 MB'],
    ] as const;
    for (const [content, cause] of refusals) {
      await give(other, Buffer.from(content));
      await says(other, new RegExp(`“saved.json” ${cause}.* Nothing was changed.`));
    }
    expect(await faults(other)).toEqual([]);
    expect(await stored(other)).toBe(before);
    await give(other, Buffer.from(text));
    await tap(other, 'Add the progress');
    await says(other, 'Everything in that file was here already.');
    await tap(other, 'Back to practice');
    await piles(other, 0, 3, 0);
  });

  test('keep their answers when storage is too full for their progress, or a run is damaged', LONG, async () => {
    const page = await open('three');
    await tap(page, 'Start');
    await answer(page, 1);
    await page.evaluate(`const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.endsWith('learners')) throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, value);
      }; 0`);
    await tap(page, 'Stop for now');
    await page.reload();
    await piles(page, 0, 1, 0);
    await tap(page, 'Start');
    await page.evaluate(`localStorage.setItem(Object.keys(localStorage).find((key) => / run /.test(key)), '{"sta')`);
    await page.reload();
    await piles(page, 0, 1, 0);
  });
});
