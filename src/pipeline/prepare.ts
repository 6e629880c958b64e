// The half of a build that can find errors. It ends before anything is written.

import { wrongCall } from '../core/error.js';
import type { Diagnostic } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import type { CardFormat } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { bookletPageSize } from '../print/booklet.js';
import { HOME_BLEED, PAPERS } from '../print/paper.js';
import { VENDORS, vendorFormat } from '../print/vendors.js';
import type { BuildOptions, BuildPlan } from './build-options.js';
import { openDesign } from './design.js';
import { formatOf, type LaidOutDeck, layOutChecked, layOutDeck } from './lay-out.js';

export interface PreparedDeck {
  readonly loaded: LoadedDeck;
  /** As it is printed, with any bleed. One layout serves every paper. */
  readonly printed: LaidOutDeck;
  /** Without bleed: for the manifest, the rulebook's examples and the box. */
  readonly trimmed: LaidOutDeck;
  /** Pages by the name of their file without its ending: `rulebook-a4`, `booklet-letter`. */
  readonly books: ReadonlyMap<string, readonly Frame[]>;
  readonly diagnostics: readonly Diagnostic[];
}

export function printedFormat({ style }: BuildPlan, options: BuildOptions): CardFormat {
  if (!options.for) return formatOf(style, options.bleed ? HOME_BLEED : 0);
  const format = vendorFormat(options.for, style.size);
  if (format) return { ...format, ink: style.ink };
  throw wrongCall(`--for ${options.for} has no ${style.size} cards.`, 'Choose another --size, or another shop.');
}

export async function prepareDeck(
  loaded: LoadedDeck,
  format: CardFormat,
  plan: BuildPlan,
  options: BuildOptions,
): Promise<PreparedDeck> {
  options.onProgress?.({ task: `Laying out ${loaded.deck.id}` });
  const [design, target] = [openDesign(loaded), options.for];
  const asPixels = target && VENDORS[target].output !== 'pdf';
  const printed = await layOutChecked(loaded, format, { design, target, asPixels });
  const trimmed = format.bleed === 0 ? printed : layOutDeck(loaded, formatOf(plan.style), { design });
  const found = [printed.diagnostics];
  if (plan.parts.has('box')) found.push((await import('./box-words.js')).checkBox(loaded, trimmed));
  const books = new Map<string, readonly Frame[]>();
  // A rulebook plays its examples by the rules, which a deck with errors would break.
  const parts = (['rulebook', 'booklet'] as const).filter((part) => loaded.sound && plan.parts.has(part));
  const book = parts.length > 0 && (await (await import('./rulebook.js')).openRulebook(loaded, trimmed));
  if (book) {
    for (const [part, paper] of parts.flatMap((part) => plan.papers.map((paper) => [part, paper] as const))) {
      const size = part === 'booklet' ? bookletPageSize(PAPERS[paper]) : PAPERS[paper];
      books.set(`${part}-${paper}`, book.layOut(size, plan.style.ink));
    }
    found.push(book.diagnostics);
  }
  return { loaded, printed, trimmed, books, diagnostics: found.flat() };
}
