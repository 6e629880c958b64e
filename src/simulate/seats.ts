import type { GameResult } from '../rules/game.js';
import { best, range, sum } from '../rules/lists.js';
import { ratio } from './run.js';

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
