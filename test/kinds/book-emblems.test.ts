import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { editDeck, site } from '../../src/index.js';
import { layOut, layOutShipped, lettersOf, pixelsOf, runsOf, squeeze } from '../layout/support.js';
import { filesIn, scratch, writeFiles } from '../support/scratch.js';

const STORED = bundledPath('test', 'content', 'format-1', 'logos-66');
const SPINE = { left: 0, right: 43, top: 0, bottom: 250 };
const MEDALLION = { left: 78, right: 134, top: 48, bottom: 104 };

/** A copy of a deck without emblems, in which Matthew has these keys too. */
function withMatthew(keys: string) {
  const folder = scratch();
  cpSync(STORED, folder, { recursive: true });
  const books = readFileSync(join(folder, 'books.yaml'), 'utf8');
  writeFiles(folder, { 'books.yaml': books.replace('book: Matt,', `book: Matt, ${keys}`) });
  return folder;
}

/** The points of an area, each as light or dark: what is left with no colour at all. */
async function inkIn(card, { left, right, top, bottom }) {
  const { at } = await pixelsOf(card.front);
  const points = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) points.push(at(x, y)[1] < 175);
  return points;
}

const unlikeness = (one, other) => one.filter((point, index) => point !== other[index]).length / one.length;

it.each(['full', 'saving'])('tells the 27 shipped books apart by shape alone, in %s ink', async (ink) => {
  const { deck, cards } = layOutShipped('logos-66', { ink });
  const shapes = await Promise.all(cards.slice(0, 27).map((card) => inkIn(card, MEDALLION)));
  for (const [index, { name, description }] of deck.books.entries()) {
    expect(lettersOf(runsOf(cards[index].front))).toContain(squeeze(description));
    const nearest = Math.min(...shapes.toSpliced(index, 1).map((other) => unlikeness(shapes[index], other)));
    expect(nearest, name).toBeGreaterThan(0.15);
  }
});

it('takes an emblem without a description, or the reverse, and leaves the spine alone', async () => {
  const [plain, drawn, described] = ['', 'emblem: lion,', 'description: The King,'].map(
    (keys) => layOut(withMatthew(keys)).cards[0],
  );
  expect(unlikeness(await inkIn(plain, MEDALLION), await inkIn(drawn, MEDALLION))).toBeGreaterThan(0.15);
  expect(lettersOf(runsOf(drawn.front))).toBe(lettersOf(runsOf(plain.front)));
  expect(lettersOf(runsOf(described.front))).toContain('MatthewTheKing28chapters');
  for (const card of [drawn, described]) expect(await inkIn(card, SPINE)).toEqual(await inkIn(plain, SPINE));
});

it('refuses an emblem that does not exist, and names the nearest', async () => {
  const result = await editDeck(withMatthew(''), { type: 'change-book', book: 'Mark', emblem: 'lionn' });
  expect(result.ok).toBe(false);
  expect(result.diagnostics).toMatchObject([{ file: expect.stringContaining('books.yaml') }]);
  expect(result.diagnostics[0].hint).toMatch(/\blion\b/);
});

it('gives the site a shape for the emblem that it names', async () => {
  const out = scratch();
  await site(withMatthew('emblem: lion, description: A <King>,'), { out });
  const textOf = (ending: string) =>
    filesIn(out)
      .flatMap((name) => (name.endsWith(ending) ? readFileSync(join(out, name), 'utf8') : []))
      .join();
  const emblems = [...textOf('books.html').matchAll(/book-emblem ([\w-]+)/g)];
  expect(emblems).toHaveLength(1);
  expect(textOf('.css')).toContain(`.${emblems[0][1]}{--shape:url(`);
  expect(textOf('books.html')).toContain('A &#60;King&#62;');
});
