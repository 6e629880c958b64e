// `manifest.json` and `printed.json`: what a deck's cards looked like when they were built, or printed.

import { badInput, type VersedeckError } from './failure.js';
import { isObject, readJson, textsIn } from './json.js';
import { kindAt } from './places.js';

export const MANIFEST = 'manifest.json';
export const PRINTED = 'printed.json';
export const RECORD_FORMAT = 1;

export interface CardRecord {
  readonly id: string;
  readonly label: string;
  readonly copies: number;
  /** Of the card's look, front and back. It does not depend on the paper, the layout or the bleed. */
  readonly hash: string;
}

/** What a deck's cards looked like. `printed.json` holds this. */
export interface DeckRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly deck: string;
  /** The card size and ink style. Absent until a build has made cards. */
  readonly size?: string;
  readonly ink?: string;
  readonly cards: readonly CardRecord[];
}

export interface Manifest extends DeckRecord {
  /** The files that builds own, from the manifest's folder. */
  readonly files: readonly string[];
  /** Those of them that were made before the cards last changed. */
  readonly outdated: readonly string[];
}

export type Reading = Manifest | 'absent' | 'damaged';

/** A record from a later versedeck is an error, since writing over it would lose what it knows. */
export function readRecord(file: string): Reading {
  if (!kindAt(file)) return 'absent';
  const value = readJson(file);
  if (!isObject(value) || typeof value.format !== 'number') return 'damaged';
  if (value.format > RECORD_FORMAT) throw laterFormat(file, value.format);
  const { format, deck, size, ink, cards, files, outdated } = value;
  if (format !== RECORD_FORMAT || typeof deck !== 'string' || !Array.isArray(cards)) return 'damaged';
  if (!cards.every(isCard) || new Set(cards.map(({ id }) => id)).size < cards.length) return 'damaged';
  return {
    format,
    deck,
    size: textOf(size),
    ink: textOf(ink),
    files: textsIn(files),
    outdated: textsIn(outdated),
    cards,
  };
}

/** One card a line, so that the difference between two records is easy to read. */
export function formatRecord({ cards, ...head }: DeckRecord | Manifest): string {
  const lines = cards.map(({ id, label, copies, hash }) => `\n    ${JSON.stringify({ id, label, copies, hash })}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cards": [${lines.join(',')}\n  ]\n}\n`;
}

function laterFormat(file: string, format: number): VersedeckError {
  return badInput(
    `${file} is in format ${format}, from a later versedeck.`,
    'Update versedeck, or use another folder.',
  );
}

function isCard(value: unknown): value is CardRecord {
  if (!isObject(value)) return false;
  const named = [value.id, value.label, value.hash].every((field) => typeof field === 'string');
  return named && Number.isSafeInteger(value.copies) && Number(value.copies) >= 0;
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
