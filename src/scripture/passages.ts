// How passages lie among each other.

import { BOOK_IDS, type BookId } from '../rules/books.js';
import { comparePositions, type Passage, type Position } from '../rules/references.js';

/** The reverse of `toOsis`, for references that are known to be right. */
export function fromOsis(osis: string): Passage {
  const [book, chapter, verse, , lastChapter = chapter, lastVerse = verse] = osis.split(/[.-]/);
  return {
    book: book as BookId,
    start: { chapter: Number(chapter), verse: Number(verse) },
    end: { chapter: Number(lastChapter), verse: Number(lastVerse) },
  };
}

/** A number that puts passages in Bible order, by where they start. */
export function placeInBible({ book, start }: Passage): number {
  return (BOOK_IDS.indexOf(book) * 1000 + start.chapter) * 1000 + start.verse;
}

export function overlaps(a: Passage, b: Passage): boolean {
  return a.book === b.book && comparePositions(a.start, b.end) <= 0 && comparePositions(b.start, a.end) <= 0;
}

export function verseAt(book: BookId, { chapter, verse }: Position): Passage {
  const start = { chapter, verse };
  return { book, start, end: start };
}

export function holds({ start, end }: Passage, position: Position | undefined): boolean {
  return position !== undefined && comparePositions(start, position) <= 0 && comparePositions(position, end) <= 0;
}

/** The shortest passage that includes them all. */
export function cover(passages: readonly Passage[]): Passage {
  const ends = passages.flatMap(({ start, end }) => [start, end]).sort(comparePositions);
  return { book: passages[0]?.book, start: ends[0], end: ends.at(-1) } as Passage;
}
