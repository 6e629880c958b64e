import type { Logos66Card, Logos66Deck } from '../decks.js';
import { at, subsets, unique } from '../lists.js';
import { type PlayedCard, placeOf } from './cards.js';
import { cardsNeeded, countWilds, layOut } from './laydown.js';
import { objectiveOf } from './round.js';
import { planSearch } from './search.js';
import { canTakeDiscard, swapTargets, wildsAllowed } from './turn.js';
import type { Logos66Move, Logos66State, TableCombination } from './types.js';

export type Addition = Extract<Logos66Move, { type: 'add' }>;

export function legalMoves(deck: Logos66Deck, state: Logos66State): Logos66Move[] {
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

export function additions(
  hand: readonly Logos66Card[],
  table: readonly TableCombination[],
  wilds: boolean,
): Addition[] {
  const hasWild = wilds && hand.includes('wild');
  return table.flatMap(({ accepts }, to) => {
    const cards: PlayedCard[] = accepts.filter((book) => hand.includes(book));
    if (hasWild) cards.push(...accepts.map((wild) => ({ wild })));
    return cards.map((card) => ({ type: 'add', card, to }) as const);
  });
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
