import type { GameState, GameView, StartOptions } from '../game.js';
import type { HandValue } from './hands.js';

export interface PromiseHandsOptions extends StartOptions {
  /** Ten, or more. */
  readonly rounds?: number;
}

export type PromiseHandsMove<Id extends string = string> =
  /** Any number of cards, or none. */
  | { readonly type: 'exchange'; readonly cards: readonly Id[] }
  | { readonly type: 'swap'; readonly give: Id; readonly take: Id }
  /** Declines the swap. */
  | { readonly type: 'keep' }
  /** Begins the next round, once everyone has seen how this one ended. */
  | { readonly type: 'deal' };

export interface ShownHand<Id extends string = string> extends HandValue {
  readonly player: number;
  readonly cards: Id[];
}

export type PromiseHandsEvent<Id extends string = string> =
  | { type: 'dealt'; round: number; order: number[]; tieBreak: boolean }
  /** Only the player who exchanged sees which cards. */
  | { type: 'exchanged'; player: number; count: number; gave?: Id[]; drew?: Id[] }
  | { type: 'centre-dealt'; cards: Id[] }
  | { type: 'swapped'; player: number; gave: Id; took: Id }
  | { type: 'kept'; player: number }
  /** The hands come best first, and `reason` says why the first beats the second. */
  | { type: 'round-won'; player: number; hands: ShownHand<Id>[]; reason: string };

export type PromiseHandsPhase = 'exchange' | 'swap' | 'round-over';

export interface PromiseHandsState<Id extends string = string> extends GameState<PromiseHandsEvent<Id>> {
  rounds: number;
  round: number;
  phase: PromiseHandsPhase;
  order: number[];
  hands: Id[][];
  centre: Id[];
  pile: Id[];
  exchanged: Id[];
  wins: number[];
}

export interface PromiseHandsView<Id extends string = string> extends GameView<PromiseHandsEvent<Id>> {
  readonly rounds: number;
  /** From 1. A round after `rounds` breaks a tie. */
  readonly round: number;
  readonly phase: PromiseHandsPhase;
  /** Those who play this round, in turn. */
  readonly order: number[];
  /** Empty for a player who sits a tie-break out. */
  readonly hand: Id[];
  readonly centre: Id[];
  /** Rounds won. */
  readonly scores: number[];
}
