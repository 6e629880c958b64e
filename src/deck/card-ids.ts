// What tells cards apart, where their verse does not: two may share one, and some have none.
import type { Problem } from '../core/problem.js';
import { shortened } from '../rules/wording.js';
import { idFrom } from './edit/names.js';
import { type FieldTable, namesOfType } from './fields.js';
import { isMapping, type Mapping } from './yaml/values.js';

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

const LONGEST_STEM = 40;

/** What a card without a verse of its own is called: the first of its declared texts or, failing that, of its references. */
export function cardName(fields: FieldTable, card: Mapping): string | undefined {
  const names = [...namesOfType(fields, 'text'), ...namesOfType(fields, 'verse')];
  const values = names.map((name) => fields[name]?.isDeclared && card[name]);
  const words = values.map((value) => (isMapping(value) ? (value.reference ?? value.ref) : value));
  return words.find((each): each is string => typeof each === 'string');
}

/** Gives out ids that no card has. One may not differ from another in letter case alone, as they name files. */
export class FreeIds {
  private readonly taken = new Set<string>();
  private readonly lastGiven = new Map<string, number>();

  take(id: string): void {
    this.taken.add(id.toLowerCase());
  }

  /** `the-sower`, and then `the-sower-2`. */
  takeFor(name: string = ''): string {
    const letters = Array.from(idFrom(name).replace(/^[\p{M}-]+/u, ''));
    const stem = letters.slice(0, LONGEST_STEM).join('').replace(/-$/, '') || 'card';
    const idOf = (count: number): string => (count > 1 ? `${stem}-${count}` : stem);
    let count = (this.lastGiven.get(stem) ?? 0) + 1;
    while (this.taken.has(idOf(count))) count++;
    this.lastGiven.set(stem, count);
    this.take(idOf(count));
    return idOf(count);
  }
}

/** The id that each card has or, if it has none, one made from its name. */
export function ownIdsOf(fields: FieldTable, cards: readonly Mapping[]): string[] {
  const free = new FreeIds();
  for (const { id } of cards) if (id !== undefined) free.take(String(id));
  return cards.map((card) => (card.id === undefined ? free.takeFor(cardName(fields, card)) : String(card.id)));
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
