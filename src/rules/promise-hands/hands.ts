import { findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import { findCard } from '../cards.js';
import { insistOnList, quote, RulesError } from '../errors.js';
import type { SayRule } from '../language.js';
import { at } from '../lists.js';
import { PROMISE_HANDS } from '../numbers.js';

/** All that decides which of the 14 hands five cards make. */
export interface HandShape {
  readonly promises: number;
  /** How many of the ten pairs of cards share a number: 3 + 1 in a Full Hand, 6 in Four Numbers. */
  readonly pairs: number;
  readonly inSequence: boolean;
  readonly oneCategory: boolean;
  readonly allRedLetter: boolean;
}

type Test = (shape: HandShape) => boolean;

const promises =
  (count: number): Test =>
  (shape) =>
    shape.promises === count;
const threeAndTwo: Test = (shape) => shape.pairs === 4;
const fourAlike: Test = (shape) => shape.pairs >= 6;
const inSequence: Test = (shape) => shape.inSequence;
const oneCategory: Test = (shape) => shape.oneCategory;
const allRedLetter: Test = (shape) => shape.allRedLetter;

// Lowest first: the key of its messages, and its tests.
const TABLE = [
  ['simpleHand', []],
  ['onePromise', [promises(1)]],
  ['twoPromises', [promises(2)]],
  ['threePromises', [promises(3)]],
  ['fourPromises', [promises(4)]],
  ['lineage', [inSequence]],
  ['harmony', [oneCategory]],
  ['fullHand', [threeAndTwo]],
  ['fourNumbers', [fourAlike]],
  ['covenant', [promises(5)]],
  ['harmonyLine', [oneCategory, inSequence]],
  ['covenantLine', [promises(5), inSequence]],
  ['holyHand', [allRedLetter]],
  ['highHolyHand', [allRedLetter, inSequence]],
] as const;

export type HandId = (typeof TABLE)[number][0];
/** For a player: it follows the game's language and the deck's own names. A program goes by the rank. */
export type HandName = string;
export type HandRank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14;

export interface HandValue {
  readonly rank: HandRank;
  readonly name: HandName;
}

export interface HandKind extends HandValue {
  readonly alias: string | null;
  readonly description: string;
}

export function handId(rank: HandRank): HandId {
  return at(TABLE, rank - 1)[0];
}

export function handName(rank: HandRank, say: SayRule): HandName {
  return say(`rules.hands.${handId(rank)}.name`);
}

/** The 14 hands, lowest first. */
export function handsOf(say: SayRule): HandKind[] {
  return TABLE.map(([id], index) => ({
    rank: (index + 1) as HandRank,
    name: say(`rules.hands.${id}.name`),
    alias: say(`rules.hands.${id}.alias`) || null,
    description: say(`rules.hands.${id}.description`),
  }));
}

/** A hand is the highest that it matches. */
export function rankOf(shape: HandShape): HandRank {
  return (TABLE.findLastIndex(([, tests]) => tests.every((test: Test) => test(shape))) + 1) as HandRank;
}

/** A small whole number that differs for each shape. */
export function shapeKey({ promises, pairs, inSequence, oneCategory, allRedLetter }: HandShape): number {
  return (pairs * 6 + promises) * 8 + (inSequence ? 4 : 0) + (oneCategory ? 2 : 0) + (allRedLetter ? 1 : 0);
}

type Five = readonly [string, string, string, string, string];

/** The table is read once for each shape, of which there are fewer than this. */
const rankByShape: (HandRank | undefined)[] = new Array(11 * 6 * 8).fill(undefined);

export function rankHand(cards: RankedCards, ids: readonly string[]): HandRank {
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
  rankByShape[key] ??= rankOf(shape);
  return rankByShape[key];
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
function shapeOf(a: RankedCard, b: RankedCard, c: RankedCard, d: RankedCard, e: RankedCard): HandShape {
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
