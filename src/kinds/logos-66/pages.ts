import type { Logos66Deck } from '../../rules/decks.js';
import { describeNeed } from '../../rules/logos-66/needs.js';
import { type KindPages, type Page, type PageContext, pageLabels, tagOf, toolPage, UP } from '../../site/page.js';
import { playPage } from '../../site/play.js';
import { symbolClass, toneClass } from '../../site/shared.js';
import { symbolsCss } from '../../site/theme.js';

export async function pagesOf(deck: Logos66Deck, context: PageContext): Promise<KindPages> {
  return {
    pages: [
      await playPage(deck, context),
      objectivesPage(deck, context),
      // The bar has no room for it.
      { ...(await booksPage(deck, context)), tab: undefined },
      toolPage({ script: 'kinds/logos-66/tracker', data: deck, says: ['site.players', 'rules.needs'] }, context),
      toolPage({ script: 'kinds/logos-66/lay-down', data: deck, says: ['rules.needs'] }, context),
    ],
    swatches: [
      ...deck.categories,
      ...deck.groups,
      ...deck.specials,
      ...Object.values(deck.difficulties).map((colour) => ({ colour })),
    ],
  };
}

function objectivesPage(deck: Logos66Deck, { templates, say }: PageContext): Page {
  const sets = [...deck.categories, ...deck.groups];
  const groups = Object.entries(deck.objectives).map(([name, objectives]) => ({
    name,
    objectives: objectives.map(({ id, title, difficulty, needs }) => ({
      id,
      title,
      difficulty,
      tone: toneClass(deck.difficulties[difficulty]),
      needs: needs.map((need) => ({
        text: describeNeed(deck, need, say),
        of: sets.filter(({ id }) => need.kind === 'group' && need.of === id).map(tagOf)[0] ?? null,
      })),
    })),
  }));
  return { ...pageLabels('objectives', say), html: templates.fill('objectives.html', { groups }) };
}

async function booksPage({ books, categories, groups }: Logos66Deck, context: PageContext): Promise<Page> {
  const { templates, say, look, files } = context;
  const rows = books.map((book, index) => ({
    ...book,
    place: index + 1,
    emblem: book.emblem ? symbolClass(book.emblem) : null,
    description: book.description ?? null,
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
  // A style sheet of their own, since the theme is sent with every page.
  const emblems = books.flatMap(({ emblem }) => emblem ?? []);
  const emblemStyles = emblems.length > 0 ? UP + files.asset('emblems.css', await symbolsCss(look, emblems)) : null;
  const html = templates.fill('books.html', { shelves, emblemStyles });
  return { ...pageLabels('books', say, { count: books.length }), html };
}
