// USFM does not say how its verses are numbered, so the lengths of its chapters are held against the published schemes.
import { memoize } from '../../core/memoize.js';
import { BOOK_IDS, type BookId } from '../../rules/books.js';
import { compareInOrder, sum } from '../../rules/lists.js';
import type { Passage, Position } from '../../rules/references.js';
import { openTranslation } from '../bundled.js';
import { lastVerseOf, type StoredVerse, type Translation } from '../translation.js';
import { type BookTable, type Link, numberingTable } from './table.js';

/** The KJV's own comes first, and wins a tie. */
export const SCHEMES = ['kjv', 'english', 'original', 'septuagint', 'vulgate', 'synodal', 'synodal-orthodox'] as const;

/** A book with less than this share of its verses is taken for a few passages that were copied out. */
const WHOLE = 0.8;
const NO_TABLE: BookTable = { links: [], lengths: [], unmapped: [] };

/** How well one scheme describes a book. */
interface Candidate extends BookTable {
  readonly isKjv: boolean;
  /** By the book itself, and then by all the books. */
  readonly score: readonly [number, number];
}

interface BookNumbering {
  readonly links: readonly Link[];
  readonly irregular: ReadonlySet<number>;
}

export function numberingOf(
  versesOf: (book: BookId) => readonly StoredVerse[],
): Pick<Translation, 'links' | 'isIrregular'> {
  const tableOf = (scheme: string, book: BookId): BookTable =>
    numberingTable(`schemes/${scheme}.txt`).get(book) ?? NO_TABLE;
  const totalOf = memoize((scheme: string) => sum(BOOK_IDS.map((id) => scoreOf(tableOf(scheme, id), versesOf(id)))));
  const numbered = memoize((book: BookId): BookNumbering => {
    const candidates = SCHEMES.map((scheme): Candidate => {
      const table = tableOf(scheme, book);
      return { ...table, isKjv: scheme === 'kjv', score: [scoreOf(table, versesOf(book)), totalOf(scheme)] };
    });
    return numberBook(book, versesOf(book), candidates.sort(byScore));
  });
  return {
    links: (book) => numbered(book).links,
    isIrregular: ({ book, start, end }: Passage) =>
      [...numbered(book).irregular].some((chapter) => chapter >= start.chapter && chapter <= end.chapter),
  };
}

/** A chapter of just its length speaks for a scheme, and a longer one against it. A shorter one may be a part. */
function scoreOf({ lengths }: BookTable, verses: readonly StoredVerse[]): number {
  const begun = verses.filter(({ verse }) => verse === 1);
  const excesses = begun.map(({ chapter }) => lastVerseOf(verses, chapter) - (lengths[chapter - 1] ?? 0));
  return sum(excesses.map((excess) => (excess === 0 ? 1 : excess > 0 ? -1 : 0)));
}

function byScore({ score: a }: Candidate, { score: b }: Candidate): number {
  return compareInOrder(b, a);
}

/** Real Bibles mix schemes, even within a book, so each chapter takes the best of those that fit it. */
function numberBook(book: BookId, verses: readonly StoredVerse[], ranked: readonly Candidate[]): BookNumbering {
  const best = ranked[0] as Candidate;
  const isWhole = verses.length >= WHOLE * sum(best.lengths);
  const agrees = ({ lengths }: Candidate, chapter: number): boolean => {
    const [own, usual] = [lastVerseOf(verses, chapter), lengths[chapter - 1] ?? 0];
    return own === usual || own === 0 || (own < usual && !isWhole);
  };
  const fits = (scheme: Candidate, chapter: number): boolean =>
    agrees(scheme, chapter) &&
    // Verses carried over from the chapter before shift this one, whatever its length. Each Psalm stands alone.
    (book === 'Ps' || agrees(scheme, chapter - 1)) &&
    !scheme.unmapped.includes(chapter) &&
    // Two Psalms can be as long as each other, and only the rest of the book tells which is which.
    kjvChaptersOf(scheme, chapter).some((each) => kjvChaptersOf(best, chapter).includes(each));

  const links = best.links.filter(({ own }) => !own);
  const irregular = new Set<number>();
  for (let chapter = 1; chapter <= Math.max(best.lengths.length, verses.at(-1)?.chapter ?? 0); chapter++) {
    const [chosen, ...rest] = ranked.filter((scheme) => fits(scheme, chapter));
    const taken = linksOf(chosen ?? best, chapter);
    const rivals = chosen && !chosen.isKjv ? rest.filter((scheme) => byScore(scheme, chosen) === 0) : [];
    const isDisputed = rivals.some((scheme) => JSON.stringify(linksOf(scheme, chapter)) !== JSON.stringify(taken));
    if (lastVerseOf(verses, chapter) > 0 && (!chosen || isDisputed)) irregular.add(chapter);
    links.push(...taken);
  }
  const kjv = openTranslation('kjv').verses(book);
  const shifted = ranked.flatMap((rival) => shiftedChapters(verses, kjv, links, rival.links));
  return { links, irregular: new Set([...irregular, ...shifted]) };
}

function linksOf({ links }: BookTable, chapter: number): Link[] {
  return links.filter(({ own }) => own?.chapter === chapter);
}

/** The KJV's chapters whose verses a scheme has in one of its own. */
function kjvChaptersOf(scheme: BookTable, chapter: number): number[] {
  const links = linksOf(scheme, chapter);
  const isMoved = new Set(links.map(({ own }) => own?.verse)).size === scheme.lengths[chapter - 1];
  return [...new Set([...links.flatMap(({ kjv }) => kjv?.chapter ?? []), ...(isMoved ? [] : [chapter])])];
}

// Some files are squeezed into the KJV's count of verses: a Psalm's title is verse 1, and its last verse holds two.
// The chapters' lengths then say nothing, but long verses are long in every language, and the verses' lengths tell.

/** In standard errors. Chance gives as much about once in a thousand times. */
const TELLING = 3;

type Pair = readonly [number, number];

/** The chapters in which the verses' lengths follow the `rival` links clearly better than the `chosen` ones. */
function shiftedChapters(
  verses: readonly StoredVerse[],
  kjv: readonly StoredVerse[],
  chosen: readonly Link[],
  rival: readonly Link[],
): number[] {
  const [byChosen, byRival] = [counterparts(chosen), counterparts(rival)];
  const disputed = verses.filter((verse) => byChosen(verse) !== byRival(verse));
  if (disputed.length === 0) return [];
  const sizes = new Map(kjv.map((verse) => [keyOf(verse), sizeOf(verse)]));
  const likeness = (some: readonly StoredVerse[], counterpart: (verse: Position) => string): number => {
    const pairs = some.flatMap((verse): Pair[] => {
      const size = sizes.get(counterpart(verse));
      return size === undefined ? [] : [[sizeOf(verse), size]];
    });
    return Math.atanh(correlation(pairs)) * Math.sqrt((pairs.length - 3) / 2);
  };
  const isShifted = (some: readonly StoredVerse[]): boolean =>
    likeness(some, byRival) - Math.max(0, likeness(some, byChosen)) > TELLING;
  const chapters = [...new Set(disputed.map(({ chapter }) => chapter))];
  // One short Psalm says little, and all of them together say much.
  return isShifted(disputed)
    ? chapters
    : chapters.filter((each) => isShifted(disputed.filter(({ chapter }) => chapter === each)));
}

function counterparts(links: readonly Link[]): (verse: Position) => string {
  const linked = new Map(links.map(({ own, kjv }) => [keyOf(own), keyOf(kjv)]));
  return (verse) => linked.get(keyOf(verse)) ?? keyOf(verse);
}

function keyOf(position: Position | undefined): string {
  return position ? `${position.chapter}:${position.verse}` : '';
}

function sizeOf({ text }: StoredVerse): number {
  return Math.log(text.length);
}

/** Pearson's. It is not a number if either side never varies. */
function correlation(pairs: readonly Pair[]): number {
  const mean = (of: (pair: Pair) => number): number => pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return mean(([a, b]) => (a - x) * (b - y)) / Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2));
}
