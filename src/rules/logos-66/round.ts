import { dealHands } from '../cards.js';
import type { Logos66Deck, Objective } from '../decks.js';
import { record } from '../engine.js';
import { insistOnChoice, insistOnCount, insistOnList } from '../errors.js';
import { at, compareInOrder, range } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { type Random, shuffled } from '../random.js';
import { addTo } from '../scores.js';
import type { Logos66Round, Logos66State } from './types.js';

export function allObjectives({ objectives }: Logos66Deck): Objective[] {
  return [...objectives.A, ...objectives.B];
}

export function objectiveOf(deck: Logos66Deck, state: Logos66State, player: number): Objective {
  return at(deck.objectives[state.group], Math.min(at(state.completed, player), LOGOS_66.objectives - 1));
}

export function dealRound(deck: Logos66Deck, players: number, round: number, random: Random): Logos66Round {
  const pile = shuffled(deck.cards, random);
  const hands = dealHands(pile, players, LOGOS_66.handSize);
  const discards = pile.splice(0, 1);
  const persecutors = discards[0] === 'persecution' ? [null] : [];
  return {
    round,
    phase: 'draw',
    firstTurn: true,
    hands,
    pile,
    discards,
    table: [],
    laidDown: [],
    persecutors,
    emptyDraws: 0,
  };
}

export function beginRound(state: Logos66State): void {
  state.turn = starterOf(state);
  record(state, { type: 'dealt', round: state.round, starter: state.turn, turnedUp: at(state.discards, 0) });
  if (state.persecutors.length > 0) record(state, { type: 'persecution-began', player: null });
}

function starterOf({ round, players }: Logos66State): number {
  return (round - 1) % players;
}

export function endRound(state: Logos66State, out: number | null): void {
  const { laidDown, hands, scoring, completed } = state;
  const points = hands.map((hand, player) =>
    roundPoints({ laidDown: laidDown.includes(player), cardsLeft: hand.length }),
  );
  for (const player of range(state.players)) addTo(state.points, player, at(points, player));
  for (const player of laidDown) addTo(completed, player, 1);
  state.phase = 'round-over';
  record(state, { type: 'round-ended', out, advanced: [...laidDown], points: scoring ? points : null });

  const finishers = laidDown
    .filter((player) => completed[player] === LOGOS_66.objectives)
    .map((player) => ({ player, cardsLeft: at(hands, player).length, points: at(state.points, player) }));
  const winner = pickWinner(finishers, scoring);
  if (winner) state.result = { winners: [winner.player], scores: [...(scoring ? state.points : completed)] };
  // Whoever started this round deals the next.
  else state.turn = starterOf(state);
}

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
