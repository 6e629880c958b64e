// A build runs one way: plan, load, prepare, write, record.
import { join } from 'node:path';
import { wrongCall } from '../core/error.js';
import { refuseInstalled } from '../core/paths.js';
import { type Batch, replaceFiles } from '../core/writes/batch.js';
import type { Card } from '../layout/faces.js';
import type { PaperId } from '../print/paper.js';
import { best, unique } from '../rules/lists.js';
import { chooseCards } from './build/chosen.js';
import { type BuiltFile, boxesLeftOut, filesOf, proofLeftOut } from './build/files.js';
import { compareWithEarlier } from './build/plain.js';
import { type BuildOptions, planBuild } from './build/plan.js';
import { type PreparedDeck, prepareDeck } from './build/prepare.js';
import { noteRenamed, type Recorded, recordBuild, type WrittenDeck } from './build/record.js';
import { type Changes, countsToPrint, noEarlierRecord } from './build/reprint.js';
import { countCopies } from './lay-out.js';
import { load, type Outcome, outcomeOf } from './load.js';
import { Origins } from './origins.js';
import { spareDeckSources } from './output.js';
import type { Printer } from './printer.js';
import type { ListedStock } from './stocks.js';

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
  /** What the `stock` option named. */
  readonly stock?: ListedStock;
}

/** Checks the decks and, if there is no error, writes their files. */
export async function build(dir?: string, options: BuildOptions = {}): Promise<BuildResult> {
  const onStock = options.stock === undefined ? undefined : (await import('./build/stock.js')).stockFor(options);
  const plan = planBuild(options, onStock?.stock);
  const { out, chosen, since } = plan;
  refuseInstalled(out);

  const content = load(dir, options);
  const prepared: PreparedDeck[] = [];
  const isStockFaulty = onStock && !onStock.stock;
  for (const loaded of isStockFaulty ? [] : content.decks) prepared.push(await prepareDeck(loaded, plan));
  const outcome = outcomeOf([onStock, content, ...prepared].flatMap((stage) => stage?.diagnostics ?? []));
  const warnings = [...plan.warnings, ...(onStock?.warnings ?? [])];
  const result = {
    ...outcome,
    out,
    warnings,
    stock: onStock?.listed,
    printer: plan.printer,
    savedAnswersUsed: plan.saved,
  };
  if (!outcome.ok) return { ...result, decks: [] };

  if (since && !prepared.some(({ earlier }) => earlier)) throw noEarlierRecord(since.folder);
  const wanted = chosen ? chooseCards(prepared, chosen) : prepared.map(({ printed }) => printed.cards);
  if (plan.skip && wanted.filter((cards) => cards.length > 0).length > 1) {
    throw wrongCall(
      '--skip is for one part-used sheet, but these cards are of several decks.',
      'Choose one with --deck.',
    );
  }
  let decks: BuiltDeck[] = [];
  const fill = async (batch: Batch): Promise<void> => {
    const jobs: WrittenDeck[] = [];
    for (const [index, deck] of prepared.entries()) {
      const cards = wanted[index] ?? [];
      if (!chosen || cards.length > 0) jobs.push(await writeDeck(deck, cards, batch));
    }
    const record = (): void => {
      const origins = new Origins(batch);
      decks = jobs.map((job) => accountOf(job, recordBuild(job, batch, origins)));
      noteRenamed(jobs, batch, origins);
      spareDeckSources(batch);
    };
    batch.atCommit(record, ...jobs.map(({ loaded }) => loaded.deck.id));
  };
  const leftInPlace = await replaceFiles(out, fill, plan);
  return { ...result, decks, warnings: [...warnings, ...leftInPlace] };
}

async function writeDeck(deck: PreparedDeck, cards: readonly Card[], batch: Batch): Promise<WrittenDeck> {
  const { loaded, earlier } = deck;
  const { now, plain, reprints } = compareWithEarlier(deck);
  const warnings = [
    ...(cards.length === 0 ? ['It has no cards yet. `versedeck add` adds one.'] : []),
    ...proofLeftOut(deck),
    ...[...reprints.values()].flatMap((reprint) => reprint.warnings),
    ...(await boxesLeftOut(deck)),
  ];
  const files: BuiltFile[] = [];
  for await (const { file, content, warnings: more = [], optionsHint } of filesOf(deck, cards, reprints)) {
    const name = `${loaded.deck.id}/${file.name}`;
    if (typeof content === 'function') await batch.stream(name, content);
    else batch.write(name, content);
    files.push(file);
    warnings.push(...(optionsHint ? more.with(-1, `${more.at(-1)} ${optionsHint}`) : more));
  }
  return { ...deck, cards, now, noted: plain.withHashesOf(earlier?.made), reprints, files, warnings };
}

function accountOf(job: WrittenDeck, recorded: Recorded): BuiltDeck {
  const { loaded, plan, cards, files, reprints } = job;
  const { id, title } = loaded.deck;
  const byPaper = [...reprints].map(([paper, { changes }]) => [paper, changes] as const);
  return {
    id,
    title,
    folder: join(plan.out, id),
    cards: countCopies(cards) * plan.sets,
    files,
    ...recorded,
    ...(byPaper.length > 0 && {
      changes: best(byPaper, ([, changes]) => countsToPrint(changes).size)[1],
      changesByPaper: Object.fromEntries(byPaper),
    }),
    warnings: unique([...job.warnings, ...recorded.warnings]),
  };
}
