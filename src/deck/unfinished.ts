import type { Diagnostic } from '../core/problem.js';

/** Errors that a deck passes through while it is being made. Each stops a build, but need not stop an edit. */
const UNFINISHED_CODES: readonly string[] = [
  'missing-excerpt',
  'missing-book',
  'numbering-gap',
  'undealable-hand',
  'too-few-hearts',
  'too-few-swords',
  'heart-short-of-swords',
  'sword-without-heart',
  'gold-count',
];

/** Whether a diagnostic says only that the deck is unfinished, and not that something in it is wrong. */
export function isUnfinished({ code }: Pick<Diagnostic, 'code'>): boolean {
  return UNFINISHED_CODES.includes(code);
}
