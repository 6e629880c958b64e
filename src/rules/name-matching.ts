// Which books a typed name fits, in one language.
import { BOOK_IDS, type BookId, type BookNames } from './books.js';

type Grammar = Pick<BookNames, 'ordinals' | 'fillers'>;

export interface Matches {
  readonly ids: readonly BookId[];
  /** Whether it is a whole name or a customary abbreviation, and not just a beginning. */
  readonly isExact: boolean;
}

interface Entry {
  readonly id: BookId;
  readonly key: string;
  readonly spelling: string;
}

/** Forms of one letter, and letters that a keyboard may lack. */
const PLAIN_LETTERS = new Map(
  ['ςσ', 'ıi', 'đd', 'ðd', 'łl', 'øo', 'ٱا', 'ىي', 'یي', 'ةه'].map((pair) => [pair[0], pair[1]]),
);
const OTHER_FORMS = new RegExp(`[${[...PLAIN_LETTERS.keys()].join('')}]`, 'g');

function lowered(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

/** Lower case, without accents, invisible characters, or unusual spaces and dashes. */
export function fold(text: string): string {
  return lowered(text).replace(/\p{M}/gu, '').replace(/ +/g, ' ').trim();
}

function bare(word: string): string {
  return word.replace(/\p{M}/gu, '').replace(OTHER_FORMS, (letter) => PLAIN_LETTERS.get(letter) ?? letter);
}

/** A name's key with its accents, which alone tell the Portuguese `Jó` from `Jo`. */
export function spellingOf(name: string, { ordinals, fillers }: Grammar): string {
  // Unicode counts Greek's numeral sign, Ukrainian's apostrophe and Arabic's stretching stroke as letters.
  const words =
    lowered(name)
      .replace(/[ʹʼـ]/g, '')
      .match(/[\p{L}\d][\p{L}\p{M}\d]*/gu) ?? [];
  const [first = '', ...rest] = words.filter((word) => !fillers.split('|').includes(bare(word)));
  const number = first ? ordinals.findIndex((forms) => forms.split('|').includes(bare(first))) + 1 : 0;
  return (number || first) + rest.join('');
}

/** "The First Epistle of St. John" becomes `1john`. */
export function keyOf(name: string, grammar: Grammar): string {
  return bare(spellingOf(name, grammar));
}

const indexes = new WeakMap<readonly string[], Entry[]>();

export function indexOf(names: BookNames, books: readonly string[] = names.books): readonly Entry[] {
  let index = indexes.get(books);
  if (!index) {
    index = BOOK_IDS.flatMap((id, place) =>
      [id, ...(books[place]?.split('|') ?? [])].map((name) => {
        const spelling = spellingOf(name, names);
        return { id, key: bare(spelling), spelling };
      }),
    );
    indexes.set(books, index);
  }
  return index;
}

/** A Bible's own name wins over its language's. A mere beginning of one does not. */
export function matchesIn(names: BookNames, typed: string): Matches {
  const spelling = spellingOf(typed, names);
  const own = search(indexOf(names), spelling);
  if (!names.customary || own.isSpelt) return own;
  const usual = search(indexOf(names, names.customary), spelling);
  if (own.ids.length !== 1) return usual.isExact || own.ids.length === 0 ? usual : own;
  return usual.isExact ? { ids: [...new Set([...own.ids, ...usual.ids])], isExact: true } : own;
}

function search(index: readonly Entry[], spelling: string): Matches & { readonly isSpelt?: boolean } {
  const key = bare(spelling);
  if (!key) return { ids: [], isExact: false };
  const where = (fits: (known: Entry) => boolean): BookId[] => [...new Set(index.filter(fits).map(({ id }) => id))];
  const spelt = where((known) => known.spelling === spelling);
  if (spelt.length) return { ids: spelt, isExact: true, isSpelt: true };
  const exact = where((known) => known.key === key);
  if (exact.length) return { ids: exact, isExact: true };
  // A lone letter names a book only beside its number: "1 P".
  if (key.length === 1) return { ids: [], isExact: false };
  const begun = where((known) => known.key.startsWith(key));
  // "Ti" may be Titus or a Timothy without its number, but "Joh" is the Gospel, as "John" is.
  const numbered = where((known) => known.key.startsWith(key, 1) && /^\d/.test(known.key));
  const others = numbered.filter((id) => !begun.includes(id) && !begun.includes(id.slice(1) as BookId));
  return { ids: [...begun, ...others], isExact: false };
}
