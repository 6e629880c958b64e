import { join } from 'node:path';
import type { Deck } from '../rules/decks.js';
import { checkBox } from './box-words.js';
import { formatOf, layOutChecked } from './lay-out.js';
import { type DeckOptions, load } from './load.js';
import { type ProgressOptions, type StyleOptions, styleOf } from './options.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { kindAt } from './places.js';

export interface CheckOptions extends DeckOptions, StyleOptions, ProgressOptions {}

export interface CheckResult extends Outcome {
  /** Empty unless `ok`. */
  readonly decks: readonly Deck[];
}

/** Finds every problem of the content, the cards' layout, preflight and the rulebooks. Writes nothing. */
export async function check(dir?: string, options: CheckOptions = {}): Promise<CheckResult> {
  const format = formatOf(styleOf(options));
  const content = load(dir, options);
  const found = [content.diagnostics];
  for (const loaded of content.decks) {
    options.onProgress?.({ task: `Checking ${loaded.deck.id}` });
    const laidOut = await layOutChecked(loaded, format);
    found.push(laidOut.diagnostics, checkBox(loaded, laidOut));
    // A rulebook plays its examples by the rules, which a deck with errors would break.
    const book = loaded.sound ? await (await import('./rulebook.js')).openRulebook(loaded, laidOut) : undefined;
    found.push(book?.check() ?? []);
    // Making pages is slow, and only a deck's own templates can be at fault.
    if (loaded.sound && kindAt(join(loaded.folder, 'templates', 'site'))) {
      found.push(await (await import('./site.js')).checkSite(loaded, laidOut));
    }
  }
  const outcome = outcomeOf(found.flat());
  return { ...outcome, decks: outcome.ok ? content.decks.map(({ deck }) => deck) : [] };
}
