// What a print shop would check before it accepted the cards.
import type { Diagnostic, Location } from '../core/problem.js';
import { toHex } from '../layout/colour.js';
import type { Card } from '../layout/faces.js';
import type { Colour, Frame } from '../layout/frame.js';
import { MM } from '../layout/sizes.js';
import { eachColour, isSmallBlackText, totalInk } from './colour/inks.js';
import { picturesIn } from './pictures.js';
import { PictureChecker } from './preflight/pictures.js';
import { checkText } from './preflight/text.js';
import { type Target, VENDORS, type Vendor } from './vendors.js';

/** A diagnostic that lacks only its card's address. */
export type PrintProblem = Omit<Diagnostic, keyof Location>;

export const HOME_SAFE_MARGIN: number = 3 * MM;

/**
 * Makes a function that checks a card for a shop, or else for a home printer. A back that many cards share is
 * reported for the first. Each problem's `values` name its `side`.
 */
export function preflighter(target?: Target): (card: Card) => Promise<PrintProblem[]> {
  const vendor: Vendor | undefined = target && VENDORS[target];
  const pictures = new PictureChecker(vendor?.output);
  const safeMargin = vendor?.safeMargin ?? HOME_SAFE_MARGIN;
  const checkedBacks = new WeakSet<Frame>();

  return async (card) => {
    const sides = checkedBacks.has(card.back) ? (['front'] as const) : (['front', 'back'] as const);
    checkedBacks.add(card.back);
    const problems: PrintProblem[] = [];
    for (const side of sides) {
      const face = card[side];
      const found: PrintProblem[] = [];
      // First, since text is checked against the pictures beneath it.
      for (const use of picturesIn(face)) found.push(...(await pictures.check(use)));
      found.push(...checkText(face, safeMargin, pictures.thumbnails), ...checkInk(face, vendor));
      // Each check's message goes on from the name of the face.
      for (const { message, values, ...rest } of found) {
        problems.push({ ...rest, message: `The ${side} of ${card.label} ${message}.`, values: { side, ...values } });
      }
    }
    return problems;
  };
}

/** Only stated inks can be too heavy: all others are kept within the limit as they are worked out. */
function checkInk(face: Frame, vendor: Vendor | undefined): PrintProblem[] {
  const limit = vendor?.inkLimit;
  if (!vendor || !limit) return [];
  const heavy = new Map<string, PrintProblem>();
  const visit = (colour: Colour, typeSize?: number): void => {
    const ink = colour.cmyk ? totalInk(colour.cmyk) : 0;
    if (ink <= limit || isSmallBlackText(colour, typeSize)) return;
    heavy.set(toHex(colour), {
      severity: 'error',
      code: 'too-much-ink',
      message: `prints ${toHex(colour)} with ${ink}% ink, and ${vendor.name} takes ${limit}% at most`,
      hint: 'Lower the four numbers for this colour under `inks` in deck.yaml.',
      values: { colour: toHex(colour) },
    });
  };
  eachColour(face.items, visit, new Set());
  return [...heavy.values()];
}
