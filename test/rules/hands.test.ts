import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promiseHands } from '../../src/rules/index.js';
import { exampleHands, handOdds } from '../../src/rules/promise-hands/census.js';
import { IN_FULL } from '../support/sweeps.js';
import { bibleDeck, expectRefusal, heartDeck, ids, makeBibleDeck } from './decks.js';

const rules = promiseHands(bibleDeck);

function tally(deck) {
  const { evaluate } = promiseHands(deck);
  const all = deck.cards.map((card) => card.id);
  const counts = new Array(14).fill(0);
  const hand = new Array(5);
  const fill = (place, from) => {
    for (let index = from; index < all.length; index++) {
      hand[place] = all[index];
      if (place === 4) counts[evaluate(hand).rank - 1]++;
      else fill(place + 1, index + 1);
    }
  };
  fill(0, 0);
  return counts;
}

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** By combinatorics alone. Numbers 1 to 16 have one Promise card and three others; 17 and 18 only the Promise card. */
function countsWithoutRedLetters() {
  // Lines from 1 to 12 have a choice in all five places. Those from 13 and 14 end in one and two forced Promises.
  const lines = (p) => 12 * choose(5, p) * 3 ** (5 - p) + (choose(4, p - 1) + choose(3, p - 2)) * 3 ** (5 - p);
  // Three alike: one way without the Promise card and three with. A pair: three ways without and three with.
  const full = (p) => 16 * 15 * ([1 * 3, 3 * 3 + 1 * 3, 3 * 3][p] ?? 0);
  // Four alike hold one Promise. The fifth card is one of 45 others or 17 Promises.
  const four = (p) => 16 * ([0, 45, 17][p] ?? 0);
  const plain = (p) => choose(18, p) * choose(48, 5 - p) - lines(p) - full(p) - four(p);
  const overAll = (count) => [0, 1, 2, 3, 4].reduce((total, p) => total + count(p), 0);
  const harmonyLines = 3 * 12;
  const harmonies = 3 * choose(16, 5) - harmonyLines;
  const lineages = overAll(lines) - harmonyLines;
  const low = [plain(0) - harmonies, plain(1), plain(2), plain(3), plain(4)];
  return [...low, lineages, harmonies, overAll(full), overAll(four), choose(18, 5) - 14, harmonyLines, 14, 0, 0];
}

describe('the 14 hands', () => {
  test('all 8,936,928 hands fall as combinatorics says, and as handOdds says', () => {
    const expected = countsWithoutRedLetters();
    // The 21 hands of P3 F4 L5 M6 P7 F12 L15 move up: one from Lineage, the rest from their count of Promises.
    expected[0] -= choose(5, 5);
    expected[1] -= 2 * choose(5, 4);
    expected[2] -= choose(5, 3) - 1;
    expected[5] -= 1;
    expected.splice(12, 2, 20, 1);
    expect(expected.reduce((a, b) => a + b)).toBe(8_936_928);
    if (IN_FULL) expect(tally(bibleDeck)).toEqual(expected);
    expect(handOdds(bibleDeck).map((hand) => hand.count)).toEqual(expected);
    expect(handOdds(bibleDeck)[13]!.probability).toBe(1 / 8_936_928);
  });

  test('the odds and examples are right for edited decks, with gaps and any red letters', () => {
    const low = bibleDeck.cards.filter((card) => card.number <= 7);
    const edits = fc.tuple(fc.subarray(low, { maxLength: 20, size: 'max' }), fc.subarray(low.map((card) => card.id)));
    const check = ([kept, red]) => {
      const deck = { ...bibleDeck, cards: kept.map((card) => ({ ...card, redLetter: red.includes(card.id) })) };
      const counts = tally(deck);
      expect(handOdds(deck).map((hand) => hand.count)).toEqual(counts);
      for (const { rank, cards } of exampleHands(deck)) {
        expect(cards && promiseHands(deck).evaluate(cards).rank).toBe(counts[rank - 1] ? rank : null);
      }
    };
    fc.assert(fc.property(edits, check), { seed: 1, numRuns: 60 });
  });

  test('a deck without five consecutive red-letter cards has no High Holy Hand', () => {
    const missing = exampleHands(makeBibleDeck(ids('P1 P2 P3 P4 P6'))).filter((hand) => !hand.cards);
    expect(missing.map((hand) => hand.name)).toEqual(['High Holy Hand']);
  });

  test.each([
    ['F1 L3 M5 F9 L9', 1, 'Simple Hand'],
    ['P1 L3 M5 F9 L11', 2, 'One Promise'],
    ['P1 P3 M5 F9 L11', 3, 'Two Promises'],
    ['P1 P3 P5 F9 L11', 4, 'Three Promises'],
    ['P1 P3 P5 P9 L11', 5, 'Four Promises'],
    ['P18 P17 P16 P15 L14', 6, 'Lineage'],
    ['M1 M3 M5 M9 M11', 7, 'Harmony'],
    ['P10 F10 L10 P7 M7', 8, 'Full Hand'],
    ['P8 F8 L8 M8 P1', 9, 'Four Numbers'],
    ['P1 P3 P5 P9 P11', 10, 'Covenant'],
    ['L1 L2 L3 L4 L5', 11, 'Harmony Line'],
    ['P14 P15 P16 P17 P18', 12, 'Covenant Line'],
    ['P3 F4 L5 M6 F12', 13, 'Holy Hand'],
    ['P7 P3 F4 L5 M6', 14, 'High Holy Hand'],
  ])('%s is rank %i, %s', (hand, rank, name) => expect(rules.evaluate(ids(hand))).toEqual({ rank, name }));

  test('numbers do not wrap round', () => {
    expect(rules.evaluate(ids('F15 L16 M1 F2 L3')).name).toBe('Simple Hand');
    expect(rules.evaluate(ids('P17 P18 P1 P2 P3')).name).toBe('Covenant');
  });

  test('an unknown card, a repeated card and a hand of four are refused by name', () => {
    expectRefusal(() => rules.evaluate(ids('P19 P1 P2 P3 P4')), 'unknown-card', 'promise-19');
    expectRefusal(() => rules.evaluate(['constructor', ...ids('P1 P2 P3 P4')]), 'unknown-card', 'constructor');
    expectRefusal(() => rules.evaluate(ids('P1 F2 P3 P4 F2')), 'too-many-copies', 'faith-2');
    expectRefusal(() => rules.evaluate(ids('P1 P2 P3 P4')), 'five-cards', 'not 4');
    expectRefusal(() => rules.evaluate('abcde' as any), 'not-a-list');
    expectRefusal(() => promiseHands(heartDeck as any), 'deck-kind', 'bible-cards');
  });
});
