// What a game tells the table. The table does the rest: turns, bots, hidden hands, news, hints, refusals and saving.
import type { ComponentChildren } from 'preact';
import type { Game, GameName, GameState, GameView, SpectatorView, StartOptions } from '../../../rules/index.js';
import { say } from '../tool.js';

export interface AnyMove {
  readonly type: string;
}

export type Values = Readonly<Record<string, string | number | boolean>>;

/** What a tap does. The rules are asked whether its move is legal, and why not. */
export interface Action<Move = AnyMove> {
  readonly label: string;
  readonly move?: Move;
  /** Why there is no move yet. */
  readonly why?: string;
  /** What must be chosen first, and the words that ask for it. */
  readonly choices?: readonly Action<Move>[];
  readonly question?: string;
  /** Shown on it, where it is one of some choices. */
  readonly card?: string;
  readonly main?: boolean;
}

/** A card on the table or in the hand. */
export interface Spot<Move = AnyMove> {
  readonly card: string;
  /** The id under which it is printed, where that is another. */
  readonly face?: string;
  readonly faceDown?: boolean;
  readonly caption?: string;
  /** In a list, beside it. */
  readonly note?: string;
  readonly mark?: Mark;
  /** Without one, a tap chooses the card or enlarges it. */
  readonly action?: Action<Move>;
}

export type Mark = 'good' | 'bad' | 'new';

export interface Zone<Move = AnyMove> {
  readonly title: string;
  /** docs/play.md describes each. */
  readonly layout: 'row' | 'fan' | 'spread' | 'list' | 'lead' | 'piles';
  readonly spots: readonly Spot<Move>[];
  /** Outlines, for the cards still to come. */
  readonly gaps?: number;
  readonly note?: string;
  readonly mark?: Mark;
  /** How many of its cards may be chosen at once. */
  readonly pick?: 'one' | 'many';
  /** Of a fan. */
  readonly action?: Action<Move>;
}

export interface Standing {
  readonly score: string | number;
  readonly note?: string;
  readonly team?: string;
}

/** The table as one reader sees it. */
export interface Scene<Move = AnyMove> {
  /** How far the game has come. */
  readonly progress: string;
  readonly standings: readonly Standing[];
  /** Under the zones: what is not a card. */
  readonly board?: ComponentChildren;
  readonly zones: readonly Zone<Move>[];
  readonly hand?: Zone<Move>;
}

/** What the player to move is asked to do. */
export interface Turn<Move = AnyMove> {
  /** One of the adapter's `steps`. */
  readonly step: string;
  readonly actions: readonly Action<Move>[];
  /** For an answer in words. */
  readonly typed?: { readonly label: string; readonly known: readonly string[]; read(text: string): Action<Move> };
  readonly clock?: { readonly seconds: number; readonly move: Move };
  /** Where the best move would give too much away. */
  hint?(): Advice<Move>;
}

/** Words for the player, with any answers that they may tap. */
export interface Advice<Move = AnyMove> {
  readonly text: string;
  readonly choices?: readonly Action<Move>[];
}

/** What a move brought about, which stays on the table until everyone has seen it. */
export interface Recap<Move = AnyMove> {
  readonly title: string;
  /** Why it came out so. */
  readonly note?: string;
  readonly board?: ComponentChildren;
  readonly zones: readonly Zone<Move>[];
  /** Played once they have. */
  readonly next?: Move;
}

/** An option of a game: a switch, or one of some `choices`, of which the first is the default. */
export interface Setting {
  readonly name: string;
  readonly choices?: readonly (string | number)[];
}

/** A seat, as a message's values. `you` is for a person who plays alone with bots. */
export type Who = (seat: number) => { readonly name: string; readonly you: boolean };

export interface Sitting<Move = AnyMove> {
  readonly who: Who;
  readonly settings: Values;
  /** Empty unless it is the reader's turn. */
  readonly legal: readonly Move[];
  /** The cards chosen in the hand, and on the table. */
  readonly picked: readonly string[];
  readonly pickedOnTable: readonly string[];
}

export type Seen<View> = View | SpectatorView<View>;

export interface Adapter<Move extends AnyMove = AnyMove, View extends GameView<object> = GameView<object>> {
  /** Its words are the messages under `site.play.<name>`. */
  readonly name: GameName;
  readonly game: Game<StartOptions, GameState<object>, Move, View>;
  /** The cards on its tile. */
  readonly cover: readonly string[];
  /** A card whose back stands for any hidden one. */
  readonly back?: string;
  /** The things that a player can be asked to do. Each has a `prompt`, and a `tip` for a first game. */
  readonly steps: readonly string[];
  /** What a player may want to look up. It is in How to play. */
  readonly reference?: ComponentChildren;
  /** How many sit down unless that is changed. By default, the fewest. */
  readonly usualPlayers?: number;
  /** Moves that anyone may make at any time. They are in the menu. */
  readonly anytime?: readonly { readonly label: string; readonly move: Move }[];

  settings(values: Values): readonly Setting[];
  /** The options of `start`, where they are not the settings as they stand. */
  options?(settings: Values, players: number): object;
  /** True if no hand is a secret. */
  isOpen?(settings: Values): boolean;
  /** The words on a card, for those who cannot see it. */
  textOf?(card: string): string | undefined;
  /** The cards that a player would choose to make this move. */
  cardsOf(move: Move): readonly string[];

  scene(view: Seen<View>, sitting: Sitting<Move>): Scene<Move>;
  turn(view: View, sitting: Sitting<Move>): Turn<Move>;
  recap?(view: SpectatorView<View>, who: Who, people: readonly number[]): Recap<Move> | undefined;
}

export function wordsOf(game: GameName): (key: string, values?: Values) => string {
  return (key, values) => say(`site.play.${game}.${key}`, values);
}

export function spotsOf(cards: readonly string[]): Spot<never>[] {
  return cards.map((card) => ({ card }));
}

/** The event of this type, if the last move caused one. */
export function eventOf<Event extends { type: string }, Type extends Event['type']>(
  { events }: { readonly events: readonly Event[] },
  type: Type,
): Extract<Event, { type: Type }> | undefined {
  return events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
