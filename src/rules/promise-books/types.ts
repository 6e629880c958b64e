import type { GameState, GameView, StartOptions } from '../game.js';

export interface PromiseBooksOptions extends StartOptions {
  /** Such as `[[0, 2], [1, 3]]`. By default each plays alone. */
  readonly teams?: readonly (readonly number[])[] | null;
}

export type PromiseBooksMove<Id extends string = string> = { readonly type: 'play'; readonly card: Id };

export interface BookPlay<Id extends string = string> {
  player: number;
  card: Id;
}

export type PromiseBooksEvent<Id extends string = string> =
  { type: 'played'; player: number; card: Id } | { type: 'book-won'; player: number; book: BookPlay<Id>[] };

export interface PromiseBooksState<Id extends string = string> extends GameState<PromiseBooksEvent<Id>> {
  teams: number[][];
  hands: Id[][];
  book: BookPlay<Id>[];
  taken: Id[];
  booksWon: number[];
  undealt: Id[];
}

export interface PromiseBooksView<Id extends string = string> extends GameView<PromiseBooksEvent<Id>> {
  readonly teams: number[][];
  readonly hand: Id[];
  readonly handSizes: number[];
  /** The cards on the table, the lead first. */
  readonly book: BookPlay<Id>[];
  /** The cards of the finished books. */
  readonly taken: Id[];
  readonly booksWon: number[];
  /** For each player, the books of their whole team. */
  readonly scores: number[];
}
