import { findCards, type RankedCard, type RankedCards } from '../bible-cards.js';
import type { SayRule } from '../language.js';
import { at } from '../lists.js';
import { type HandRank, handId, handName, rankHand } from './hands.js';

interface Hand {
  readonly rank: HandRank;
  /** All three run from the highest number down, and from the best category down within a number. */
  readonly all: readonly RankedCard[];
  readonly defining: readonly RankedCard[];
  readonly others: readonly RankedCard[];
}

const lineage = ({ rank, all }: Hand): readonly RankedCard[] => (handId(rank) === 'lineage' ? all : []);
const bestFirst = (cards: readonly RankedCard[]): RankedCard[] =>
  cards.toSorted((a, b) => b.categoryRank - a.categoryRank);

// Between two hands of one rank, each step lines up some cards of both, and the first pair that differs decides.
// The name, the cards, and what is compared.
const STEPS = [
  ['lineage-number', lineage, 'number'],
  ['lineage-categories', lineage, 'categoryRank'],
  ['defining-categories', (hand: Hand) => bestFirst(hand.defining), 'categoryRank'],
  ['other-categories', (hand: Hand) => bestFirst(hand.others), 'categoryRank'],
  ['defining-numbers', (hand: Hand) => hand.defining, 'number'],
  ['other-numbers', (hand: Hand) => hand.others, 'number'],
  ['categories-by-number', (hand: Hand) => hand.all, 'categoryRank'],
] as const;

export type DecidingStep = 'rank' | (typeof STEPS)[number][0] | 'same-cards';

export interface Comparison {
  /** Negative when the first hand loses, 0 for the same cards, positive when it wins. */
  readonly order: number;
  readonly step: DecidingStep;
  /** For the players. It names the two hands or, within a rank, the two cards that decide. */
  readonly reason: string;
}

/** As `explain`, for those who need no reason. */
export function compare(cards: RankedCards, first: readonly string[], second: readonly string[]): number {
  return explain(cards, first, second, () => '').order;
}

export function explain(
  cards: RankedCards,
  first: readonly string[],
  second: readonly string[],
  say: SayRule,
): Comparison {
  const a = arrange(cards, first);
  const b = arrange(cards, second);
  const nameOf = ({ rank }: Hand): string => handName(rank, say);
  if (a.rank !== b.rank) {
    const [winner, loser] = a.rank > b.rank ? [a, b] : [b, a];
    const reason = say('rules.reasons.rank', { winner: nameOf(winner), loser: nameOf(loser) });
    return { order: Math.sign(a.rank - b.rank), step: 'rank', reason };
  }
  for (const [step, lineUp, measure] of STEPS) {
    const theirs = lineUp(b);
    for (const [place, card] of lineUp(a).entries()) {
      const rival = at(theirs, place);
      const order = Math.sign(card[measure] - rival[measure]);
      if (order === 0) continue;
      const [winner, loser] = order > 0 ? [card, rival] : [rival, card];
      const reason = say(`rules.reasons.${step}`, { hand: nameOf(a), winner: winner.name, loser: loser.name });
      return { order, step, reason };
    }
  }
  return { order: 0, step: 'same-cards', reason: say('rules.reasons.same-cards') };
}

function arrange(cards: RankedCards, ids: readonly string[]): Hand {
  const rank = rankHand(cards, ids);
  const all = findCards(cards, ids).sort((a, b) => b.number - a.number || b.categoryRank - a.categoryRank);
  const defining = definingCards(rank, all);
  return { rank, all, defining, others: all.filter((card) => !defining.includes(card)) };
}

function definingCards(rank: HandRank, all: readonly RankedCard[]): readonly RankedCard[] {
  const alike = (card: RankedCard): number => all.filter((other) => other.number === card.number).length;
  const id = handId(rank);
  if (id === 'fullHand') return all.toSorted((a, b) => alike(b) - alike(a));
  if (id === 'fourNumbers') return all.filter((card) => alike(card) > 1);
  return ['onePromise', 'twoPromises', 'threePromises', 'fourPromises'].includes(id)
    ? all.filter((card) => card.promise)
    : all;
}
