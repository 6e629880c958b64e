import type { Verse } from '../decks.js';
import type { GameState, GameView, StartOptions } from '../game.js';

export interface SpokenWordOptions extends StartOptions {
  /** The two sides are teams, which raises the smallest deal from 12 cards to 20. `players` is still 2. */
  readonly teams?: boolean;
  /** Cards for each side, up to half the deck. By default, the fewest allowed. */
  readonly cards?: number | null;
  /** Count the cards won (the default), or add up their numbers. */
  readonly scoring?: 'cards' | 'numbers';
  /** Answers need book, chapter and verse. */
  readonly exact?: boolean;
}

export type SpokenWordMove<Id extends string = string> =
  | { readonly type: 'ask'; readonly card: Id }
  | { readonly type: 'answer'; readonly answer: string }
  | { readonly type: 'time-out' };

export type SpokenWordEvent<Id extends string = string> =
  | { type: 'asked'; player: number; card?: Id }
  /** `answer` is null when time ran out. */
  | { type: 'answered'; player: number; answer: string | null; correct: boolean; card: Id; keeper: number };

export interface SpokenWordState<Id extends string = string> extends GameState<SpokenWordEvent<Id>> {
  scoring: 'cards' | 'numbers';
  exact: boolean;
  hands: Id[][];
  asked: Id | null;
  won: Id[][];
  undealt: Id[];
}

export interface SpokenWordView<Id extends string = string> extends GameView<SpokenWordEvent<Id>> {
  readonly exact: boolean;
  /** The caller owns the clock, and plays `time-out` when it runs down. */
  readonly secondsToAnswer: number;
  readonly hand: Id[];
  readonly handSizes: number[];
  /** The words that wait for an answer. Only the side that asked sees `card`. */
  readonly question: (Pick<Verse, 'text' | 'cut'> & { readonly card?: Id }) | null;
  readonly won: Id[][];
  readonly scores: number[];
}
