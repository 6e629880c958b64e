import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { explainWriteError } from '../core/error.js';
import { refuseInstalled } from '../core/paths.js';
import { type Batch, type ForceOptions, notOurs, replaceFiles } from '../core/writes/batch.js';
import { countCopies, formatOf, layOutChecked } from './lay-out.js';
import { type DeckOptions, editableContentFolder, load, type Outcome, outcomeOf } from './load.js';
import { formatPrinted, type Pile, PRINTED, pileOf, readRecord, styleLike } from './manifest.js';
import { type Style, type StyleOptions, styleOf } from './options.js';
import { openStock, styleOnStock } from './stocks.js';

/** A size or an ink that is not given stays as the deck's record has it. */
export interface PrintedOptions extends DeckOptions, StyleOptions, ForceOptions {
  /** The pre-cut stock that the cards were printed on, which sets their size. */
  readonly stock?: string;
}

export interface PrintedResult extends Outcome {
  readonly decks: readonly (Style & { readonly id: string; readonly file: string; readonly cards: number })[];
}

/** Saves in each deck's folder what its cards look like now, for a later build with `sincePrinted`. */
export async function markPrinted(dir?: string, options: PrintedOptions = {}): Promise<PrintedResult> {
  styleOf(options);
  const { stock, diagnostics = [] } = options.stock === undefined ? {} : openStock(options.stock, options);
  const content = load(editableContentFolder(dir), options);
  const found = [diagnostics, content.diagnostics];
  const records: { id: string; folder: string; style: Style; pile: Pile }[] = [];
  for (const loaded of content.decks) {
    const earlier = readRecord(join(loaded.folder, PRINTED));
    const usual = styleLike(typeof earlier === 'string' ? undefined : earlier.made, options, loaded);
    const style = stock ? styleOnStock(stock, usual, options, loaded) : usual;
    const laidOut = await layOutChecked(loaded, formatOf(style));
    found.push(laidOut.diagnostics);
    records.push({ id: loaded.deck.id, folder: loaded.folder, style, pile: pileOf(style, laidOut, loaded) });
  }
  const outcome = outcomeOf(found.flat());
  if (!outcome.ok) return { ...outcome, decks: [] };

  // All are tried first, so that one unwritable deck does not leave the others marked.
  for (const { folder } of records) requireReplaceable(folder, options);
  for (const { id, folder, pile } of records) {
    const fill = (batch: Batch): void => {
      batch.write(PRINTED, formatPrinted(id, pile));
      batch.atCommit(() => batch.own(PRINTED));
    };
    await replaceFiles(folder, fill);
  }
  const decks = records.map(({ id, folder, style, pile }) => {
    return { id, file: join(folder, PRINTED), cards: countCopies(pile.cards), ...style };
  });
  return { ...outcome, decks };
}

function requireReplaceable(folder: string, { force }: ForceOptions): void {
  refuseInstalled(folder);
  if (readRecord(join(folder, PRINTED)) === 'foreign' && !force) throw notOurs(folder, [PRINTED]);
  try {
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw explainWriteError(cause, folder);
  }
}
