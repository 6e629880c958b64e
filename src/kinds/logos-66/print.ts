import { categoriesOf, categoryFields, deckFields, extend, splitEvenly } from '../../deck/printed-cards/common.js';
import type { Fields, PrintedCard, PrintedDeck } from '../../deck/printed-cards/types.js';
import type { Logos66Book, Logos66Deck } from '../../rules/decks.js';

function bookFields(deck: Logos66Deck, book: Logos66Book, index: number, category: Fields): Fields {
  const longest = Math.max(...deck.books.map(({ chapters }) => chapters));
  const values = {
    name: book.name,
    abbreviation: book.abbreviation,
    place: String(index + 1),
    chapters: String(book.chapters),
    oneChapter: book.chapters === 1,
    // A square root, so that a book of one chapter still shows on the shelf.
    length: `${Math.round(15 + 85 * Math.sqrt(book.chapters / longest))}%`,
    previous: deck.books[index - 1]?.abbreviation ?? '',
    next: deck.books[index + 1]?.abbreviation ?? '',
    groups: deck.groups.flatMap((group, at) =>
      group.books.includes(book.id) ? [categoryFields(group, ['groups', at], 'group')] : [],
    ),
  };
  const paths = { previous: ['books', index - 1, 'abbreviation'], next: ['books', index + 1, 'abbreviation'] };
  return extend({ values, path: ['books', index], paths }, {}, category);
}

function booksCard(deck: Logos66Deck, books: readonly Fields[]): PrintedCard {
  const [firstBooks = [], lastBooks = []] = splitEvenly(books, Math.ceil(books.length / 2));
  const groups = deck.groups.map((group, index) => categoryFields(group, ['groups', index], 'group'));
  const fields = { values: { firstBooks, lastBooks, allGroups: groups }, path: [] };
  return { id: 'books', label: 'The books', copies: 6, front: 'first-books', back: 'last-books', fields };
}

export function printLogos66(deck: Logos66Deck): PrintedDeck {
  const categories = categoriesOf(deck.categories);
  const card = (id: string, label: string, front: string, fields: Fields): PrintedCard => {
    const copies = deck.cards.filter((each) => each === id).length;
    return { id, label, copies, front, back: 'back', fields };
  };
  const books = deck.books.flatMap((book, index) => {
    const category = categories.get(book.category);
    // A book of an unknown category has been reported already.
    return category ? [{ book, fields: bookFields(deck, book, index, category) }] : [];
  });
  const bookCards = books.map(({ book, fields }) => {
    const shelf = books.map((other) => extend(other.fields, { current: other.book === book }));
    return card(book.id, book.name, 'book', extend(fields, { shelf }));
  });
  const specials = deck.specials.map(({ id, name, text, colour }, index) =>
    card(id, name, id, { values: { name, text, colour }, path: ['specials', index] }),
  );
  const allBooks = books.map(({ fields }) => fields);
  return {
    fields: deckFields(deck, { categories: [...categories.values()] }),
    cards: [...bookCards, ...specials],
    references: [booksCard(deck, allBooks)],
  };
}
