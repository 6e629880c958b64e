import type { DataPath } from '../../core/problem.js';
import type { Verse } from '../../rules/decks.js';

/** Makes a card a test: one side asks with one field, and the other answers with another. */
export interface Quiz {
  readonly faces: readonly [string, string];
  readonly question: string;
  readonly answer: string;
}

/** What a template can show of a deck, a card or an entry of a list, and where in the deck it comes from. */
export interface Fields {
  readonly values: Readonly<Record<string, string | boolean | Verse | readonly Fields[]>>;
  readonly path: DataPath;
  /** For the fields that do not lie at their own name under `path`. */
  readonly paths?: Readonly<Record<string, DataPath>>;
  readonly quiz?: Quiz;
}

/** One design of card, before it is laid out. */
export interface PrintedCard {
  readonly id: string;
  readonly label: string;
  readonly copies: number;
  /** The names of faces in the template. */
  readonly front: string;
  readonly back: string;
  /** Tells this card's back from others of the same face, should they differ. By default, the card's id. */
  readonly backName?: string;
  readonly fields: Fields;
}

/** All that a deck puts on paper. */
export interface PrintedDeck {
  readonly fields: Fields;
  readonly cards: readonly PrintedCard[];
  /** Quick-reference cards for the table, which are no part of the deck. */
  readonly references: readonly PrintedCard[];
}
