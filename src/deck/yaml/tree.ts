import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../rules/wording.js';

/** Where a value stands in the text. These few numbers are all that is kept of the syntax. */
export interface Spot {
  readonly offset: number;
  keyOffset?: number;
  readonly children?: Spot[] | Map<string, Spot>;
}

export interface Tree {
  readonly value: unknown;
  readonly spot: Spot;
}

/** A stretch of a file that can be read by itself: one entry of its list, or all of it. */
export interface Piece {
  readonly text: string;
  readonly offset: number;
}

/** A problem at an offset in the text. */
export interface Flaw {
  readonly offset: number;
  readonly code: string;
  readonly message: string;
  readonly hint: string;
  readonly severity?: 'warning';
}

const EXCESSES = {
  cards: [`This list has more than ${withCommas(LIMITS.cards)} entries`, 'Split the deck into smaller decks.'],
  lines: [`This file has more than ${withCommas(LIMITS.lines)} lines`, 'Split the deck into smaller decks.'],
  values: [`This file has more than ${withCommas(LIMITS.values)} values`, 'Split the deck into smaller decks.'],
  depth: [`This is nested more than ${LIMITS.depth} levels deep`, 'Look for brackets or hyphens that are repeated.'],
  aliases: [
    `The aliases (*name) here expand to more than ${withCommas(LIMITS.values)} values or a file's size`,
    'Use fewer aliases, or write the values out.',
  ],
} as const;

/** Ends the reading of a file that is past a limit. */
export class LimitError extends Error {
  readonly flaw: Flaw;

  constructor(limit: keyof typeof EXCESSES, offset: number) {
    const [excess, hint] = EXCESSES[limit];
    super(`${excess}, which is the limit.`);
    this.flaw = { offset, code: 'too-large', message: this.message, hint };
  }
}
