// What a hand lacks, in words that leave out no way of getting there.

import type { Logos66Card, Logos66Deck, Need } from '../../../../rules/decks.js';
import { at, unique } from '../../../../rules/lists.js';
import { type Book, bookOf, countCards, isWild } from '../../../../rules/logos-66/cards.js';
import { type NearestLaydown, nearestLaydown, type PartialCombination } from '../../../../rules/logos-66/laydown.js';
import { waysToComplete } from '../../../../rules/logos-66/ways.js';
import { say, sayList } from '../../../../site/browser/tool.js';

export interface Attempt {
  readonly deck: Logos66Deck;
  readonly needs: readonly Need[];
  readonly hand: readonly Logos66Card[];
  readonly wildsAllowed: boolean;
}

export interface Lack {
  /** Any of them would bring the combination a card nearer. */
  readonly books: readonly Book[];
  readonly words: string;
}

const MOST_NAMED = 5;

/** The books of which the hand does not already hold every copy, in order. */
function stillToBeHad({ deck, hand }: Attempt): Book[] {
  const [copies, held] = [countCards(deck.cards), countCards(hand)];
  return deck.books.map(({ id }) => id).filter((book) => (held.get(book) ?? 0) < (copies.get(book) ?? 0));
}

/** By name or, when they are many, by abbreviation. */
function anyOf(deck: Logos66Deck, wanted: readonly Book[]): string {
  const books = deck.books.filter(({ id }) => wanted.includes(id));
  const names = books.map((book) => (books.length > MOST_NAMED ? book.abbreviation : book.name));
  return sayList(names, 'or');
}

/** A run by its ends, such as Matt–Luke. */
function endsOf(deck: Logos66Deck, run: readonly Book[]): string {
  const names = deck.books.filter(({ id }) => run.includes(id)).map(({ abbreviation }) => abbreviation);
  return say('site.lay-down.run', { first: at(names, 0), last: at(names, names.length - 1) });
}

/** Nothing for a combination that is whole, or that has no book yet to build on. A Wild Card may be named anew. */
export function lackOf(attempt: Attempt, need: Need, { cards, wanted }: PartialCombination): Lack | undefined {
  const { deck } = attempt;
  const own = cards.filter((card) => !isWild(card)).map(bookOf);
  const count = wanted.length;
  if (count === 0 || own.length === 0) return undefined;
  const ways = waysToComplete(deck, need, own).map((way) => unique(way.flat()));
  const fitting = unique(ways.flat());
  const books = stillToBeHad(attempt).filter((book) => fitting.includes(book));
  const category = deck.categories.find(({ id }) =>
    deck.books.every((book) => fitting.includes(book.id) === (book.category === id)),
  );
  const describe = (): string => {
    if (books.length === 0) return say('site.lay-down.onlyWilds', { count });
    if (need.kind === 'run' && count > 1) {
      const runs = ways.map((way) => endsOf(deck, [...own, ...way]));
      return say('site.lay-down.forRuns', { count, runs: sayList(runs, 'or') });
    }
    if (category && books.length > MOST_NAMED)
      return say('site.lay-down.fromCategory', { count, category: category.name });
    return say('site.lay-down.ofBooks', { count, books: anyOf(deck, books) });
  };
  return { books, words: say('site.lay-down.missing', { cards: describe() }) };
}

/** The books that `lacks` do not name, but that would help if the hand were arranged in another way. */
export function otherHelp(attempt: Attempt, { missing }: NearestLaydown, lacks: readonly Lack[]): string | undefined {
  const { deck, needs, hand, wildsAllowed } = attempt;
  const helps = (book: Book): boolean =>
    (nearestLaydown(deck, needs, [...hand, book], { wildsAllowed })?.missing ?? missing) < missing;
  const others = stillToBeHad(attempt).filter(
    (book) => !lacks.some(({ books }) => books.includes(book)) && helps(book),
  );
  return others.length > 0 ? say('site.lay-down.otherwise', { missing, books: anyOf(deck, others) }) : undefined;
}
