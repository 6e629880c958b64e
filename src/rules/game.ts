// What all five games offer an app.
import type { BotOptions } from './bots.js';
import type { DescribeOptions } from './describe.js';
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
  /** Absent where the cards' ids say enough, and in a game saved by version 0.1.0. */
  dealtFrom?: number;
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

export interface PlayerLimits {
  readonly minPlayers: number;
  readonly maxPlayers: number;
}

/** A view from no seat. Its `hand` is empty. */
export type SpectatorView<View> = { [Field in keyof View]: Field extends OfSeat ? null : View[Field] };
type OfSeat = 'player' | 'objective' | 'openHands';

// TypeScript tries an overload with a bare `null` first, and would then take a player of type `any` for a spectator.
type NoSeat = null;

type EventOf<View> = View extends { readonly events: (infer Event)[] } ? Event : never;

/** The methods from whose types those of a game are inferred. */
export interface Mechanics<Options, State, Move, View> {
  start(options: Options): State;
  /** The player who must act. After the end, the one who acted last. */
  toMove(state: State): number;
  /** Empty after the end. */
  legalMoves(state: State): Move[];
  /** The next state. The old one is untouched. `moves.reduce(game.play, start)` replays a game. */
  play(state: State, move: Move): State;
  /** With a `sender`, the move is refused unless it is that player's turn. */
  play(state: State, move: Move, sender?: { readonly player: number }): State;
  /** What a player may see or, with null, a spectator. */
  view(state: State, player: number): View;
  view(state: State, player: NoSeat): SpectatorView<View>;
  view(state: State, player: number | null): View | SpectatorView<View>;
  // Again, because `ReturnType` and inference read only the last.
  view(state: State, player: number): View;
  /** Null until the end. */
  result(state: State): GameResult | null;
}

// A method is declared without its options too, so that it can be handed to `map` or `reduce`.
export interface Game<Options, State, Move, View, Subject = Move | EventOf<View> | GameResult>
  extends Mechanics<Options, State, Move, View> {
  /** What `start` accepts. */
  readonly limits: PlayerLimits;
  /** A move as an instruction, or an event or a result as news. It tells a secret only if the event holds it. */
  describe(subject: Subject): string;
  describe(subject: Subject, options?: DescribeOptions): string;
  /** A move for the player who must act, from their view. */
  bot(view: View): Move;
  bot(view: View, options?: BotOptions): Move;
  /** What the deck calls a card. */
  cardName(id: string): string;
}
