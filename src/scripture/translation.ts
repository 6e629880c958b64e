import type { BookId, BookNames } from '../rules/books.js';
import type { VerseSpan } from '../rules/decks.js';
import type { Passage } from '../rules/references.js';

/** A verse as a translation has it. */
export interface StoredVerse {
  readonly chapter: number;
  readonly verse: number;
  /** The last of several verses that the translation joins into this one. */
  readonly through?: number;
  readonly text: string;
  readonly spans: readonly VerseSpan[];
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
  /** What it may be called after a reference, beside its id and its name. */
  readonly tags: readonly string[];
  readonly bookNames: BookNames;
  /**
   * A book's verses in order, without those that have no text. Empty when the translation lacks the book.
   * When only one passage is `wanted`, the verses outside it may be left out.
   */
  verses(book: BookId, wanted?: Passage): readonly StoredVerse[];
  /** Says how a passage is numbered otherwise than in the King James Version, if it is. */
  numberingNote(passage: Passage): string | undefined;
}

/** A BCP 47 tag's first part, in lower case: `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, '');
}
