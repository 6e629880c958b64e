import { findCard } from '../bible-cards.js';
import type { BibleCardsDeck, VerseCard, VerseCardsDeck } from '../decks.js';
import { flag, insistOnKind } from '../errors.js';
import type { BotOptions } from '../game.js';
import { answerChecker } from './answers.js';
import { spokenWordBot } from './bot.js';
import { type SpokenWordGame, spokenWordGame } from './game.js';
import type { SpokenWordMove, SpokenWordView } from './types.js';

export interface SpokenWord<Id extends string = string> extends SpokenWordGame<Id> {
  /** Whether a typed answer names the card's book or, with `exact`, its book, chapter and verse. */
  checkAnswer(card: Id, answer: string, options?: { readonly exact?: boolean }): boolean;
  /** A move for the player who must act, from their view. */
  bot(view: SpokenWordView<Id>, options?: BotOptions): SpokenWordMove<Id>;
}

export function spokenWord<Id extends string>(deck: BibleCardsDeck<Id> | VerseCardsDeck<Id>): SpokenWord<Id> {
  insistOnKind(deck, 'bible-cards', 'verse-cards');
  const cards = new Map<Id, VerseCard<Id>>(deck.cards.map((card) => [card.id, card]));
  const isRight = answerChecker(deck.cards);
  return {
    ...spokenWordGame(cards, isRight),
    checkAnswer: (id, answer, options) => isRight(findCard(cards, id), answer, flag(options?.exact, 'exact', false)),
    bot: (view, options) => spokenWordBot(deck.cards, view, options),
  };
}
