// The end of one deck's build: its manifest takes in what was written, and the stale files go.
import { join } from 'node:path';
import type { PaperId } from '../../print/paper.js';
import { formatManifest, MANIFEST, type Manifest, type PaperRecord, type Pile, readRecord } from '../manifest.js';
import type { Batch } from '../output/batch.js';
import { renewList } from '../output/file-list.js';
import { isSameStyle } from '../pile.js';
import { editionOf, familyOf, isOutdated } from './families.js';
import type { DeckJob } from './job.js';
import { isEmpty } from './reprint.js';

export interface Recorded {
  readonly removed: readonly string[];
  readonly outdated: readonly string[];
}

/** At the batch's commit, so that it builds on the manifest of a run that has just ended. */
export function recordBuild(job: DeckJob, batch: Batch): Recorded {
  const { loaded, writer, now } = job;
  const { id, title } = loaded.deck;
  const name = `${id}/${MANIFEST}`;
  const previous = previousManifest(name, job, batch);
  const written = writer.files.map((file) => file.name);
  if (!previous && written.length === 0) return { removed: [], outdated: [] };

  const earlier = new Map([...(previous?.files ?? [])].filter(([file]) => familyOf(file)));
  const isStale = (file: string): boolean => writer.replaced.has(familyOf(file) ?? '');
  const { list: files, removed } = renewList(batch, { name, earlier, written, isStale });
  const made = makesWholeDeck(job) ? now : (previous?.made ?? { cards: [] });
  const { editions, outdated } = dateFiles([...files.keys()], previous, job, made);
  const papers = { ...previous?.papers };
  for (const paper of job.options.for ? [] : job.plan.papers) papers[paper] = paperRecord(paper, previous, job);

  batch.write(name, formatManifest({ deck: id, title, made, papers, files, outdated, editions }));
  batch.madeFrom(id, loaded.folder, previous !== undefined && isAnotherDeck(previous, title, now));
  return { removed, outdated };
}

function previousManifest(name: string, { writer }: DeckJob, batch: Batch): Manifest | undefined {
  const reading = readRecord(join(batch.folder, name));
  if (reading !== 'foreign') batch.own(name);
  if (reading === 'damaged') writer.warn([`Its ${MANIFEST} was damaged, so no file of an earlier build was removed.`]);
  return typeof reading === 'string' ? undefined : reading;
}

/** Chosen cards are only a glimpse, and leave the record of the deck as it is. */
function makesWholeDeck({ plan, options }: DeckJob): boolean {
  return plan.parts.has('cards') && !options.cards;
}

function paperRecord(paper: PaperId, previous: Manifest | undefined, job: DeckJob): PaperRecord | undefined {
  const { now } = job;
  const earlier = previous?.papers[paper];
  const reprint = job.reprints.get(paper);
  if (reprint) return { made: now, reprintedFrom: isEmpty(reprint.changes) ? undefined : reprint.from };

  if (!makesWholeDeck(job)) return earlier;
  const matching = earlier && isSameStyle(earlier.made, now) ? earlier : undefined;
  // Quick-reference cards that were made before, and are not made again, remain as they were.
  const hasReferences = [...(previous?.files.keys() ?? [])].some((file) => familyOf(file) === `reference-${paper}`);
  const keepsReferences = matching && hasReferences && !job.plan.parts.has('reference');
  return { made: keepsReferences ? { ...now, references: matching.made.references } : now };
}

function dateFiles(
  files: readonly string[],
  previous: Manifest | undefined,
  { loaded, writer, now }: DeckJob,
  made: Pile,
): Pick<Manifest, 'editions' | 'outdated'> {
  const edition = editionOf(now, loaded.deck);
  const written = new Set(writer.files.map(({ name }) => name));
  const wasOutdated = new Set(previous?.outdated);
  // A file with no edition of its own is as old as the manifest's cards, or else is known to be outdated.
  const assumed = previous?.made.cards.length ? editionOf(previous.made) : edition;
  const editions = new Map<string, string>();
  const outdated = files.filter((file) => {
    const family = familyOf(file) ?? '';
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

export function cardsInCommon(a: Pile, b: Pile): number {
  const ids = new Set(a.cards.map(({ id }) => id));
  return b.cards.filter(({ id }) => ids.has(id)).length;
}
