// Where two cards may share a verse, the verse alone does not tell them apart.
import type { Problem } from '../core/problem.js';
import { shortened } from '../rules/wording.js';

/** A card as far as its id goes. */
export interface Sibling {
  /** Its OSIS reference, with any letters. Undefined if the reference cannot be read. */
  readonly stem: string | undefined;
  readonly variant?: unknown;
}

/** Of the cards of one stem, each has the variant that it asks for, or else the first that is free. */
export function variantsOf(cards: readonly Sibling[]): number[] {
  const taken = new Set<string>();
  const take = (stem: string | undefined, variant: number): number => {
    taken.add(`${stem} ${variant}`);
    return variant;
  };
  const asked = cards.map(({ stem, variant }) =>
    typeof variant === 'number' && !taken.has(`${stem} ${variant}`) ? take(stem, variant) : undefined,
  );
  const lastGiven = new Map<string | undefined, number>();
  return cards.map(({ stem }, index) => {
    if (asked[index] !== undefined) return asked[index];
    let variant = (lastGiven.get(stem) ?? 0) + 1;
    while (taken.has(`${stem} ${variant}`)) variant++;
    lastGiven.set(stem, variant);
    return variant;
  });
}

/** `John.3.16`, and then `John.3.16_2`. */
export function cardIdOf(stem: string, variant: number): string {
  return variant > 1 ? `${stem}_${variant}` : stem;
}

/** Of the cards of one passage, those that a reference with these letters names. With none, it may name any. */
export function withLetters<Card extends { readonly letters: string }>(
  cards: readonly Card[],
  letters: string,
): Card[] {
  const exact = cards.filter((card) => card.letters === letters);
  return exact.length > 0 || letters ? exact : [...cards];
}

const MOST_LISTED = 10;

/** For a name that fits several cards. `advice` ends in a colon, and the cards are listed under it. */
export function whichCard(typed: string, cards: readonly { id: string; words: string }[], advice: string): Problem {
  const lines = cards.slice(0, MOST_LISTED).map(({ id, words }) => `\n  ${id}  "${shortened(words, 70)}"`);
  const message = `It is not clear which card of ${typed} is meant.`;
  return { code: 'ambiguous-card', message, hint: advice + lines.join('') };
}
