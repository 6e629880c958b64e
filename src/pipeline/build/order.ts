// What goes with the cards in an order from a shop: the booklet and the box. Both are settled before anything is written.
import { type CardSize, inchesOf } from '../../core/card-size.js';
import { type Diagnostic, error } from '../../core/problem.js';
import type { Frame } from '../../layout/frame.js';
import { measuresOf } from '../../layout/sizes.js';
import { directionOf } from '../../layout/writing.js';
import {
  type BookletProduct,
  bookletsFor,
  fitsWithin,
  PAGES_TO_A_CARD,
  THICKNESSES,
} from '../../print/shop/booklets.js';
import { planShopBoxes, type ShopBoxes } from '../../print/shop/boxes.js';
import { VENDORS } from '../../print/vendors.js';
import { boxDesignOf } from '../check.js';
import { locateProblems } from '../missing-letters.js';
import { openRulebook } from '../rulebook.js';
import type { PreparedDeck } from './prepare.js';
import type { Shop } from './shop-options.js';

export interface ShopBooklet extends BookletProduct {
  /** In the order that a shop binds them, which is on the left: a right-to-left booklet starts at its back. */
  readonly pages: readonly Frame[];
  readonly isRightToLeft: boolean;
  readonly language: string;
  readonly isInBox: boolean;
}

export interface Order {
  /** It is there for a box alone too, which must have room for it. */
  readonly booklet?: ShopBooklet;
  /** A sentence on why the booklet is too large for the box, or why there is none. */
  readonly bookletNote?: string;
  readonly boxes?: ShopBoxes;
  readonly diagnostics: readonly Diagnostic[];
}

type Ordered = Pick<PreparedDeck, 'loaded' | 'plan' | 'style' | 'trimmed'>;

export async function prepareOrder(deck: Ordered, shop: Shop): Promise<Order> {
  const { loaded, plan, style, trimmed } = deck;
  const design = boxDesignOf(loaded, trimmed);
  if (!design || !loaded.sound) return { diagnostics: [] };
  const order = await withBooklet(deck, shop);
  if (!plan.parts.has('box')) return order;
  const booklet = order.booklet?.isInBox ? Math.ceil(order.booklet.pages.length / PAGES_TO_A_CARD) : 0;
  const contents = { cardSize: style.size, booklet, thickness: plan.thickness, given: shop.box };
  const boxes = planShopBoxes({ ...design, ink: style.ink }, shop.target, contents);
  return { ...order, boxes, diagnostics: [...order.diagnostics, ...locateProblems(boxes.problems, loaded)] };
}

async function withBooklet({ loaded, plan, style, trimmed }: Ordered, shop: Shop): Promise<Order> {
  const rulebook = await openRulebook(loaded, trimmed);
  if (!rulebook) return { diagnostics: [] };
  const { bleed, safeMargin } = VENDORS[shop.target];
  let tooSmall: string | undefined;
  for (const product of shop.booklet ? [shop.booklet] : bookletsFor(shop.target, style.size)) {
    const format = { size: measuresOf(product.size), bleed, safeMargin, thicknesses: THICKNESSES };
    const { pages, misfit } = rulebook.layOutStitched(format, style.ink);
    if (misfit) {
      tooSmall = `The rules do not fit a booklet of ${inInches(product.size)}: ${misfit}.`;
      continue;
    }
    const isInBox = fitsWithin(product.size, style.size);
    const outside = `${tooSmall ? `${tooSmall} So the` : 'The'} booklet is ${inInches(product.size)}, and does not go in the box.`;
    const { language } = rulebook;
    const isRightToLeft = directionOf(language) === 'rtl';
    const booklet = { ...product, pages: isRightToLeft ? pages.toReversed() : pages, isRightToLeft, language, isInBox };
    return { booklet, bookletNote: isInBox ? undefined : outside, diagnostics: rulebook.diagnostics };
  }
  // The cards can be ordered without it, unless it is what was asked for.
  if (!shop.needsBooklet || !plan.parts.has('booklet')) {
    const bookletNote = `${tooSmall} So this order has no booklet: print the rules at home.`;
    return { bookletNote, diagnostics: rulebook.diagnostics };
  }
  const hint = 'Give a larger --booklet-size, shorten the rules, or print them at home.';
  return { diagnostics: [error(loaded.locate([]), 'booklet-too-small', String(tooSmall), hint)] };
}

export function inInches(size: CardSize): string {
  return `${inchesOf(size)
    .map((side) => Number(side.toFixed(2)))
    .join(' x ')} in`;
}
