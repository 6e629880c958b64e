import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cardHasher } from '../../src/pipeline/card-hash.js';
import { tableFiles } from '../../src/print/table.js';
import { psalm119, scratch, verseDeck } from '../support/scratch.js';
import { layOut, runsOf } from './support.js';

function deckWith(deckLines: string, more = {}, format = {}) {
  return layOut(join(scratch({ ...verseDeck(['John 11:35'], 'deck', deckLines), ...more }), 'deck'), format);
}
function sidesOf({ cards: [card], diagnostics }) {
  expect(diagnostics).toEqual([]);
  return [card.front, card.back].map((frame) => runsOf(frame).map(({ text }) => text));
}
const withFaces = (faces: string) => deckWith('back: reference', { 'deck/templates/cards.yaml': `faces:\n${faces}` });
const VERSE = '{ verse: verse, size: 9pt, red: red }';
const REFERENCE = "{ text: '— {reference}', size: 9pt }";

describe('a flash card', () => {
  it.each(['poker', 'bridge', 'large'])('has the verse on one side and the reference on the other: %s', (size) => {
    for (const ink of ['full', 'saving']) {
      expect(sidesOf(deckWith('back: reference', {}, { size, ink }))).toEqual([['Jesus wept.'], ['John 11:35']]);
    }
  });

  it("keeps a licensed translation's initials beside its words", () => {
    const cards = { 'deck/cards.yaml': '- { ref: John 11:35, text: Jesus wept. }' };
    const deck = deckWith('back: reference\ntranslation: ESV\nnotice: Used by permission.', cards);
    expect(sidesOf(deck)).toEqual([['Jesus wept.', '(ESV)'], ['John 11:35']]);
  });

  it("hides the answer on a deck's own front too, with the dash before it", () => {
    expect(sidesOf(withFaces(`  front: [${VERSE}, ${REFERENCE}]`))).toEqual([['Jesus wept.'], ['John 11:35']]);
  });

  it('follows a template that swaps the sides', () => {
    const deck = withFaces(`  front: [${REFERENCE}]\n  reference-back: [${VERSE}, ${REFERENCE}]`);
    expect(sidesOf(deck)).toEqual([['— John 11:35'], ['Jesus wept.']]);
  });

  it('has no name on a virtual table, where it would show beside the verse', async () => {
    const nameWith = async (back: string) => {
      for await (const { path, data } of tableFiles(deckWith(`back: ${back}`).cards, { title: 'T' })) {
        if (path === 'deck.json') return JSON.parse(String(data)).ObjectStates[0].Nickname;
      }
    };
    expect([await nameWith('plain'), await nameWith('reference')]).toEqual(['John 11:35', '']);
  });

  it('keeps the reference when the back has none', () => {
    expect(sidesOf(withFaces('  reference-back: [{ art: wreath }]'))).toEqual([['Jesus wept.', 'John 11:35'], []]);
  });
});

it.each(['plain', 'reference'])('draws the frame of cards with a %s back once for them all', (back) => {
  const { cards } = deckWith('', verseDeck(psalm119(4), 'deck', `back: ${back}`));
  expect(cards[3]!.front.items[0]).toBe(cards[2]!.front.items[0]);
});

it('gives a card with a plain back the hash that format 1 gave it', () => {
  const { cards } = deckWith('back: plain');
  expect(cardHasher()(cards[0]!)).toBe('3212a05a4c43641fbaa9');
});
