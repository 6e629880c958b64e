import { rankCards } from '../bible-cards.js';
import type { BibleCardsDeck } from '../decks.js';
import { promiseHandsBot } from './bot.js';
import { evaluate } from './evaluate.js';
import { type PromiseHandsGame, promiseHandsGame } from './game.js';
import { type HandKind, type HandValue, handsOf } from './hands.js';
import { type Comparison, explain } from './order.js';
import type { PromiseHandsMove, PromiseHandsView } from './types.js';

export interface PromiseHands<Id extends string = string> extends PromiseHandsGame<Id> {
  /** The 14 hands, lowest first. */
  readonly hands: readonly HandKind[];
  /** Which of the 14 hands five cards make. */
  evaluate(cards: readonly Id[]): HandValue;
  /** Negative when `a` loses, 0 for the same cards, positive when `a` wins. */
  compare(a: readonly Id[], b: readonly Id[]): number;
  /** As `compare`, with the step that decides. */
  explain(a: readonly Id[], b: readonly Id[]): Comparison;
  /** A move for the player who must act, from their view. */
  bot(view: PromiseHandsView<Id>): PromiseHandsMove<Id>;
}

export function promiseHands<Id extends string>(deck: BibleCardsDeck<Id>): PromiseHands<Id> {
  const cards = rankCards(deck);
  return {
    ...promiseHandsGame(cards),
    hands: handsOf(deck),
    evaluate: (ids) => evaluate(cards, ids),
    compare: (a, b) => explain(cards, a, b).order,
    explain: (a, b) => explain(cards, a, b),
    bot: (view) => promiseHandsBot(cards, view),
  };
}
