import type { Game, GameResult } from '../rules/game.js';
import { range, sum } from '../rules/lists.js';
import { nextFraction, seeded } from '../rules/random.js';

/** The share of the verses that a bot knows, in the games that test knowledge. With all of them, nobody would err. */
export const BOT_SKILL = 0.7;

export interface RunSettings {
  /** The rounds behind each Logos 66 figure. The numbers of whole games are multiples of it. */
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

/** Plays through the public interface, as an app would. `choose` ends the game early by giving no move. */
export function playOut<State, Move, View>(
  game: Game<never, State, Move, View>,
  start: State,
  choose: (view: View) => Move | undefined,
): { readonly result: GameResult | null; readonly view: View } {
  let state = start;
  for (;;) {
    const view = game.view(state, game.toMove(state));
    const result = game.result(state);
    const move = result ? undefined : choose(view);
    if (move === undefined) return { result, view };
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
