import { join } from 'node:path';
import type { LoadedDeck } from '../deck/index.js';
import type { Card } from '../layout/faces.js';
import type { PaperId } from '../print/paper.js';
import { at, best } from '../rules/lists.js';
import { type Changes, countsToPrint } from './build/changes.js';
import { chooseCards } from './build/chosen.js';
import { type BuiltFile, DeckWriter } from './build/deck-writer.js';
import { asksForReprint, type Earlier, earlierRecord, requireSomeRecord } from './build/earlier.js';
import { writeHomeFiles } from './build/home-files.js';
import type { DeckJob } from './build/job.js';
import { type Recorded, recordBuild } from './build/record.js';
import { noteRenamed } from './build/renamed.js';
import { planReprint, recordFor } from './build/reprint.js';
import { writeShopFiles } from './build/shop-files.js';
import { type BuildOptions, type BuildPlan, planBuild } from './build-options.js';
import { countCopies } from './copies.js';
import { load } from './load.js';
import { type Outcome, outcomeOf } from './outcome.js';
import type { Batch } from './output/batch.js';
import { replaceFiles } from './output.js';
import { pileOf, styleLike } from './pile.js';
import { refuseInstalled } from './places.js';
import { type PreparedDeck, prepareDeck, printedFormat } from './prepare.js';
import type { Printer } from './printer.js';

export interface BuiltDeck {
  readonly id: string;
  readonly title: string;
  readonly folder: string;
  /** How many cards were asked for, counting every copy. */
  readonly cards: number;
  /** What this build wrote, beside the manifest. */
  readonly files: readonly BuiltFile[];
  /** Files of earlier builds that this one removed. */
  readonly removed: readonly string[];
  /** Files of earlier builds that remain, though the cards have changed since. */
  readonly outdated: readonly string[];
  /** With `since` or `sincePrinted`: those of the paper that has the most to print. */
  readonly changes?: Changes;
  /** One paper's cards may have been made longer ago than the other's. */
  readonly changesByPaper?: Readonly<Partial<Record<PaperId, Changes>>>;
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

export interface BuildResult extends Outcome {
  readonly out: string;
  /** Empty unless `ok`. */
  readonly decks: readonly BuiltDeck[];
  /** Sentences about options that had no effect, and files that were left in place. */
  readonly warnings: readonly string[];
  /** What the sheets were made for, and which of that came from the `printer` option. */
  readonly printer: Printer;
  readonly savedAnswersUsed: Printer;
}

/** A deck that is ready to be written, in its own style. */
interface ReadyDeck extends PreparedDeck {
  readonly plan: BuildPlan;
  readonly earlier: Earlier | undefined;
}

/** Checks the decks and, if there is no error, writes their files. */
export async function build(dir?: string, options: BuildOptions = {}): Promise<BuildResult> {
  const plan = planBuild(options);
  const { out } = plan;
  refuseInstalled(out);

  const content = load(dir, options);
  const ready: ReadyDeck[] = [];
  for (const loaded of content.decks) ready.push(await makeReady(loaded, plan, options));
  const outcome = outcomeOf([content, ...ready].flatMap(({ diagnostics }) => diagnostics));
  const result = { ...outcome, out, warnings: plan.warnings, printer: plan.printer, savedAnswersUsed: plan.saved };
  if (!outcome.ok) return { ...result, decks: [] };

  const records = ready.map(({ earlier }) => earlier);
  requireSomeRecord(records, options);
  const whole = ready.map(({ loaded, printed }) => ({ deck: loaded.deck, cards: printed.cards }));
  const wanted = options.cards ? chooseCards(whole, options.cards) : whole.map(({ cards }) => cards);
  const decks: BuiltDeck[] = [];
  const fill = async (batch: Batch): Promise<void> => {
    const jobs: DeckJob[] = [];
    for (const [index, deck] of ready.entries()) {
      const cards = wanted[index] ?? [];
      if (options.cards && cards.length === 0) continue;
      const job = await writeDeck(deck, cards, options, batch);
      batch.atCommit(() => decks.push(accountOf(job, recordBuild(job, batch))), deck.loaded.deck.id);
      jobs.push(job);
    }
    batch.atCommit(() => noteRenamed(jobs, batch));
  };
  const leftInPlace = await replaceFiles(out, fill, options);
  return { ...result, decks, warnings: [...plan.warnings, ...leftInPlace] };
}

async function makeReady(loaded: LoadedDeck, asked: BuildPlan, options: BuildOptions): Promise<ReadyDeck> {
  const earlier = earlierRecord(loaded, asked.out, options);
  const plan = { ...asked, style: styleLike(earlier && recordFor(at(asked.papers, 0), earlier).made, options) };
  return { ...(await prepareDeck(loaded, printedFormat(plan, options), plan, options)), plan, earlier };
}

async function writeDeck(
  deck: ReadyDeck,
  cards: readonly Card[],
  options: BuildOptions,
  batch: Batch,
): Promise<DeckJob> {
  const { loaded, trimmed, plan, earlier } = deck;
  const writer = new DeckWriter(loaded.deck, batch, options);
  if (cards.length === 0) writer.warn(['It has no cards yet. `versedeck add` adds one.']);

  const now = pileOf(plan.style, trimmed);
  const reprinted = asksForReprint(options) ? plan.papers : [];
  const reprints = new Map(reprinted.map((paper) => [paper, planReprint(earlier, paper, now)]));
  for (const { warnings } of reprints.values()) writer.warn(warnings);

  const job = { ...deck, options, writer, cards, now, reprints };
  if (options.for) await writeShopFiles(job, options.for);
  else for (const paper of plan.papers) await writeHomeFiles(job, paper);
  return job;
}

function accountOf({ loaded, plan, options, writer, cards, reprints }: DeckJob, recorded: Recorded): BuiltDeck {
  const { id, title } = loaded.deck;
  const byPaper = [...reprints].map(([paper, { changes }]) => [paper, changes] as const);
  return {
    id,
    title,
    folder: join(plan.out, id),
    cards: countCopies(cards) * (options.copies ?? 1),
    files: writer.files,
    ...recorded,
    ...(byPaper.length > 0 && {
      changes: best(byPaper, ([, changes]) => countsToPrint(changes).size)[1],
      changesByPaper: Object.fromEntries(byPaper),
    }),
    warnings: [...writer.warnings],
  };
}
