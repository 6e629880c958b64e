import type { BibleCardsDeck } from '../decks.js';

/** All that decides which of the 14 hands five cards make. */
export interface Shape {
  readonly promises: number;
  /** How many of the ten pairs of cards share a number: 3 + 1 in a Full Hand, 6 in Four Numbers. */
  readonly pairs: number;
  readonly inSequence: boolean;
  readonly oneCategory: boolean;
  readonly allRedLetter: boolean;
}

type Test = (shape: Shape) => boolean;

const promises =
  (count: number): Test =>
  (shape) =>
    shape.promises === count;
const threeAndTwo: Test = (shape) => shape.pairs === 4;
const fourAlike: Test = (shape) => shape.pairs >= 6;
const inSequence: Test = (shape) => shape.inSequence;
const oneCategory: Test = (shape) => shape.oneCategory;
const allRedLetter: Test = (shape) => shape.allRedLetter;

// Lowest first: the name, the other name that it goes by, the description and the tests.
const TABLE = [
  ['Simple Hand', null, 'Five cards that make no other hand.', []],
  ['One Promise', 'Solo', 'One Promise card.', [promises(1)]],
  ['Two Promises', 'Duo', 'Two Promise cards.', [promises(2)]],
  ['Three Promises', 'Trio', 'Three Promise cards.', [promises(3)]],
  ['Four Promises', 'Quartet', 'Four Promise cards.', [promises(4)]],
  ['Lineage', null, 'Five consecutive numbers.', [inSequence]],
  ['Harmony', null, 'Five cards of one category.', [oneCategory]],
  ['Full Hand', null, 'Three of one number and two of another.', [threeAndTwo]],
  ['Four Numbers', 'Quad', 'Four of one number.', [fourAlike]],
  ['Covenant', 'Five Promises', 'Five Promise cards.', [promises(5)]],
  ['Harmony Line', null, 'Five consecutive numbers in one category.', [oneCategory, inSequence]],
  ['Covenant Line', null, 'Five Promise cards with consecutive numbers.', [promises(5), inSequence]],
  ['Holy Hand', 'Blessed Hand', 'Five red-letter cards.', [allRedLetter]],
  ['High Holy Hand', 'Blessed Line', 'Five red-letter cards with consecutive numbers.', [allRedLetter, inSequence]],
] as const;

export type HandName = (typeof TABLE)[number][0];
export type HandRank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14;

export interface HandValue {
  readonly rank: HandRank;
  readonly name: HandName;
}

export interface HandKind extends HandValue {
  readonly alias: string | null;
  readonly description: string;
}

/** The 14 hands, lowest first. */
export const HANDS: readonly HandKind[] = TABLE.map(([name, alias, description], index) => ({
  rank: (index + 1) as HandRank,
  name,
  alias,
  description,
}));

/** The 14 hands, described with the name that this deck gives its highest category. */
export function handsOf({ categories }: Pick<BibleCardsDeck, 'categories'>): HandKind[] {
  const highest = categories[0]?.name ?? 'Promise';
  return HANDS.map((hand) => ({ ...hand, description: hand.description.replace('Promise', () => highest) }));
}

/** A hand is the highest that it matches. */
export function rankOf(shape: Shape): HandRank {
  return (TABLE.findLastIndex(([, , , tests]) => tests.every((test: Test) => test(shape))) + 1) as HandRank;
}

/** A small whole number that differs for each shape. */
export function shapeKey({ promises, pairs, inSequence, oneCategory, allRedLetter }: Shape): number {
  return (pairs * 6 + promises) * 8 + (inSequence ? 4 : 0) + (oneCategory ? 2 : 0) + (allRedLetter ? 1 : 0);
}
