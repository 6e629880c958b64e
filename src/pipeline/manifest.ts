// `manifest.json` and `printed.json`: what a deck's cards looked like when they were built, or printed.

import { readCardSize } from '../core/card-size.js';
import { fileTypeAt } from '../core/paths.js';
import { isObject, readJson, readRecordText, refuseLaterFormat, textsByName, textsIn } from '../core/records.js';
import type { LoadedDeck } from '../deck/load.js';
import type { Card } from '../layout/faces.js';
import type { PaperId } from '../print/paper.js';
import { cardHasher } from './card-hash.js';
import type { LaidOutDeck } from './lay-out.js';
import { INKS, PAPER_IDS, type Style, type StyleOptions, styleOf } from './options.js';
import { type FileList, fieldsOf, fileListIn } from './output.js';

export const MANIFEST = 'manifest.json';
export const PRINTED = 'printed.json';
const RECORD_FORMAT = 1;

export interface CardRecord {
  readonly id: string;
  readonly label: string;
  readonly copies: number;
  /** Of all that is drawn, front and back. It does not depend on the paper, the layout or the bleed. */
  readonly hash: string;
}

/** One set of a deck's cards, as they looked. */
export interface Pile {
  /** The card size and ink style. Absent until a build has made cards. */
  readonly size?: string;
  readonly ink?: string;
  /** The `size` that deck.yaml had, which an option may have overruled. */
  readonly deckSize?: string;
  readonly cards: readonly CardRecord[];
  /** The quick-reference cards. Absent when nothing is known of them. */
  readonly references?: readonly CardRecord[];
  /** Whether the hashes are of cards with their lines, small capitals and parts. Otherwise they may be of plain ones. */
  readonly refined?: true;
}

export interface PaperRecord {
  /** When the whole deck was last made on this paper. */
  readonly made: Pile;
  /** The starting point of the reprint that was made with it. */
  readonly reprintedFrom?: Pile;
}

export interface Manifest {
  readonly deck: string;
  readonly title?: string;
  /** When the whole deck was last made, for any paper or shop. All that `printed.json` holds. */
  readonly made: Pile;
  readonly papers: Readonly<Partial<Record<PaperId, PaperRecord>>>;
  /** The files that builds own, from the manifest's folder. */
  readonly files: FileList;
  /** Those of them that were made before the cards last changed. */
  readonly outdated: readonly string[];
  /** For each family of files, the state of the deck that it was made from. */
  readonly editions: ReadonlyMap<string, string>;
}

/** The cards must have been laid out without bleed, so that the hashes are the same for every way of printing. */
export function pileOf({ size, ink }: Style, { cards, references }: LaidOutDeck, { size: deckSize }: LoadedDeck): Pile {
  const hashOf = cardHasher();
  const recordOf = ({ id, label, copies, ...faces }: Card): CardRecord => ({ id, label, copies, hash: hashOf(faces) });
  return { size, ink, deckSize, refined: true, cards: cards.map(recordOf), references: references.map(recordOf) };
}

/**
 * The style that is asked for. What is not asked is as in the earlier cards, which the new ones must match, unless the
 * deck has been given another size since.
 */
export function styleLike(earlier: Pile | undefined, { size, ink }: StyleOptions, loaded: LoadedDeck): Style {
  const before = earlier?.size && earlier.deckSize === loaded.size ? readCardSize(earlier.size) : undefined;
  const kept = {
    size: typeof before === 'string' ? before : undefined,
    ink: INKS.find((each) => each === earlier?.ink),
  };
  return styleOf({ size: size ?? kept.size, ink: ink ?? kept.ink }, loaded);
}

export function isSameStyle(a: Pile, b: Pile): boolean {
  return a.size === b.size && a.ink === b.ink;
}

/**
 * A `damaged` file was a record once. A `foreign` one is somebody's own, and only has a record's name. Throws at a
 * record from a later versedeck.
 */
export function readRecord(file: string): Manifest | 'absent' | 'damaged' | 'foreign' {
  if (!fileTypeAt(file)) return 'absent';
  const value = readJson(file);
  if (value === undefined) return /^\s*(?:\{\s*"format"|$)/.test(readRecordText(file) ?? '?') ? 'damaged' : 'foreign';
  refuseLaterFormat(file, value, RECORD_FORMAT);
  if (!isObject(value) || value.format !== RECORD_FORMAT || typeof value.deck !== 'string') return 'foreign';
  const made = pileIn(value);
  if (!made) return 'damaged';
  const files = fileListIn(value);
  return {
    deck: value.deck,
    title: textOf(value.title),
    made,
    papers: isObject(value.papers) ? papersIn(value.papers, made) : papersAmong(files, made),
    files,
    outdated: textsIn(value.outdated),
    editions: textsByName(value.editions),
  };
}

export function formatPrinted(deck: string, { size, ink, deckSize, refined, cards, references }: Pile): string {
  return `${formatted({ format: RECORD_FORMAT, deck, size, ink, deckSize, refined, cards, references })}\n`;
}

export function formatManifest({ deck, title, made, files, outdated, ...rest }: Manifest): string {
  const { size, ink, deckSize, refined, cards, references } = made;
  const editions = Object.fromEntries([...rest.editions].sort());
  const papers = Object.fromEntries(
    PAPER_IDS.map((paper) => {
      const record = rest.papers[paper];
      const isUsual = JSON.stringify(record?.made) === JSON.stringify(made);
      return [paper, record && { made: isUsual ? undefined : record.made, reprintedFrom: record.reprintedFrom }];
    }),
  );
  const head = { format: RECORD_FORMAT, deck, title, size, ink, deckSize, refined };
  return `${formatted({ ...head, ...fieldsOf(files), outdated, editions, cards, references, papers })}\n`;
}

/** JSON with one card a line, so that the difference between two records is easy to read. */
function formatted(value: unknown, indent: string = ''): string {
  if (!isObject(value) || isCard(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => `\n${inner}${isList ? '' : `${JSON.stringify(key)}: `}${formatted(entry, inner)}`);
  const body = lines.length > 0 ? `${lines.join(',')}\n${indent}` : '';
  return isList ? `[${body}]` : `{${body}}`;
}

function papersIn(papers: Record<string, unknown>, usual: Pile): Manifest['papers'] {
  return Object.fromEntries(
    PAPER_IDS.flatMap((paper) => {
      const record = papers[paper];
      if (!isObject(record)) return [];
      return [[paper, { made: pileIn(record.made) ?? usual, reprintedFrom: pileIn(record.reprintedFrom) }]];
    }),
  );
}

/** A manifest without `papers` has one record of the cards, which serves each paper that it has them on. */
function papersAmong(files: FileList, made: Pile): Manifest['papers'] {
  const papers = PAPER_IDS.filter((paper) => [...files.keys()].some((name) => name.startsWith(`cards-${paper}`)));
  return Object.fromEntries(papers.map((paper) => [paper, { made }]));
}

export function pileIn(value: unknown): Pile | undefined {
  if (!isObject(value) || !areCards(value.cards)) return undefined;
  const { size, ink, cards, references } = value;
  const style = { size: textOf(size), ink: textOf(ink), refined: value.refined === true || undefined };
  return {
    ...style,
    deckSize: textOf(value.deckSize),
    cards,
    references: areCards(references) ? references : undefined,
  };
}

function areCards(value: unknown): value is CardRecord[] {
  return Array.isArray(value) && value.every(isCard) && new Set(value.map(({ id }) => id)).size === value.length;
}

function isCard(value: unknown): value is CardRecord {
  if (!isObject(value)) return false;
  const named = [value.id, value.label, value.hash].every((field) => typeof field === 'string');
  return named && Number.isSafeInteger(value.copies) && Number(value.copies) >= 0;
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
