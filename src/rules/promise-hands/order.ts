import { findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import { compareInOrder } from '../lists.js';
import { evaluate } from './evaluate.js';
import type { HandValue } from './hands.js';

interface Hand extends HandValue {
  /** All three run from the highest number down, and from the best category down within a number. */
  readonly all: readonly RankedCard[];
  readonly defining: readonly RankedCard[];
  readonly others: readonly RankedCard[];
}

const numbers = (cards: readonly RankedCard[]): number[] => cards.map((card) => card.number);
const categories = (cards: readonly RankedCard[]): number[] => cards.map((card) => card.categoryRank);
const bestCategories = (cards: readonly RankedCard[]): number[] => categories(cards).sort((a, b) => b - a);
const lineage = (hand: Hand): readonly RankedCard[] => (hand.name === 'Lineage' ? hand.all : []);

// Between two hands of one rank, the first step that shows a difference decides.
const STEPS = [
  ['lineage-number', 'reaches the higher number', (hand: Hand) => numbers(lineage(hand))],
  ['lineage-categories', 'has the higher category, from the top card down', (hand: Hand) => categories(lineage(hand))],
  ['defining-categories', 'is made of higher categories', (hand: Hand) => bestCategories(hand.defining)],
  ['defining-numbers', 'is made of higher numbers', (hand: Hand) => numbers(hand.defining)],
  ['other-categories', 'has higher categories among its other cards', (hand: Hand) => bestCategories(hand.others)],
  ['other-numbers', 'has higher numbers among its other cards', (hand: Hand) => numbers(hand.others)],
  ['categories-by-number', 'has the higher category, from the top card down', (hand: Hand) => categories(hand.all)],
] as const;

export type DecidingStep = 'rank' | (typeof STEPS)[number][0] | 'same-cards';

export interface Comparison {
  /** Negative when the first hand loses, 0 for the same cards, positive when it wins. */
  readonly order: number;
  readonly step: DecidingStep;
  /** A sentence for the players. */
  readonly reason: string;
}

export function explain(cards: RankedCards, first: readonly string[], second: readonly string[]): Comparison {
  const a = arrange(cards, first);
  const b = arrange(cards, second);
  if (a.rank !== b.rank) {
    const [winner, loser] = a.rank > b.rank ? [a, b] : [b, a];
    return { order: Math.sign(a.rank - b.rank), step: 'rank', reason: `${winner.name} beats ${loser.name}.` };
  }
  for (const [step, because, read] of STEPS) {
    const order = Math.sign(compareInOrder(read(a), read(b)));
    if (order !== 0) return { order, step, reason: `Both hands are ${a.name}. The winner ${because}.` };
  }
  return { order: 0, step: 'same-cards', reason: 'These are the same five cards.' };
}

function arrange(cards: RankedCards, ids: readonly string[]): Hand {
  const value = evaluate(cards, ids);
  const all = findCards(cards, ids).sort((a, b) => b.number - a.number || b.categoryRank - a.categoryRank);
  const defining = definingCards(value, all);
  return { ...value, all, defining, others: all.filter((card) => !defining.includes(card)) };
}

function definingCards({ name }: HandValue, all: readonly RankedCard[]): readonly RankedCard[] {
  const alike = (card: RankedCard): number => all.filter((other) => other.number === card.number).length;
  switch (name) {
    case 'One Promise':
    case 'Two Promises':
    case 'Three Promises':
    case 'Four Promises':
      return all.filter((card) => card.promise);
    case 'Four Numbers':
      return all.filter((card) => alike(card) > 1);
    case 'Full Hand':
      return all.toSorted((a, b) => alike(b) - alike(a));
    default:
      return all;
  }
}
