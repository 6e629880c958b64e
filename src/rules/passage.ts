// What a reference names, and how that is written out.
import { type BookId, type BookNames, bookName, ENGLISH } from './books.js';

export interface Position {
  readonly chapter: number;
  readonly verse: number;
  /** The part of the verse, as in `16a`. */
  readonly letter?: string;
}

/** Verses with no gap between them. */
export interface Stretch {
  readonly start: Position;
  readonly end: Position;
}

/** Verses of one book, from the first to the last. */
export interface Passage extends Stretch {
  readonly book: BookId;
  /** In order. Absent unless there is a gap. */
  readonly stretches?: readonly Stretch[];
}

/** The verse at which a whole chapter ends, until a translation has counted its verses. No verse is as high. */
export const CHAPTER_END = 1000;

export const ONE_CHAPTER: readonly BookId[] = ['Obad', 'Phlm', '2John', '3John', 'Jude'];

/** Negative when `a` comes first in its book. */
export function comparePositions(a: Position, b: Position): number {
  return a.chapter - b.chapter || a.verse - b.verse;
}

export function stretchesOf({ start, end, stretches }: Passage): readonly Stretch[] {
  return stretches ?? [{ start, end }];
}

export function wholeChapters(first: number, last: number = first): Stretch {
  return { start: { chapter: first, verse: 1 }, end: { chapter: last, verse: CHAPTER_END } };
}

export function isChapters({ end }: Stretch): boolean {
  return end.verse === CHAPTER_END;
}

export function isOneVerse({ start, end }: Stretch): boolean {
  return comparePositions(start, end) === 0;
}

export function overlaps(a: Passage, b: Passage): boolean {
  const meets = (one: Stretch): boolean =>
    stretchesOf(b).some(
      (other) => comparePositions(one.start, other.end) <= 0 && comparePositions(other.start, one.end) <= 0,
    );
  return a.book === b.book && stretchesOf(a).some(meets);
}

/** Of stretches that are in order. Those that touch become one. */
export function passageFrom(
  book: BookId,
  given: readonly Stretch[],
  lastVerseIn: (chapter: number) => number = () => CHAPTER_END,
): Passage {
  const stretches: Stretch[] = [];
  for (const { start, end } of given) {
    const last = stretches.at(-1);
    if (last && touches(last, { start, end }, lastVerseIn)) stretches.splice(-1, 1, { start: last.start, end });
    else stretches.push({ start, end });
  }
  const ends = { start: stretches[0]?.start, end: stretches.at(-1)?.end } as Stretch;
  return { book, ...ends, ...(stretches.length > 1 && { stretches }) };
}

function touches(first: Stretch, next: Stretch, lastVerseIn: (chapter: number) => number): boolean {
  const [{ end }, { start }] = [first, next];
  // 16b runs on into 17a, but 16a does not into 17.
  if (end.letter && (end.letter === 'a' || !isOneVerse(first))) return false;
  if (start.letter && (start.letter !== 'a' || !isOneVerse(next))) return false;
  if (start.chapter === end.chapter) return start.verse === end.verse + 1;
  if (isChapters(next) && !isChapters(first)) return false;
  return start.chapter === end.chapter + 1 && start.verse === 1 && end.verse >= lastVerseIn(end.chapter);
}

/** `John.3.16`, `John.3.16-John.3.17` or `Ps.119.9,Ps.119.11`. A letter stays, and an uncounted chapter is `Ps.23`. */
export function toOsis(passage: Passage): string {
  const osisOf = (stretch: Stretch): string => {
    const [first, last] = [stretch.start, stretch.end].map(
      ({ chapter, verse, letter = '' }) =>
        `${passage.book}.${chapter}${isChapters(stretch) ? '' : `.${verse}${letter}`}`,
    );
    return first === last ? `${first}` : `${first}-${last}`;
  };
  return stretchesOf(passage).map(osisOf).join(',');
}

/** The reverse of `toOsis`, for the `osis` of a verse. */
export function fromOsis(osis: string): Passage {
  const stretches = osis.split(',').map((stretch): Stretch => {
    const [, chapter, verse, , lastChapter = chapter, lastVerse = verse] = stretch.split(/[.-]/);
    return {
      start: { chapter: Number(chapter), verse: Number(verse) },
      end: { chapter: Number(lastChapter), verse: Number(lastVerse) },
    };
  });
  return passageFrom(osis.slice(0, osis.indexOf('.')) as BookId, stretches);
}

/** The reference in full, as a card prints it: `Jude 1:24–25`, `Matthew 5:48–6:1`, `Psalm 23`, `John 1:1, 14; 3:16a`. */
export function formatReference(passage: Passage, names: BookNames = ENGLISH): string {
  const { book, start, end } = passage;
  const { verse = ':', list = ',', semicolon = ';', digits } = names.punctuation ?? {};
  const stretches = stretchesOf(passage);
  const isShort = ONE_CHAPTER.includes(book) && end.chapter === 1;
  const isPlural = start.chapter !== end.chapter && stretches.some(isChapters);
  const numbers = stretches.map((stretch, index) => {
    const before = stretches[index - 1];
    const joint = before ? `${semicolon} ` : ' ';
    // "Jude 1" is the first verse.
    if (isChapters(stretch)) return isShort ? '' : joint + chaptersIn(stretch);
    const verses = versesIn(stretch, verse);
    if (before?.end.chapter === stretch.start.chapter) return (verse === ',' ? '.' : `${list} `) + verses;
    // "Judas 1,2" could be two verses.
    if (isShort && verse === ',' && stretches.length === 1) return joint + verses;
    return joint + stretch.start.chapter + verse + verses;
  });
  const reference = (isPlural ? bookName(book, names) : referenceName(book, names)) + numbers.join('');
  return digits ? reference.replace(/\d/g, (digit) => [...digits][Number(digit)] ?? digit) : reference;
}

function chaptersIn({ start, end }: Stretch): string {
  return start.chapter === end.chapter ? `${start.chapter}` : `${start.chapter}–${end.chapter}`;
}

function versesIn({ start, end }: Stretch, mark: string): string {
  const [first, last] = [start, end].map(({ verse, letter = '' }) => verse + letter);
  if (end.chapter !== start.chapter) return `${first}–${end.chapter}${mark}${last}`;
  return first === last ? `${first}` : `${first}–${start.verse === end.verse ? end.letter : last}`;
}

export function referenceName(book: BookId, names: BookNames): string {
  return book === 'Ps' ? names.psalm : bookName(book, names);
}
