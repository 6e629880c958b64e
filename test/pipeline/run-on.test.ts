// Isaiah 53:1–5 takes two cards, so this deck of two has three to print.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { build, exportDecks, markPrinted, site } from '../../src/index.js';
import { readPdf } from '../support/pdf.js';
import { filesIn, readJson, scratch, verseDeck } from '../support/scratch.js';

const ID = 'Isa.53.1-Isa.53.5';
const IDS = [ID, `${ID}.part2`, 'John.11.35'];
const newDeck = () => join(scratch(verseDeck(['Isaiah 53:1-5', 'John 11:35'], 'deck', 'back: reference\n')), 'deck');
const built = async (options) => (await build(newDeck(), { out: scratch(), paper: 'a4', ...options })).decks[0];
const wordsIn = async (file) => (await readPdf(file)).flatMap(({ texts }) => texts.map(({ text }) => text)).join('|');

it('counts each part on the sheets, the box and the manifest, and the passage once in the rulebook', async () => {
  const { folder, cards, files } = await built({});
  expect([cards, files.find(({ kind }) => kind === 'cards').cards]).toEqual([3, 3]);
  expect((await wordsIn(join(folder, 'cards-a4.pdf'))).match(/\b[12] of 2\b/g)).toHaveLength(4);
  expect(await wordsIn(join(folder, 'box-a4.pdf'))).toMatch(/3 cards/i);
  expect(await wordsIn(join(folder, 'rulebook-a4.pdf'))).toContain('2 verses');
  expect(readJson(folder, 'manifest.json').cards.map(({ id }) => id)).toEqual(IDS);
});

it.each([
  [ID, 2],
  ['isa 53:1-5', 2],
  ['Isaiah 53:1-5=2', 4],
  [`${ID}.part2`, 1],
  ['Isaiah 53:1-5 (1 of 2)', 1],
])('chooses %s as %i cards', async (name, count) => {
  expect((await built({ cards: [name] })).cards).toBe(count);
});

it('notes each part as printed', async () => {
  const deck = newDeck();
  expect((await markPrinted(deck)).decks[0].cards).toBe(3);
  const { decks } = await build(deck, { out: scratch(), paper: 'a4', only: 'cards', sincePrinted: true });
  expect(decks[0].changes).toEqual({ added: [], changed: [], removed: [] });
});

it('gives a shop and a virtual table each part, with its own back', async () => {
  const shop = join((await built({ for: 'mpc', only: 'cards' })).folder, 'mpc');
  const rows = readFileSync(join(shop, 'cards.csv'), 'utf8').trim().split('\r\n').slice(1);
  expect(new Set(rows.flatMap((row) => row.split(',', 2)))).toEqual(
    new Set(filesIn(shop).filter((name) => /png$/.test(name))),
  );
  expect(filesIn(shop).filter((name) => name.endsWith('.png'))).toHaveLength(6);
  const table = readFileSync(join((await built({ for: 'tts' })).folder, 'tts', 'deck.json'), 'utf8');
  expect([table.match(/"CardID"/g).length, table.includes('Isaiah')]).toEqual([3, false]);
});

it('exports a picture of each part, and tells whose it is', async () => {
  const out = scratch();
  await exportDecks(newDeck(), { format: 'svg', out });
  const list = readJson(out, 'deck', 'cards-svg.json');
  expect(list).toMatchObject([{ card: ID, part: 1, parts: 2 }, { card: ID, part: 2, parts: 2 }, { id: 'John.11.35' }]);
  expect(filesIn(join(out, 'deck', 'fronts'))).toEqual(IDS.map((id) => `${id}.svg`).sort());
});

it('lists the passage once on the site', async () => {
  const { files } = await site(newDeck(), { out: scratch() });
  const page = readFileSync(
    files.find((file) => file.endsWith('verses.html')),
    'utf8',
  );
  expect(page.match(/Who hath believed|with his stripes/g)).toHaveLength(2);
});
