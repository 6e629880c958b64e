// What must be printed again, on one paper, to bring an earlier pile of cards up to date.
import { join } from 'node:path';
import { badInput, type VersedeckError } from '../../core/error.js';
import { realPath } from '../../core/paths.js';
import { settle } from '../../core/writes/journal.js';
import type { LoadedDeck } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import type { PaperId } from '../../print/paper.js';
import type { LaidOutDeck } from '../lay-out.js';
import {
  type CardRecord,
  isSameStyle,
  MANIFEST,
  type Manifest,
  type PaperRecord,
  type Pile,
  PRINTED,
  readRecord,
} from '../manifest.js';
import type { BuildPlan } from './plan.js';

/** The record that a reprint starts from: an earlier build's, or that of what was printed. */
export interface EarlierRecord extends Manifest {
  /** Whether it is the manifest that this build will replace. */
  readonly isInPlace: boolean;
}

/** Undefined when no reprint is asked for, or the deck is wholly new. */
export function earlierRecord(
  { deck, folder }: LoadedDeck,
  { out, since, isForStudio }: BuildPlan,
): EarlierRecord | undefined {
  if (!since) return undefined;
  const read = (file: string): EarlierRecord | undefined => {
    const record = readRecord(file);
    const hint = `Restore it, or choose ${isForStudio ? 'the cards yourself' : 'cards with --cards'}.`;
    if (record === 'damaged') throw badInput(`${file} is damaged, so it cannot say what was printed.`, hint);
    if (typeof record === 'string' || record.made.cards.length === 0) return undefined;
    return { ...record, isInPlace: realPath(file) === realPath(join(out, deck.id, MANIFEST)) };
  };
  if (since.folder === undefined) return read(join(folder, PRINTED));
  for (const each of new Set([since.folder, out])) settle(each);
  // People name the output folder, or the deck's own folder inside it.
  const inside = read(join(since.folder, deck.id, MANIFEST));
  if (inside) return inside;
  const own = read(join(since.folder, MANIFEST));
  return own?.deck === deck.id ? own : undefined;
}

export function noEarlierRecord(folder: string | undefined): VersedeckError {
  return folder === undefined
    ? badInput(`No deck has a ${PRINTED}.`, 'Run `versedeck printed` when you have printed, before you edit again.')
    : badInput(`${folder} holds no build of these cards.`, 'Name the --out folder of an earlier build.');
}

export interface Reprint {
  readonly from: Pile;
  readonly changes: Changes;
  /** Whether the folder's own reprint still stands, though the record of its starting point is lacking. */
  readonly keepsEarlier: boolean;
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

const NO_CARDS: Pile = { cards: [], references: [] };

/** A paper that the deck was never made on starts where the other paper does. */
export function recordFor(paper: PaperId, { papers, made }: EarlierRecord): PaperRecord {
  return papers[paper] ?? Object.values(papers)[0] ?? { made };
}

export function planReprint(earlier: EarlierRecord | undefined, paper: PaperId, now: Pile): Reprint {
  const { made, reprintedFrom }: PaperRecord = earlier ? recordFor(paper, earlier) : { made: NO_CARDS };
  // A build moves its own folder's record on. While the deck stays as it is, the same call must give the same reprint.
  const isRepeat = Boolean(earlier?.isInPlace) && isEmpty(comparePiles(made, now));
  const from = (isRepeat && reprintedFrom) || made;
  const changes = comparePiles(from, now);
  const replaced = earlier?.isInPlace && reprintedFrom ? comparePiles(reprintedFrom, now) : changes;
  const warnings = [...doubtsAbout(from, now), ...leftOut(replaced, changes)];
  return { from, changes, keepsEarlier: isRepeat && !reprintedFrom, warnings };
}

/** One set of the cards to print. */
export function cardsOf({ changes }: Reprint, { cards, references }: LaidOutDeck): Card[] {
  const counts = countsToPrint(changes);
  const wanted = [...cards, ...references].filter(({ id }) => counts.has(id));
  return wanted.map((card) => ({ ...card, copies: counts.get(card.id) ?? 0 }));
}

export function isEmpty(changes: Changes): boolean {
  return Object.values(changes).every((cards) => cards.length === 0);
}

function doubtsAbout(from: Pile, now: Pile): string[] {
  if (from.cards.length === 0) return ['There is no earlier record of this deck, so all of its cards are new.'];
  if (from.size && from.ink && !isSameStyle(from, now)) {
    return [`The earlier cards were made in the size ${from.size} with ${from.ink} ink, unlike these.`];
  }
  const isUnknown = !from.references && Boolean(now.references?.length);
  return isUnknown ? ['The earlier record says nothing of the quick-reference cards, so they are not compared.'] : [];
}

/** Nothing tells whether the reprint that is being replaced was ever printed. */
function leftOut(replaced: Changes, changes: Changes): string[] {
  const included = countsToPrint(changes);
  const ids = [...countsToPrint(replaced).keys()].filter((id) => !included.has(id));
  if (ids.length === 0) return [];
  return [`This reprint follows the last one. If you did not print that, also build with --cards "${ids.join()}".`];
}

export interface ChangedCard {
  readonly id: string;
  readonly label: string;
  /** How many to print or, for a removed card, to take out. */
  readonly copies: number;
}

/** What turns the pile of cards that was printed into today's deck. */
export interface Changes {
  /** New cards, and further copies of old ones. */
  readonly added: readonly ChangedCard[];
  readonly changed: readonly ChangedCard[];
  readonly removed: readonly ChangedCard[];
}

/** Quick-reference cards are compared too, if the earlier pile knows of them. */
function comparePiles(before: Pile, now: Pile): Changes {
  const cards = compareCards(before.cards, now.cards);
  const references = compareCards(before.references ?? [], (before.references && now.references) ?? []);
  return {
    added: [...cards.added, ...references.added],
    changed: [...cards.changed, ...references.changed],
    removed: [...cards.removed, ...references.removed],
  };
}

/** How many of each card are to be printed, by id. */
export function countsToPrint({ added, changed }: Changes): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id, copies } of [...added, ...changed]) counts.set(id, (counts.get(id) ?? 0) + copies);
  return counts;
}

/** Cards are matched by their hashes, so one that has only a new id or a new place is not printed again. */
export function compareCards(before: readonly CardRecord[], now: readonly CardRecord[]): Changes {
  const spare = new Map(before.map(({ id, copies }) => [id, copies]));
  const wanted = new Map(now.map(({ id, copies }) => [id, copies]));
  const take = (oldId: string, id: string): number => {
    const count = Math.min(spare.get(oldId) ?? 0, wanted.get(id) ?? 0);
    spare.set(oldId, (spare.get(oldId) ?? 0) - count);
    wanted.set(id, (wanted.get(id) ?? 0) - count);
    return count;
  };

  const earlierHashes = new Map(before.map(({ id, hash }) => [id, hash]));
  for (const { id, hash } of now) if (earlierHashes.get(id) === hash) take(id, id);

  const byHash = new Map<string, CardRecord[]>();
  for (const old of before.filter(({ id }) => spare.get(id))) {
    const alike = byHash.get(old.hash) ?? [];
    alike.push(old);
    byHash.set(old.hash, alike);
  }
  for (const card of now) {
    const alike = byHash.get(card.hash) ?? [];
    for (let old = alike.at(-1); old && wanted.get(card.id); old = alike.at(-1)) {
      take(old.id, card.id);
      if (!spare.get(old.id)) alike.pop();
    }
  }

  const replaced = new Map(now.map(({ id }) => [id, take(id, id)]));
  return { added: withCounts(now, wanted), changed: withCounts(now, replaced), removed: withCounts(before, spare) };
}

function withCounts(cards: readonly CardRecord[], counts: ReadonlyMap<string, number>): ChangedCard[] {
  return cards.map(({ id, label }) => ({ id, label, copies: counts.get(id) ?? 0 })).filter(({ copies }) => copies > 0);
}
