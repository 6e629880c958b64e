import { insistOnChoice, insistOnCount, insistOnList } from '../errors.js';
import { compareInOrder } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';

/** Where a player stands when a round ends. */
export interface RoundStanding {
  readonly laidDown: boolean;
  readonly cardsLeft: number;
}

export interface Finisher {
  readonly cardsLeft: number;
  /** The running total, this round included. Only Scoring Mode needs it. */
  readonly points?: number;
}

/** A player's points for one round of Scoring Mode. */
export function roundPoints(player: RoundStanding): number {
  insistOnChoice(player?.laidDown, [true, false], 'laidDown');
  insistOnCount(player.cardsLeft, 0, Infinity, 'cardsLeft');
  return player.laidDown ? player.cardsLeft * LOGOS_66.pointsPerCardLeft : LOGOS_66.pointsForNotLayingDown;
}

/** The winner among those who completed Objective 5 in one round, listed in the order that they laid it down. */
export function pickWinner<F extends Finisher>(finishers: readonly F[], scoring: boolean): F | null {
  insistOnList(finishers, 'The finishers');
  const ranked = Array.from(finishers, (finisher) => {
    const { cardsLeft, points } = { ...finisher };
    const total = scoring ? points : 0;
    insistOnCount(cardsLeft, 0, Infinity, 'cardsLeft');
    insistOnCount(total, 0, Infinity, 'points');
    return { finisher, standing: [cardsLeft === 0 ? 0 : 1, total, cardsLeft] };
  });
  return ranked.sort((a, b) => compareInOrder(a.standing, b.standing))[0]?.finisher ?? null;
}
