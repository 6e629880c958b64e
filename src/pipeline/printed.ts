import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { countCopies } from './copies.js';
import { explainWriteError } from './failure.js';
import { formatOf, layOutChecked, recordOf, type StyleOptions, styleOf } from './lay-out.js';
import { type DeckOptions, load } from './load.js';
import { type DeckRecord, formatRecord, PRINTED, readRecord } from './manifest.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { replaceFiles } from './output.js';
import { editableContentFolder, refuseInstalled } from './places.js';

export interface PrintedOptions extends DeckOptions, StyleOptions {}

export interface PrintedResult extends Outcome {
  readonly decks: readonly { readonly id: string; readonly file: string; readonly cards: number }[];
}

/** Saves in each deck's folder what its cards look like now, for a later build with `sincePrinted`. */
export async function markPrinted(dir?: string, options: PrintedOptions = {}): Promise<PrintedResult> {
  const style = styleOf(options);
  const content = load(editableContentFolder(dir), options);
  const found = [content.diagnostics];
  const records = new Map<string, DeckRecord>();
  for (const loaded of content.decks) {
    const { cards, diagnostics } = await layOutChecked(loaded, formatOf(style));
    found.push(diagnostics);
    records.set(loaded.folder, recordOf(loaded.deck.id, style, cards));
  }
  const outcome = outcomeOf(found.flat());
  if (!outcome.ok) return { ...outcome, decks: [] };

  // All are tried first, so that one unwritable deck does not leave the others marked.
  for (const folder of records.keys()) requireReplaceable(folder);
  for (const [folder, record] of records) {
    await replaceFiles(folder, (batch) => batch.write(PRINTED, formatRecord(record)));
  }
  const decks = [...records].map(([folder, { deck, cards }]) => ({
    id: deck,
    file: join(folder, PRINTED),
    cards: countCopies(cards),
  }));
  return { ...outcome, decks };
}

function requireReplaceable(folder: string): void {
  refuseInstalled(folder);
  // Throws at the record of a later versedeck.
  readRecord(join(folder, PRINTED));
  try {
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw explainWriteError(cause, folder);
  }
}
