import { findCard, findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import { insistOnList, quote, RulesError } from '../errors.js';
import { at } from '../lists.js';
import { PROMISE_HANDS } from '../numbers.js';
import { HANDS, type HandValue, rankOf, type Shape, shapeKey } from './hands.js';

type Five = readonly [string, string, string, string, string];

/** The table is read once for each shape, of which there are fewer than this. */
const valueByShape: (HandValue | undefined)[] = new Array(11 * 6 * 8).fill(undefined);

export function evaluate(cards: RankedCards, ids: readonly string[]): HandValue {
  insistOnFive(ids);
  const shape = shapeOf(
    findCard(cards, ids[0]),
    findCard(cards, ids[1]),
    findCard(cards, ids[2]),
    findCard(cards, ids[3]),
    findCard(cards, ids[4]),
  );
  if (shape.pairs > 0 && hasRepeat(ids)) findCards(cards, ids);
  const key = shapeKey(shape);
  valueByShape[key] ??= readTable(shape);
  return valueByShape[key];
}

function insistOnFive(ids: readonly string[]): asserts ids is Five {
  insistOnList(ids, 'A Promise Hand');
  if (ids.length === PROMISE_HANDS.handSize) return;
  const given = ids.slice(0, 10).map(quote).join(', ');
  throw new RulesError('five-cards', `A Promise Hand is five cards, not ${ids.length}: [${given}].`);
}

function hasRepeat(ids: Five): boolean {
  const { 0: a, 1: b, 2: c, 3: d, 4: e } = ids;
  return a === b || a === c || a === d || a === e || b === c || b === d || b === e || c === d || c === e || d === e;
}

// Spelt out card by card, with no loop or list, because bots and censuses call it millions of times.
function shapeOf(a: RankedCard, b: RankedCard, c: RankedCard, d: RankedCard, e: RankedCard): Shape {
  const pairs = countPairs(a.number, b.number, c.number, d.number, e.number);
  const highest = Math.max(a.number, b.number, c.number, d.number, e.number);
  const lowest = Math.min(a.number, b.number, c.number, d.number, e.number);
  const rank = a.categoryRank;
  return {
    promises: +a.promise + +b.promise + +c.promise + +d.promise + +e.promise,
    pairs,
    inSequence: highest - lowest === 4 && pairs === 0,
    oneCategory:
      b.categoryRank === rank && c.categoryRank === rank && d.categoryRank === rank && e.categoryRank === rank,
    allRedLetter: a.redLetter && b.redLetter && c.redLetter && d.redLetter && e.redLetter,
  };
}

function countPairs(a: number, b: number, c: number, d: number, e: number): number {
  const withFirst = +(a === b) + +(a === c) + +(a === d) + +(a === e);
  return withFirst + +(b === c) + +(b === d) + +(b === e) + +(c === d) + +(c === e) + +(d === e);
}

function readTable(shape: Shape): HandValue {
  const { rank, name } = at(HANDS, rankOf(shape) - 1);
  return Object.freeze({ rank, name });
}
