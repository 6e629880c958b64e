import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promiseHands } from '../../src/rules/index.js';
import { exampleHands } from '../../src/rules/promise-hands/examples.js';
import { handOdds } from '../../src/rules/promise-hands/odds.js';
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
    expect(tally(bibleDeck)).toEqual(expected);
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

describe('the order of hands', () => {
  test.each([
    ['a higher rank wins', 'P1 F2 L4 M6 F8', 'F16 L16 M16 F15 L14', 'rank'],
    ['between Lineages the highest number wins', 'M2 L3 M4 L5 M6', 'P1 P2 P3 P4 F5', 'lineage-number'],
    ['then the category of the top card', 'M8 M9 M10 M11 F12', 'P8 P9 P10 P11 L12', 'lineage-categories'],
    ['then of the card below it', 'M8 M9 M10 L11 F12', 'P8 P9 P10 M11 F12', 'lineage-categories'],
    ['a Harmony of Faith beats one of Mercy', 'F1 F2 F3 F4 F6', 'M16 M15 M14 M13 M11', 'defining-categories'],
    ['categories come before numbers in a Simple Hand', 'F1 F2 M3 M4 M7', 'F16 L15 L14 L13 L11', 'defining-categories'],
    ['only the Promise card defines One Promise', 'P9 M1 M2 M3 M4', 'P8 F16 F15 F14 F13', 'defining-numbers'],
    ['only the four define Four Numbers', 'P9 F9 L9 M9 M1', 'P8 F8 L8 M8 P18', 'defining-numbers'],
    ['in a Full Hand the three come before the two', 'F9 L9 M9 F1 L1', 'F8 L8 M8 F16 L16', 'defining-numbers'],
    ['the other cards count by category', 'P9 F1 M2 M3 M4', 'P9 L16 L15 L14 L13', 'other-categories'],
    ['and then by number', 'P9 F1 M2 M3 M14', 'P9 F13 M12 M11 M1', 'other-numbers'],
    ['last, the category of each card from the top', 'F10 L8 L6 L4 M2', 'L10 F8 L6 L4 M2', 'categories-by-number'],
  ])('%s', (_, winner, loser, step) => {
    expect(rules.explain(ids(winner), ids(loser))).toMatchObject({ order: 1, step });
    expect(rules.compare(ids(loser), ids(winner))).toBeLessThan(0);
  });

  test('the reason is a sentence that names the hands', () => {
    expect(rules.explain(ids('F1 L3 M5 F9 L9'), ids('M1 M3 M5 M9 M11')).reason).toBe('Harmony beats Simple Hand.');
  });

  test('two different hands never tie, and the order is transitive', () => {
    const close = ids('P3 P4 P5 P7 F3 F4 F5 F6 L3 L4 L5 L7 M3 M6');
    const hand = fc.shuffledSubarray(close, { minLength: 5, maxLength: 5 });
    const check = (hands) => {
      const [a, b, c] = hands.sort(rules.compare);
      expect(rules.compare(a, b) === 0).toBe(a.every((card) => b.includes(card)));
      expect(rules.compare(a, b) + rules.compare(b, a)).toBe(0);
      expect(rules.compare(a, c)).toBeLessThanOrEqual(0);
      expect(rules.compare(a, a.toReversed())).toBe(0);
    };
    fc.assert(fc.property(fc.tuple(hand, hand, hand), check), { seed: 2, numRuns: 1000 });
  });
});
