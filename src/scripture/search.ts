import { memoize, memoizeWeakly } from '../core/memoize.js';
import { BOOK_IDS, type BookId, NEW_TESTAMENT } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { baseLanguage } from '../rules/wording.js';
import { toVerse } from './look-up.js';
import type { StoredVerse, Translation } from './translation.js';
import { plain, quotablesOf, UNSPACED_LETTER } from './words.js';

interface VerseFilter {
  readonly books?: readonly BookId[];
  readonly testament?: 'old' | 'new';
  /** True keeps only verses with words of Christ, false only those without. */
  readonly redLetter?: boolean;
  /** 20 by default. */
  readonly limit?: number;
}

interface SearchHit {
  readonly verse: Verse;
  /** The words of `verse.text` that matched, in order, to highlight. */
  readonly matches: readonly { readonly start: number; readonly end: number }[];
}

interface SearchHits {
  /** Best first. */
  readonly hits: readonly SearchHit[];
  /** How many verses matched, before `limit`. */
  readonly total: number;
}

interface IndexedVerse {
  readonly book: BookId;
  readonly stored: StoredVerse;
  readonly text: string;
}

// No verse is half as long.
const LONGEST_QUERY = 2000;

/**
 * The verses that have every word of the query, and every "quoted phrase" in it, ignoring case, accents and
 * punctuation. A word also finds its plain inflections (love: loved, loveth), and `lov*` all that begin so.
 */
export function searchVerses(translation: Translation, query: string, options: VerseFilter = {}): SearchHits {
  const { redLetter, limit = 20 } = options;
  const terms = query.length > LONGEST_QUERY ? [] : parseQuery(query, translation.language);
  if (!terms.length) return { hits: [], total: 0 };
  const verseOf = ({ book, stored }: IndexedVerse): Verse => {
    const { chapter, verse, through = verse } = stored;
    return toVerse(translation, { book, start: { chapter, verse }, end: { chapter, verse: through } }, stored);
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

function booksIn({ books, testament }: VerseFilter): BookId[] {
  const isNew = (book: BookId): boolean => (NEW_TESTAMENT as readonly BookId[]).includes(book);
  return BOOK_IDS.filter(
    (book) => (!books?.length || books.includes(book)) && (!testament || isNew(book) === (testament === 'new')),
  );
}

/** A book at a time is several times quicker than a verse at a time. */
const searchableBook = memoizeWeakly((verses: readonly StoredVerse[]): string[] =>
  searchable(verses.map(({ text }) => text).join(' \n ')).split('\n'),
);

function entriesOf(translation: Translation, book: BookId): IndexedVerse[] {
  const verses = translation.verses(book);
  const entries = verses.map((stored, index) => ({ book, stored, text: searchableBook(verses)[index] ?? '' }));
  return entries.filter(({ stored }) => !stored.flaw);
}

/** Favours the words as typed, side by side in order, repeated, and in a short verse. Ties keep Bible order. */
function rank(found: readonly IndexedVerse[], terms: readonly Term[]): IndexedVerse[] {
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
  const words = quotablesOf(text);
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

/** A word or a quoted phrase, to be found in text in the form that `searchable` gives. */
interface Term {
  /** As it was typed, in that form. */
  readonly exact: string;
  /** Matches the term with the space or hyphen before it. */
  readonly pattern: RegExp;
}

/** Folded words with a space before and after each. Hyphens and line ends stay, and apostrophes go: "lords". */
function searchable(text: string): string {
  return ` ${text.toLowerCase()} `
    .replace(/[,.;:?!]/g, ' ')
    .replace(UNSPACED_LETTER, ' $& ')
    .replace(/[^a-z \n-]/gu, foldCharacter)
    .replace(/ {2,}/g, ' ');
}

const foldCharacter = memoize((character: string): string => {
  if (/[‐‑]/.test(character)) return '-';
  return /[\p{L}\p{M}\p{N}'’‘`´\p{Cf}]/u.test(character) ? plain(character) : ' ';
});

/** The distinct terms of a query, in order. */
function parseQuery(query: string, language: string): Term[] {
  const formsOf = FORMS.get(baseLanguage(language)) ?? spelled;
  const terms = new Map<string, Term>();
  query.split(/["“”„«»]/).forEach((part, index) => {
    const quoted = index % 2 === 1;
    for (const typed of quoted ? [part.replace(/\s+/g, ' ')] : part.split(/[\s,;]+/)) {
      const exact = searchable(typed.replace(/(?<!\p{L})-+|-+(?!\p{L})/gu, ' ')).trim();
      if (!exact) continue;
      let source = spelled(exact);
      if (typed.endsWith('*')) source += '[^ ]*';
      // Short words are left alone: "he" is not "heed".
      else if (!quoted && exact.length > 2) source = formsOf(exact);
      terms.set(source, { exact, pattern: new RegExp(`[ -](?:${source})(?=[ -])`, 'g') });
    }
  });
  return [...terms.values()];
}

/** A pattern for these letters, wherever the text has hyphens: "bethlehem", "self control". */
function spelled(words: string): string {
  return words.replace(/[ -]+|(?<=[^ -])(?=[^ -])/gu, (gap) => (gap === '' ? '-?' : gap === '-' ? '[ -]?' : '[ -]'));
}

const FORMS = new Map<string, (word: string) => string>([
  ['en', englishForms],
  ['es', (word) => `${spelled(word)}(?:e?s)?`],
]);

function englishForms(word: string): string {
  // The KJV writes these as two words.
  const [, head, tail] = /^(for|to|any|every)(ever|day|morrow|thing|one)$/.exec(word) ?? [];
  if (head) return `${head} ?${tail}`;
  const [, beforeOur] = /^(.{2,}[bilmnv])ou?r$/.exec(word) ?? [];
  if (beforeOur) return `${spelled(beforeOur)}ou?r(?:s|ed|eth|est|ing)?`;
  const stem = spelled(word.slice(0, -1));
  // The "e" of "love" gives way to an ending, but "thing" is no form of "the".
  if (word.endsWith('e') && word.length > 3) return `${stem}(?:e|es|ed|en|eth|est|ing)`;
  const doubled = /[^aeiou][aeiou][bdgmnpt]$/.test(word) ? `${word.at(-1)}?` : '';
  const ies = word.endsWith('y') ? `|${stem}ie(?:s|d|th|st)` : '';
  return `${spelled(word)}(?:s|${doubled}(?:es|ed|eth|est|ing))?${ies}`;
}
