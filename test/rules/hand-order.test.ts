import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promiseHands } from '../../src/rules/index.js';
import { IN_FULL } from '../support/sweeps.js';
import { bibleDeck, ids } from './decks.js';

const titled = (word) => word[0].toUpperCase() + word.slice(1);
const categories = bibleDeck.categories.map((each) => ({ ...each, name: titled(each.id) }));
const rules = promiseHands({ ...bibleDeck, categories });

/** The house ruling as a text to sort by, made from the ids alone. A better hand sorts later. */
function sortKey(hand: string[]): string {
  const { rank, name } = rules.evaluate(hand);
  const cards = hand.map((id) => {
    const [category, number] = id.split('-');
    return { suit: { promise: 'd', faith: 'c', love: 'b', mercy: 'a' }[category!], number: number!.padStart(2, '0') };
  });
  const alike = (card) => cards.filter(({ number }) => number === card.number).length;
  const defines = (card) =>
    rank >= 2 && rank <= 5 ? card.suit === 'd' : name === 'Four Numbers' ? alike(card) === 4 : true;
  const [defining, others] = [cards.filter(defines), cards.filter((card) => !defines(card))];
  const down = (list, read) => list.map(read).sort().reverse().join('');
  const suitsByNumber = down(cards, ({ number, suit }) => number + suit).replace(/\d/g, '');
  return [
    String(rank).padStart(2, '0'),
    name === 'Lineage' ? down(cards, ({ number }) => number).slice(0, 2) + suitsByNumber : '',
    down(defining, ({ suit }) => suit),
    down(others, ({ suit }) => suit),
    down(defining, (card) => (name === 'Full Hand' ? alike(card) : '') + card.number),
    down(others, ({ number }) => number),
    suitsByNumber,
  ].join(' ');
}

describe('the order of hands', () => {
  // biome-ignore format: a table
  test.each([
    ['a higher rank wins', 'P1 F2 L4 M6 F8', 'F16 L16 M16 F15 L14', 'rank', 'One Promise beats Simple Hand'],
    ['between Lineages the highest number wins', 'M2 L3 M4 L5 M6', 'P1 P2 P3 P4 F5', 'lineage-number', 'Mercy 6 beats Faith 5'],
    ['then the category of the top card', 'M8 M9 M10 M11 F12', 'P8 P9 P10 P11 L12', 'lineage-categories', 'Faith 12 beats Love 12'],
    ['then of the card below it', 'M8 M9 M10 L11 F12', 'P8 P9 P10 M11 F12', 'lineage-categories', 'Love 11 beats Mercy 11'],
    ['a Harmony of Faith beats one of Mercy', 'F1 F2 F3 F4 F6', 'M16 M15 M14 M13 M11', 'defining-categories', 'Faith 6 beats Mercy 16'],
    ['categories come first in a Simple Hand', 'F1 F2 M3 M4 M7', 'F16 L15 L14 L13 L11', 'defining-categories', 'Faith 1 beats Love 15'],
    ['and in a Full Hand', 'P2 F2 L2 P1 F1', 'F9 L9 M9 P8 F8', 'defining-categories', 'Promise 1 beats Faith 9'],
    ['the other cards count by category before any number', 'P3 P5 P17 F1 F2', 'P1 P2 P18 M15 M16', 'other-categories', 'Faith 2 beats Mercy 16'],
    ['in One Promise too', 'P8 F1 L2 M3 M4', 'P18 F16 M15 M14 M13', 'other-categories', 'Love 2 beats Mercy 15'],
    ['and in Four Numbers', 'P8 F8 L8 M8 F1', 'P9 F9 L9 M9 M16', 'other-categories', 'Faith 1 beats Mercy 16'],
    ['with level categories the Promise card decides', 'P5 F1 M2 M3 M8', 'P4 F16 M15 M14 M13', 'defining-numbers', 'Promise 5 beats Promise 4'],
    ['or the four', 'P9 F9 L9 M9 M1', 'P8 F8 L8 M8 M16', 'defining-numbers', 'Promise 9 beats Promise 8'],
    ['in a Full Hand the three come before the two', 'F9 L9 M9 F1 L1', 'F8 L8 M8 F16 L16', 'defining-numbers', 'Faith 9 beats Faith 8'],
    ['then the numbers of the other cards', 'P9 F1 M2 M3 M14', 'P9 F13 M12 M11 M1', 'other-numbers', 'Mercy 14 beats Faith 13'],
    ['last, the category of each card from the top', 'F10 L8 L6 L4 M2', 'L10 F8 L6 L4 M2', 'categories-by-number', 'Faith 10 beats Love 10'],
  ])('%s', (_, winner, loser, step, words) => {
    const reason = expect.stringContaining(`${words}.`);
    expect(rules.explain(ids(winner), ids(loser))).toEqual({ order: 1, step, reason });
    expect(rules.explain(ids(loser), ids(winner))).toEqual({ order: -1, step, reason });
  });

  test('the reason is a sentence that names the hands', () => {
    expect(rules.explain(ids('F1 L3 M5 F9 L9'), ids('M1 M3 M5 M9 M11')).reason).toBe('Harmony beats Simple Hand.');
  });

  test.runIf(IN_FULL)('hands of every rank fall as the ruling says, and a card of each is named', () => {
    // Few numbers, so that rare hands and close calls are common. P10 and M10 break a line; the other two are red.
    const pool = bibleDeck.cards.filter(({ number }) => number >= 3 && number <= 8).map(({ id }) => id);
    pool.push(...ids('P10 M10 F12 L15'));
    const choose = (from: string[], size: number): string[][] =>
      size === 0 ? [[]] : from.flatMap((id, at) => choose(from.slice(at + 1), size - 1).map((rest) => [id, ...rest]));
    const hands = choose(pool, 5);
    const ordered = hands.map((hand) => ({ hand, key: sortKey(hand) })).sort((a, b) => (a.key < b.key ? -1 : 1));
    expect(new Set(ordered.map(({ key }) => key)).size).toBe(hands.length);
    expect(new Set(ordered.map(({ key }) => key.slice(0, 2))).size).toBe(14);

    const steps = new Set();
    const wrong = ordered.slice(1).filter(({ hand }, index) => {
      const below = ordered[index]!.hand;
      const { order, step, reason } = rules.explain(hand, below);
      steps.add(step);
      const [, better, worse] = reason
        .toLowerCase()
        .replace(/ (?=\d)/g, '-')
        .match(/(\S+) beats (.+)\.$/)!;
      return order !== 1 || (step !== 'rank' && !(hand.includes(better!) && below.includes(worse!)));
    });
    expect(wrong).toEqual([]);
    expect(steps.size).toBe(8);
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
