import type { Problem } from '../core/problem.js';
import type { BookId, BookNames } from '../rules/books.js';
import { countLeading } from '../rules/lists.js';
import type { Passage } from '../rules/references.js';
import type { Wording } from './marks.js';
import type { Link } from './numbering/table.js';

/** A verse as a translation has it. */
export interface StoredVerse extends Wording {
  readonly chapter: number;
  readonly verse: number;
  /** The last of several verses that the translation joins into this one. */
  readonly through?: number;
  readonly text: string;
  /** Why its words may have been misread from their file. Such a verse is not quoted. */
  readonly flaw?: Flaw;
}

/** A fault in a translation's file. */
export interface Flaw extends Pick<Problem, 'message' | 'hint'> {
  readonly file: string;
  readonly line: number;
}

export interface Translation {
  /** Such as `kjv`. */
  readonly id: string;
  readonly name: string;
  /** A BCP 47 tag. */
  readonly language: string;
  /** The credit to show wherever the verses are shown. */
  readonly notice: string;
  readonly hasRedLetters: boolean;
  /** What it is called, beside its id and its name. */
  readonly aliases: readonly string[];
  /** Names that other translations go by too. They will do after a reference, but not to choose a translation. */
  readonly nicknames: readonly string[];
  readonly bookNames: BookNames;
  /**
   * A book's verses in order, without those that have no text. Empty when the translation lacks the book.
   * When only one passage is `wanted`, the verses outside it may be left out.
   */
  verses(book: BookId, wanted?: Passage): readonly StoredVerse[];
  /** Where a book's verses are not those of the same numbers in the King James Version. */
  links(book: BookId): readonly Link[];
  /** Whether the passage is in a chapter whose numbering fits no table, so that its links cannot be trusted. */
  isIrregular(passage: Passage): boolean;
}

/** 0 if there is no such chapter. */
export function lastVerseOf(verses: readonly StoredVerse[], chapter: number): number {
  const last = verses[countLeading(verses, (verse) => verse.chapter <= chapter) - 1];
  return last?.chapter === chapter ? (last.through ?? last.verse) : 0;
}
