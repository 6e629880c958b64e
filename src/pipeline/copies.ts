import { wrongCall } from '../core/error.js';
import type { Card } from '../layout/faces.js';
import { withCommas } from '../rules/wording.js';
import { MAX_PRINTED_CARDS } from './options.js';

/** Not a spread, which would look up every card's line in the content. */
export function withCopies({ id, label, labelIsAnswer, front, back, backId }: Card, copies: number): Card {
  return { id, label, labelIsAnswer, copies, front, back, backId };
}

export function countCopies(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

/** Whole sets, one after another, so that they need no sorting once they are cut. */
export function inSets(cards: readonly Card[], sets: number = 1): readonly Card[] {
  const total = countCopies(cards) * sets;
  if (total > MAX_PRINTED_CARDS) {
    throw wrongCall(
      `That would be ${withCommas(total)} cards from one deck, and the limit is ${withCommas(MAX_PRINTED_CARDS)}.`,
      'Ask for fewer copies, and print the file more than once.',
    );
  }
  return new Array<readonly Card[]>(sets).fill(cards).flat();
}
