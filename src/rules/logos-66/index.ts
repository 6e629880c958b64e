import type { Logos66Card, Logos66Deck, Need } from '../decks.js';
import { flag, insistOnKind } from '../errors.js';
import { logos66Bot } from './bot.js';
import type { PlayedCard, WildOptions } from './cards.js';
import { type Combinations, canExtend, checkLaydown, type Verdict } from './check.js';
import { describeNeed } from './describe.js';
import { type Logos66Game, logos66Game } from './game.js';
import { findLaydown, type NearestLaydown, nearestLaydown } from './laydown.js';
import { insistOnNeeds } from './patterns.js';
import { type Finisher, pickWinner, type RoundStanding, roundPoints } from './scoring.js';
import type { Logos66Move, Logos66View } from './types.js';

type Needs = { readonly needs: readonly Need[] };

export interface Logos66 extends Logos66Game {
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
  /** For a table that plays with real cards: a player's points for one round of Scoring Mode. */
  roundPoints(player: RoundStanding): number;
  /** Likewise, the winner among those who completed Objective 5, listed in the order that they laid it down. */
  pickWinner<F extends Finisher>(finishers: readonly F[], options?: { readonly scoring?: boolean }): F | null;
  /** A move for the player who must act, from their view. */
  bot(view: Logos66View): Logos66Move;
}

export function logos66(deck: Logos66Deck): Logos66 {
  insistOnKind(deck, 'logos-66');
  return {
    ...logos66Game(deck),
    findLaydown: (objective, hand, options) => findLaydown(deck, objective?.needs, hand, options),
    nearestLaydown: (objective, hand, options) => nearestLaydown(deck, objective?.needs, hand, options),
    checkLaydown: (objective, combinations, options) => checkLaydown(deck, objective?.needs, combinations, options),
    canExtend: (need, combination, played, options) => canExtend(deck, need, combination, played, options),
    describeNeed: (need) => {
      insistOnNeeds(deck, [need]);
      return describeNeed(deck, need);
    },
    roundPoints,
    pickWinner: (finishers, options) => pickWinner(finishers, flag(options?.scoring, 'scoring', false)),
    bot: logos66Bot(deck),
  };
}
