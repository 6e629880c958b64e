import { join } from 'node:path';
import { fileTypeAt } from '../core/paths.js';
import { type Diagnostic, error } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import { isScriptProblem } from '../layout/scripts.js';
import type { Deck } from '../rules/decks.js';
import { formatOf, type LaidOutDeck, layOutChecked } from './lay-out.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import { type ProgressOptions, type StyleOptions, styleOf } from './options.js';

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
    found.push(laidOut.diagnostics, await checkBox(loaded, laidOut));
    // A rulebook plays its examples by the rules, which a deck with errors would break.
    const book = loaded.sound ? await (await import('./rulebook.js')).openRulebook(loaded, laidOut) : undefined;
    found.push(book?.check() ?? []);
    // Making pages is slow, and only a deck's own templates can be at fault.
    if (loaded.sound && fileTypeAt(join(loaded.folder, 'templates', 'site'))) {
      found.push(await (await import('./site.js')).checkSite(loaded, laidOut));
    }
  }
  const outcome = outcomeOf(found.flat());
  return { ...outcome, decks: outcome.ok ? content.decks.map(({ deck }) => deck) : [] };
}

/** What deck.yaml gives for the box, and the box could not show. */
export async function checkBox(loaded: LoadedDeck, { cards, look, diagnostics }: LaidOutDeck): Promise<Diagnostic[]> {
  const back = cards[0]?.back;
  // A font's missing letters are beside the point for a script that cannot be set.
  if (!back || !look || diagnostics.some(isScriptProblem)) return [];
  const { omissionsFromBox } = await import('../print/box.js');
  const { deck, blurb, site } = loaded;
  const omissions = omissionsFromBox({ look, back, title: deck.title, subtitle: deck.subtitle, blurb, site });
  return omissions.map(({ field, missing }) => {
    const at = loaded.locate([field]);
    if (missing === undefined)
      return error(at, 'text-too-long', `The ${field} is too long for the box.`, 'Shorten it.');
    const hint = 'Remove it, or give the deck a font that has it (docs/templates.md).';
    return error(at, 'missing-glyph', `The box's font has no character “${missing}”, which is in the ${field}.`, hint);
  });
}
