// A Bible Card is one of 66 places, each with a book of its own.
import { refusal } from '../../core/error.js';
import { VERSE } from '../../deck/common-fields.js';
import { changeCard } from '../../deck/edit/cards.js';
import type { Draft } from '../../deck/edit/draft.js';
import { findNamed } from '../../deck/edit/names.js';
import { changesTo, type KindEdits } from '../../deck/edit/rule.js';
import type { Mapping } from '../../deck/yaml/values.js';
import { bookName } from '../../rules/books.js';
import { parseBook } from '../../rules/references.js';
import { BIBLE_CARDS, RANKED_CATEGORIES } from './fields.js';

/** The card of this reference's book takes it as its verse. */
export type BibleCardsEdit = { readonly type: 'replace-verse'; readonly ref: string; readonly text?: string | null };

export const edits: KindEdits = {
  inForms: {
    'duplicate-book': ({ book = 'That book' }) => ({
      message: `${book} has a card already.`,
      hint: 'Each book has one card, so choose a verse from another book.',
    }),
    'duplicate-number': ({ place }) => ({ message: `Another card is ${place} already.` }),
    'numbering-gap': () => ({ hint: 'Add a verse, and give it this category and a number that is free.' }),
  },
  rules: {
    'replace-verse': {
      subject: 'one card for each book',
      takes: { ref: VERSE.ref, ...changesTo({ text: VERSE.text }) },
      apply: replaceVerse,
    },
  },
  fillIn: takeFreeNumber,
  orderOf: (draft, { category, number }) =>
    draft.entries(RANKED_CATEGORIES).findIndex(({ id }) => id === category) * 1000 + Number(number),
  placeFields: ['category', 'number'],
  naming: { find: findByPlaceOrBook, hint: 'Name it by its reference, its book, or its category and number.' },
  isRival: (card, { book }) => card.book === book,
};

function replaceVerse(draft: Draft, { ref, text }: BibleCardsEdit): void {
  const parsed = draft.references.parse(ref);
  if (!parsed.ok) throw refusal(parsed);
  changeCard(draft, { card: bookName(parsed.value.book), ref, text });
}

function takeFreeNumber(draft: Draft, { ref, category }: Mapping): Mapping {
  const cards = draft.entries(BIBLE_CARDS);
  const book = draft.references.passageOf(ref)?.book;
  const holder = book && cards.find((card) => draft.references.passageOf(card.ref)?.book === book);
  if (book && holder) {
    const message = `${bookName(book)} already has a card: ${holder.ref}. Bible Cards has one from each book.`;
    throw refusal({ code: 'duplicate-book', message, hint: 'To give that card this verse instead, use --replace.' });
  }
  const taken = new Set(cards.filter((card) => card.category === category).map((card) => card.number));
  let number = 1;
  while (taken.has(number)) number++;
  return { number };
}

function findByPlaceOrBook(draft: Draft, typed: string): Mapping | undefined {
  const { references } = draft;
  const [, name = '', place] = /^(.{1,80}?)[ -]?(\d+)$/.exec(typed) ?? [];
  const id = findNamed(draft.entries(RANKED_CATEGORIES), name)?.id;
  const book = parseBook(typed, references.bible?.bookNames);
  const cards = draft.entries(BIBLE_CARDS);
  return (
    cards.findLast(({ category, number }) => id !== undefined && category === id && number === Number(place)) ??
    cards.findLast(({ ref }) => book.ok && references.passageOf(ref)?.book === book.value)
  );
}
