import type { Logos66Card, Logos66Deck, Need } from '../decks.js';
import { insist } from '../errors.js';
import { at, sum, unique } from '../lists.js';
import {
  allowsWilds,
  type Book,
  bookOf,
  countCards,
  insistOnCards,
  type PlayedCard,
  type WildOptions,
} from './cards.js';
import { insistOnNeeds } from './needs.js';
import { EMPTY, fewestGaps, type Plan, planSearch } from './search.js';
import { waysToComplete } from './ways.js';

export interface PartialCombination {
  /** What the hand can put towards the need, Wild Cards included. */
  readonly cards: PlayedCard[];
  /** For each card still missing, the books that would do: all of them if it is one card, and otherwise one way. */
  readonly wanted: Book[][];
}

export interface NearestLaydown {
  /** The fewest cards that the hand must gain. At 0, it can lay down. */
  readonly missing: number;
  /** One for each need. */
  readonly combinations: PartialCombination[];
}

/** For each book in order, the copies among the cards. */
export function booksHeld(deck: Logos66Deck, cards: readonly Logos66Card[]): number[] {
  const counts = countCards(cards);
  return deck.books.map((book) => counts.get(book.id) ?? 0);
}

export function countWilds(cards: readonly Logos66Card[]): number {
  return cards.filter((card) => card === 'wild').length;
}

/** The lay-down with the fewest Wild Cards, if there is any. */
export function findLaydown(
  deck: Logos66Deck,
  needs: readonly Need[],
  hand: readonly Logos66Card[],
  options?: WildOptions,
): PlayedCard[][] | null {
  const wilds = usableWilds(deck, needs, hand, options);
  if (cardsNeeded(needs) > hand.length) return null;
  return layOut(deck, planSearch(deck, needs), hand, wilds);
}

/** As `findLaydown`, for needs and cards that are known to be sound. */
export function layOut(
  deck: Logos66Deck,
  plan: Plan,
  hand: readonly Logos66Card[],
  wilds: number,
): PlayedCard[][] | null {
  return arrange(deck, plan, hand, wilds, wilds)?.map((combination) => combination.cards) ?? null;
}

/** Null when no cards at all could meet a need, such as a run of 28. */
export function nearestLaydown(
  deck: Logos66Deck,
  needs: readonly Need[],
  hand: readonly Logos66Card[],
  options?: WildOptions,
): NearestLaydown | null {
  const wilds = usableWilds(deck, needs, hand, options);
  insist(cardsNeeded(needs) <= deck.cards.length, 'need', 'The needs ask for more cards than the deck holds.');
  const combinations = arrange(deck, planSearch(deck, needs), hand, wilds, Infinity);
  if (!combinations) return null;
  return {
    missing: sum(combinations.map(({ wanted }) => wanted.length)),
    combinations: combinations.map((combination, index) => withEveryLastCard(deck, at(needs, index), combination)),
  };
}

/** The search settles on one run, where a card at either end would do. */
function withEveryLastCard(deck: Logos66Deck, need: Need, { cards, wanted }: PartialCombination): PartialCombination {
  if (wanted.length !== 1) return { cards, wanted };
  return { cards, wanted: [unique(waysToComplete(deck, need, cards.map(bookOf)).flat(2))] };
}

export function cardsNeeded(needs: readonly Need[]): number {
  return sum(needs.map((need) => need.size));
}

function usableWilds(
  deck: Logos66Deck,
  needs: readonly Need[],
  hand: readonly Logos66Card[],
  options?: WildOptions,
): number {
  insistOnNeeds(deck, needs);
  insistOnCards(deck, hand);
  return allowsWilds(options) ? countWilds(hand) : 0;
}

function arrange(
  deck: Logos66Deck,
  plan: Plan,
  hand: readonly Logos66Card[],
  wilds: number,
  maxGaps: number,
): PartialCombination[] | null {
  const matching = fewestGaps(plan, booksHeld(deck, hand), maxGaps);
  if (!matching) return null;
  const bookAt = (place: number): Book => at(deck.books, place).id;
  const combinations = plan.map((): PartialCombination => ({ cards: [], wanted: [] }));
  const owners = plan.flatMap(({ index, size }) => new Array<number>(size).fill(index));
  // Wild Cards go first to the gaps that the fewest books could fill.
  const wildSlots = [...owners.keys()]
    .filter((slot) => matching.filled[slot] === EMPTY)
    .sort((a, b) => at(matching.slots, a).length - at(matching.slots, b).length)
    .slice(0, wilds);
  matching.filled.forEach((book, slot) => {
    const { cards, wanted } = at(combinations, at(owners, slot));
    if (book !== EMPTY) cards.push(bookAt(book));
    else if (wildSlots.includes(slot)) cards.push({ wild: bookAt(at(at(matching.slots, slot), 0)) });
    else wanted.push(at(matching.slots, slot).map(bookAt));
  });
  return combinations;
}
