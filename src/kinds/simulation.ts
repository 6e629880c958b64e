// What the kinds share when bots play their games.
import type { DataPath, Diagnostic, Location } from '../core/problem.js';
import type { Deck } from '../rules/decks.js';
import type { Game, GameResult, GameView } from '../rules/game.js';
import { best, range, sum } from '../rules/lists.js';
import { nextFraction, seeded } from '../rules/random.js';
import { withCommas } from '../rules/wording.js';
import type { DeckFigures } from './index.js';

/** Finds the line of something in the deck. */
export type Locate = (path: DataPath) => Location;

export interface Simulation<Own extends Deck = Deck> {
  /** Plays the deck's games with the bots. The same deck and run give the same figures. */
  measure(deck: Own, run: Run): DeckFigures;
  tables(deck: Own, figures: DeckFigures): FigureTable[];
  /** A warning for whatever in the figures should worry an editor. */
  concerns(deck: Own, figures: DeckFigures, locate: Locate): Diagnostic[];
  /** For an editor: only the figures that bear on one entry, by its id. It lets other work in as it goes. */
  playEntry?(deck: Own, id: string, run: Run, locate: Locate): Promise<EntryFigures | undefined>;
}

export interface EntryFigures {
  readonly tables: readonly FigureTable[];
  readonly concerns: readonly Diagnostic[];
}

/** Unless others are asked for. */
export const USUAL_RUN = { rounds: 100, seed: 1 } as const;

/** A table for people. Every cell is ready to print, and the first column names the row. */
export interface FigureTable {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The share of the verses that a bot knows, in the games that test knowledge. With all of them, nobody would err. */
export const BOT_SKILL = 0.7;
export const BOT_KNOWLEDGE: string = `knows ${percent(BOT_SKILL)} of the verses`;

interface RunSettings {
  /** The rounds behind a figure. The numbers of whole games are multiples of it. */
  readonly rounds: number;
  readonly seed: number;
  readonly onProgress?: (task: string, done: number, total: number) => void;
}

/** One deck's simulation. Each deck has its own, so that its figures do not depend on the decks beside it. */
export interface Run {
  readonly rounds: number;
  /** New seeds, one for each game. */
  seeds(count: number): number[];
  /** Maps the items, and reports progress between them. */
  each<Item, Figure>(task: string, items: readonly Item[], measure: (item: Item) => Figure): Figure[];
}

export function startRun({ rounds, seed, onProgress }: RunSettings): Run {
  const random = seeded(seed);
  return {
    rounds,
    seeds: (count) => range(count).map(() => nextFraction(random)),
    each: (task, items, measure) =>
      items.map((item, done) => {
        onProgress?.(task, done, items.length);
        return measure(item);
      }),
  };
}

/** Plays through the public interface, as an app would, to the last view. `choose` may stop by giving no move. */
export function playOut<State, Move, View extends GameView<unknown>>(
  game: Game<never, State, Move, View>,
  start: State,
  choose: (view: View) => Move | undefined,
  watch?: (view: View) => void,
): View {
  let state = start;
  for (;;) {
    const view = game.view(state, game.toMove(state));
    watch?.(view);
    const move = view.result ? undefined : choose(view);
    if (move === undefined) return view;
    state = game.play(state, move);
  }
}

export function tableSizes(limits: { readonly minPlayers: number; readonly maxPlayers: number }): number[] {
  return range(limits.maxPlayers - limits.minPlayers + 1, limits.minPlayers);
}

/** To four decimal places. */
export function ratio(part: number, whole: number): number {
  return Math.round((part / whole) * 10_000) / 10_000;
}

export function mean(values: readonly number[]): number {
  return ratio(sum(values), values.length);
}

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** How the wins fall among equal bots. */
export interface SeatFigures {
  readonly players: number;
  readonly games: number;
  /** Each seat's share of the games, the starter first. A shared win is split. */
  readonly wins: number[];
  /** Three standard errors: how far luck alone may take a seat from an even share. */
  readonly margin: number;
  /** The seat that wins most, if it is more than `margin` above an even share. */
  readonly favoured: number | null;
}

export function seatFigures(players: number, results: readonly GameResult[]): SeatFigures {
  const games = results.length;
  const even = 1 / players;
  const won = (seat: number): number => sum(results.map(({ winners }) => +winners.includes(seat) / winners.length));
  const wins = range(players).map((seat) => ratio(won(seat), games));
  const margin = ratio(3 * Math.sqrt(even * (1 - even)), Math.sqrt(games));
  const hasEdge = wins.some((share) => share > even + margin);
  return { players, games, wins, margin, favoured: hasEdge ? best(range(players), won) : null };
}

export function seatTable(title: string, figures: readonly SeatFigures[]): FigureTable {
  const seats = range(Math.max(0, ...figures.map(({ players }) => players)));
  return {
    title,
    note: 'Seat 1 starts. A seat has an edge when it beats an even share by more than luck (±) explains.',
    columns: ['Table', 'Games', 'Even share', ...seats.map((seat) => `Seat ${seat + 1}`), 'Edge'],
    rows: figures.map(({ players, games, wins, margin, favoured }) => [
      `${players} players`,
      withCommas(games),
      `${percent(1 / players)} ± ${Math.round(100 * margin)}`,
      ...seats.map((seat) => (wins[seat] === undefined ? '' : percent(wins[seat]))),
      favoured === null ? 'none' : `seat ${favoured + 1}`,
    ]),
  };
}
