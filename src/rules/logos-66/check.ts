import type { Logos66Deck, Need } from '../decks.js';
import { insistOnList, RulesError } from '../errors.js';
import { type SayRule, speakerOf } from '../language.js';
import { at, range } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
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
import { cardsNeeded, findLaydown } from './laydown.js';
import { belongTogether, describeNeed, insistOnNeeds, patternsOf } from './needs.js';
import { EMPTY, emptyMatching, withSlots } from './search.js';

export type Verdict = { readonly ok: true } | { readonly ok: false; readonly reason: string };
export type Combinations = readonly (readonly PlayedCard[])[];

export function checkLaydown(
  deck: Logos66Deck,
  needs: readonly Need[],
  combinations: Combinations,
  say: SayRule,
  options?: WildOptions,
): Verdict {
  insistOnNeeds(deck, needs);
  insistOnList(combinations, 'A lay-down');
  for (const combination of combinations) insistOnList(combination, 'A combination');
  insistOnPlayed(
    deck,
    combinations.flatMap((cards) => [...cards]),
  );
  const reason = findFault(deck, needs, combinations, allowsWilds(options), say);
  return reason === undefined ? { ok: true } : { ok: false, reason };
}

function findFault(
  deck: Logos66Deck,
  needs: readonly Need[],
  combinations: Combinations,
  wildsAllowed: boolean,
  say: SayRule,
): string | undefined {
  const played = combinations.flat();
  const stray = whyNotBooks(deck, played, say);
  if (stray) return stray;
  if (!wildsAllowed && played.some(isWild)) return say('rules.errors.noWilds');
  if (combinations.length !== needs.length) {
    return say('rules.errors.combinationCount', { asked: needs.length, given: combinations.length });
  }
  if (combinations.some((cards) => cards.length === 0)) return say('rules.errors.emptyCombination');
  const pairing = pairWithNeeds(deck, needs, combinations);
  if (!pairing.includes(EMPTY)) return undefined;
  const leftOver = combinations.find((_, index) => !pairing.includes(index)) ?? [];
  const books = leftOver.map((card) => nameOf(deck, bookOf(card))).join(', ');
  return say('rules.errors.strayCombination', { needs: describeAll(deck, needs, say), books });
}

export function whyNotBooks(deck: Logos66Deck, played: readonly PlayedCard[], say: SayRule): string | undefined {
  const stray: string | undefined = played.map(bookOf).find((book) => placeOf(deck, book) < 0);
  if (stray === 'wild') return say('rules.errors.undeclaredWild');
  return (
    stray && say('rules.errors.interruption', { card: deck.specials.find(({ id }) => id === stray)?.name ?? stray })
  );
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

/** Why no hand could ever lay these needs down, as a sentence, or undefined when one could. */
export function whyImpossible(deck: Logos66Deck, needs: readonly Need[]): string | undefined {
  try {
    insistOnNeeds(deck, needs);
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
  const cards = cardsNeeded(needs);
  if (cards === 0) return 'It asks for no cards.';
  if (cards > LOGOS_66.maxObjectiveCards) {
    return `It asks for ${cards} cards, and a player can lay down ${LOGOS_66.maxObjectiveCards} at most.`;
  }
  const say = speakerOf(deck);
  const unmet = needs.find((need) => patternsOf(deck, need).length === 0);
  if (unmet) return `No book fits "${describeNeed(deck, unmet, say)}".`;
  if (findLaydown(deck, needs, deck.cards)) return undefined;
  return `The whole deck, Wild Cards included, has too few cards for ${describeAll(deck, needs, say)}.`;
}

function describeAll(deck: Logos66Deck, needs: readonly Need[], say: SayRule): string {
  const phrases = needs.map((need) => describeNeed(deck, need, say));
  return phrases.reduce((first, second) => say('rules.errors.bothNeeds', { first, second }));
}
