// How passages lie among each other.

import { BOOK_IDS, type BookId } from '../rules/books.js';
import {
  comparePositions,
  isChapters,
  isOneVerse,
  type Passage,
  type Position,
  passageFrom,
  type Stretch,
  stretchesOf,
} from '../rules/references.js';
import { lastVerseOf, type Translation } from './translation.js';

/** Each of its stretches as a passage. */
export function splitAtGaps(passage: Passage): Passage[] {
  return stretchesOf(passage).map((stretch) => ({ book: passage.book, ...stretch }));
}

/** Stretches as one passage. Only a translation knows whether a chapter's last verse touches the next one's first. */
export function joinedIn(translation: Translation, book: BookId, stretches: readonly Stretch[]): Passage {
  return passageFrom(book, stretches, (chapter) => lastVerseOf(translation.verses(book), chapter) || Infinity);
}

/** `a` for `16a`, and `ba` for `16b-17a`. */
export function lettersOf(passage: Passage): string {
  const letters = stretchesOf(passage).flatMap((stretch) => {
    const { start, end } = stretch;
    return isOneVerse(stretch) && start.letter === end.letter ? start.letter : [start.letter, end.letter];
  });
  return letters.join('');
}

export function hasLetters(passage: Passage): boolean {
  return stretchesOf(passage).some(({ start, end }) => start.letter || end.letter);
}

export function withoutLetters(passage: Passage): Passage {
  const bare = ({ chapter, verse }: Position): Position => ({ chapter, verse });
  const stretches = stretchesOf(passage).map(({ start, end }) => ({ start: bare(start), end: bare(end) }));
  return passageFrom(passage.book, stretches);
}

/** As `osis` has it: whole verses, and each chapter from its first verse to its last, if the translation has it. */
export function inVerses(translation: Translation, passage: Passage): Passage {
  const { book } = passage;
  if (!passage.stretches && !isChapters(passage) && !hasLetters(passage)) return passage;
  const stretches = stretchesOf(withoutLetters(passage)).map((stretch) => {
    const { chapter } = stretch.end;
    const verse = isChapters(stretch) && lastVerseOf(translation.verses(book), chapter);
    return verse ? { ...stretch, end: { chapter, verse } } : stretch;
  });
  return joinedIn(translation, book, stretches);
}

/** Where each of its verses stands. */
export function positionsIn(passage: Passage, translation: Translation): Position[] {
  return stretchesOf(passage).flatMap((stretch) => {
    const { start, end } = stretch;
    const positions: Position[] = [];
    for (let { chapter, verse } = start; chapter <= end.chapter; chapter++, verse = 1) {
      const isTold = chapter === end.chapter && !isChapters(stretch);
      const last = isTold ? end.verse : lastVerseOf(translation.verses(passage.book), chapter);
      for (; verse <= last; verse++) positions.push({ chapter, verse });
    }
    return positions;
  });
}

/** A number that puts passages in Bible order, by where they start. */
export function placeInBible({ book, start }: Passage): number {
  return (BOOK_IDS.indexOf(book) * 1000 + start.chapter) * 1000 + start.verse;
}

export function verseAt(book: BookId, { chapter, verse }: Position): Passage {
  const start = { chapter, verse };
  return { book, start, end: start };
}

export function holds({ start, end }: Stretch, position: Position | undefined): boolean {
  return position !== undefined && comparePositions(start, position) <= 0 && comparePositions(position, end) <= 0;
}

/** The shortest passage that includes them all. */
export function cover(passages: readonly Passage[]): Passage {
  const ends = passages.flatMap(({ start, end }) => [start, end]).sort(comparePositions);
  return { book: passages[0]?.book, start: ends[0], end: ends.at(-1) } as Passage;
}
