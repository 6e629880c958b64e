import { findCard } from '../bible-cards.js';
import type { BibleCardsDeck, VerseCard, VerseCardsDeck } from '../decks.js';
import { insist, insistOnKind } from '../errors.js';
import { answerChecker } from './answers.js';

export interface SpokenWord<Id extends string = string> {
  /** Whether a typed answer names the card's book or, with `exact`, its book, chapter and verse. */
  checkAnswer(card: Id, answer: string, options?: { readonly exact?: boolean }): boolean;
}

export function spokenWord<Id extends string>(deck: BibleCardsDeck<Id> | VerseCardsDeck<Id>): SpokenWord<Id> {
  insistOnKind(deck, 'bible-cards', 'verse-cards');
  const cards = new Map<string, VerseCard<Id>>(deck.cards.map((card) => [card.id, card]));
  const isRight = answerChecker(deck.cards);
  return {
    checkAnswer(id, answer, options) {
      insist(typeof answer === 'string', 'answer', 'An answer is text, such as "John" or "John 3:16".');
      return isRight(findCard(cards, id), answer, options?.exact ?? false);
    },
  };
}
