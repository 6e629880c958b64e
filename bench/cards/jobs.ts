// The same deck, written for versedeck and for Typst.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledPath } from '../../src/core/paths.js';
import { BOOK_IDS } from '../../src/rules/books.js';
import { formatReference } from '../../src/rules/references.js';
import { openTranslation } from '../../src/scripture/bundled.js';

const CATEGORIES = [
  { id: 'promise', name: 'Promise', colour: '#1d4f91' },
  { id: 'faith', name: 'Faith', colour: '#2b7148' },
  { id: 'love', name: 'Love', colour: '#b5294e' },
  { id: 'mercy', name: 'Mercy', colour: '#8a6410' },
] as const;

/** Writes a deck of verses spread evenly through the Bible, so that every book is read. */
export function writeJob(folder: string, count: number): void {
  const kjv = openTranslation('kjv');
  const all = BOOK_IDS.flatMap((book) => kjv.verses(book).map((stored) => ({ book, stored })));
  const cards = Array.from({ length: count }, (_, index) => {
    const { book, stored } = all[Math.floor((index * all.length) / count)] as (typeof all)[number];
    const place = { chapter: stored.chapter, verse: stored.verse };
    const { id, name, colour } = CATEGORIES[index % CATEGORIES.length] as (typeof CATEGORIES)[number];
    const reference = formatReference({ book, start: place, end: place });
    return { reference, text: stored.text, red: stored.spans.some(({ red }) => red), id, category: name, colour };
  });
  const categories = CATEGORIES.map(
    ({ id, name, colour }) => `  - { id: ${id}, name: ${name}, colour: '${colour}' }\n`,
  );
  mkdirSync(join(folder, 'deck'), { recursive: true });
  writeFileSync(
    join(folder, 'deck', 'deck.yaml'),
    `kind: verse-cards\ntitle: Memory Verses\ncategories:\n${categories.join('')}`,
  );
  writeFileSync(
    join(folder, 'deck', 'cards.yaml'),
    cards.map(({ reference, id }) => `- ref: ${reference}\n  category: ${id}\n`).join(''),
  );
  writeFileSync(join(folder, 'cards.json'), JSON.stringify(cards));
  copyFileSync(bundledPath('bench', 'cards', 'deck.typ'), join(folder, 'deck.typ'));
}
