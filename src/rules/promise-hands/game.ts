import type { RankedCards } from '../bible-cards.js';
import { addTo, insistOnDeckSize, leaders, makeGame, record, removeCards } from '../engine.js';
import { insist, insistOnCount } from '../errors.js';
import type { Game } from '../game.js';
import { at, range, subsets } from '../lists.js';
import { PROMISE_HANDS } from '../numbers.js';
import { shuffled } from '../random.js';
import { evaluate } from './evaluate.js';
import { explain } from './order.js';
import type {
  PromiseHandsEvent,
  PromiseHandsMove,
  PromiseHandsOptions,
  PromiseHandsPhase,
  PromiseHandsState,
  PromiseHandsView,
} from './types.js';

export type PromiseHandsGame<Id extends string> = Game<
  PromiseHandsOptions,
  PromiseHandsState<Id>,
  PromiseHandsMove<Id>,
  PromiseHandsView<Id>
>;

const DUE: Record<PromiseHandsPhase, string> = {
  exchange: 'Each player exchanges cards first, even if none.',
  swap: 'Each player now swaps one card with the centre, or keeps their hand.',
  'round-over': 'The round is over: deal the next.',
};

export function promiseHandsGame<Id extends string>(cards: RankedCards<Id>): PromiseHandsGame<Id> {
  return makeGame<
    PromiseHandsOptions,
    PromiseHandsState<Id>,
    PromiseHandsMove<Id>,
    PromiseHandsView<Id>,
    PromiseHandsEvent<Id>
  >({
    name: 'promise-hands',
    limits: PROMISE_HANDS,
    defaults: { rounds: PROMISE_HANDS.rounds },
    cards: cards.keys(),
    piles: ({ hands, centre, pile }) => [...hands, centre, pile],

    deal(common, { rounds }) {
      insistOnCount(rounds, PROMISE_HANDS.rounds, Infinity, 'rounds');
      // Each player may use a hand, a whole new hand, and a card of the centre.
      insistOnDeckSize([...cards], common.players * (2 * PROMISE_HANDS.handSize + 1));
      const wins = range(common.players).map(() => 0);
      const table = { order: [], hands: [], centre: [], pile: [], exchanged: [] };
      const state: PromiseHandsState<Id> = { ...common, rounds, round: 0, phase: 'round-over', ...table, wins };
      dealRound(cards, state);
      return state;
    },

    legalMoves({ phase, hands, turn, centre }) {
      const hand = at(hands, turn);
      if (phase === 'round-over') return [{ type: 'deal' }];
      if (phase === 'exchange') return subsets(hand).map((chosen) => ({ type: 'exchange', cards: chosen }));
      return [
        { type: 'keep' },
        ...hand.flatMap((give) => centre.map((take) => ({ type: 'swap', give, take }) as const)),
      ];
    },

    moves: {
      exchange: (state, move) => exchange(state, move.cards),
      swap(state, { give, take }) {
        insistOnPhase(state, 'swap');
        const hand = at(state.hands, state.turn);
        removeCards(hand, [give]);
        removeCards(state.centre, [take], 'the centre');
        hand.push(take);
        state.centre.push(give);
        record(state, { type: 'swapped', player: state.turn, gave: give, took: take });
        if (!passTurn(state)) showHands(cards, state);
      },
      keep(state) {
        insistOnPhase(state, 'swap');
        record(state, { type: 'kept', player: state.turn });
        if (!passTurn(state)) showHands(cards, state);
      },
      deal: (state) => dealRound(cards, state),
    },

    view({ rounds, round, phase, order, hands, centre, wins }, player) {
      return { rounds, round, phase, order, hand: at(hands, player), centre, scores: wins };
    },
  });
}

function insistOnPhase(state: PromiseHandsState, phase: PromiseHandsPhase): void {
  insist(state.phase === phase, 'phase', DUE[state.phase]);
}

/** The start passes on each round. After the last, only the tied leaders play. */
function nextOrder({ players, round, rounds, wins }: PromiseHandsState): number[] {
  const clockwise = range(players, round).map((seat) => seat % players);
  return round < rounds ? clockwise : clockwise.filter((player) => leaders(wins).includes(player));
}

function dealRound<Id extends string>(cards: RankedCards<Id>, state: PromiseHandsState<Id>): void {
  insistOnPhase(state, 'round-over');
  const order = nextOrder(state);
  const round = state.round + 1;
  const pile = shuffled([...cards.keys()], state.random);
  const hands = range(state.players).map((player) =>
    pile.splice(0, order.includes(player) ? PROMISE_HANDS.handSize : 0),
  );
  Object.assign(state, { round, phase: 'exchange', order, turn: order[0], hands, centre: [], pile, exchanged: [] });
  record(state, { type: 'dealt', round, order: [...order], tieBreak: round > state.rounds });
}

function exchange<Id extends string>(state: PromiseHandsState<Id>, gave: readonly Id[]): void {
  insistOnPhase(state, 'exchange');
  const hand = at(state.hands, state.turn);
  removeCards(hand, gave);
  const drew = state.pile.splice(0, gave.length);
  hand.push(...drew);
  state.exchanged.push(...gave);
  record(state, { type: 'exchanged', player: state.turn, count: gave.length }, { gave: [...gave], drew });
  if (passTurn(state)) return;
  state.centre = state.pile.splice(0, state.order.length);
  state.phase = 'swap';
  state.turn = at(state.order, 0);
  record(state, { type: 'centre-dealt', cards: [...state.centre] });
}

/** False when everyone has had their turn. */
function passTurn(state: PromiseHandsState): boolean {
  const next = state.order[state.order.indexOf(state.turn) + 1];
  state.turn = next ?? state.turn;
  return next !== undefined;
}

function showHands<Id extends string>(cards: RankedCards, state: PromiseHandsState<Id>): void {
  const hands = state.order
    .map((player) => ({ player, cards: [...at(state.hands, player)], ...evaluate(cards, at(state.hands, player)) }))
    .sort((a, b) => explain(cards, b.cards, a.cards).order);
  const winner = at(hands, 0);
  const { reason } = explain(cards, winner.cards, at(hands, 1).cards);
  addTo(state.wins, winner.player, 1);
  state.phase = 'round-over';
  record(state, { type: 'round-won', player: winner.player, hands, reason });
  const winners = leaders(state.wins);
  if (state.round >= state.rounds && winners.length === 1) state.result = { winners, scores: [...state.wins] };
  // The dealer is the last to play.
  else state.turn = at(nextOrder(state).reverse(), 0);
}
