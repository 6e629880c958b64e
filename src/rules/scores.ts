import { range } from './lists.js';

/** The players who share the highest score. */
export function leaders(scores: readonly number[]): number[] {
  return range(scores.length).filter((player) => scores[player] === Math.max(...scores));
}

export function addTo(scores: number[], player: number, points: number): void {
  scores[player] = (scores[player] ?? 0) + points;
}
