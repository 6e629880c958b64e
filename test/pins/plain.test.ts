// Each deck in plain/ has the `printed.json` that the release e932894 wrote for it, which is never written again.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build, markPrinted } from '../../src/index.js';
import { readJson, scratch } from '../support/scratch.js';

const NONE = { added: [], changed: [], removed: [] };
const CARDS = { only: 'cards', paper: 'a4' } as const;

function copyOf(id) {
  const deck = join(scratch(), id);
  cpSync(bundledPath('test', 'pins', 'plain', id), deck, { recursive: true });
  return deck;
}

function retype(file, old, typed) {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(old);
  writeFileSync(file, text.replace(old, typed));
}

const sincePrinted = async (deck, out = scratch()) =>
  (await build(deck, { ...CARDS, out, sincePrinted: true })).decks[0];
const labels = (cards) => cards.map(({ label }) => label);

it.each(['long', 'poetry', 'typed'])('reprints nothing of %s, though its cards are set otherwise', async (id) => {
  const [deck, out, fresh] = [copyOf(id), scratch(), scratch()];
  await build(deck, { ...CARDS, out: fresh });
  expect(readJson(fresh, id, 'manifest.json').cards[0].hash).not.toBe(readJson(deck, 'printed.json').cards[0].hash);
  expect((await sincePrinted(deck, out)).changes).toEqual(NONE);
  expect((await build(deck, { ...CARDS, out, since: out })).decks[0]).toMatchObject({ changes: NONE, outdated: [] });
});

it('lists the parts of a passage that was printed on one card', async () => {
  const { folder, cards } = await sincePrinted(copyOf('long'));
  const listed = labels(readJson(folder, 'manifest.json').cards);
  expect(listed).toEqual(['Isaiah 53:1–5 (1 of 2)', 'Isaiah 53:1–5 (2 of 2)', 'Psalm 23:1', 'John 11:35']);
  expect(cards).toBe(4);
});

it.each([
  ['poetry', 'bible/PSA.usfm', 'still waters', 'quiet waters', 'Psalm 23:1–2'],
  ['typed', 'cards.yaml', 'right hand', 'right side', 'Psalm 110:1'],
])('reprints a card of %s whose words have changed', async (id, file, old, typed, label) => {
  const deck = copyOf(id);
  retype(join(deck, file), old, typed);
  expect((await sincePrinted(deck)).changes).toMatchObject({ ...NONE, changed: [{ label }] });
});

it('reprints every part of a changed passage that was printed on one card', async () => {
  const deck = copyOf('long');
  retype(join(deck, 'cards.yaml'), '53:1-5', '53:1-6');
  const { added, removed } = (await sincePrinted(deck)).changes!;
  expect([labels(added), labels(removed)]).toEqual([
    ['Isaiah 53:1–6 (1 of 2)', 'Isaiah 53:1–6 (2 of 2)'],
    ['Isaiah 53:1–5'],
  ]);
});

it('takes new line breaks for a change, when the record is of refined cards', async () => {
  const deck = copyOf('typed');
  writeFileSync(join(deck, 'cards.yaml'), '- { ref: Psalm 23:2, text: "He leads me; he restores me." }');
  await markPrinted(deck);
  retype(join(deck, 'cards.yaml'), '; ', ';\\n');
  expect(labels((await sincePrinted(deck)).changes!.changed)).toEqual(['Psalm 23:2']);
});
