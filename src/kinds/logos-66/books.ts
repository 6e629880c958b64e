import type { DataPath } from '../../core/problem.js';
import { shortList } from '../../core/wording.js';
import { type CheckedFile, entriesOf, Items, type Reporter } from '../../deck/checked-file.js';
import type { Ids } from '../../deck/ids.js';
import type { BookEntry, DeckFile, DeckFiles } from '../../deck/shapes.js';
import { bookNamesIn, DEFAULT_TRANSLATION } from '../../deck/translation.js';
import { bookName, NEW_TESTAMENT, type NewTestamentBookId } from '../../rules/books.js';
import type { Category, Logos66Book, NamedGroup } from '../../rules/decks.js';
import { parseBook } from '../../rules/references.js';
import { counted } from '../../rules/wording.js';
import { openTranslation } from '../../scripture/index.js';
import { baseLanguage } from '../../scripture/translation.js';

/** For the cards' corners, from Matthew on, by language. In English a book's id serves. */
// biome-ignore format: a table
const ABBREVIATIONS: ReadonlyMap<string, readonly string[]> = new Map([
  ['es', [
    'Mt', 'Mr', 'Lc', 'Jn', 'Hch', 'Ro', '1Co', '2Co', 'Gá', 'Ef', 'Fil', 'Col', '1Ts', '2Ts', '1Ti', '2Ti', 'Tit',
    'Flm', 'Heb', 'Stg', '1Pe', '2Pe', '1Jn', '2Jn', '3Jn', 'Jud', 'Ap',
  ]],
]);

export function readBooks(
  file: CheckedFile<DeckFiles['books']>,
  categories: Ids,
  language: string,
): Items<Logos66Book> {
  const entries = file.draft ?? [];
  const indexes = new Map<NewTestamentBookId, number>();
  let unread = 0;
  for (const [index, entry] of entries.entries()) {
    const id = identify(file, [index, 'book'], entry?.book, language);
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
    file.error([], 'missing-book', `There is no entry for ${shortList(missing)}.`, hint);
  }

  const books = new Items<Logos66Book>(file, 'book');
  for (const id of NEW_TESTAMENT) {
    const index = indexes.get(id);
    if (index === undefined) continue;
    const entry = entries[index] ?? {};
    const { category, chapters: typed } = entry;
    const { name, abbreviation } = namesOf(id, entry, language);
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

/** A named group of deck.yaml, with its books. */
export function withBooks(file: CheckedFile<DeckFile>, group: Category, language: string): NamedGroup {
  const index = file.draft?.groups?.findIndex((entry) => entry?.id === group.id) ?? -1;
  const books: NewTestamentBookId[] = [];
  for (const [place, typed] of entriesOf(file.draft?.groups?.[index]?.books)) {
    const path = ['groups', index, 'books', place];
    const book = identify(file, path, typed, language);
    if (!book) continue;
    const message = `${bookName(book)} is in ${group.name} twice.`;
    if (books.includes(book)) file.error(path, 'duplicate-book', message, 'Delete one.');
    else books.push(book);
  }
  return { ...group, books };
}

/** An entry under the book's usual English name follows the deck into another language, abbreviation and all. */
function namesOf(
  id: NewTestamentBookId,
  entry: Partial<BookEntry>,
  language: string,
): Pick<Logos66Book, 'name' | 'abbreviation'> {
  const local = ABBREVIATIONS.get(baseLanguage(language))?.[NEW_TESTAMENT.indexOf(id)];
  const { name = bookName(id, bookNamesIn(language)), abbreviation = local ?? id } =
    local && entry.name === bookName(id) ? {} : entry;
  return { name, abbreviation };
}

function identify(
  file: Reporter,
  path: DataPath,
  typed: string | undefined,
  language: string,
): NewTestamentBookId | undefined {
  if (typed === undefined) return undefined;
  const parsed = parseBook(typed, bookNamesIn(language));
  const id = NEW_TESTAMENT.find((each) => parsed.ok && each === parsed.value);
  if (!parsed.ok) file.error(path, parsed.code, parsed.message, parsed.hint);
  else if (!id) {
    const message = `${bookName(parsed.value)} is not in the New Testament.`;
    file.error(path, 'unknown-book', message, 'Logos 66 has the books from Matthew to Revelation.');
  }
  return id;
}
