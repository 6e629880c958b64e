// What faces have in common is drawn, checked and stored once. None of that may show in a card.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { build, check } from '../../src/index.js';
import { readDuplexCards } from '../support/pdf.js';
import { readJson, scratch, verseDeck } from '../support/scratch.js';

const REFERENCES = [1, 2, 3, 4, 5, 6].map((verse) => `Psalm 23:${verse}`);

function deckOf(references: string[], ...front: string[]) {
  const template = `faces:\n  front:\n${front.map((item) => `    - ${item}\n`).join('')}`;
  const own = front.length > 0 ? { 'deck/templates/cards.yaml': template } : {};
  return join(scratch({ ...verseDeck(references, 'deck'), ...own }), 'deck');
}

async function built(deck: string) {
  const out = scratch();
  expect((await build(deck, { out, only: 'cards', paper: 'a4' })).diagnostics).toEqual([]);
  return join(out, 'deck');
}

describe('faces that begin alike', () => {
  it('have the hash that each has alone', async () => {
    const lastOf = async (references) => readJson(await built(deckOf(references)), 'manifest.json').cards.at(-1);
    expect(await lastOf(REFERENCES)).toEqual(await lastOf(REFERENCES.slice(-1)));
  });

  it('each print the common words and their own', async () => {
    const deck = deckOf(
      REFERENCES,
      '{ text: Common, height: 20pt, top: 30pt, size: 12pt }',
      "{ text: '{reference}', size: 12pt }",
    );
    const cards = await readDuplexCards(join(await built(deck), 'cards-a4.pdf'));
    expect(cards.map(({ front }) => front.replace(/\s/g, ''))).toEqual(
      REFERENCES.map((reference) => `Common${reference.replace(' ', '')}`),
    );
  });

  it.each([
    ['in the common part', ["{ text: Faint, size: 12pt, colour: '#ddd' }", "{ text: '{reference}', size: 12pt }"]],
    ['on the common part', ["{ shape: rect, inset: 40pt, fill: '#333' }", "{ text: '{reference}', size: 12pt }"]],
  ])('are each warned of faint text %s', async (_, front) => {
    const { diagnostics } = await check(deckOf(REFERENCES, ...front));
    expect(diagnostics.map(({ code, line }) => `${code} ${line}`)).toEqual(
      REFERENCES.map((_, index) => `low-contrast ${index + 1}`),
    );
  });
});
