// Logos 66 at a real table: where each player stands after the rounds so far.
import { at, range } from '../../rules/lists.js';
import type { Logos66 } from '../../rules/logos-66/index.js';
import { LOGOS_66 } from '../../rules/numbers.js';

/** Those who laid down, the earliest first. `cardsLeft` is null where it was not asked for. */
export type Round = readonly { readonly player: number; readonly cardsLeft: number | null }[];

export interface Standing {
  readonly completed: number;
  readonly points: number;
}

export interface Standings {
  readonly players: readonly Standing[];
  readonly winner: number | undefined;
  /** All who completed the last objective. */
  readonly finishers: readonly number[];
}

export function standingsAfter(game: Logos66, count: number, rounds: readonly Round[], scoring: boolean): Standings {
  let players = range(count).map((): Standing => ({ completed: 0, points: 0 }));
  for (const round of rounds) {
    players = players.map(({ completed, points }, player) => {
      const entry = round.find((each) => each.player === player);
      const scored = game.roundPoints({ laidDown: entry !== undefined, cardsLeft: entry?.cardsLeft ?? 0 });
      return { completed: completed + (entry ? 1 : 0), points: points + scored };
    });
    const finishers = round
      .filter(({ player }) => at(players, player).completed === LOGOS_66.objectives)
      .map(({ player, cardsLeft }) => ({ player, cardsLeft: cardsLeft ?? 0, points: at(players, player).points }));
    const winner = game.pickWinner(finishers, { scoring });
    if (winner) return { players, winner: winner.player, finishers: finishers.map(({ player }) => player) };
  }
  return { players, winner: undefined, finishers: [] };
}
