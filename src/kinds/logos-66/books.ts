import { shortList } from '../../core/wording.js';
import type { Entries } from '../../deck/entries.js';
import type { Typed } from '../../deck/fields.js';
import type { Place } from '../../deck/place.js';
import { DEFAULT_TRANSLATION } from '../../deck/translation.js';
import { bookName, ENGLISH, NEW_TESTAMENT, type NewTestamentBookId } from '../../rules/books.js';
import type { Logos66Book } from '../../rules/decks.js';
import { ambiguous, meaningsOf } from '../../rules/parse-book.js';
import { counted, listed } from '../../rules/wording.js';
import { bookNamesIn, cornersIn } from '../../scripture/book-names.js';
import { openTranslation } from '../../scripture/bundled.js';
import type { BOOKS } from './fields.js';

/** In the Bible's order, whatever that of the file. */
export function readBooks(entries: Entries<typeof BOOKS.fields>, language: string): Logos66Book[] {
  const byId = new Map<NewTestamentBookId, (typeof entries.all)[number]>();
  let unread = 0;
  for (const entry of entries.all) {
    const id = identify(entry.at('book'), language);
    const first = id && byId.get(id);
    if (!id) unread++;
    else if (!first) byId.set(id, entry);
    else {
      const message = `${bookName(id)} is used twice: it is already on line ${first.locate().line}.`;
      entry.at('book').error('duplicate-book', message, 'List each book once. The deck holds three copies of it.');
    }
  }
  const missing = NEW_TESTAMENT.filter((id) => !byId.has(id)).map((id) => bookName(id));
  if (entries.value && missing.length > unread) {
    const hint = `Logos 66 has all ${NEW_TESTAMENT.length} books of the New Testament.`;
    entries.error('missing-book', `There is no entry for ${shortList(missing)}.`, hint, { books: missing.join() });
  }

  const books: Logos66Book[] = [];
  for (const id of NEW_TESTAMENT) {
    const entry = byId.get(id);
    if (!entry) continue;
    const { book, name, abbreviation, category, chapters: typed, ...others } = entry.sound;
    const names = namesOf(id, { name, abbreviation }, language);
    const chapters = openTranslation(DEFAULT_TRANSLATION).verses(id).at(-1)?.chapter ?? 0;
    if (typed !== undefined && typed !== chapters) {
      const message = `${bookName(id)} has ${counted(chapters, 'chapter')}, not ${typed}.`;
      entry.at('chapters').error('wrong-chapters', message, `Write ${chapters}, or leave \`chapters\` out.`);
    }
    const twin = books.find((other) => other.abbreviation.toLowerCase() === names.abbreviation.toLowerCase());
    if (twin) {
      const hint = 'Give each book its own, so that a fanned hand tells them apart.';
      entry.at('abbreviation').error('duplicate-abbreviation', `${twin.name} has this abbreviation too.`, hint);
    }
    if (category) books.push(entry.gives({ id, ...names, category, chapters, ...others }));
  }
  return books;
}

export function readGroupBooks(
  typed: Place<readonly (string | undefined)[]>,
  group: string,
  language: string,
): NewTestamentBookId[] {
  const books: NewTestamentBookId[] = [];
  for (const place of typed.items()) {
    const book = identify(place, language);
    if (!book) continue;
    if (!books.includes(book)) books.push(book);
    else place.error('duplicate-book', `${bookName(book)} is in ${group} twice.`, 'Delete one.', { book });
  }
  return books;
}

/** An entry under the book's usual English name follows the deck into another language, abbreviation and all. */
function namesOf(
  id: NewTestamentBookId,
  entry: Typed<typeof BOOKS.fields>,
  language: string,
): Pick<Logos66Book, 'name' | 'abbreviation'> {
  const names = bookNamesIn(language);
  const { name = bookName(id, names), abbreviation = cornersIn(language)[NEW_TESTAMENT.indexOf(id)] ?? id } =
    names !== ENGLISH && entry.name === bookName(id) ? {} : entry;
  return { name, abbreviation };
}

function identify(typed: Place<string>, language: string): NewTestamentBookId | undefined {
  if (typed.value === undefined) return undefined;
  const names = bookNamesIn(language);
  const meanings = meaningsOf(typed.value, names);
  if (!meanings.ok) return typed.refuse(meanings);
  // In Portuguese "Jn" is Jonah too, who has no card.
  const books = meanings.value.map(({ book }) => book);
  const ids = NEW_TESTAMENT.filter((id) => books.includes(id));
  if (ids.length > 1) return typed.refuse(ambiguous(typed.value, ids, names));
  const message = `${listed(
    books.map((book) => bookName(book)),
    'or',
  )} is not in the New Testament.`;
  return ids[0] ?? typed.error('unknown-book', message, 'Logos 66 has the books from Matthew to Revelation.');
}
