import type { Diagnostic } from '../../core/problem.js';
import { BOOK_IDS, type BookId, type BookNames, bookName, ENGLISH } from '../../rules/books.js';
import { at } from '../../rules/lists.js';
import { keyOf } from '../../rules/name-matching.js';
import { parseBook } from '../../rules/references.js';
import { baseLanguage } from '../../rules/wording.js';
import { bookNamesIn } from '../book-names.js';
import { numberingOf } from '../numbering/schemes.js';
import type { StoredVerse, Translation } from '../translation.js';
import { Shelf, type ShelvedBook, type UsfmFile } from './shelf.js';

export { BOOK_CODES } from './codes.js';
export type { UsfmFile } from './shelf.js';

/** What USFM files do not say of their translation. */
export interface AboutTranslation {
  readonly id: string;
  readonly name?: string;
  readonly language?: string;
  readonly notice?: string;
}

/**
 * A user's own translation, and a warning for each fault in its files. The verses that a fault leaves in doubt have a
 * `flaw`. The files are read one at a time and not kept: an aligned Bible is twenty times the size of its words.
 */
export function translationFromUsfm(
  files: Iterable<UsfmFile>,
  { id, name = id, language = 'en', notice = '' }: AboutTranslation,
): { translation: Translation; problems: Diagnostic[] } {
  const shelf = new Shelf(baseLanguage(language), bookNamesIn(language));
  for (const file of files) shelf.add(file);
  const { books, problems } = shelf.finish();
  const bookNames = namesOf(books, language);
  const verses = (book: BookId): readonly StoredVerse[] => books.get(book)?.verses ?? [];
  const hasRedLetters = BOOK_IDS.some((book) => verses(book).some(({ spans }) => spans.some(({ red }) => red)));
  const names = { id, name, aliases: [], nicknames: [] };
  const translation = { ...names, language, notice, hasRedLetters, bookNames, verses, ...numberingOf(verses) };
  return { translation, problems };
}

/** Some Bibles have only full titles, such as "The First Epistle of Paul the Apostle to…", which no card has room for. */
const LONGEST_NAME = 36;

/** The files' own names for their books, over those of the language. */
function namesOf(books: ReadonlyMap<BookId, ShelvedBook>, language: string): BookNames {
  const base = bookNamesIn(language);
  const isBundled = ['en', 'es'].includes(baseLanguage(language));
  const isLayered = base !== ENGLISH && !isBundled;
  const given = BOOK_IDS.map((id) =>
    ['toc2', 'h', 'h1', 'toc1', 'toc3'].flatMap((marker) => books.get(id)?.headers.get(marker) || []),
  );
  const printed = given.map(([first]) => first);
  const areTitles = printed.some((name = '') => name.replace(/\p{M}/gu, '').length > LONGEST_NAME);
  const entries = BOOK_IDS.map((id, index) => {
    // An abbreviation of 1 John may be the Gospel's very name, which must read back as it is printed.
    const own = at(given, index).filter((name, place) => place === 0 || !printed.includes(name));
    const [first] = own;
    const isUnfit = first && (areTitles || isLeftInEnglish(first, id, base));
    if (isLayered) return (isUnfit ? [bookName(id, base), ...own] : own).join('|');
    const usual = base.books[index] ?? id;
    const parsed = isBundled && first ? parseBook(first, base) : undefined;
    // "GENESIS" and "St. John" are printed as the bundled Bibles print them.
    return (parsed?.ok && parsed.value === id ? [usual, ...own] : [...own, usual]).join('|');
  });
  const names = { ...base, books: entries, ...(isLayered && { customary: base.books }) };
  const psalms = bookName('Ps', names);
  const psalm = books.get('Ps')?.headers.get('cl') || (psalms === bookName('Ps', base) ? base.psalm : psalms);
  const place = BOOK_IDS.indexOf('Ps');
  entries[place] = `${entries[place] || psalms}|${psalm}`;
  return { ...names, psalm };
}

/** Programs that convert a Bible often head each book with its English name, whatever the language. */
function isLeftInEnglish(name: string, id: BookId, language: BookNames): boolean {
  const isIn = ({ books }: BookNames): boolean =>
    (books[BOOK_IDS.indexOf(id)] ?? '').split('|').some((each) => keyOf(each, ENGLISH) === keyOf(name, ENGLISH));
  return isIn(ENGLISH) && !isIn(language);
}
