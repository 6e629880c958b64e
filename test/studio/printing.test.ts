import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { build } from '../../src/pipeline/build.js';
import { markPrinted } from '../../src/pipeline/printed.js';
import { savedPrinters, savePrinter } from '../../src/pipeline/saved-printers.js';
import { site } from '../../src/pipeline/site.js';
import { readPdf, textIn } from '../support/pdf.js';
import { filesIn, psalm119, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { follow, retype, serve } from './client.js';

const ID = 'my deck é';
const OFFICE = { offset: { x: 1, y: -2 }, flip: 'short', scale: { x: 100, y: 99 }, shift: { x: 1, y: 0 } } as const;

beforeEach(() => {
  vi.stubEnv('XDG_CONFIG_HOME', scratch());
  return () => void vi.unstubAllEnvs();
});

async function open(references = ['John 3:16', 'Psalm 23:1'], deckLines = '', options = {}) {
  const folder = join(scratch(verseDeck(references, ID, deckLines)), ID);
  const { url } = await serve(folder, options);
  const page = await follow(url, ID);
  const show = (job: object) => page.post('job', { job });
  const request = (body: object) =>
    fetch(`${url}decks/${encodeURIComponent(ID)}/download`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  /** Every download of a job, with any zip unpacked, in a new folder. */
  async function download(job: object) {
    const [shown, into] = [await show(job), scratch()];
    for (const { name } of shown.downloads) {
      const bytes = new Uint8Array(await (await request({ job, key: shown.key, name })).arrayBuffer());
      writeFiles(into, name.endsWith('.zip') ? unzipSync(bytes) : { [name.replace(`${ID}-`, '')]: bytes });
    }
    return { ...shown, into };
  }
  return { folder, page, show, request, download };
}

const wordsOf = async (file: string) => (await readPdf(file)).map((page) => textIn(page)).join(' ');

test.each([
  [{ item: 'cards', sets: 5 }, { only: 'cards', copies: 5 }, /^cards/],
  [
    { item: 'cards', paper: 'letter', layout: 'manual', savesInk: true, bleeds: true },
    { only: 'cards', paper: 'letter', layout: 'manual', ink: 'saving', bleed: true },
    /^cards/,
  ],
  [{ item: 'cards', which: 'chosen', chosen: { 'Ps.23.1': 3 } }, { cards: ['Psalm 23:1=3'] }, /^chosen/],
  [
    { item: 'cards', cutting: 'stock', stock: 'avery-c32011', skip: 9 },
    { only: 'cards', stock: 'C32011', skip: 9 },
    /^cards/,
  ],
  [{ item: 'test', cutting: 'stock', stock: 'avery-c32011' }, { only: 'cards', stock: 'C32011' }, /^test/],
  [{ item: 'cards', cutting: 'silhouette', marks: 4 }, { only: 'cards', cutter: 'silhouette', marks: 4 }, /^cards/],
  [{ item: 'cards', cutting: 'cricut' }, { only: 'cards', cutter: 'cricut' }, /^cards/],
  [{ item: 'cards', cutting: 'outlines' }, { only: 'cards', outlines: true, bleed: true }, /^(cards|outlines)/],
  [{ item: 'box', thickness: 0.5, sets: 3, layout: 'fold' }, { only: 'box', thickness: 0.5 }, /^box/],
  [{ item: 'rulebook' }, { only: 'rulebook' }, /^rulebook/],
  [{ item: 'booklet' }, { only: 'booklet' }, /^booklet/],
  [{ item: 'proof', sets: 4 }, { only: 'proof' }, /^proof/],
  [
    { item: 'order', cutting: 'shop', shop: 'mpc', sets: 2, boxSize: [66, 91, 19] },
    { for: 'mpc', copies: 2, boxSize: '66x91x19mm', paper: undefined },
    /mpc/,
  ],
  [{ item: 'order', cutting: 'shop', shop: 'drivethru' }, { for: 'drivethru', paper: undefined }, /drivethru/],
] as const)('the download of %j is what a build writes, and is written nowhere', async (job, options, wanted) => {
  await savePrinter(OFFICE, 'Office');
  const { folder, download } = await open();
  const start = snapshot(join(folder, '..'));
  const { into, problems, steps } = await download({ ...job, printer: 'Office' });
  expect(snapshot(join(folder, '..'))).toEqual(start);
  const { out } = await build(folder, { paper: 'a4', ...options, printer: OFFICE, out: scratch() });
  const built = Object.entries(snapshot(join(out, ID))).filter(([name]) => wanted.test(name));
  expect(built).not.toEqual([]);
  // The steps to follow are in the words of the page, and not of the command.
  const butSteps = (files: [string, unknown][]) => files.map(([name, data]) => [name, name.endsWith('.txt') || data]);
  expect(butSteps(Object.entries(snapshot(into)))).toEqual(butSteps(built));
  expect(JSON.stringify([problems, steps])).not.toMatch(/--[a-z]/);
});

test('the count and the pages that are shown are those of the file', async () => {
  const { page, download } = await open(psalm119(10));
  const job = { item: 'cards', sets: 3 };
  const { cards, sheets, pages, into } = await download(job);
  // Nine to a sheet.
  expect([cards, sheets, pages.length, pages[6]]).toEqual([30, 4, 8, 'Sheet 4, front']);
  expect(await readPdf(join(into, 'cards-a4.pdf'))).toHaveLength(8);
  const drawn = await page.post('pages', { job, from: 6 });
  expect(drawn.pages).toEqual([6, 7].map((index) => ({ index, width: 595.28, height: 841.89 })));
  expect(Object.keys(drawn.book.faces)).toEqual(['6', '7']);
});

test("an order is counted with every set, and shows its proof, booklet, box and the shop's steps", async () => {
  const { show } = await open();
  const { cards, pages, steps, downloads } = await show({
    item: 'order',
    cutting: 'shop',
    shop: 'gamecrafter',
    sets: 3,
  });
  expect([cards, downloads]).toEqual([6, [{ name: `${ID}-gamecrafter.zip` }]]);
  expect(pages).toEqual(expect.arrayContaining(['Proof', 'Booklet page 04', 'Box whole box', 'Box front']));
  expect(steps).toContain('Poker Deck');
});

test('the site is the one that the command writes', async () => {
  const { folder, download } = await open();
  const { into } = await download({ item: 'site' });
  const { '.versedeck-files.json': _, ...files } = snapshot((await site(folder, { out: scratch() })).out!);
  expect([filesIn(into).includes('index.html'), snapshot(into)]).toEqual([true, files]);
});

test('changed cards are those since the mark, in its ink, at home and from a shop', async () => {
  const { folder, page, show, download } = await open(['John 3:16', 'Psalm 23:1', 'John 11:35']);
  const changed = { item: 'cards', which: 'changed' };
  expect(await show(changed)).toMatchObject({ ok: true, downloads: [] });
  const job = { item: 'cards', savesInk: true };
  expect((await page.post('printed', { job, key: (await show(job)).key })).ok).toBe(true);
  expect(await show(changed)).toMatchObject({ downloads: [], changes: { added: [], changed: [], removed: [] } });

  await page.after(() => retype(folder, 'cards.yaml', 'Psalm 23:1', 'Genesis 1:1'));
  const { into, changes, cards } = await download(changed);
  expect([cards, changes.added[0].label, changes.removed[0].label]).toEqual([1, 'Genesis 1:1', 'Psalm 23:1']);
  const { out } = await build(folder, {
    sincePrinted: true,
    ink: 'saving',
    paper: 'a4',
    only: 'cards',
    out: scratch(),
  });
  expect(snapshot(into)).toEqual({ 'reprint-a4.pdf': snapshot(join(out, ID))['reprint-a4.pdf'] });

  const order = await download({ item: 'order', cutting: 'shop', shop: 'mpc', which: 'changed' });
  expect(filesIn(order.into).filter((name) => name.includes('fronts/'))).toHaveLength(1);
  const words = await wordsOf(join(order.into, 'proof-mpc-chosen.pdf'));
  expect([words.includes('Genesis'), words.includes('John')]).toEqual([true, false]);
});

test('a mark on stock is the one that the command makes', async () => {
  const { folder, page, show } = await open();
  const job = { item: 'cards', cutting: 'stock', stock: 'avery-8387' };
  await page.post('printed', { job, key: (await show(job)).key });
  const marked = readFileSync(join(folder, 'printed.json'), 'utf8');
  const other = await open();
  await markPrinted(other.folder, { stock: '8387' });
  expect(marked).toBe(readFileSync(join(other.folder, 'printed.json'), 'utf8'));
});

test('what has not been shown is neither downloaded nor marked', async () => {
  const { folder, page, show, request } = await open();
  const job = { item: 'cards' };
  const { key, downloads } = await show(job);
  retype(folder, 'cards.yaml', '23:1', '23:4');
  const refused = { ok: false, problems: [{ code: 'job-changed' }] };
  expect(await (await request({ job, key, name: downloads[0].name })).json()).toMatchObject(refused);
  expect(await page.post('printed', { job, key })).toMatchObject(refused);
  expect(filesIn(folder)).toEqual(['cards.yaml', 'deck.yaml']);
});

test('a deck with an error has no download, though its last good cards are in view', async () => {
  const { folder, page, show } = await open();
  await page.after(() => retype(folder, 'cards.yaml', '23:1', '23:99'));
  for (const item of ['cards', 'site']) {
    const { ok, downloads, problems } = await show({ item });
    expect([ok, downloads, problems[0].message]).toEqual([false, undefined, expect.stringContaining('23:99')]);
  }
});

test("a build's warnings come with the preview, and name no option", async () => {
  const printer = { offset: { x: 0, y: 9 } };
  const { page, show } = await open(undefined, "size: poker\ncolour: '#1d4f91'\n", { printer });
  const said = async (job: object) => (await show(job)).problems.map(({ message }: any) => message).join(' ');
  const { usualPrinter } = await page.json('equipment');
  expect(await said({ item: 'cards', paper: 'letter', printer: usualPrinter })).toContain('Print one sheet first');
  expect(await said({ item: 'cards', paper: 'letter' })).toBe('');
  expect(await said({ item: 'cards', cutting: 'stock', stock: 'avery-5371' })).toContain('laid out again');
  expect(await said({ item: 'order', cutting: 'shop', shop: 'drivethru' })).toMatch(
    /^Approximate.*separated for it\.$/,
  );
});

test('a size that a shop or a machine cannot take is said in the words of the page', async () => {
  const { show } = await open(undefined, 'size: 170x170mm\n');
  for (const job of [
    { item: 'order', cutting: 'shop', shop: 'mpc' },
    { item: 'cards', cutting: 'cricut' },
  ]) {
    const [{ message, hint }] = (await show(job)).problems;
    expect(`${message} ${hint}`).toMatch(/^(?!.*--).*170x170mm.*under Settings/);
  }
});

test('a choice that the page does not offer is refused', async () => {
  const { folder, show } = await open();
  writeFileSync(join(folder, 'own.yaml'), 'paper: a4\nsize: 90x60mm\ncolumns: 2\nrows: 4\n');
  for (const job of [
    { item: 'everything' },
    { item: 'cards', paper: 'a3' },
    { item: 'cards', sets: 0 },
    { item: 'cards', printer: 'Nobody’s' },
    { item: 'cards', which: 'chosen', chosen: { 'John.3.16': -1 } },
    { item: 'cards', cutting: 'stock', stock: join(folder, 'own.yaml') },
    { item: 'order', cutting: 'shop', shop: 'tts' },
  ]) {
    const { ok, problems } = await show(job);
    expect([job, ok, problems[0].code === 'fault']).toEqual([job, false, false]);
  }
});

test.each([
  ['', 'In the studio'],
  ['translation: rv1909\n', 'En el estudio'],
])('the calibration sheet sends its reader to the studio, and not to a command', async (deckLines, words) => {
  const { download } = await open(undefined, deckLines);
  const text = await wordsOf(
    join((await download({ item: 'calibration', paper: 'letter' })).into, 'calibration-letter.pdf'),
  );
  expect([text.includes(words), /- ?-/.test(text)]).toEqual([true, false]);
});

test('the studio starts with the printer that it is given by name, and reports damaged settings', async () => {
  await savePrinter(OFFICE, 'Office');
  await savePrinter({ flip: 'long' }, 'Home');
  const { page } = await open(undefined, '', { printer: 'home' });
  expect(await page.json('equipment')).toMatchObject({ usualPrinter: 'Home', printers: savedPrinters() });
  writeFiles(process.env.XDG_CONFIG_HOME!, { 'versedeck/printers.json': '[' });
  expect(await page.json('equipment')).toMatchObject({ ok: true, printers: [], problems: [{ severity: 'warning' }] });
});
