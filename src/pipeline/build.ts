import { join } from 'node:path';
import type { Card } from '../layout/faces.js';
import { type Changes, compareCards } from './build/changes.js';
import { chooseCards } from './build/chosen.js';
import { type BuiltFile, DeckWriter } from './build/deck-writer.js';
import { earlierRecords } from './build/earlier.js';
import { writeHomeFiles } from './build/home-files.js';
import { mergeManifest } from './build/ownership.js';
import { writeShopFiles } from './build/shop-files.js';
import { type BuildOptions, type BuildPlan, planBuild } from './build-options.js';
import { countCopies, multiplied, withCopies } from './copies.js';
import { recordOf } from './lay-out.js';
import { load } from './load.js';
import { type DeckRecord, formatRecord, MANIFEST, type Manifest, readRecord } from './manifest.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { type Batch, replaceFiles } from './output.js';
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
  /** With `since` or `sincePrinted`. */
  readonly changes?: Changes;
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

export interface BuildResult extends Outcome {
  readonly out: string;
  /** Empty unless `ok`. */
  readonly decks: readonly BuiltDeck[];
  /** Sentences about options that had no effect. */
  readonly warnings: readonly string[];
  /** What the sheets were made for, and which of that came from the `printer` option. */
  readonly printer: Printer;
  readonly savedAnswersUsed: Printer;
}

interface Run {
  readonly plan: BuildPlan;
  readonly options: BuildOptions;
  readonly batch: Batch;
}

/** Checks the decks and, if there is no error, writes their files. */
export async function build(dir?: string, options: BuildOptions = {}): Promise<BuildResult> {
  const plan = planBuild(options);
  const format = printedFormat(plan, options);
  const { out } = plan;
  refuseInstalled(out);

  const content = load(dir, options);
  const prepared: PreparedDeck[] = [];
  for (const loaded of content.decks) prepared.push(await prepareDeck(loaded, format, plan, options));
  const outcome = outcomeOf([content, ...prepared].flatMap(({ diagnostics }) => diagnostics));
  const result = { ...outcome, out, warnings: plan.warnings, printer: plan.printer, savedAnswersUsed: plan.saved };
  if (!outcome.ok) return { ...result, decks: [] };

  const whole = prepared.map(({ loaded, printed }) => ({ deck: loaded.deck, cards: printed.cards }));
  const wanted = options.cards ? chooseCards(whole, options.cards) : whole.map(({ cards }) => cards);
  const cards = wanted.map((some) => multiplied(some, options.copies));
  const earlier = earlierRecords(content.decks, options);
  const decks = await replaceFiles(out, async (batch) => {
    const built: BuiltDeck[] = [];
    for (const [index, deck] of prepared.entries()) {
      const some = cards[index] ?? [];
      if (options.cards && some.length === 0) continue;
      built.push(await writeDeck(deck, some, earlier?.[index], { plan, options, batch }));
    }
    return built;
  });
  return { ...result, decks };
}

async function writeDeck(
  prepared: PreparedDeck,
  cards: readonly Card[],
  earlier: DeckRecord | undefined,
  { plan, options, batch }: Run,
): Promise<BuiltDeck> {
  const { id, title } = prepared.loaded.deck;
  const folder = join(plan.out, id);
  const writer = new DeckWriter(prepared.loaded.deck, batch, options);
  const previous = previousManifest(folder, writer);
  if (cards.length === 0) writer.warn(['It has no cards yet. `versedeck add` adds one.']);

  const ids = new Set(cards.map((card) => card.id));
  const trimmed = prepared.trimmed.cards.filter((card) => ids.has(card.id));
  const made = plan.parts.has('cards') ? recordOf(id, plan.style, trimmed) : undefined;
  const changes = earlier && made && changesSince(earlier, made, writer);
  const reprint = changes ? multiplied(cardsToReprint(cards, changes), options.copies) : [];

  const job = { ...prepared, plan, options, writer, cards, reprint };
  if (options.for) await writeShopFiles(job, options.for);
  else for (const paper of plan.papers) await writeHomeFiles(job, paper);

  const { files, replaced } = writer;
  const written = files.map(({ name }) => name);
  const { manifest, stale } = mergeManifest(previous, { deck: id, written, replaced, made, partial: !!options.cards });
  for (const name of stale) batch.remove(`${id}/${name}`);
  if (previous || files.length > 0) batch.write(`${id}/${MANIFEST}`, formatRecord(manifest));
  const { outdated } = manifest;
  const warnings = [...writer.warnings];
  return { id, title, folder, cards: countCopies(cards), files, removed: stale, outdated, changes, warnings };
}

function previousManifest(folder: string, writer: DeckWriter): Manifest | undefined {
  const reading = readRecord(join(folder, MANIFEST));
  if (reading === 'damaged') writer.warn([`Its ${MANIFEST} was damaged, so no file of an earlier build was removed.`]);
  return typeof reading === 'string' ? undefined : reading;
}

function changesSince(earlier: DeckRecord, now: DeckRecord, writer: DeckWriter): Changes {
  if (earlier.cards.length === 0) {
    writer.warn(['There is no earlier record of this deck, so all of its cards are new.']);
  } else if (earlier.size && earlier.ink && (earlier.size !== now.size || earlier.ink !== now.ink)) {
    writer.warn([`The earlier cards were made with --size ${earlier.size} --ink ${earlier.ink}, unlike these.`]);
  }
  return compareCards(earlier.cards, now.cards);
}

function cardsToReprint(cards: readonly Card[], { added, changed }: Changes): Card[] {
  const counts = new Map<string, number>();
  for (const { id, copies } of [...added, ...changed]) counts.set(id, (counts.get(id) ?? 0) + copies);
  return cards.filter(({ id }) => counts.has(id)).map((card) => withCopies(card, counts.get(card.id) ?? 0));
}
