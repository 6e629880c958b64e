// What the build and the browser scripts agree on.
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { PackedFace } from '../print/packed-svg/unpack.js';
import type { BookNames } from '../rules/books.js';
import type { Category, Verse, VerseCard } from '../rules/decks.js';

export const WORKER = 'sw.js';

/** From each file's address, relative to the site, to a hash of what it holds. */
export type Revisions = Readonly<Record<string, string>>;

/** What a tool says: its messages, and the deck's names that they may use. */
export interface ToolWords {
  readonly messages: ParsedMessages;
  readonly names: Readonly<Record<string, string>>;
}

/** By key. They are parsed as the site is built, so that no page loads the parser. */
export type ParsedMessages = Readonly<Record<string, [language: string, parts: MessageFormatElement[]]>>;

/** A part of a deck that is small enough to load at once. */
interface VerseSet {
  readonly label: string;
  /** Relative to the page. The first set has none, because it comes with the page. */
  readonly address?: string;
}

export interface PracticeCard extends VerseCard {
  /** What progress is kept by, whatever the card's id or place: its `osis`, a space and a hash of its words. */
  readonly verse: string;
}

/** As much of a card as it takes to schedule it. */
export interface ListedVerse extends Pick<PracticeCard, 'verse' | 'category'> {
  /** Absent where it is the verse's `osis`. */
  readonly id?: string;
}

export function listingOf({ verse, category, id, osis }: PracticeCard): ListedVerse {
  return { verse, category, ...(id !== osis && { id }) };
}

export interface PracticeData {
  /** Its id. */
  readonly deck: string;
  readonly language: string;
  readonly bookNames?: BookNames;
  /** Those that have cards. */
  readonly categories: readonly Category[];
  /** Of different verses. */
  readonly count: number;
  readonly sets: readonly VerseSet[];
  readonly firstSet: readonly PracticeCard[];
  /** The address of every set's `ListedVerse`s, in a deck of several sets. */
  readonly index?: string;
}

/** Where a page finds its deck's faces. */
export interface FaceIndex {
  readonly width: number;
  readonly height: number;
  readonly cards: readonly (readonly [id: string, front: PackedFace, back: PackedFace])[];
  /** The address of each bundle's script, relative to the page. */
  readonly bundles: readonly string[];
}

/** The class that gives an element a colour of the content, and shades of it that can be read. */
export function toneClass(colour: string): string {
  return `tone-${colour.slice(1)}`;
}

export function symbolClass(name: string): string {
  return `symbol-${name.replace(/[^a-z\d-]/gi, (sign) => `_${sign.charCodeAt(0)}_`)}`;
}

/** A verse as the card prints it: its runs of one style, each with its classes, and an ellipsis where it is cut. */
export function verseRuns({ spans, cut }: Pick<Verse, 'spans' | 'cut'>): { text: string; classes: string }[] {
  const ellipsis = (shown: boolean): { text: string; classes: string }[] => (shown ? [{ text: '…', classes: '' }] : []);
  const runs = spans.map(({ text, red, supplied }) => ({
    text,
    classes: [red && 'red-letter', supplied && 'supplied'].filter(Boolean).join(' '),
  }));
  return [...ellipsis(cut.start), ...runs, ...ellipsis(cut.end)];
}

/** The id of the warning that a tool shows while it cannot save. */
export const UNSAVED = 'unsaved';
