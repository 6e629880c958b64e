// Decks for the rules tests. They are made here, so that editing the shipped verses changes no expected value.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { bookName } from '../../src/rules/books.js';
import {
  type BibleCardsDeck,
  BOOK_IDS,
  type CutYourHeartDeck,
  type Logos66Deck,
  RulesError,
} from '../../src/rules/index.js';

const scripture = { translation: 'test', language: 'en', notice: '' };

function verse(book, chapter, number, redLetter = false) {
  const text = `Words ${BOOK_IDS.indexOf(book) * 1000 + number}`;
  const place = { book, osis: `${book}.${chapter}.${number}`, reference: `${bookName(book)} ${chapter}:${number}` };
  return {
    ...place,
    text,
    redLetter,
    spans: [{ text, red: redLetter, supplied: false }],
    cut: { start: false, end: false },
  };
}

const CATEGORIES = { P: 'promise', F: 'faith', L: 'love', M: 'mercy' };

/** 'P12 M3' becomes ['promise-12', 'mercy-3']. */
export const ids = (short: string) => short.split(' ').map((card) => `${CATEGORIES[card[0]!]}-${card.slice(1)}`);

/** Each card's verse is 1:2 of its book, and the books run in order from promise-1. */
export function makeBibleDeck(redLetters = ids('P3 F4 L5 M6 P7 F12 L15')): BibleCardsDeck {
  const categories = Object.values(CATEGORIES).map((id) => ({ id, name: id, colour: '#000000', symbol: 'star' }));
  const cards = categories
    .flatMap(({ id }) =>
      Array.from({ length: id === 'promise' ? 18 : 16 }, (_, i) => ({ category: id, number: i + 1 })),
    )
    .map((card, index) => {
      const id = `${card.category}-${card.number}`;
      return { id, ...card, ...verse(BOOK_IDS[index], 1, 2, redLetters.includes(id)) };
    });
  return { id: 'test', kind: 'bible-cards', title: 'Test', ...scripture, categories, cards };
}

export const bibleDeck = makeBibleDeck();

/** Sword n answers heart n and the heart after it, counting round. */
export function makeHeartDeck(heartCount = 24, swordCount = 108): CutYourHeartDeck {
  const hearts = Array.from({ length: heartCount }, (_, i) => ({
    id: `heart-${i}`,
    name: `Heart ${i}`,
    description: '',
  }));
  const swords = Array.from({ length: swordCount }, (_, i) => ({
    id: `Ps.119.${i + 1}`,
    ...verse('Ps', 119, i + 1),
    answers: [i, i + 1].map((n) => ({ heart: `heart-${n % heartCount}`, reason: `Reason ${i} for ${n % heartCount}` })),
  }));
  const gold = [1, 2, 3, 4, 5, 6].map((n) => ({ id: `gold-John.1.${n}`, ...verse('John', 1, n) }));
  const tieBreakers = [
    { id: 'sun', name: 'Sun', text: '', copies: 1 },
    { id: 'moon', name: 'Moon', text: '', copies: 5 },
  ] as const;
  return { id: 'test', kind: 'cut-your-heart', title: 'Test', ...scripture, hearts, swords, gold, tieBreakers };
}

export const heartDeck = makeHeartDeck();

const read = (name) => parse(readFileSync(new URL(`../../content/logos-66/${name}.yaml`, import.meta.url), 'utf8'));
const books = read('books').map(({ book, ...rest }) => ({ id: book, ...rest }));
const { categories, groups, specials, difficulties } = read('deck');

/** The shipped books and groups. All five objectives of a group have the needs given. */
export function makeLogosDeck(needsA, needsB = needsA): Logos66Deck {
  const five = (group, needs) =>
    [1, 2, 3, 4, 5].map((n) => ({ id: group + n, title: group + n, difficulty: 'easy' as const, needs }));
  const copies = (card, count) => new Array(count).fill(card);
  const cards = [
    ...books.map(({ id }) => copies(id, 3)),
    copies('wild', 5),
    copies('sola-scriptura', 2),
    copies('persecution', 2),
  ].flat();
  const objectives = { A: five('A', needsA), B: five('B', needsB) };
  return {
    id: 'test',
    kind: 'logos-66',
    title: 'Test',
    categories,
    groups,
    specials,
    difficulties,
    books,
    cards,
    objectives,
  };
}

export const logosDeck = makeLogosDeck(
  [
    { kind: 'run', size: 3 },
    { kind: 'group', size: 3, of: 'pauline' },
  ],
  [
    { kind: 'set', size: 2 },
    { kind: 'chapters', size: 4, max: 6 },
  ],
);

export function expectRefusal(action: () => unknown, rule: string, mention = '') {
  let error;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(RulesError);
  expect(error.rule).toBe(rule);
  expect(error.message).toContain(mention);
}
