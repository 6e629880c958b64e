// The end of one deck's build: its manifest takes in what was written, and the stale files go.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fingerprint, listFolder } from '../../core/files.js';
import { isObject, readJson } from '../../core/records.js';
import type { Batch } from '../../core/writes/batch.js';
import type { Card } from '../../layout/faces.js';
import { CUTTERS } from '../../print/cutters/machines.js';
import type { PaperId } from '../../print/paper.js';
import { TARGETS } from '../../print/vendors.js';
import type { Deck } from '../../rules/decks.js';
import type { BuiltDeck } from '../build.js';
import {
  formatManifest,
  isSameStyle,
  MANIFEST,
  type Manifest,
  type PaperRecord,
  type Pile,
  pileIn,
  readRecord,
} from '../manifest.js';
import { PAPER_IDS, type Part } from '../options.js';
import { leftBehind, type Origins } from '../origins.js';
import { renewList } from '../output.js';
import type { BuiltFile } from './files.js';
import type { PreparedDeck } from './prepare.js';
import { isEmpty, type Reprint } from './reprint.js';
import { ORDER_SHEET, proofName, shopFolder } from './shared.js';

/** One deck's share of a build, once its files are written. */
export interface WrittenDeck extends PreparedDeck {
  /** One set of what was asked for. */
  readonly cards: readonly Card[];
  readonly files: readonly BuiltFile[];
  readonly warnings: readonly string[];
  /** The record of the whole deck as it is. */
  readonly now: Pile;
  /** The same for the manifest, where a card that is not printed again keeps the hash that it was printed with. */
  readonly noted: Pile;
  readonly reprints: ReadonlyMap<PaperId, Reprint>;
}

export type Recorded = Pick<BuiltDeck, 'removed' | 'outdated' | 'warnings'>;

/** At the batch's commit, so that it builds on the manifest of a run that has just ended. */
export function recordBuild(job: WrittenDeck, batch: Batch, origins: Origins): Recorded {
  const { loaded, plan, now } = job;
  const { id, title } = loaded.deck;
  const name = `${id}/${MANIFEST}`;
  const found = readRecord(join(batch.folder, name));
  if (found !== 'foreign') batch.own(name);
  const previous = typeof found === 'string' ? undefined : found;
  const warnings = found === 'damaged' ? [DAMAGED] : [];
  const written = job.files.map((file) => file.name);
  if (!previous && written.length === 0) return { removed: [], outdated: [], warnings };

  const earlier = new Map([...(previous?.files ?? [])].filter(([file]) => familyOf(file)));
  const replaced = new Set(replacedFamilies(job));
  const isStale = (file: string): boolean => replaced.has(familyOf(file));
  const { list: files, removed } = renewList(batch, { name, earlier, written, isStale });
  const made = makesWholeDeck(job) ? job.noted : (previous?.made ?? { cards: [] });
  const { editions, outdated } = dateFiles([...files.keys()], previous, job, made);
  const papers = { ...previous?.papers };
  for (const paper of plan.shop ? [] : plan.papers) papers[paper] = paperRecord(paper, previous, job);

  batch.write(name, formatManifest({ deck: id, title, made, papers, files, outdated, editions }));
  origins.note(id, loaded.folder, previous !== undefined && isAnotherDeck(previous, title, now));
  return { removed, outdated, warnings };
}

const SHEET_KINDS = ['cards', 'chosen', 'reprint', 'reference'];
const DAMAGED = `Its ${MANIFEST} was damaged, so no file of an earlier build was removed.`;

/** A family that is asked for is replaced whole, even if it has no files any more. */
function replacedFamilies(job: WrittenDeck): string[] {
  const { shop, stock, papers, parts, chosen } = job.plan;
  const proof = parts.has('proof') ? [proofName(job)] : [];
  if (shop) return [...shopFamilies(shopFolder(job, shop.target), parts), ...proof];
  const onPaper = papers.flatMap((paper) => {
    // What an earlier run made beside its sheets would not match the new ones.
    const beside = ['chosen', 'outlines', ...(job.reprints.get(paper)?.keepsEarlier ? [] : ['reprint'])];
    const families = chosen
      ? parts.has('cards') || parts.has('outlines')
        ? ['chosen']
        : []
      : [...parts, ...(parts.has('cards') ? beside : [])];
    return families.map((family) => familyOn(paper, family, job));
  });
  if (stock && (parts.has('cards') || parts.has('reference'))) onPaper.push(`test-${stock.id}`);
  return [...onPaper, ...proof];
}

function shopFamilies(folder: string, parts: ReadonlySet<Part>): string[] {
  const others = (['booklet', 'box'] as const).filter((part) => parts.has(part)).map((part) => `${folder}/${part}`);
  return parts.has('cards') ? [folder, `${folder}/${ORDER_SHEET}`, ...others] : others;
}

/** Sheets of cards are named for their stock, if they have one. */
function familyOn(paper: PaperId, kind: string, { plan }: WrittenDeck): string {
  return `${kind}-${(SHEET_KINDS.includes(kind) && plan.stock?.id) || paper}`;
}

/** Chosen cards are only a glimpse, and leave the record of the deck as it is. */
function makesWholeDeck({ plan }: WrittenDeck): boolean {
  return plan.parts.has('cards') && !plan.chosen;
}

function paperRecord(paper: PaperId, previous: Manifest | undefined, job: WrittenDeck): PaperRecord | undefined {
  const { noted: now } = job;
  const earlier = previous?.papers[paper];
  const reprint = job.reprints.get(paper);
  if (reprint) return { made: now, reprintedFrom: isEmpty(reprint.changes) ? undefined : reprint.from };

  if (!makesWholeDeck(job)) return earlier;
  const matching = earlier && isSameStyle(earlier.made, now) ? earlier : undefined;
  // Quick-reference cards that were made before, and are not made again, remain as they were.
  const references = familyOn(paper, 'reference', job);
  const hasReferences = [...(previous?.files.keys() ?? [])].some((file) => familyOf(file) === references);
  const keepsReferences = matching && hasReferences && !job.plan.parts.has('reference');
  return { made: keepsReferences ? { ...now, references: matching.made.references } : now };
}

function dateFiles(
  files: readonly string[],
  previous: Manifest | undefined,
  job: WrittenDeck,
  made: Pile,
): Pick<Manifest, 'editions' | 'outdated'> {
  const edition = editionOf(job.now, job.loaded.deck);
  const written = new Set(job.files.map(({ name }) => name));
  const wasOutdated = new Set(previous?.outdated);
  // A file with no edition of its own is as old as the manifest's cards, or else is known to be outdated.
  const assumed = previous?.made.cards.length ? editionOf(previous.made) : edition;
  const editions = new Map<string, string>();
  const outdated = files.filter((file) => {
    const family = familyOf(file);
    // A stock's test page shows no card.
    if (family.startsWith('test-')) return false;
    if (written.has(file)) {
      editions.set(family, edition);
      return false;
    }
    const own = previous?.editions.get(family) ?? (wasOutdated.has(file) ? undefined : assumed);
    if (own && !editions.has(family)) editions.set(family, own);
    return !own || isOutdated(own, edition, made.size);
  });
  return { editions, outdated: outdated.sort() };
}

/** For when it is not known where the earlier output came from. A wrong doubt costs one --force, and no file. */
function isAnotherDeck({ title: earlier, made }: Manifest, title: string, now: Pile): boolean {
  return (earlier !== undefined && earlier !== title) || cardsInCommon(made, now) < made.cards.length / 2;
}

function cardsInCommon(a: Pile, b: Pile): number {
  const ids = new Set(a.cards.map(({ id }) => id));
  return b.cards.filter(({ id }) => ids.has(id)).length;
}

/** After the decks' own records. Where an output's origin is not known, a renamed deck's is found by its cards. */
export function noteRenamed(built: readonly WrittenDeck[], batch: Batch, origins: Origins): void {
  const homes = [...new Set(built.map(({ loaded }) => dirname(loaded.folder)))];
  for (const name of listFolder(batch.folder)) {
    if (origins.knows(name) || homes.some((home) => existsSync(join(home, name)))) continue;
    const record = readJson(join(batch.folder, name, MANIFEST));
    const old = isObject(record) && record.deck === name ? pileIn(record) : undefined;
    const isRenamed = old && built.some(({ now }) => cardsInCommon(old, now) > old.cards.length / 2);
    if (isRenamed) batch.warnings.push(leftBehind(join(batch.folder, name)));
  }
}

const PAPER = `(?:${PAPER_IDS.join('|')})`;
const FAMILIES: readonly RegExp[] = [
  // After the kind comes a paper or a stock.
  new RegExp(`^((?:${SHEET_KINDS.join('|')}|test)-[\\p{L}\\p{M}\\p{N}-]+?)(?:-fronts|-backs)?\\.pdf$`, 'u'),
  new RegExp(
    `^((?:cards|chosen|reprint|reference)-${PAPER})-(?:${CUTTERS.join('|')})/[\\w-]+\\.(?:pdf|png|dxf|svg|txt)$`,
  ),
  new RegExp(`^((?:rulebook|booklet|box)-${PAPER})\\.pdf$`),
  new RegExp(`^(proof(?:-(?:${TARGETS.join('|')}))?(?:-chosen)?)\\.pdf$`),
  new RegExp(`^((?:outlines|chosen)-${PAPER})(?:-[a-z-]+)?\\.svg$`),
  new RegExp(`^((?:${TARGETS.join('|')})/(?:booklet|box))/[a-z\\d-]+\\.(?:png|pdf)$`),
  new RegExp(`^((?:${TARGETS.join('|')})(?:-chosen)?/${ORDER_SHEET})\\.txt$`),
  new RegExp(`^((?:${TARGETS.join('|')})(?:-chosen)?)/(?:(?:fronts|backs)/)?[^/\\\\]+\\.(?:png|jpg|pdf|csv|json|txt)$`),
];

/**
 * The set of files that is replaced together with this one, such as `cards-a4` or `mpc`. Empty for a name that
 * no build makes, which is therefore never removed, whatever a manifest says.
 */
function familyOf(name: string): string {
  return FAMILIES.map((pattern) => pattern.exec(name)?.[1]).find(Boolean) ?? '';
}

/** Names a state of the deck: its size, its ink, its cards' hashes and, if the deck is given, its words. */
function editionOf({ size, ink, cards }: Pile, deck?: Deck): string {
  const hashes = fingerprint(cards.map(({ hash, copies }) => `${hash}*${copies}`).join());
  return [size, ink, hashes, ...(deck ? [fingerprint(JSON.stringify(deck))] : [])].join(' ');
}

/** Whether a file of an earlier edition no longer suits the deck, whose cards are now made in `deckSize`. */
function isOutdated(earlier: string, now: string, deckSize: string | undefined): boolean {
  const [size, ink, hashes, words] = earlier.split(' ');
  const [sizeNow, inkNow, hashesNow, wordsNow] = now.split(' ');
  if (deckSize && size !== deckSize) return true;
  // Hashes tell of a new template too, but can be compared only in one style.
  return size === sizeNow && ink === inkNow ? hashes !== hashesNow : words !== undefined && words !== wordsNow;
}
