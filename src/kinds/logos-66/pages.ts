import type { Logos66Deck } from '../../rules/decks.js';
import { logos66 } from '../../rules/index.js';
import { type KindPages, type Page, tagOf, toolPage, type Workshop } from '../../site/pages/page.js';
import { toneClass } from '../../site/shared.js';

const TRACKER = { name: 'tracker', title: 'Tracker', tab: 'Tracker', blurb: 'Each player’s objective and points.' };
const LAY_DOWN = {
  name: 'lay-down',
  title: 'Can I lay this down?',
  tab: 'Lay down',
  blurb: 'Tap your cards, and see.',
};

export function logos66Pages(deck: Logos66Deck, workshop: Workshop): KindPages {
  return {
    pages: [
      objectivesPage(deck, workshop),
      booksPage(deck, workshop),
      toolPage(TRACKER, deck, workshop),
      toolPage(LAY_DOWN, deck, workshop),
    ],
    marks: [
      ...deck.categories,
      ...deck.groups,
      ...deck.specials,
      ...Object.values(deck.difficulties).map((colour) => ({ colour })),
    ],
  };
}

function objectivesPage(deck: Logos66Deck, { templates }: Workshop): Page {
  const { describeNeed } = logos66(deck);
  const sets = [...deck.categories, ...deck.groups];
  const groups = Object.entries(deck.objectives).map(([name, objectives]) => ({
    name,
    objectives: objectives.map(({ id, title, difficulty, needs }) => ({
      id,
      title,
      difficulty,
      tone: toneClass(deck.difficulties[difficulty]),
      needs: needs.map((need) => ({
        text: describeNeed(need),
        of: sets.filter(({ id }) => need.kind === 'group' && need.of === id).map(tagOf)[0] ?? null,
      })),
    })),
  }));
  const html = templates.fill('objectives.html', { groups });
  return { name: 'objectives', title: 'Objectives', tab: 'Objectives', blurb: 'A and B, with their difficulty.', html };
}

function booksPage({ books, categories, groups }: Logos66Deck, { templates }: Workshop): Page {
  const rows = books.map((book, index) => ({
    ...book,
    place: index + 1,
    abbreviation: book.abbreviation === book.name ? null : book.abbreviation,
    groups: groups.filter((group) => group.books.includes(book.id)).map(tagOf),
  }));
  // The books stay in order, so a category whose books lie apart has several shelves.
  const starts = [...books.keys()].filter((index) => books[index]?.category !== books[index - 1]?.category);
  const shelves = starts.flatMap((start, shelf) =>
    categories
      .filter(({ id }) => id === books[start]?.category)
      .map((category) => ({ ...tagOf(category), books: rows.slice(start, starts[shelf + 1]) })),
  );
  const html = templates.fill('books.html', { shelves });
  const blurb = 'Order, category and chapters.';
  return { name: 'books', title: `The ${books.length} Books`, tab: 'Books', blurb, html };
}
