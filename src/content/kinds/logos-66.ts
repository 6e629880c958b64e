import { bookName, NEW_TESTAMENT, type NewTestamentBookId } from '../../rules/books.js';
import {
  type Category,
  type Logos66Book,
  type Logos66Card,
  type Logos66Deck,
  type NamedGroup,
  type Need,
  type Objective,
  SPECIAL_CARDS,
  type SpecialCard,
} from '../../rules/decks.js';
import { whyImpossible } from '../../rules/logos-66/needs.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { parseBook } from '../../rules/references.js';
import { openTranslation } from '../../scripture/index.js';
import { readCategories, tidyColour } from '../categories.js';
import { type CheckedFile, entriesOf, Items } from '../checked-file.js';
import { hasErrors } from '../diagnostic.js';
import { Ids } from '../ids.js';
import type { DeckFile, DeckFiles } from '../shapes.js';
import { bookNamesIn, DEFAULT_TRANSLATION } from '../translation.js';
import { counted, listOf, quote } from '../wording.js';
import type { DeckSource, ReadDeck } from './kind.js';

export function readLogos66({ deckFile, head, read }: DeckSource): ReadDeck {
  const categoryIds = new Ids('category', '`categories` in deck.yaml');
  const categories = readCategories(deckFile, 'categories', categoryIds);
  const groupIds = categoryIds.extend('group', '`groups` in deck.yaml');
  const groups = readCategories(deckFile, 'groups', groupIds).map((group) => withBooks(deckFile, group));
  const specials = readSpecials(deckFile);
  const books = readBooks(read('books'), categoryIds, deckFile.draft?.language ?? 'en');
  const { easy, medium, hard } = deckFile.draft?.difficulties ?? {};
  const { copies } = LOGOS_66;
  const cards = [
    ...books.values.flatMap(({ id }) => Array<Logos66Card>(copies.book).fill(id)),
    ...specials.flatMap(({ id }) => Array<Logos66Card>(copies[id]).fill(id)),
  ];
  const difficulties = { easy: tidyColour(easy), medium: tidyColour(medium), hard: tidyColour(hard) };
  const parts = {
    ...head,
    kind: 'logos-66',
    categories,
    groups,
    books: books.values,
    specials,
    cards,
    difficulties,
  } as const;

  const file = read('objectives');
  // What an objective can be made of is known only when the books and groups are right.
  const isJudged = books.values.length === NEW_TESTAMENT.length && !hasErrors(deckFile.diagnostics);
  const judge = isJudged ? { ...parts, objectives: { A: [], B: [] } } : undefined;
  const objectives = { A: readObjectives(file, 'A', groupIds, judge), B: readObjectives(file, 'B', groupIds, judge) };
  const deck: Logos66Deck = { ...parts, objectives };
  return {
    deck,
    locators: {
      books: books.locate,
      cards: ([index]) => {
        const id = cards[Number(index)];
        const book = books.values.findIndex((each) => each.id === id);
        return book >= 0 ? books.locate([book]) : deckFile.locate(['specials']);
      },
      specials: ([index, ...rest]) => {
        const entry = deckFile.draft?.specials?.findIndex((each) => each?.id === specials[Number(index)]?.id);
        return deckFile.locate(['specials', entry ?? -1, ...rest]);
      },
      objectives: ([group, index, ...rest]) => {
        const objective = group === 'A' || group === 'B' ? objectives[group][Number(index)] : undefined;
        return file.locate([group ?? '', Number(objective?.id.slice(1)) - 1, ...rest]);
      },
    },
  };
}

function withBooks(file: CheckedFile<DeckFile>, group: Category): NamedGroup {
  const index = file.draft?.groups?.findIndex((entry) => entry?.id === group.id) ?? -1;
  const books: NewTestamentBookId[] = [];
  for (const [place, book] of entriesOf(file.draft?.groups?.[index]?.books)) {
    const message = `${bookName(book)} is in ${group.name} twice.`;
    if (books.includes(book)) file.error(['groups', index, 'books', place], 'duplicate-book', message, 'Delete one.');
    else books.push(book);
  }
  return { ...group, books };
}

function readSpecials(file: CheckedFile<DeckFile>): SpecialCard[] {
  const ids = new Ids('card', '`specials`');
  const specials: SpecialCard[] = [];
  for (const [index, { id, name, text = '', colour } = {}] of (file.draft?.specials ?? []).entries()) {
    if (!ids.declare(file, ['specials', index, 'id'], id)) continue;
    specials.push({ id, name: name ?? id, text, colour: tidyColour(colour) });
  }
  const missing = SPECIAL_CARDS.filter((wanted) => !specials.some(({ id }) => id === wanted));
  if (missing.length > 0 && file.draft?.specials && !ids.incomplete) {
    const message = `\`specials\` has no ${listOf(missing.map(quote), 'or')}.`;
    file.error(['specials'], 'missing-special', message, 'Add an entry with that `id`, and a name, text and colour.');
  }
  return specials.sort((a, b) => SPECIAL_CARDS.indexOf(a.id) - SPECIAL_CARDS.indexOf(b.id));
}

function readBooks(file: CheckedFile<DeckFiles['books']>, categories: Ids, language: string): Items<Logos66Book> {
  const names = bookNamesIn(language);
  const entries = file.draft ?? [];
  const indexes = new Map<NewTestamentBookId, number>();
  let unread = 0;
  for (const [index, entry] of entries.entries()) {
    const id = entry?.book === undefined ? undefined : identify(file, index, entry.book, language);
    const first = id && indexes.get(id);
    if (!id) unread++;
    else if (first === undefined) indexes.set(id, index);
    else {
      const message = `${bookName(id)} is used twice: it is already on line ${file.locate([first]).line}.`;
      file.error([index, 'book'], 'duplicate-book', message, 'List each book once. The deck holds three copies of it.');
    }
  }
  const missing = NEW_TESTAMENT.filter((id) => !indexes.has(id)).map((id) => bookName(id));
  if (file.draft && missing.length > unread) {
    const hint = `Logos 66 has all ${NEW_TESTAMENT.length} books of the New Testament.`;
    file.error([], 'missing-book', `There is no entry for ${listOf(missing)}.`, hint);
  }

  const books = new Items<Logos66Book>(file, 'book');
  for (const id of NEW_TESTAMENT) {
    const index = indexes.get(id);
    if (index === undefined) continue;
    const { name = bookName(id, names), abbreviation = id, category, chapters: typed } = entries[index] ?? {};
    const chapters = openTranslation(DEFAULT_TRANSLATION).verses(id).at(-1)?.chapter ?? 0;
    if (typed !== undefined && typed !== chapters) {
      const message = `${bookName(id)} has ${counted(chapters, 'chapter')}, not ${typed}.`;
      file.error([index, 'chapters'], 'wrong-chapters', message, `Write ${chapters}, or leave \`chapters\` out.`);
    }
    const twin = books.values.find((other) => other.abbreviation.toLowerCase() === abbreviation.toLowerCase());
    if (twin) {
      const hint = 'Give each book its own, so that a fanned hand tells them apart.';
      file.error([index, 'abbreviation'], 'duplicate-abbreviation', `${twin.name} has this abbreviation too.`, hint);
    }
    if (categories.accept(file, [index, 'category'], category))
      books.add(index, { id, name, abbreviation, category, chapters });
  }
  return books;
}

function identify(
  file: CheckedFile<unknown>,
  index: number,
  typed: string,
  language: string,
): NewTestamentBookId | undefined {
  const parsed = parseBook(typed, bookNamesIn(language));
  const id = NEW_TESTAMENT.find((each) => parsed.ok && each === parsed.value);
  if (!parsed.ok) file.error([index, 'book'], parsed.code, parsed.message, parsed.hint);
  else if (!id) {
    const message = `${bookName(parsed.value)} is not in the New Testament.`;
    file.error([index, 'book'], 'unknown-book', message, 'Logos 66 has the books from Matthew to Revelation.');
  }
  return id;
}

function readObjectives(
  file: CheckedFile<DeckFiles['objectives']>,
  group: 'A' | 'B',
  ids: Ids,
  judge: Logos66Deck | undefined,
): Objective[] {
  return entriesOf(file.draft?.[group]).flatMap(([index, { title, difficulty, needs: typed }]) => {
    const path = [group, index, 'needs'];
    const unknown = entriesOf(typed).filter(
      ([place, need]) => 'of' in need && !ids.accept(file, [...path, place, 'of'], need.of),
    );
    if (!typed || unknown.length > 0 || file.isFaulty(path)) return [];
    const needs = typed as Need[];
    const id = `${group}${index + 1}`;
    const why = judge && whyImpossible(judge, needs);
    if (why) {
      const hint = 'Ask for fewer cards, or for cards that more books can supply.';
      file.error(
        path,
        'impossible-objective',
        `Objective ${id} is impossible: it can never be laid down. ${why}`,
        hint,
      );
    }
    return title && difficulty && !why ? [{ id, title, difficulty, needs }] : [];
  });
}
