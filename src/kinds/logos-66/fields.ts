import { CATEGORIES, CATEGORY, COLOUR, NAME } from '../../deck/common-fields.js';
import { type FieldTable, field, type List } from '../../deck/fields.js';
import { NEW_TESTAMENT } from '../../rules/books.js';
import { DIFFICULTIES, SPECIAL_CARDS } from '../../rules/decks.js';
import { LOGOS_66 } from '../../rules/numbers.js';

const BOOK = field('book', 'Book', 'A book of the New Testament, by id or name: Matt, or 1 Corinthians.', {
  required: true,
  schema: { examples: NEW_TESTAMENT },
});
const CHAPTERS = { min: 1, max: 150 };

export const SETTINGS = {
  difficulties: field('record', 'Difficulties', 'The colour that marks each difficulty of objective.', {
    required: true,
    noForm: true,
    fields: {
      easy: { ...COLOUR, label: 'Easy' },
      medium: { ...COLOUR, label: 'Medium' },
      hard: { ...COLOUR, label: 'Hard' },
    },
  }),
} satisfies FieldTable;

export const BOOK_CATEGORIES = { ...CATEGORIES, required: true } satisfies List;

export const GROUPS = {
  name: 'groups',
  noun: 'group',
  label: 'Named groups',
  about: 'Named groups of books, which objectives can ask for.',
  in: 'deck',
  max: 50,
  fixed: true,
  extends: 'categories',
  fields: {
    ...CATEGORIES.fields,
    books: field('list', 'Books', 'Its books, by id or name: [Matt, Mark, Luke].', {
      required: true,
      min: 1,
      max: NEW_TESTAMENT.length,
      of: BOOK,
    }),
  },
} satisfies List;

export const SPECIALS = {
  name: 'specials',
  noun: 'special',
  label: 'Special cards',
  about: 'The three cards that are not books.',
  in: 'deck',
  required: true,
  max: 50,
  fixed: true,
  fields: {
    id: field('choice', 'Card', 'Which card this is.', { required: true, fixed: true, choices: SPECIAL_CARDS }),
    name: NAME,
    text: field('text', 'What it does', "What the card does, as printed. {wild} stands for that card's name.", {
      required: true,
      max: 500,
      help: 'Type {wild} for the name of the Wild Card, so that this follows if it is renamed.',
    }),
    colour: COLOUR,
  },
} satisfies List;

const USUAL = "it is the usual one in the deck's language.";

export const BOOKS = {
  name: 'books',
  noun: 'book',
  label: 'Books',
  about: 'The 27 books of the New Testament.',
  fixed: true,
  fields: {
    book: { ...BOOK, fixed: true },
    name: field('text', 'Name', `The name, as printed. Left out, or given as the usual English name, ${USUAL}`, {
      max: 60,
      synonyms: ['title'],
    }),
    abbreviation: field('text', 'Abbreviation', `The short name in the card's corner. Left out, ${USUAL}`, { max: 12 }),
    category: { ...CATEGORY, required: true },
    chapters: field('number', 'Chapters', 'How many it has. Left out, it is looked up; given, it is checked.', {
      ...CHAPTERS,
      noForm: true,
    }),
    emblem: field('symbol', 'Emblem', "The book's own emblem, such as lion. Left out, the card shows its category's.", {
      isIllustration: true,
      whenLeftOut: 'None: its category’s',
    }),
    description: field('text', 'Description', 'A line that says what the book is about.', { max: 120 }),
  },
} satisfies List;

/** For needs of these kinds, the keys that mean nothing. */
function without(kinds: readonly string[], keys: readonly string[]): object {
  return {
    if: { required: ['kind'], properties: { kind: { enum: kinds } } },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { properties: Object.fromEntries(keys.map((key) => [key, false])) },
  };
}

const NEED = field('record', 'Need', 'One combination to lay down.', {
  fields: {
    kind: field(
      'choice',
      'Kind',
      'run: books in order. group: books of one category or named group. set: copies of one book. chapters: books ' +
        'whose chapter count is in a range.',
      {
        required: true,
        synonyms: ['type'],
        choices: ['run', 'group', 'set', 'chapters'],
        choiceLabels: {
          run: ['Books in order'],
          group: ['Books of a family'],
          set: ['Copies of one book'],
          chapters: ['Books of a length'],
        },
      },
    ),
    size: field('number', 'Cards', 'How many cards.', { required: true, min: 1, max: LOGOS_66.handSize }),
    of: field(
      'link',
      'Family',
      'For a group: the id of a category or named group. Left out, any one category will do.',
      {
        to: 'groups',
      },
    ),
    min: field('number', 'Fewest chapters', 'For chapters: the fewest chapters.', CHAPTERS),
    max: field('number', 'Most chapters', 'For chapters: the most chapters.', CHAPTERS),
  },
  schema: {
    allOf: [
      without(['run', 'set'], ['of', 'min', 'max']),
      without(['group'], ['min', 'max']),
      without(['chapters'], ['of']),
    ],
  },
});

export const OBJECTIVE = {
  title: field('text', 'Title', 'The name, as printed.', { required: true, max: 100, synonyms: ['name'] }),
  difficulty: field('choice', 'Difficulty', 'How hard it is, which sets its colour.', {
    required: true,
    choices: DIFFICULTIES,
  }),
  needs: field('list', 'Needs', 'The combinations to lay down: ten cards at most in all.', {
    required: true,
    min: 1,
    max: LOGOS_66.handSize,
    of: NEED,
  }),
} satisfies FieldTable;

function objectives(name: string): List<typeof OBJECTIVE> {
  const count = LOGOS_66.objectives;
  return {
    name,
    noun: 'objective',
    label: `Objectives ${name}`,
    about: `Objectives ${name}1 to ${name}${count}, in the order of play.`,
    in: 'objectives',
    required: true,
    min: count,
    max: count,
    fixed: true,
    fields: OBJECTIVE,
  };
}

export const OBJECTIVES = { A: objectives('A'), B: objectives('B') };
