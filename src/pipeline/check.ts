import { join } from 'node:path';
import { isEnglish } from '../core/messages.js';
import { fileTypeAt } from '../core/paths.js';
import type { Diagnostic } from '../core/problem.js';
import type { LoadedDeck } from '../deck/load.js';
import type { BoxDesign } from '../print/box/design.js';
import { marginProblems } from '../print/caption.js';
import type { Deck } from '../rules/decks.js';
import { countCopies, formatOf, type LaidOutDeck, layOutChecked } from './lay-out.js';
import { checkLanguage } from './likely-language.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import { locateProblems } from './missing-letters.js';
import { type ProgressOptions, type StyleOptions, styleOf } from './options.js';

export interface CheckOptions extends DeckOptions, StyleOptions, ProgressOptions {}

export interface CheckResult extends Outcome {
  /** Empty unless `ok`. */
  readonly decks: readonly Deck[];
}

/** Finds every problem of the content, the cards' layout, preflight and the rulebooks. Writes nothing. */
export async function check(dir?: string, options: CheckOptions = {}): Promise<CheckResult> {
  styleOf(options);
  const content = load(dir, options);
  const found = [content.diagnostics];
  for (const loaded of content.decks) {
    options.onProgress?.({ task: `Checking ${loaded.deck.id}` });
    const listener = isEnglish(loaded.language) ? undefined : new (await import('./untranslated.js')).Listener(loaded);
    const laidOut = await layOutChecked(listener?.for('cards') ?? loaded, formatOf(styleOf(options, loaded)));
    found.push(
      laidOut.diagnostics,
      await checkBox(loaded, laidOut),
      checkMargins(loaded, laidOut),
      checkLanguage(loaded),
    );
    // A rulebook plays its examples by the rules, which a deck with errors would break.
    if (!loaded.sound) continue;
    const book = await (await import('./rulebook.js')).openRulebook(listener?.for('rulebook') ?? loaded, laidOut);
    found.push(book?.check() ?? [], listener?.warnings() ?? []);
    // Making pages is slow, and only a deck's own templates can be at fault.
    if (fileTypeAt(join(loaded.folder, 'templates', 'site'))) {
      const { makePages } = await import('./site.js');
      found.push((await makePages([{ loaded, laidOut }])).diagnostics);
    }
  }
  const outcome = outcomeOf(found.flat());
  return { ...outcome, decks: outcome.ok ? content.decks.map(({ deck }) => deck) : [] };
}

/** Undefined when there is no card to box, or the template has an error. */
export function boxDesignOf(loaded: LoadedDeck, { cards, references, look }: LaidOutDeck): BoxDesign | undefined {
  const back = cards[0]?.back;
  if (!back || !look) return undefined;
  const { deck, blurb, site, say } = loaded;
  const shown = new Set([0, 1, 2].flatMap((third) => cards[Math.floor((third * cards.length) / 3)] ?? []));
  const fronts = [...shown].map(({ front }) => front);
  const counts = { cards: countCopies(cards), references: countCopies(references) };
  return {
    look,
    back,
    fronts,
    title: deck.title,
    subtitle: deck.subtitle,
    blurb,
    notice: loaded.bible?.cardNotice,
    site,
    say,
    ...counts,
  };
}

/** What the deck gives for the box, and the box could not show. */
export async function checkBox(loaded: LoadedDeck, laidOut: LaidOutDeck): Promise<Diagnostic[]> {
  const design = boxDesignOf(loaded, laidOut);
  if (!design) return [];
  const { boxProblems } = await import('../print/box.js');
  return locateProblems(boxProblems(design), loaded);
}

/** What the margins of the sheets could not show. */
export function checkMargins(loaded: LoadedDeck, { look }: LaidOutDeck): Diagnostic[] {
  return look ? locateProblems(marginProblems(loaded.deck.title, loaded.say, look.writing), loaded) : [];
}
