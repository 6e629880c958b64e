import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { CardMaker, layOutChecked, layOutDeck } from '../../src/pipeline/lay-out.js';
import { scratch, verseDeck } from '../support/scratch.js';

const [SHORT, TOO_LONG] = ['John 11:35', 'Genesis 1:1-9:29'];

function open(references: string[], files = {}) {
  return loadDeck(join(scratch({ ...verseDeck(references, 'deck'), ...files }), 'deck')).loaded!;
}

it('reports only the cards that are asked for, each problem once, with its entry and its card', () => {
  const maker = new CardMaker(open([SHORT, TOO_LONG]));
  const [short, long] = maker.printed.cards;
  maker.layOut([short!]);
  expect(maker.diagnostics).toEqual([]);
  maker.layOut([long!]);
  maker.layOut([long!, short!]);
  expect(maker.diagnostics).toMatchObject([{ severity: 'error', line: 2, entry: { list: 'cards', index: 1 } }]);
  expect(maker.cardOf(maker.diagnostics[0]!)).toBe(long);
  expect([...maker.troubled]).toEqual([long]);
});

it("gives a template's problem to no card", () => {
  const template = 'faces:\n  front:\n    - { art: nothing, width: 9pt, height: 9pt }\n';
  const maker = new CardMaker(open([SHORT, 'John 3:16'], { 'deck/templates/cards.yaml': template }));
  maker.layOut(maker.printed.cards);
  expect(maker.diagnostics).toMatchObject([{ code: 'unknown-art', line: 3 }]);
  expect(maker.cardOf(maker.diagnostics[0]!)).toBeUndefined();
});

it('finds card by card what it finds in a whole deck, and reports a shared back once', async () => {
  const template = 'faces:\n  plain-back:\n    - { text: Tiny, inset: 9mm, font: body, size: 4pt }\n';
  const loaded = open([SHORT, TOO_LONG, 'John 3:16'], { 'deck/templates/cards.yaml': template });
  const maker = new CardMaker(loaded);
  for (const card of maker.printed.cards) await maker.preflight(maker.layOut([card]));
  expect(maker.diagnostics.filter(({ code }) => code === 'type-too-small')).toHaveLength(1);
  expect(new Set(maker.diagnostics)).toEqual(new Set((await layOutChecked(loaded)).diagnostics));
});

it('does not take an id for words to be set', () => {
  const deck = "kind: verse-cards\ntitle: Mine\ncategories:\n  - { id: שלום, name: Peace, colour: '#1d4f91' }\n";
  const files = { 'deck/deck.yaml': deck, 'deck/cards.yaml': `- { ref: ${SHORT}, category: שלום }\n` };
  expect(layOutDeck(open([], files)).diagnostics).toEqual([]);
  const named = layOutDeck(open([], { ...files, 'deck/deck.yaml': deck.replace('Peace', 'שלום') }));
  expect(named.diagnostics).toMatchObject([{ code: 'missing-glyph', line: 4 }]);
});
