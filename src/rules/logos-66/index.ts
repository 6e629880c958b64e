import type { Logos66Card, Logos66Deck, Need } from '../decks.js';
import { insistOnKind } from '../errors.js';
import type { PlayedCard, WildOptions } from './cards.js';
import { type Combinations, canExtend, checkLaydown, type Verdict } from './check.js';
import { describeNeed } from './describe.js';
import { findLaydown, type NearestLaydown, nearestLaydown } from './laydown.js';

type Needs = { readonly needs: readonly Need[] };

export interface Logos66 {
  /** One list of played cards for each need, with as few Wild Cards as can be, or null if the hand has no lay-down. */
  findLaydown(objective: Needs, hand: readonly Logos66Card[], options?: WildOptions): PlayedCard[][] | null;
  /** How near the hand comes, and what it lacks. Null only for a need that no books meet, such as a run of 28. */
  nearestLaydown(objective: Needs, hand: readonly Logos66Card[], options?: WildOptions): NearestLaydown | null;
  /** Judges a lay-down. The combinations, and the cards in each, may come in any order. */
  checkLaydown(objective: Needs, combinations: Combinations, options?: WildOptions): Verdict;
  /** Whether a combination on the table, laid down for this need, accepts one more card. */
  canExtend(need: Need, combination: readonly PlayedCard[], played: PlayedCard, options?: WildOptions): boolean;
  /** A need as an English phrase, such as "a run of 4". */
  describeNeed(need: Need): string;
}

export function logos66(deck: Logos66Deck): Logos66 {
  insistOnKind(deck, 'logos-66');
  return {
    findLaydown: (objective, hand, options) => findLaydown(deck, objective?.needs, hand, options),
    nearestLaydown: (objective, hand, options) => nearestLaydown(deck, objective?.needs, hand, options),
    checkLaydown: (objective, combinations, options) => checkLaydown(deck, objective?.needs, combinations, options),
    canExtend: (need, combination, played, options) => canExtend(deck, need, combination, played, options),
    describeNeed: (need) => describeNeed(deck, need),
  };
}
