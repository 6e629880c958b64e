import type { Logos66Deck, Need } from '../decks.js';
import { insistOnList } from '../errors.js';
import { at, range } from '../lists.js';
import { counted } from '../wording.js';
import {
  allowsWilds,
  bookOf,
  insistOnPlayed,
  isWild,
  nameOf,
  type PlayedCard,
  placeOf,
  type WildOptions,
} from './cards.js';
import { describeNeed } from './describe.js';
import { EMPTY, emptyMatching, withSlots } from './matching.js';
import { belongTogether, insistOnNeeds } from './patterns.js';

export type Verdict = { readonly ok: true } | { readonly ok: false; readonly reason: string };
export type Combinations = readonly (readonly PlayedCard[])[];

export const NO_WILDS = 'No Wild Card may be played while Persecution lasts.';

export function checkLaydown(
  deck: Logos66Deck,
  needs: readonly Need[],
  combinations: Combinations,
  options?: WildOptions,
): Verdict {
  insistOnNeeds(deck, needs);
  insistOnList(combinations, 'A lay-down');
  for (const combination of combinations) insistOnList(combination, 'A combination');
  insistOnPlayed(
    deck,
    combinations.flatMap((cards) => [...cards]),
  );
  const reason = findFault(deck, needs, combinations, allowsWilds(options));
  return reason === undefined ? { ok: true } : { ok: false, reason };
}

function findFault(
  deck: Logos66Deck,
  needs: readonly Need[],
  combinations: Combinations,
  wildsAllowed: boolean,
): string | undefined {
  const played = combinations.flat();
  const stray = whyNotBooks(deck, played);
  if (stray) return stray;
  if (!wildsAllowed && played.some(isWild)) return NO_WILDS;
  if (combinations.length !== needs.length) {
    return `The objective asks for ${counted(needs.length, 'combination')}, not ${combinations.length}.`;
  }
  if (combinations.some((cards) => cards.length === 0)) return 'A combination cannot be empty.';
  const pairing = pairWithNeeds(deck, needs, combinations);
  if (!pairing.includes(EMPTY)) return undefined;
  const asked = needs.map((need) => describeNeed(deck, need)).join(' and ');
  const leftOver = combinations.find((_, index) => !pairing.includes(index)) ?? [];
  const names = leftOver.map((card) => nameOf(deck, bookOf(card))).join(', ');
  return `The objective asks for ${asked}. It has no place for this combination: ${names}.`;
}

export function whyNotBooks(deck: Logos66Deck, played: readonly PlayedCard[]): string | undefined {
  const stray: string | undefined = played.map(bookOf).find((book) => placeOf(deck, book) < 0);
  if (stray === 'wild') return 'A Wild Card must be declared as a book.';
  return stray && `An Interruption Card (${stray}) has no place in a combination.`;
}

/** For each need, the index of the combination that meets it, or `EMPTY`. The order given is kept where it works. */
export function pairWithNeeds(deck: Logos66Deck, needs: readonly Need[], combinations: Combinations): number[] {
  const slots = needs.map((need) =>
    range(combinations.length).filter((index) => {
      const cards = at(combinations, index);
      return cards.length === need.size && fits(deck, need, cards);
    }),
  );
  return withSlots(emptyMatching(combinations.map(() => 1)), slots).filled;
}

export function canExtend(
  deck: Logos66Deck,
  need: Need,
  combination: readonly PlayedCard[],
  played: PlayedCard,
  options?: WildOptions,
): boolean {
  insistOnNeeds(deck, [need]);
  insistOnList(combination, 'A combination');
  insistOnPlayed(deck, [...combination, played]);
  if (!allowsWilds(options) && isWild(played)) return false;
  return fits(deck, need, combination) && fits(deck, need, [...combination, played]);
}

function fits(deck: Logos66Deck, need: Need, cards: readonly PlayedCard[]): boolean {
  const places = cards.map((card) => placeOf(deck, bookOf(card)));
  return !places.includes(-1) && belongTogether(deck, need, places);
}
