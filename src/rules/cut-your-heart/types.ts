import type { GameState, GameView, StartOptions } from '../game.js';

export interface CutYourHeartOptions extends StartOptions {
  /** In Discussion Mode, where players may show their swords, views hold every hand. The default is competition. */
  readonly mode?: 'competition' | 'discussion';
  /** House option: a sword that misses costs a point, so that dumping swords does not pay. */
  readonly missPenalty?: boolean;
  /** House option: Gold is awarded whenever no sword applied, and not only when everyone passed. */
  readonly goldAfterMisses?: boolean;
  /** For a shorter game: how many hearts are played. By default all. */
  readonly hearts?: number | null;
}

export type CutYourHeartMove<SwordId extends string = string> =
  /** Discards one sword and draws another. Once a turn, before playing or passing. */
  | { readonly type: 'redraw'; readonly sword: SwordId }
  | { readonly type: 'play'; readonly swords: readonly SwordId[] }
  | { readonly type: 'pass' }
  /** Passes the heart by, with no score. Any player may ask at any time. It is no play, so `legalMoves` leaves it out. */
  | { readonly type: 'set-aside' };

export interface Ruling<SwordId extends string = string> {
  player: number;
  sword: SwordId;
  applies: boolean;
  /** From the Counsel Guide. Null for a miss. */
  reason: string | null;
  points: number;
}

/** The Tie-Breaker Card that each of the players drew. */
export type SunDraw = { player: number; card: 'sun' | 'moon' }[];

export type CutYourHeartEvent<HeartId extends string = string, SwordId extends string = string> =
  | { type: 'heart-revealed'; heart: HeartId }
  /** In Competition Mode, only the player sees the `sword` discarded and the `swords` drawn. */
  | { type: 'discarded'; player: number; sword?: SwordId }
  | { type: 'drew'; player: number; count: number; swords?: SwordId[] }
  | { type: 'reshuffled' }
  | { type: 'played'; player: number; swords: SwordId[] }
  | { type: 'passed'; player: number }
  /** It does not say who asked. */
  | { type: 'heart-set-aside'; heart: HeartId }
  | { type: 'ruled'; heart: HeartId; rulings: Ruling<SwordId>[] }
  | { type: 'gold-played'; player: number; card: string; points: number; draw: SunDraw }
  | { type: 'tie-broken'; player: number; draw: SunDraw };

export interface CutYourHeartState<HeartId extends string = string, SwordId extends string = string>
  extends GameState<CutYourHeartEvent<HeartId, SwordId>> {
  mode: 'competition' | 'discussion';
  missPenalty: boolean;
  goldAfterMisses: boolean;
  /** The first is face up. */
  hearts: HeartId[];
  defeated: HeartId[];
  hands: SwordId[][];
  faceUp: SwordId[][];
  pile: SwordId[];
  discards: SwordId[];
  gold: string[];
  hasRedrawn: boolean;
  scores: number[];
}

export interface CutYourHeartView<HeartId extends string = string, SwordId extends string = string>
  extends GameView<CutYourHeartEvent<HeartId, SwordId>> {
  readonly mode: 'competition' | 'discussion';
  readonly missPenalty: boolean;
  readonly goldAfterMisses: boolean;
  /** Null after the end. */
  readonly heart: HeartId | null;
  /** The face-up heart included. */
  readonly heartsLeft: number;
  readonly defeated: HeartId[];
  readonly hand: SwordId[];
  /** Every player's hand in Discussion Mode, and null in Competition Mode. */
  readonly openHands: SwordId[][] | null;
  /** The swords that each player has played against this heart, which wait for the ruling. */
  readonly faceUp: SwordId[][];
  /** Whether the player to move has used this turn's redraw. */
  readonly hasRedrawn: boolean;
  readonly pileSize: number;
  readonly scores: number[];
}
