import type { BibleCardsDeck } from '../decks.js';
import { sum } from '../lists.js';
import { census } from './census.js';
import { HANDS, type HandValue, rankOf } from './hands.js';

export interface HandOdds extends HandValue {
  /** How many five-card hands of the deck have this rank. */
  readonly count: number;
  /** The chance of being dealt one, from 0 to 1. */
  readonly probability: number;
}

/** The exact odds of each of the 14 hands, lowest first. */
export function handOdds(deck: BibleCardsDeck): HandOdds[] {
  const classes = census(deck).map((hands) => ({ rank: rankOf(hands), count: hands.count }));
  const total = sum(classes.map((hands) => hands.count));
  return HANDS.map(({ rank, name }) => {
    const count = sum(classes.filter((hands) => hands.rank === rank).map((hands) => hands.count));
    return { rank, name, count, probability: count === 0 ? 0 : count / total };
  });
}
