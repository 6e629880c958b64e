import type { Helpers } from './template/call.js';

/** What one kind of deck gives its template, beyond what all kinds do. A value that is absent is null. */
export interface KindSupport {
  readonly data: object;
  /** They show examples, and ask the rules whether each is true. */
  readonly helpers: Helpers;
}

/** The verses that read best on a small picture of a card come first. */
export function shortestFirst<T extends { readonly text: string }>(verses: readonly T[]): T[] {
  return verses.toSorted((a, b) => a.text.length - b.text.length);
}
