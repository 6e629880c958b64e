import { shortestFirst } from '../../rulebook/examples.js';
import { type BookNames, bookName } from '../../rules/books.js';
import type { BibleCard, BibleCardsDeck } from '../../rules/decks.js';
import { formatReference, fromOsis } from '../../rules/passage.js';
import { type HandId, handId } from '../../rules/promise-hands/hands.js';
import { promiseHands } from '../../rules/promise-hands/index.js';

/** A card by its place: the rank of its category, from 0 for the highest, and its number. */
type CardPlace = readonly [category: number, number: number];
type Places = readonly CardPlace[];

const [PROMISE, FAITH, LOVE, MERCY] = [0, 1, 2, 3];
const inOne = (category: number, ...numbers: number[]): Places => numbers.map((number) => [category, number]);

// Each pattern makes its point by its shape alone. The winner is stated here, and the rules are asked later.
// biome-ignore format: a table
const BOOKS: Readonly<Record<string, readonly [winner: number, Places]>> = {
  onePromise: [1, [[FAITH, 14], [PROMISE, 2], [LOVE, 9], [MERCY, 12]]],
  twoPromises: [3, [[PROMISE, 5], [LOVE, 13], [MERCY, 3], [PROMISE, 11]]],
  highNumber: [2, [[FAITH, 10], [LOVE, 4], [MERCY, 13], [FAITH, 7]]],
  sameNumber: [2, [[MERCY, 11], [FAITH, 6], [LOVE, 11], [LOVE, 2]]],
};

// biome-ignore format: a table
const SHOWDOWNS: Readonly<Record<string, readonly [HandId, winner: Places, loser: Places]>> = {
  harmony: ['harmony', inOne(FAITH, 1, 2, 4, 7, 9), inOne(LOVE, 3, 6, 8, 10, 12)],
  lineage: [
    'lineage',
    [[LOVE, 6], [MERCY, 7], [FAITH, 8], [LOVE, 9], [MERCY, 10]],
    [[FAITH, 3], [PROMISE, 4], [LOVE, 5], [FAITH, 6], [PROMISE, 7]],
  ],
  twoPromises: [
    'twoPromises',
    [[PROMISE, 12], [PROMISE, 1], [FAITH, 3], [LOVE, 7], [MERCY, 2]],
    [[PROMISE, 10], [PROMISE, 9], [FAITH, 12], [LOVE, 11], [MERCY, 5]],
  ],
  threePromises: [
    'threePromises',
    [...inOne(PROMISE, 8, 5, 3), ...inOne(FAITH, 6, 2)],
    [...inOne(PROMISE, 14, 11, 7), ...inOne(MERCY, 12, 9)],
  ],
};

const SHIFTS = [0, 1, 2, 3, 4, -1, -2];

function mapValues<T, U>(record: Readonly<Record<string, T>>, change: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Cards of this deck for each worked example, or null where it has none that would do. */
export function findExamples(deck: BibleCardsDeck, cards: readonly BibleCard[], names?: BookNames): object {
  const { evaluate } = promiseHands(deck);
  const cardsAt = (places: Places, shift: number): BibleCard[] | undefined => {
    const found = places.flatMap(([rank, number]) =>
      cards.filter((card) => card.category === deck.categories[rank]?.id && card.number === number + shift),
    );
    return found.length === places.length ? found : undefined;
  };
  const search = <T>(attempt: (shift: number) => T | undefined): T | null =>
    SHIFTS.reduce<T | undefined>((found, shift) => found ?? attempt(shift), undefined) ?? null;

  const books = mapValues(BOOKS, ([winner, places]) =>
    search((shift) => {
      const book = cardsAt(places, shift);
      return book && { cards: book, winner: book[winner] };
    }),
  );
  const showdowns = mapValues(SHOWDOWNS, ([kind, ...sides]) =>
    search((shift) => {
      const hands = sides.map((places) => cardsAt(places, shift));
      // Red letters can turn a pattern into a higher hand.
      const fit = hands.every((hand) => hand && handId(evaluate(hand.map(({ id }) => id)).rank) === kind);
      return fit ? { winner: hands[0], loser: hands[1] } : undefined;
    }),
  );
  const short = shortestFirst(cards);
  return {
    categories: deck.categories.flatMap(({ id }) => short.find(({ category }) => category === id) ?? []),
    question: findQuestion(short, names),
    books: Object.values(books).includes(null) ? null : books,
    showdowns,
  };
}

function findQuestion(cards: readonly BibleCard[], names?: BookNames): object | null {
  const card = cards.find(({ redLetter, cut }) => redLetter && !cut.start && !cut.end) ?? cards[0];
  if (!card) return null;
  const { book, start } = fromOsis(card.osis);
  return {
    card,
    otherBook: bookName(card.book === 'Luke' ? 'Mark' : 'Luke', names),
    firstVerse: formatReference({ book, start, end: start }, names),
  };
}
