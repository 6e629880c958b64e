// One language's book names, from what the source has and what mends.yaml changes.
import {
  BOOK_IDS,
  type BookId,
  type BookNames,
  ENGLISH,
  NEW_TESTAMENT,
  type NumberWords,
} from '../../src/rules/books.js';
import { fold, keyOf, matchesIn, spellingOf } from '../../src/rules/name-matching.js';
import { parseBook } from '../../src/rules/parse-book.js';
import type { LanguageNames } from '../../src/scripture/book-names.js';

type ByBook = Partial<Record<BookId, string>>;

export interface Mends {
  readonly source: string;
  readonly prints?: ',' | '.';
  readonly comma?: boolean;
  readonly list?: string;
  readonly semicolon?: string;
  /** Whether the number of a book has a full stop: `1. Mose`. */
  readonly stop?: boolean;
  readonly printed?: string | ByBook;
  readonly psalm?: string;
  readonly corners?: string;
  readonly add?: ByBook;
  readonly drop?: string;
  readonly ordinals?: readonly string[];
  readonly fillers?: string;
  readonly words?: Partial<NumberWords>;
}

export interface Source {
  readonly all: readonly { osis: string | string[]; texts: string[] }[];
  readonly preferred: Record<string, { long: string; long_single?: string; short?: string }>;
  readonly variables: Record<string, (string | { text?: string })[] | undefined>;
}

const ORDINALS = { first: 'i', second: 'ii', third: 'iii', fourth: 'iv', fifth: 'v' };
/** A figure within a name would be read as the chapter, but for the Korean `요한1서`. */
const INNER_FIGURE = /\p{L}.*\p{Nd}(?!서)/u;
/** The source lists "see also" with "and", but it joins nothing. English words need no entry. */
const NOT_WANTED =
  `siehe vgl vedi cf cfr cp comparer srv jf jfr vrt vo vagy kov zie por porov pozri alebo lih bdk bandingkan
  taz 參 and to`.split(/\s+/);

export function namesFrom(source: Source, mends: Mends): LanguageNames {
  const { prints, list, semicolon } = mends;
  const wordsFor = (variable: string, more = ''): string[] => {
    const listed = (source.variables[variable] ?? []).map((each) => (typeof each === 'string' ? each : each.text));
    const words = [...listed, ...more.split('|')].map((word) => fold(word ?? '').replace(/\.$/, ''));
    return [...new Set(words)].filter((word) => /^[\p{L}\d][\p{L}\p{M}/]*$/u.test(word) && /\p{L}/u.test(word));
  };
  const numberWords = (variable: keyof NumberWords): string =>
    wordsFor(variable, mends.words?.[variable])
      // The Turkish "a" for a verse would take the letter of 16a.
      .filter((word) => !NOT_WANTED.includes(word) && !(variable === 'verse' && word === 'a'))
      .join('|');
  const grammar = {
    ordinals: Object.entries(ORDINALS).map(([variable, roman], index) => {
      const words = wordsFor(variable, `${roman}|${mends.ordinals?.[index] ?? ''}`);
      return keysOf(words);
    }),
    fillers: keysOf(mends.fillers?.split('|') ?? []),
  };
  const printed = printedNames(source, mends);
  const corners = mends.corners?.split(' ') ?? NEW_TESTAMENT.map((id) => cornerOf(source, id));
  const psalm = mends.psalm ?? source.preferred.Ps?.long_single ?? printed.Ps;
  const chosen = (id: BookId): string[] =>
    [printed[id], id === 'Ps' ? psalm : [], mends.add?.[id]?.split('|') ?? []].flat();
  const names: LanguageNames = {
    books: allNames(source, mends, chosen, corners, grammar),
    psalm,
    ...grammar,
    commaBeforeVerse: Boolean(mends.comma || prints === ','),
    punctuation: { verse: prints, list, semicolon },
    words: {
      chapter: numberWords('chapter'),
      verse: numberWords('verse'),
      to: numberWords('to'),
      and: numberWords('and'),
    },
    corners,
  };
  return withEnglishBeginnings(names);
}

function keysOf(words: readonly string[]): string {
  return [...new Set(words.map((word) => keyOf(word, { ordinals: [], fillers: '' })))].join('|');
}

function printedNames({ preferred }: Source, { printed = {}, stop }: Mends): Record<BookId, string> {
  const all = typeof printed === 'string' ? printed.split(/,\s+/) : undefined;
  if (all && all.length !== BOOK_IDS.length) throw new Error(`${all.length} names from ${all[0]} on`);
  const entries = BOOK_IDS.map((id, index) => {
    const name = all?.[index] ?? (printed as ByBook)[id] ?? preferred[id]?.long;
    if (!name) throw new Error(`no name for ${id}`);
    return [id, stop ? name.replace(/^(\d) /, '$1. ') : name];
  });
  return Object.fromEntries(entries);
}

function cornerOf({ preferred }: Source, id: BookId): string {
  return (preferred[id]?.short ?? preferred[id]?.long ?? id).replace(/^(\d)\.? /, '$1');
}

/** Each name once, however the source spaces, numbers and accents it. */
function allNames(
  source: Source,
  { drop = '' }: Mends,
  chosen: (id: BookId) => string[],
  corners: readonly string[],
  grammar: Pick<BookNames, 'ordinals' | 'fillers'>,
): string[] {
  const dropped = new RegExp(`^(?:${drop})$`, 'iu');
  const spelt = (name: string): string => spellingOf(name, grammar);
  const settled = (id: BookId): string[] => [...chosen(id), ...corners.filter((_, at) => NEW_TESTAMENT[at] === id)];
  const taken = new Set(BOOK_IDS.flatMap(settled).map(spelt));
  return BOOK_IDS.map((id) => {
    const given = source.all
      .flatMap(({ osis, texts }) => (String(osis).split(',').includes(id) ? texts : []))
      .map((name) => name.replace(/\p{sc=Arabic}+/gu, (shapes) => shapes.normalize('NFKC')).replace(/\p{Cf}/gu, ''))
      .filter((name) => name !== id && !dropped.test(name) && !INNER_FIGURE.test(name) && !taken.has(spelt(name)))
      // The spelling with the most accents comes first, and stands for those without.
      .sort((a, b) => marksIn(b) - marksIn(a) || a.length - b.length);
    const keys = new Set(settled(id).map((name) => keyOf(name, grammar)));
    const others = given.filter((name) => !keys.has(keyOf(name, grammar)) && keys.add(keyOf(name, grammar)));
    return [...new Set(settled(id)), ...others.sort()].join('|');
  });
}

function marksIn(name: string): number {
  return name.normalize('NFD').match(/\p{M}/gu)?.length ?? 0;
}

/** `He` begins Hebräer and Hesekiel, and is customary for neither. So it stays what it is in English. */
function withEnglishBeginnings(names: LanguageNames): LanguageNames {
  const books = ENGLISH.books.map((english, index) => {
    const beginnings = english.split('|').flatMap((name) => Array.from(name, (_, end) => name.slice(0, end + 1)));
    const lost = [...new Set(beginnings)].filter((text) => {
      const isClear = parseBook(text).ok && !/ $/.test(text);
      return isClear && !parseBook(text, names).ok && !matchesIn(names, text).isExact;
    });
    return [names.books[index], ...lost].join('|');
  });
  return { ...names, books };
}
