import type { Card } from '../layout/faces.js';
import { withCommas } from '../rules/wording.js';
import { MAX_PRINTED_CARDS } from './choices.js';
import { wrongCall } from './failure.js';

/** Not a spread, which would look up every card's line in the content. */
export function withCopies({ id, label, front, back, backId }: Card, copies: number): Card {
  return { id, label, copies, front, back, backId };
}

export function countCopies(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

export function multiplied(cards: readonly Card[], times: number = 1): readonly Card[] {
  const total = countCopies(cards) * times;
  if (total > MAX_PRINTED_CARDS) {
    throw wrongCall(
      `That would be ${withCommas(total)} cards from one deck, and the limit is ${withCommas(MAX_PRINTED_CARDS)}.`,
      'Ask for fewer copies, and print the file more than once.',
    );
  }
  return times === 1 ? cards : cards.map((card) => withCopies(card, card.copies * times));
}
