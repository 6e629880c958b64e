import type { Logos66Card, Need, Objective } from '../decks.js';
import type { GameState, GameView, StartOptions } from '../game.js';
import type { Book, PlayedCard } from './cards.js';

export interface Logos66Options extends StartOptions {
  /** The list of objectives that the table plays. A by default. */
  readonly group?: 'A' | 'B';
  /** Scoring Mode: points break a tie, and are the result's scores. */
  readonly scoring?: boolean;
  /** Learning Mode: each lay-down comes with prompts. */
  readonly learning?: boolean;
}

export type Logos66Move =
  /** From the discards only on the first turn of a round. */
  | { readonly type: 'draw'; readonly from: 'pile' | 'discards' }
  | { readonly type: 'lay-down'; readonly combinations: readonly (readonly PlayedCard[])[] }
  /** `to` is the combination's index on the table. */
  | { readonly type: 'add'; readonly card: PlayedCard; readonly to: number }
  | { readonly type: 'discard'; readonly card: Logos66Card }
  /** Discards Sola Scriptura, gives a card to the target and takes one of theirs blind. */
  | { readonly type: 'sola-scriptura'; readonly target: number; readonly give: Logos66Card }
  /** Begins the next round, once everyone has seen how this one ended. */
  | { readonly type: 'deal' };

export interface TableCombination {
  owner: number;
  need: Need;
  /** A run is in the order of the books. */
  cards: PlayedCard[];
  /** The books that may be added, or that a Wild Card may be declared as. */
  accepts: Book[];
}

/** What Learning Mode asks of a player about one combination (its index on the table), with the answer. */
export type LearningPrompt =
  | { type: 'read-names'; combination: number; names: string[] }
  | { type: 'state-chapters'; combination: number; books: { name: string; chapters: number }[] }
  | { type: 'name-category'; combination: number; name: string };

export type Logos66Event =
  | { type: 'dealt'; round: number; starter: number; turnedUp: Logos66Card }
  /** Only the player sees a card drawn from the pile. */
  | { type: 'drew'; player: number; from: 'pile' | 'discards'; card?: Logos66Card }
  | { type: 'pile-rebuilt' }
  | { type: 'laid-down'; player: number; objective: string; combinations: PlayedCard[][]; prompts: LearningPrompt[] }
  | { type: 'added'; player: number; card: PlayedCard; to: number }
  | { type: 'discarded'; player: number; card: Logos66Card }
  /** Only the two players see which cards. */
  | { type: 'swapped'; player: number; target: number; gave?: Logos66Card; took?: Logos66Card }
  /** `player` is null for a Persecution turned up by the deal. */
  | { type: 'persecution-began'; player: number | null }
  | { type: 'persecution-ended'; player: number }
  /** `out` is null when the round ended with nobody out. `points` are this round's, and null outside Scoring Mode. */
  | { type: 'round-ended'; out: number | null; advanced: number[]; points: number[] | null };

/** `play` lasts from the draw to the discard. `discard` follows a lay-down, after which nothing else is allowed. */
export type Logos66Phase = 'draw' | 'play' | 'discard' | 'round-over';

/** What is dealt afresh each round. */
export interface Logos66Round {
  round: number;
  phase: Logos66Phase;
  firstTurn: boolean;
  hands: Logos66Card[][];
  pile: Logos66Card[];
  /** The last is on top. */
  discards: Logos66Card[];
  table: TableCombination[];
  laidDown: number[];
  persecutors: (number | null)[];
  emptyDraws: number;
}

export interface Logos66State extends GameState<Logos66Event>, Logos66Round {
  group: 'A' | 'B';
  scoring: boolean;
  learning: boolean;
  completed: number[];
  points: number[];
}

export interface Logos66View extends GameView<Logos66Event> {
  readonly group: 'A' | 'B';
  /** From 1. */
  readonly round: number;
  readonly phase: Logos66Phase;
  /** The viewer's objective. */
  readonly objective: Objective;
  /** How many objectives each player has completed in finished rounds. */
  readonly completed: number[];
  /** The running totals of Scoring Mode, and null outside it. */
  readonly points: number[] | null;
  readonly hand: Logos66Card[];
  readonly handSizes: number[];
  readonly pileSize: number;
  readonly topDiscard: Logos66Card | null;
  /** Whether the player to move may draw `topDiscard`. */
  readonly canTakeDiscard: boolean;
  readonly table: TableCombination[];
  /** Those who have laid down this round, the earliest first. */
  readonly laidDown: number[];
  /** False under Persecution. */
  readonly wildsAllowed: boolean;
}
