// The translations that ship with versedeck, and what people call them.

import { readFileSync } from 'node:fs';
import { memoize } from '../core/memoize.js';
import { bundledPath } from '../core/paths.js';
import { type BookId, ENGLISH } from '../rules/books.js';
import type { VerseSpan } from '../rules/decks.js';
import type { Passage, Position } from '../rules/references.js';
import { closest } from '../rules/suggest.js';
import type { Mark } from './marks.js';
import { numberingTable } from './numbering/table.js';
import { SPANISH } from './spanish.js';
import { storedMarks, storedSpans, storedText } from './stored.js';
import type { StoredVerse, Translation } from './translation.js';
import { plain } from './words.js';

/** Reads its words only when asked: a deck uses few of a book's verses. */
class VerseLine implements StoredVerse {
  constructor(
    readonly chapter: number,
    readonly verse: number,
    private readonly marked: string,
  ) {}

  get text(): string {
    return storedText(this.marked);
  }

  get spans(): VerseSpan[] {
    return storedSpans(this.marked);
  }

  get marks(): Mark[] | undefined {
    return storedMarks(this.marked);
  }
}

/** The file of one book: a verse a line, in order. To read only the passage wanted saves a deck 50 ms and 20 MiB. */
class BookFile {
  readonly #bytes: Buffer;
  #all: StoredVerse[] | undefined;
  /** Lists tend to be in order, so a search starts here. */
  #lastFound = 0;

  constructor(file: string) {
    this.#bytes = readFileSync(file);
  }

  verses(wanted?: Passage): StoredVerse[] {
    const start = wanted ? this.#lineOf(wanted.start) : -1;
    const last = wanted && wanted.end !== wanted.start ? this.#lineOf(wanted.end) : start;
    const end = start >= 0 && last >= start ? this.#bytes.indexOf(10, last + 1) : -1;
    if (end >= 0) return versesIn(this.#bytes.toString('utf8', start, end));
    this.#all ??= versesIn(this.#bytes.toString());
    return this.#all;
  }

  /** Where the line feed before a verse lies, or -1. The first verse has none. */
  #lineOf({ chapter, verse }: Position): number {
    if (chapter === 1 && verse === 1) return 0;
    const label = `\n${chapter}:${verse} `;
    const onward = this.#bytes.indexOf(label, this.#lastFound, 'latin1');
    const found = onward >= 0 ? onward : this.#bytes.indexOf(label, 0, 'latin1');
    this.#lastFound = Math.max(0, found);
    return found;
  }
}

function versesIn(text: string): StoredVerse[] {
  return (text.match(/\d+:\d+ [^\r\n]*/g) ?? []).map((line) => {
    const [colon, space] = [line.indexOf(':'), line.indexOf(' ')];
    return new VerseLine(Number(line.slice(0, colon)), Number(line.slice(colon + 1, space)), line.slice(space + 1));
  });
}

function bundle(about: Omit<Translation, 'verses' | 'links' | 'isIrregular'>): Translation {
  const fileOf = memoize((book: BookId) => new BookFile(bundledPath('translations', about.id, `${book}.txt`)));
  return {
    ...about,
    verses: (book, wanted) => fileOf(book).verses(wanted),
    links: (book) => (about.id === 'kjv' ? [] : (numberingTable(`${about.id}/numbering.txt`).get(book)?.links ?? [])),
    isIrregular: () => false,
  };
}

const BUNDLED: readonly Translation[] = [
  bundle({
    id: 'kjv',
    name: 'King James Version',
    language: 'en',
    notice: 'Scripture is from the King James Version, which is in the public domain outside the United Kingdom.',
    hasRedLetters: true,
    aliases: ['AV', 'KJB', 'KJ', 'King James', 'Authorised Version', 'Authorized Version'],
    nicknames: [],
    bookNames: ENGLISH,
  }),
  bundle({
    id: 'bsb',
    name: 'Berean Standard Bible',
    language: 'en',
    notice: 'Scripture is from the Berean Standard Bible (BSB), which has been dedicated to the public domain.',
    hasRedLetters: true,
    aliases: [],
    nicknames: ['Berean', 'Berean Study Bible'],
    bookNames: ENGLISH,
  }),
  bundle({
    id: 'web',
    name: 'World English Bible',
    language: 'en',
    notice: 'Scripture is from the World English Bible (public domain). Its name is a trademark of eBible.org.',
    hasRedLetters: true,
    aliases: [],
    nicknames: [],
    bookNames: ENGLISH,
  }),
  bundle({
    id: 'rv1909',
    name: 'Reina-Valera 1909',
    language: 'es',
    notice: 'Texto bíblico de la Reina-Valera 1909, de dominio público.',
    hasRedLetters: false,
    aliases: ['RV09', 'RVR1909', 'RVR09', 'Reina-Valera Antigua'],
    nicknames: ['RV', 'RVA', 'Reina-Valera'],
    bookNames: SPANISH,
  }),
];

/** The translations that ship with versedeck. A book is read from disk when it is first used. */
export function bundledTranslations(): readonly Translation[] {
  return BUNDLED;
}

export function isBundled(id: string | undefined): boolean {
  return BUNDLED.some((each) => each.id === id);
}

/** The bundled translation with this id, in any letter case. Throws when there is none. */
export function openTranslation(id: string): Translation {
  const translation = BUNDLED.find((each) => each.id === id.toLowerCase());
  if (translation) return translation;
  throw new RangeError(`"${id}" is not a bundled translation: use ${BUNDLED.map((each) => each.id).join(', ')}`);
}

type Names = Pick<Translation, 'id' | 'name' | 'aliases' | 'nicknames'>;

/** Words that can come and go without the translation being another. */
const FILLERS = /^(?:the|holy|bible|version|translation|text|edition|of|1611|1769|la|de|santa|biblia|edicion)$/;

/** Real translations whose names are a slip or two from a bundled one's. */
const NEIGHBOURS = `nkjv akjv mkjv rkjv ukjv nkj kj3 kja kjf krv knv aeb ceb geb leb meb neb oeb reb seb teb
  wmb asv arv`.split(/\s+/);

/** What a revision adds to the name of a bundled translation. */
const REVISED = /^(?:new|modern|american|updated|revised|literal|easy|simplified|british|messianic|21|21st)$/;
const REVISED_IN_SPANISH = /^(?:\w+lizada|revisada|contemporanea|gomez)$/;
const OTHER_YEAR = /^(?:1569|1602|1858|186[25]|(?:19)?(?:60|77|89|95)|20\d\d)$/;

let byKey: ReadonlyMap<string, Translation> | undefined;
let byNearKey: ReadonlyMap<string, Translation> | undefined;

/** Whether a reference's tag, such as `KJV`, names this translation. */
export function isCalled(translation: Names, tag: string): boolean {
  return [...keysOf(translation), ...translation.nicknames.map(keyOf)].includes(keyOf(tag));
}

/** The bundled translation that a name can only mean: `KJV`, `The King James Bible`, `King James Version (KJV)`. */
export function findBundled(name: string): Translation | undefined {
  byKey ??= indexBy(spellingsOf);
  return byKey.get(keyOf(name));
}

/** The bundled translation whose name this may be: mistyped, cut short, or with more words round it. */
export function nearBundled(name: string): Translation | undefined {
  const words = wordsIn(name);
  const key = keyOf(name);
  const isRevision = words.some((word) => [REVISED, REVISED_IN_SPANISH, OTHER_YEAR].some((sign) => sign.test(word)));
  if (isRevision || NEIGHBOURS.includes(key)) return undefined;
  // Any two or three letters are near "AV" or "KJB", and the initials of many a Standard or Study Bible are near "BSB".
  byNearKey ??= indexBy((each) =>
    [...spellingsOf(each), ...each.nicknames.map(keyOf)].filter((known) => known === each.id || known.length > 3),
  );
  const runs = words.flatMap((_, from) => [1, 2, 3].map((length) => words.slice(from, from + length).join('')));
  const mistypable = [...byNearKey.keys()].filter((known) => known !== 'bsb');
  const near = runs.find((run) => byNearKey?.has(run)) ?? closest(key, ['newkingjames', ...mistypable]);
  return byNearKey.get(near ?? '') ?? BUNDLED.find(({ nicknames }) => nicknames.map(keyOf).includes(key));
}

function indexBy(keys: (translation: Translation) => string[]): ReadonlyMap<string, Translation> {
  return new Map(BUNDLED.flatMap((each) => keys(each).map((key) => [key, each])));
}

function wordsIn(name: string): string[] {
  return name
    .normalize('NFKC')
    .split(/[\s()[\],_/-]+|(?<=\p{L})(?=\d)|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u)
    .map(plain);
}

function keyOf(name: string): string {
  const words = wordsIn(name);
  return words.filter((word) => !FILLERS.test(word)).join('') || words.join('');
}

function keysOf({ id, name, aliases }: Names): string[] {
  return [id, name, ...aliases].map(keyOf);
}

/** Each name alone, and each beside another. */
function spellingsOf(translation: Names): string[] {
  const keys = [...keysOf(translation), plain(translation.name)];
  return keys.flatMap((key) => [key, ...keys.filter((other) => other !== key).map((other) => key + other)]);
}
