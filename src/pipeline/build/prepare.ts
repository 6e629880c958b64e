// The half of a build that can find errors. It ends before anything is written.
import type { Diagnostic } from '../../core/problem.js';
import type { LoadedDeck } from '../../deck/load.js';
import type { Frame } from '../../layout/frame.js';
import { bookletPageSize } from '../../print/imposition.js';
import { PAPERS, type PaperId } from '../../print/paper.js';
import { productOf, VENDORS } from '../../print/vendors.js';
import { at } from '../../rules/lists.js';
import { checkBox, checkMargins } from '../check.js';
import { type Design, openDesign } from '../design.js';
import { formatOf, type LaidOutDeck, layOutChecked, layOutDeck } from '../lay-out.js';
import { styleLike } from '../manifest.js';
import type { Style } from '../options.js';
import type { Order } from './order.js';
import type { BuildPlan } from './plan.js';
import { type EarlierRecord, earlierRecord, recordFor } from './reprint.js';

export interface PreparedDeck {
  readonly loaded: LoadedDeck;
  readonly plan: BuildPlan;
  /** What a reprint starts from. */
  readonly earlier: EarlierRecord | undefined;
  readonly style: Style;
  readonly design: Design;
  /** As it is printed, with any bleed. One layout serves every paper. */
  readonly printed: LaidOutDeck;
  /** Without bleed: for the manifest, the rulebook's examples and the box. */
  readonly trimmed: LaidOutDeck;
  readonly books: readonly BookPages[];
  /** For a shop, in place of `books`. */
  readonly order?: Order;
  readonly diagnostics: readonly Diagnostic[];
}

export interface BookPages {
  readonly part: 'rulebook' | 'booklet';
  readonly paper: PaperId;
  readonly pages: readonly Frame[];
  readonly language: string;
}

const PARTS_WITH_MARGINS = ['cards', 'reference', 'box'] as const;

export async function prepareDeck(loaded: LoadedDeck, plan: BuildPlan): Promise<PreparedDeck> {
  const earlier = earlierRecord(loaded, plan);
  const usual = styleLike(earlier && recordFor(at(plan.papers, 0), earlier).made, plan, loaded);
  const style = plan.stock ? (await import('../stocks.js')).styleOnStock(plan.stock, usual, plan, loaded) : usual;
  plan.onProgress?.({ task: `Laying out ${loaded.deck.id}` });
  const design = openDesign(loaded);
  const target = plan.shop?.target;
  const format = formatOf(style, target ? productOf(target, style.size).bleed : plan.bleed);
  const asPixels = target && VENDORS[target].output !== 'pdf';
  const printed = await layOutChecked(loaded, format, { design, target, asPixels });
  const trimmed = format.bleed === 0 ? printed : layOutDeck(loaded, formatOf(style), { design });
  const deck = { loaded, plan, earlier, style, design, printed, trimmed };
  if (plan.shop) {
    const hasMore = plan.parts.has('booklet') || plan.parts.has('box');
    const order = hasMore ? await (await import('./order.js')).prepareOrder(deck, plan.shop) : undefined;
    return { ...deck, books: [], order, diagnostics: [...printed.diagnostics, ...(order?.diagnostics ?? [])] };
  }
  const found = [printed.diagnostics];
  if (plan.parts.has('box')) found.push(await checkBox(loaded, trimmed));
  if (PARTS_WITH_MARGINS.some((part) => plan.parts.has(part))) found.push(checkMargins(loaded, trimmed));
  // A rulebook plays its examples by the rules, which a deck with errors would break.
  const parts = (['rulebook', 'booklet'] as const).filter((part) => loaded.sound && plan.parts.has(part));
  const rulebook = parts.length > 0 ? await (await import('../rulebook.js')).openRulebook(loaded, trimmed) : undefined;
  const books = parts.flatMap((part) =>
    plan.papers.flatMap((paper) => {
      const size = part === 'booklet' ? bookletPageSize(PAPERS[paper]) : PAPERS[paper];
      return rulebook ? { part, paper, language: rulebook.language, pages: rulebook.layOut(size, style.ink) } : [];
    }),
  );
  found.push(rulebook?.diagnostics ?? []);
  return { ...deck, books, diagnostics: found.flat() };
}
