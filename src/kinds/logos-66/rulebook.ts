import type { CardsById } from '../../rulebook/helpers/cards.js';
import type { KindSupport } from '../../rulebook/kind.js';
import type { Logos66Book, Logos66Card, Logos66Deck, Objective } from '../../rules/decks.js';
import { logos66 } from '../../rules/logos-66/index.js';
import { cardsNeeded } from '../../rules/logos-66/laydown.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { capitalised } from '../../rules/wording.js';
import { logos66Helpers } from './helpers.js';

export function logos66Support(deck: Logos66Deck, printed: CardsById): KindSupport {
  const { describeNeed } = logos66(deck);
  const copiesOf = (id: Logos66Card): number => deck.cards.filter((card) => card === id).length;
  const specials = deck.specials.map((special) => ({ ...special, copies: copiesOf(special.id) }));
  const special = (id: Logos66Card): object | null => specials.find((card) => card.id === id) ?? null;
  const step = (objective: Objective): object => ({
    ...objective,
    difficulty: { name: capitalised(objective.difficulty), colour: deck.difficulties[objective.difficulty] },
    asks: objective.needs.map(describeNeed),
    size: cardsNeeded(objective.needs),
  });
  const data = {
    rules: LOGOS_66,
    books: deck.books.map((book) => ({
      ...book,
      category: deck.categories.find(({ id }) => id === book.category) ?? null,
      groups: deck.groups.filter(({ books }) => books.includes(book.id)),
    })),
    categories: deck.categories.map((category) => ({
      ...category,
      extent: extent(deck, (book) => book.category === category.id),
    })),
    groups: deck.groups.map((group) => ({ ...group, extent: extent(deck, ({ id }) => group.books.includes(id)) })),
    bookCardCount: deck.books.reduce((sum, { id }) => sum + copiesOf(id), 0),
    specials,
    wild: special('wild'),
    solaScriptura: special('sola-scriptura'),
    persecution: special('persecution'),
    objectives: Object.entries(deck.objectives).map(([name, objectives]) => ({ name, steps: objectives.map(step) })),
    examples: findExamples(deck),
  };
  return { data, helpers: logos66Helpers(deck, printed) };
}

/** "Romans to Philemon" for a long unbroken stretch; otherwise every name. */
function extent({ books }: Logos66Deck, belongs: (book: Logos66Book) => boolean): string {
  const names = books.filter(belongs).map(({ name }) => name.replaceAll(' ', '\u00a0'));
  const isUnbroken = books.findLastIndex(belongs) - books.findIndex(belongs) === names.length - 1;
  return isUnbroken && names.length > 5 ? `${names[0]} to ${names.at(-1)} (${names.length} books)` : names.join(', ');
}

function findExamples(deck: Logos66Deck): object {
  const families = deck.categories.map(({ id }) => deck.books.filter(({ category }) => category === id));
  const [first, second, third] = families.toSorted((a, b) => b.length - a.length)[0]?.slice(-3) ?? [];
  const shortest = deck.books.toSorted((a, b) => a.chapters - b.chapters);
  const short = [1, 6, 7].flatMap((place) => shortest[place] ?? []);
  return {
    book: deck.books.find(({ id }) => deck.groups.some(({ books }) => books.includes(id))) ?? deck.books[0],
    group: first && third ? { of: first.category, cards: [third, first, second, first] } : null,
    chapters: { cards: short, max: Math.max(...short.map(({ chapters }) => chapters)) },
    laydown: findLaydown(deck),
  };
}

/** The first objective, from a hand of as few copies of each book as will do: that shows the most variety. */
function findLaydown(deck: Logos66Deck): object | null {
  const [objective] = deck.objectives.A;
  if (!objective) return null;
  const books = deck.books.map(({ id }) => id);
  const hands = [books, [...books, ...books.slice(3, 4)], [...books, ...books], deck.cards];
  for (const hand of hands) {
    const combinations = logos66(deck).findLaydown(objective, hand);
    if (combinations) return { objective, combinations };
  }
  return null;
}
