import { handOf, insistOnDeckSize } from '../cards.js';
import type { Logos66Card, Logos66Deck, Need, Objective } from '../decks.js';
import { makeGame, playerLimits } from '../engine.js';
import { flag, insist, insistOnChoice, insistOnKind, RulesError } from '../errors.js';
import type { Game, GameResult } from '../game.js';
import { type LanguageOptions, languageOf, speakerOf } from '../language.js';
import { at, range, subsets, unique } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { logos66Bot } from './bot.js';
import { cardOf, type PlayedCard, placeOf, type WildOptions } from './cards.js';
import { type Combinations, canExtend, checkLaydown, type Verdict } from './check.js';
import { cardsNeeded, countWilds, findLaydown, layOut, type NearestLaydown, nearestLaydown } from './laydown.js';
import { describeNeed, insistOnNeeds } from './needs.js';
import {
  beginRound,
  dealRound,
  type Finisher,
  objectiveOf,
  pickWinner,
  type RoundStanding,
  roundPoints,
} from './round.js';
import { planSearch } from './search.js';
import { sentencesOf } from './sentences.js';
import {
  add,
  additions,
  canTakeDiscard,
  discard,
  draw,
  insistOnPhase,
  layDown,
  swap,
  swapTargets,
  wildsAllowed,
} from './turn.js';
import type { LearningPrompt, Logos66Event, Logos66Move, Logos66Options, Logos66State, Logos66View } from './types.js';

type Needs = { readonly needs: readonly Need[] };

type Described = Logos66Move | Logos66Event | LearningPrompt | GameResult;

export interface Logos66 extends Game<Logos66Options, Logos66State, Logos66Move, Logos66View, Described> {
  /** One list of played cards for each need, with as few Wild Cards as can be, or null if the hand has no lay-down. */
  findLaydown(objective: Needs, hand: readonly Logos66Card[], options?: WildOptions): PlayedCard[][] | null;
  /** How near the hand comes, and what it lacks. Null only for a need that no books meet, such as a run of 28. */
  nearestLaydown(objective: Needs, hand: readonly Logos66Card[], options?: WildOptions): NearestLaydown | null;
  /** Judges a lay-down. The combinations, and the cards in each, may come in any order. */
  checkLaydown(objective: Needs, combinations: Combinations, options?: WildOptions): Verdict;
  /** Whether a combination on the table, laid down for this need, accepts one more card. */
  canExtend(need: Need, combination: readonly PlayedCard[], played: PlayedCard, options?: WildOptions): boolean;
  /** A need as a phrase, such as "a run of 4". */
  describeNeed(need: Need): string;
  /** For a table that plays with real cards: a player's points for one round of Scoring Mode. */
  roundPoints(player: RoundStanding): number;
  /** Likewise, the winner among those who completed Objective 5, listed in the order that they laid it down. */
  pickWinner<F extends Finisher>(finishers: readonly F[], options?: { readonly scoring?: boolean }): F | null;
}

export function logos66(deck: Logos66Deck, options?: LanguageOptions): Logos66 {
  insistOnKind(deck, 'logos-66');
  const language = languageOf(deck, options);
  const say = speakerOf(deck, language);
  const dealt = [...deck.books, ...deck.specials].filter(({ id }) => deck.cards.includes(id));
  return makeGame({
    name: 'logos-66',
    deck,
    language,
    limits: playerLimits(LOGOS_66),
    defaults: { group: 'A', scoring: false, learning: false },
    cards: new Map(dealt.map(({ id, name }) => [id, name])),
    piles: ({ hands, pile, discards, table }) => [
      ...hands,
      pile,
      discards,
      ...table.map(({ cards }) => cards.map(cardOf)),
    ],
    suits: (state) => suits(deck, state),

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
      'lay-down': (state, { combinations }) => layDown(deck, state, combinations, say),
      add: (state, { card, to }) => add(deck, state, card, to, say),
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
      objective: player === null ? null : objectiveOf(deck, state, player),
      completed: state.completed,
      points: state.scoring ? state.points : null,
      hand: handOf(state.hands, player),
      handSizes: state.hands.map((hand) => hand.length),
      pileSize: state.pile.length,
      topDiscard: state.discards.at(-1) ?? null,
      canTakeDiscard: canTakeDiscard(state),
      table: state.table,
      laidDown: state.laidDown,
      wildsAllowed: wildsAllowed(state),
    }),

    sentences: sentencesOf(deck),
    bot: logos66Bot(deck),

    extras: {
      findLaydown: (objective, hand, options) => findLaydown(deck, objective?.needs, hand, options),
      nearestLaydown: (objective, hand, options) => nearestLaydown(deck, objective?.needs, hand, options),
      checkLaydown: (objective, combinations, options) =>
        checkLaydown(deck, objective?.needs, combinations, say, options),
      canExtend: (need, combination, played, options) => canExtend(deck, need, combination, played, options),
      describeNeed: (need) => {
        insistOnNeeds(deck, [need]);
        return describeNeed(deck, need, say);
      },
      roundPoints,
      pickWinner: (finishers, options) => pickWinner(finishers, flag(options, 'scoring', false)),
    },
  });
}

/** The deck must still have the five objectives, and the groups that the table was laid down for. */
function suits(deck: Logos66Deck, state: Logos66State): boolean {
  try {
    insistOnObjectives(deck, deck.objectives[state.group]);
    for (const { need } of state.table) insistOnNeeds(deck, [need]);
    return true;
  } catch (error) {
    if (error instanceof RulesError) return false;
    throw error;
  }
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

function legalMoves(deck: Logos66Deck, state: Logos66State): Logos66Move[] {
  const { phase, turn, laidDown, table } = state;
  if (phase === 'round-over') return [{ type: 'deal' }];
  if (phase === 'draw') {
    const sources = canTakeDiscard(state) ? (['pile', 'discards'] as const) : (['pile'] as const);
    return sources.map((from) => ({ type: 'draw', from }));
  }
  const hand = at(state.hands, turn);
  const discards = unique(hand).flatMap((card) => waysToDiscard(card, hand, swapTargets(turn, hand, laidDown)));
  if (phase === 'discard') return discards;
  const plays = laidDown.includes(turn) ? additions(hand, table, wildsAllowed(state)) : laydowns(deck, state);
  return [...plays, ...discards];
}

function waysToDiscard(card: Logos66Card, hand: readonly Logos66Card[], targets: readonly number[]): Logos66Move[] {
  if (card !== 'sola-scriptura' || targets.length === 0) return [{ type: 'discard', card }];
  const gifts = unique(hand.toSpliced(hand.indexOf(card), 1));
  return targets.flatMap((target) => gifts.map((give) => ({ type: 'sola-scriptura', target, give }) as const));
}

/** One lay-down for each set of cards that could be spent on it. */
function laydowns(deck: Logos66Deck, state: Logos66State): Logos66Move[] {
  const { needs } = objectiveOf(deck, state, state.turn);
  const plan = planSearch(deck, needs);
  const attempt = (cards: readonly Logos66Card[]): PlayedCard[][] | null =>
    layOut(deck, plan, cards, countWilds(cards));
  const usable = at(state.hands, state.turn)
    .filter((card) => (card === 'wild' ? wildsAllowed(state) : placeOf(deck, card) >= 0))
    .sort();
  if (!attempt(usable)) return [];
  const size = cardsNeeded(needs);
  const choices = subsets(usable).filter((cards) => cards.length === size);
  return [...new Map(choices.map((cards) => [cards.join(), cards])).values()].flatMap((cards) => {
    const combinations = attempt(cards);
    return combinations ? [{ type: 'lay-down', combinations } as const] : [];
  });
}
