import type { Logos66Deck, Objective } from '../decks.js';
import { addTo, dealHands, record } from '../engine.js';
import { at, range } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { type Random, shuffled } from '../random.js';
import { pickWinner, roundPoints } from './scoring.js';
import type { Logos66Round, Logos66State } from './types.js';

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
