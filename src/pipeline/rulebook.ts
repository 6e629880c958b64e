// Joins a deck, its laid-out cards and its template into a rulebook.
import type { Diagnostic } from '../content/diagnostic.js';
import { readText } from '../content/files.js';
import type { LoadedDeck } from '../content/index.js';
import type { Frame } from '../layout/frame.js';
import type { Size } from '../layout/sizes.js';
import type { Block } from '../rulebook/document.js';
import { type HtmlOptions, type RulebookHtml, toHtml } from '../rulebook/html.js';
import { proof, typeset } from '../rulebook/pages/index.js';
import { type Materials, typefacesOf } from '../rulebook/pages/setting.js';
import { Problems } from '../rulebook/problems.js';
import { readRulebook } from '../rulebook/read.js';
import type { LaidOutDeck } from './faces.js';
import { findTemplate } from './templates.js';

export interface LaidOutRulebook {
  /** None when the template has an error. */
  readonly pages: readonly Frame[];
  readonly diagnostics: Diagnostic[];
}

export interface RulebookPage extends RulebookHtml {
  readonly diagnostics: Diagnostic[];
}

type Output<T> = (blocks: readonly Block[], materials: Materials, problems: Problems) => T;

/** Reads the deck's rulebook and hands it to `output`. Undefined when the card template has an error. */
function render<T>(
  loaded: LoadedDeck,
  { cards, look }: LaidOutDeck,
  output: Output<T>,
): { value: T | undefined; diagnostics: Diagnostic[] } | undefined {
  const found = findTemplate(loaded, 'rulebook.md');
  if (!found || !look) return undefined;
  const { value: template, diagnostics } = readText(found.file, found.root);
  if (template === undefined) return { value: undefined, diagnostics };

  const { deck, site } = loaded;
  const byId = new Map(cards.map((card) => [card.id, card]));
  const cardCount = cards.reduce((sum, { copies }) => sum + copies, 0);
  const problems = new Problems(found.file, template);
  const subject = { deck, cards: byId, cardCount, fonts: typefacesOf(look), site };
  const blocks = readRulebook(template, subject, problems);
  const value = output(blocks, { title: deck.title, look, cards: byId }, problems);
  return { value, diagnostics: problems.diagnostics };
}

/** The rulebook on pages of `size`. The cards must have been laid out without bleed. */
export function layOutRulebook(loaded: LoadedDeck, laidOut: LaidOutDeck, size: Size): LaidOutRulebook | undefined {
  const book = render(loaded, laidOut, (blocks, materials, problems) => typeset(blocks, materials, size, problems));
  return book && { pages: book.diagnostics.length > 0 ? [] : (book.value ?? []), diagnostics: book.diagnostics };
}

/** What would stop the rulebook from being built, on any paper. */
export function checkRulebook(loaded: LoadedDeck, laidOut: LaidOutDeck): Diagnostic[] {
  return render(loaded, laidOut, proof)?.diagnostics ?? [];
}

/** The rulebook as part of a web page. */
export function rulebookHtml(loaded: LoadedDeck, laidOut: LaidOutDeck, options: HtmlOptions): RulebookPage | undefined {
  const book = render(loaded, laidOut, (blocks) => toHtml(blocks, options));
  return book && { html: '', sections: [], ...book.value, diagnostics: book.diagnostics };
}
