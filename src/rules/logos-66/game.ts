import type { Logos66Deck, Objective } from '../decks.js';
import { insistOnDeckSize, makeGame } from '../engine.js';
import { insist, insistOnChoice } from '../errors.js';
import type { Game } from '../game.js';
import { at, range } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { cardOf } from './cards.js';
import { cardsNeeded } from './laydown.js';
import { legalMoves } from './moves.js';
import { insistOnNeeds } from './patterns.js';
import { beginRound, dealRound, objectiveOf } from './round.js';
import { add, canTakeDiscard, discard, draw, insistOnPhase, layDown, swap, wildsAllowed } from './turn.js';
import type { Logos66Event, Logos66Move, Logos66Options, Logos66State, Logos66View } from './types.js';

export type Logos66Game = Game<Logos66Options, Logos66State, Logos66Move, Logos66View>;

export function logos66Game(deck: Logos66Deck): Logos66Game {
  return makeGame<Logos66Options, Logos66State, Logos66Move, Logos66View, Logos66Event>({
    name: 'logos-66',
    limits: LOGOS_66,
    defaults: { group: 'A', scoring: false, learning: false },
    cards: deck.cards,
    piles: ({ hands, pile, discards, table }) => [
      ...hands,
      pile,
      discards,
      ...table.map(({ cards }) => cards.map(cardOf)),
    ],

    deal(common, settings) {
      const { players, random } = common;
      insistOnChoice(settings.group, ['A', 'B'], 'group');
      insistOnObjectives(deck, deck.objectives[settings.group]);
      insistOnDeckSize(deck.cards, players * LOGOS_66.handSize + 1);
      const zeros = (): number[] => range(players).fill(0);
      const state = {
        ...common,
        ...settings,
        completed: zeros(),
        points: zeros(),
        ...dealRound(deck, players, 1, random),
      };
      beginRound(state);
      return state;
    },

    legalMoves: (state) => legalMoves(deck, state),

    moves: {
      draw: (state, { from }) => draw(state, from),
      'lay-down': (state, { combinations }) => layDown(deck, state, combinations),
      add: (state, { card, to }) => add(deck, state, card, to),
      discard: (state, { card }) => discard(state, card),
      'sola-scriptura': (state, { target, give }) => swap(state, target, give),
      deal(state) {
        insistOnPhase(state, 'round-over');
        beginRound(Object.assign(state, dealRound(deck, state.players, state.round + 1, state.random)));
      },
    },

    view: (state, player) => ({
      group: state.group,
      round: state.round,
      phase: state.phase,
      objective: objectiveOf(deck, state, player),
      completed: state.completed,
      points: state.scoring ? state.points : null,
      hand: at(state.hands, player),
      handSizes: state.hands.map((hand) => hand.length),
      pileSize: state.pile.length,
      topDiscard: state.discards.at(-1) ?? null,
      canTakeDiscard: canTakeDiscard(state),
      table: state.table,
      laidDown: state.laidDown,
      wildsAllowed: wildsAllowed(state),
    }),
  });
}

/** An app may bring its own objectives, which no `check` has seen. */
function insistOnObjectives(deck: Logos66Deck, objectives: readonly Objective[]): void {
  const { objectives: count, maxObjectiveCards } = LOGOS_66;
  const rule = `A game has ${count} objectives, each of 1 to ${maxObjectiveCards} cards.`;
  insist(objectives?.length === count, 'objectives', rule);
  for (const { needs } of objectives) {
    insistOnNeeds(deck, needs);
    insist(needs.length > 0 && cardsNeeded(needs) <= maxObjectiveCards, 'objectives', rule);
  }
}
