import type { Random } from './random.js';

export type GameName = 'spoken-word' | 'promise-books' | 'promise-hands' | 'logos-66' | 'cut-your-heart';

export interface StartOptions {
  /** How many play, without The Counsel. Players are numbered from 0, clockwise, and player 0 starts. */
  readonly players: number;
  /** Any finite number. The same seed and moves give the same game. */
  readonly seed: number;
}

export interface GameResult {
  readonly winners: number[];
  /** One number a player. */
  readonly scores: number[];
}

/** Plain JSON, to store and hand back. Its fields are private. It holds every secret, so show a player a view. */
export interface GameState<Event> {
  game: GameName;
  players: number;
  turn: number;
  random: Random;
  /** What the last move caused. Only the players in `seenBy` learn an event's `secret` fields. */
  events: { event: Event; seenBy: number[]; secret: Partial<Event> }[];
  result: GameResult | null;
}

/** What the views of all five games have in common. */
export interface GameView<Event> {
  readonly game: GameName;
  readonly player: number;
  readonly players: number;
  readonly toMove: number;
  /** What the last move, or the deal, caused. */
  readonly events: Event[];
  readonly result: GameResult | null;
}

export interface Game<Options, State, Move, View> {
  start(options: Options): State;
  /** The player who must act. After the end, the one who acted last. */
  toMove(state: State): number;
  /** Empty after the end. */
  legalMoves(state: State): Move[];
  /** The next state. The old one is untouched. With a `sender`, the move is refused unless it is that player's turn. */
  play(state: State, move: Move, sender?: { readonly player: number }): State;
  view(state: State, player: number): View;
  /** Null until the end. */
  result(state: State): GameResult | null;
}

/** For the bots of games that test a knowledge of Scripture. */
export interface BotOptions {
  /** The share of the verses that the bot knows, from 0 to 1. By default it knows them all. */
  readonly skill?: number;
  /** Chooses which verses those are. */
  readonly seed?: number;
}
