import type { Say } from '../../core/messages.js';
import {
  categoryFields,
  categoryList,
  deckFields,
  extend,
  type Fields,
  fieldsOf,
  type PrintedCard,
  type PrintedDeck,
  splitEvenly,
} from '../../deck/template-fields.js';
import type { Logos66Book, Logos66Deck } from '../../rules/decks.js';
import { BOOKS, SPECIALS } from './fields.js';

function bookFields(deck: Logos66Deck, book: Logos66Book, index: number): Fields {
  const longest = Math.max(...deck.books.map(({ chapters }) => chapters));
  const values = {
    place: String(index + 1),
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
  return extend(fieldsOf(BOOKS.fields, book, ['books', index], deck.categories), values, paths);
}

function booksCard(deck: Logos66Deck, books: readonly Fields[], say: Say): PrintedCard {
  const [firstBooks = [], lastBooks = []] = splitEvenly(books, Math.ceil(books.length / 2));
  const groups = deck.groups.map((group, index) => categoryFields(group, ['groups', index], 'group'));
  const fields = { values: { firstBooks, lastBooks, allGroups: groups }, path: [] };
  return { id: 'books', label: say('cards.books'), copies: 6, front: 'first-books', back: 'last-books', fields };
}

export function printLogos66(deck: Logos66Deck, say: Say): PrintedDeck {
  const card = (id: string, label: string, front: string, fields: Fields): PrintedCard => {
    const copies = deck.cards.filter((each) => each === id).length;
    return { id, label, copies, front, back: 'back', fields };
  };
  const books = deck.books.map((book, index) => ({ book, fields: bookFields(deck, book, index) }));
  const bookCards = books.map(({ book, fields }) => {
    const shelf = books.map((other) => extend(other.fields, { current: other.book === book }));
    return card(book.id, book.name, 'book', extend(fields, { shelf }));
  });
  const specials = deck.specials.map((special, index) =>
    card(special.id, special.name, special.id, fieldsOf(SPECIALS.fields, special, ['specials', index])),
  );
  const allBooks = books.map(({ fields }) => fields);
  return {
    fields: deckFields(deck, { categories: categoryList(deck.categories) }),
    cards: [...bookCards, ...specials],
    references: [booksCard(deck, allBooks, say)],
  };
}
