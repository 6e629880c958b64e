import { BOOK_IDS, type BookId, NEW_TESTAMENT } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { toVerse } from './look-up.js';
import { parseQuery, searchable, type Term } from './query.js';
import type { StoredVerse, Translation } from './translation.js';
import { wordsOf } from './words.js';

export interface SearchOptions {
  readonly books?: readonly BookId[];
  readonly testament?: 'old' | 'new';
  /** True keeps only verses with words of Christ, false only those without. */
  readonly redLetter?: boolean;
  /** 20 by default. */
  readonly limit?: number;
}

export interface SearchHit {
  readonly verse: Verse;
  /** The words of `verse.text` that matched, in order, to highlight. */
  readonly matches: readonly { readonly start: number; readonly end: number }[];
}

export interface SearchResult {
  /** Best first. */
  readonly hits: readonly SearchHit[];
  /** How many verses matched, before `limit`. */
  readonly total: number;
}

interface Entry {
  readonly book: BookId;
  readonly stored: StoredVerse;
  readonly text: string;
}

// No verse is half as long.
const LONGEST_QUERY = 2000;
const entries = new WeakMap<readonly StoredVerse[], Entry[]>();

/**
 * The verses that have every word of the query, and every "quoted phrase" in it, ignoring case, accents and
 * punctuation. A word also finds its plain inflections (love: loved, loveth), and `lov*` all that begin so.
 */
export function searchVerses(translation: Translation, query: string, options: SearchOptions = {}): SearchResult {
  const { redLetter, limit = 20 } = options;
  const terms = query.length > LONGEST_QUERY ? [] : parseQuery(query, translation.language);
  if (!terms.length) return { hits: [], total: 0 };
  const verseOf = ({ book, stored }: Entry): Verse => {
    const { chapter, verse, through = verse } = stored;
    return toVerse(translation, { book, start: { chapter, verse }, end: { chapter, verse: through } }, stored.spans);
  };
  const all = booksIn(options).flatMap((book) => entriesOf(translation, book));
  const found = all.filter(
    (entry) =>
      terms.every(({ pattern }) => entry.text.search(pattern) >= 0) &&
      (redLetter === undefined || verseOf(entry).redLetter === redLetter),
  );
  const best = rank(found, terms).slice(0, limit).map(verseOf);
  const hits = best.map((verse) => ({ verse, matches: matchesIn(verse.text, terms) }));
  return { hits, total: found.length };
}

function booksIn({ books, testament }: SearchOptions): BookId[] {
  const isNew = (book: BookId): boolean => (NEW_TESTAMENT as readonly BookId[]).includes(book);
  return BOOK_IDS.filter(
    (book) => (!books?.length || books.includes(book)) && (!testament || isNew(book) === (testament === 'new')),
  );
}

function entriesOf(translation: Translation, book: BookId): Entry[] {
  const verses = translation.verses(book);
  let known = entries.get(verses);
  if (!known) {
    // A book at a time is several times quicker than a verse at a time.
    const texts = searchable(verses.map(({ text }) => text).join(' \n ')).split('\n');
    known = verses.map((stored, i) => ({ book, stored, text: texts[i] ?? '' }));
    entries.set(verses, known);
  }
  return known;
}

/** Favours the words as typed, side by side in order, repeated, and in a short verse. Ties keep Bible order. */
function rank(found: readonly Entry[], terms: readonly Term[]): Entry[] {
  const pairs = terms.slice(1).map(({ exact }, i) => ` ${terms[i]?.exact} ${exact} `);
  const scored = found.map((entry) => {
    const { text } = entry;
    // The saturation and the length penalty of BM25, about a verse of middling length.
    const damping = 1.2 * (0.25 + (0.75 * text.length) / 125);
    let score = pairs.filter((pair) => text.includes(pair)).length;
    for (const { exact, pattern } of terms) {
      const count = text.match(pattern)?.reduce((sum, word) => sum + (word.slice(1) === exact ? 1 : 0.5), 0) ?? 0;
      score += count / (count + damping);
    }
    return { entry, score };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

function matchesIn(text: string, terms: readonly Term[]): SearchHit['matches'] {
  const words = wordsOf(text);
  const joined = ` ${words.map(({ start, end }) => searchable(text.slice(start, end)).replaceAll(' ', '')).join(' ')} `;
  const marked = new Set<number>();
  for (const { pattern } of terms) {
    for (const { 0: match, index } of joined.matchAll(pattern)) {
      const first = joined.slice(0, index + 1).split(' ').length - 2;
      for (let i = 0; i < match.slice(1).split(' ').length; i++) marked.add(first + i);
    }
  }
  return words.filter((_, i) => marked.has(i)).map(({ start, end }) => ({ start, end }));
}
