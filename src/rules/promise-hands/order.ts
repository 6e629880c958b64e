import { findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import { at } from '../lists.js';
import { evaluate } from './evaluate.js';
import type { HandValue } from './hands.js';

interface Hand extends HandValue {
  /** All three run from the highest number down, and from the best category down within a number. */
  readonly all: readonly RankedCard[];
  readonly defining: readonly RankedCard[];
  readonly others: readonly RankedCard[];
}

const lineage = ({ name, all }: Hand): readonly RankedCard[] => (name === 'Lineage' ? all : []);
const bestFirst = (cards: readonly RankedCard[]): RankedCard[] =>
  cards.toSorted((a, b) => b.categoryRank - a.categoryRank);

// Between two hands of one rank, each step lines up some cards of both, and the first pair that differs decides.
// The name, the cards, what is compared, and how that is said.
const STEPS = [
  ['lineage-number', lineage, 'number', 'The top number decides'],
  ['lineage-categories', lineage, 'categoryRank', 'The numbers are level, so the category decides'],
  ['defining-categories', (hand: Hand) => bestFirst(hand.defining), 'categoryRank', 'The category decides'],
  ['other-categories', (hand: Hand) => bestFirst(hand.others), 'categoryRank', 'The other cards decide, by category'],
  ['defining-numbers', (hand: Hand) => hand.defining, 'number', 'The categories are level, so the number decides'],
  ['other-numbers', (hand: Hand) => hand.others, 'number', 'The other cards decide, by number'],
  ['categories-by-number', (hand: Hand) => hand.all, 'categoryRank', 'The numbers are level, so the category decides'],
] as const;

export type DecidingStep = 'rank' | (typeof STEPS)[number][0] | 'same-cards';

export interface Comparison {
  /** Negative when the first hand loses, 0 for the same cards, positive when it wins. */
  readonly order: number;
  readonly step: DecidingStep;
  /** For the players. It names the two hands or, within a rank, the two cards that decide. */
  readonly reason: string;
}

export function explain(cards: RankedCards, first: readonly string[], second: readonly string[]): Comparison {
  const a = arrange(cards, first);
  const b = arrange(cards, second);
  if (a.rank !== b.rank) {
    const [winner, loser] = a.rank > b.rank ? [a, b] : [b, a];
    return { order: Math.sign(a.rank - b.rank), step: 'rank', reason: `${winner.name} beats ${loser.name}.` };
  }
  for (const [step, lineUp, measure, because] of STEPS) {
    const theirs = lineUp(b);
    for (const [place, card] of lineUp(a).entries()) {
      const rival = at(theirs, place);
      const order = Math.sign(card[measure] - rival[measure]);
      if (order === 0) continue;
      const [winner, loser] = order > 0 ? [card, rival] : [rival, card];
      return { order, step, reason: `Both hands are ${a.name}. ${because}: ${winner.name} beats ${loser.name}.` };
    }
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
