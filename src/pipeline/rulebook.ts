// Joins a deck, its laid-out cards and its template into a rulebook.

import { readText } from '../core/files.js';
import type { Diagnostic } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import type { InkStyle } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { isScriptProblem } from '../layout/scripts.js';
import type { Size } from '../layout/sizes.js';
import { bookletPageSize } from '../print/booklet.js';
import { PAPERS } from '../print/paper.js';
import type { Block } from '../rulebook/document.js';
import { type HtmlOptions, type RulebookHtml, toHtml } from '../rulebook/html.js';
import { typeset } from '../rulebook/pages/index.js';
import { checkPrintable } from '../rulebook/pages/printable.js';
import { type Materials, typefacesOf } from '../rulebook/pages/setting.js';
import { Problems } from '../rulebook/problems.js';
import { readRulebook } from '../rulebook/read.js';
import { findTemplate } from './assets.js';
import { countCopies } from './copies.js';
import type { LaidOutDeck } from './lay-out.js';

export interface LaidOutRulebook {
  /** None when the template has an error. */
  readonly pages: readonly Frame[];
  readonly diagnostics: Diagnostic[];
}

export interface RulebookPage extends RulebookHtml {
  readonly diagnostics: Diagnostic[];
}

interface Rulebook {
  /** None when the template cannot be read. */
  readonly blocks: readonly Block[];
  readonly materials: Materials;
  readonly problems: Problems;
  /** The template is the deck's own, not the bundled one. */
  readonly isOwn: boolean;
}

/** Undefined when the card template has an error, or the deck has words that cannot be set, which the cards report. */
function open(loaded: LoadedDeck, laidOut: LaidOutDeck, ink: InkStyle = 'full'): Rulebook | undefined {
  const { cards, look } = laidOut;
  const found = findTemplate(loaded, 'rulebook.md');
  if (!found || !look || laidOut.diagnostics.some(isScriptProblem)) return undefined;
  const { value: template = '', diagnostics } = readText(found.file, found.root);
  const problems = new Problems(found.file, template);
  for (const failure of diagnostics) problems.add(failure.line, failure);

  const { deck, site } = loaded;
  const byId = new Map(cards.map((card) => [card.id, card]));
  const cardCount = countCopies(cards);
  const blocks = readRulebook(template, { deck, cards: byId, cardCount, fonts: typefacesOf(look), site }, problems);
  return {
    blocks,
    materials: { title: deck.title, look, ink, cards: byId },
    problems,
    isOwn: found.root === loaded.folder,
  };
}

/** The rulebook on pages of `size`. The cards must have been laid out without bleed. */
export function layOutRulebook(
  loaded: LoadedDeck,
  laidOut: LaidOutDeck,
  size: Size,
  ink?: InkStyle,
): LaidOutRulebook | undefined {
  const book = open(loaded, laidOut, ink);
  if (!book) return undefined;
  const { blocks, materials, problems } = book;
  checkPrintable(blocks, materials, problems);
  const pages = typeset(blocks, materials, size, problems);
  const { diagnostics } = problems;
  return { pages: diagnostics.length > 0 ? [] : pages, diagnostics };
}

/** What would stop the rulebook from being built, on any paper. */
export function checkRulebook(loaded: LoadedDeck, laidOut: LaidOutDeck): Diagnostic[] {
  const book = open(loaded, laidOut);
  if (!book) return [];
  const { blocks, materials, problems, isOwn } = book;
  checkPrintable(blocks, materials, problems);
  // Setting type is slow, and the schemas keep content too short to overflow a bundled template's page.
  if (isOwn) for (const paper of Object.values(PAPERS)) typeset(blocks, materials, bookletPageSize(paper), problems);
  return problems.diagnostics;
}

/** The rulebook as part of a web page. */
export function rulebookHtml(loaded: LoadedDeck, laidOut: LaidOutDeck, options: HtmlOptions): RulebookPage | undefined {
  const book = open(loaded, laidOut);
  return book && { ...toHtml(book.blocks, options), diagnostics: book.problems.diagnostics };
}
