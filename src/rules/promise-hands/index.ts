import { namesOf, type RankedCards, rankCards } from '../bible-cards.js';
import { handOf, insistOnDeckSize, removeCards } from '../cards.js';
import type { BibleCardsDeck } from '../decks.js';
import { makeGame, playerLimits, record } from '../engine.js';
import { enforce, insistOnCount } from '../errors.js';
import type { Game, PlayerLimits } from '../game.js';
import { type LanguageOptions, languageOf, type SayRule, speakerOf } from '../language.js';
import { at, range, subsets } from '../lists.js';
import { PROMISE_HANDS } from '../numbers.js';
import { shuffled } from '../random.js';
import { addTo, leaders } from '../scores.js';
import { bot } from './bot.js';
import { type HandKind, type HandValue, handName, handsOf, rankHand } from './hands.js';
import { type Comparison, compare, explain } from './order.js';
import { sentencesOf } from './sentences.js';
import type {
  PromiseHandsMove,
  PromiseHandsOptions,
  PromiseHandsPhase,
  PromiseHandsState,
  PromiseHandsView,
} from './types.js';

export interface PromiseHands<Id extends string = string>
  extends Game<PromiseHandsOptions, PromiseHandsState<Id>, PromiseHandsMove<Id>, PromiseHandsView<Id>> {
  readonly limits: PlayerLimits & { readonly minRounds: number };
  /** The 14 hands, lowest first. */
  readonly hands: readonly HandKind[];
  /** Which of the 14 hands five cards make. */
  evaluate(cards: readonly Id[]): HandValue;
  /** Negative when `a` loses, 0 for the same cards, positive when `a` wins. */
  compare(a: readonly Id[], b: readonly Id[]): number;
  /** As `compare`, with the step that decides. */
  explain(a: readonly Id[], b: readonly Id[]): Comparison;
}

export function promiseHands<Id extends string>(deck: BibleCardsDeck<Id>, options?: LanguageOptions): PromiseHands<Id> {
  const cards = rankCards(deck);
  const language = languageOf(deck, options);
  const say = speakerOf(deck, language);
  const values = handsOf(say).map(({ rank, name }) => Object.freeze({ rank, name }));
  return makeGame({
    name: 'promise-hands',
    deck,
    language,
    limits: { ...playerLimits(PROMISE_HANDS), minRounds: PROMISE_HANDS.rounds },
    defaults: { rounds: PROMISE_HANDS.rounds },
    cards: namesOf(cards),
    piles: ({ hands, centre, pile, exchanged }) => [...hands, centre, pile, exchanged],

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
        removeCards(state.centre, [take], 'centre');
        hand.push(take);
        state.centre.push(give);
        record(state, { type: 'swapped', player: state.turn, gave: give, took: take });
        if (!passTurn(state)) showHands(cards, state, say);
      },
      keep(state) {
        insistOnPhase(state, 'swap');
        record(state, { type: 'kept', player: state.turn });
        if (!passTurn(state)) showHands(cards, state, say);
      },
      deal: (state) => dealRound(cards, state),
    },

    view({ rounds, round, phase, order, hands, centre, wins }, player) {
      return { rounds, round, phase, order, hand: handOf(hands, player), centre, scores: wins };
    },

    sentences: sentencesOf(cards),
    bot: (view, options) => bot(cards, view, options),

    extras: {
      hands: handsOf(say),
      evaluate: (ids) => values[rankHand(cards, ids) - 1] as HandValue,
      compare: (a, b) => compare(cards, a, b),
      explain: (a, b) => explain(cards, a, b, say),
    },
  });
}

function insistOnPhase(state: PromiseHandsState, phase: PromiseHandsPhase): void {
  enforce(state.phase === phase, 'phase', `rules.errors.promiseHands.phase.${state.phase}`);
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

function showHands<Id extends string>(cards: RankedCards, state: PromiseHandsState<Id>, say: SayRule): void {
  const hands = state.order
    .map((player) => {
      const rank = rankHand(cards, at(state.hands, player));
      return { player, cards: [...at(state.hands, player)], rank, name: handName(rank, say) };
    })
    .sort((a, b) => compare(cards, b.cards, a.cards));
  const winner = at(hands, 0);
  const { reason } = explain(cards, winner.cards, at(hands, 1).cards, say);
  addTo(state.wins, winner.player, 1);
  state.phase = 'round-over';
  record(state, { type: 'round-won', player: winner.player, hands, reason });
  const winners = leaders(state.wins);
  if (state.round >= state.rounds && winners.length === 1) state.result = { winners, scores: [...state.wins] };
  // The dealer is the last to play.
  else state.turn = at(nextOrder(state).reverse(), 0);
}
