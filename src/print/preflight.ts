// What a print shop would check before it accepted the cards.
import { toHex } from '../layout/colour.js';
import type { Card } from '../layout/faces.js';
import type { Colour, Frame } from '../layout/frame.js';
import { MM } from '../layout/sizes.js';
import { eachColour, isSmallBlackText, totalInk } from './inks.js';
import { picturesIn } from './pictures.js';
import { Probe, type Thumbnail } from './preflight/beneath.js';
import type { Finding } from './preflight/finding.js';
import { checkPicture, type Inspection, inspect } from './preflight/pictures.js';
import { textChecker } from './preflight/text.js';
import { type Target, VENDOR_DPI, VENDORS, type Vendor } from './vendors.js';

/** Its message is whole, and names the card. A back that many cards share is reported once, for the first. */
export interface PrintProblem extends Finding {
  readonly cardId: string;
  readonly side: 'front' | 'back';
}

export interface PreflightOptions {
  /** By default, a home printer. */
  readonly target?: Target;
}

export const HOME_SAFE_MARGIN: number = 3 * MM;

export async function preflight(cards: Iterable<Card>, { target }: PreflightOptions = {}): Promise<PrintProblem[]> {
  const vendor: Vendor | undefined = target && VENDORS[target];
  const inspections = new Map<string, Inspection>();
  const thumbnails = new Map<string, Thumbnail>();
  const checkText = textChecker({
    safeMargin: vendor?.safeMargin ?? HOME_SAFE_MARGIN,
    probe: new Probe(thumbnails),
  });
  const pictureRules = {
    dpi: vendor?.output === 'table' ? undefined : VENDOR_DPI,
    opaqueOnly: vendor?.output === 'pdf',
  };
  const checkedBacks = new Set<string>();
  const problems: PrintProblem[] = [];

  for (const card of cards) {
    for (const side of checkedBacks.has(card.backId) ? (['front'] as const) : (['front', 'back'] as const)) {
      const face = card[side];
      const findings: Finding[] = [];
      for (const use of picturesIn(face)) {
        const inspection = inspections.get(use.image.hash) ?? (await inspect(use.image.file, pictureRules));
        inspections.set(use.image.hash, inspection);
        if ('thumbnail' in inspection) thumbnails.set(use.image.hash, inspection.thumbnail);
        findings.push(...checkPicture(use, inspection, pictureRules));
      }
      findings.push(...checkText(face), ...checkInk(face, vendor));
      for (const finding of findings) {
        problems.push({
          ...finding,
          cardId: card.id,
          side,
          message: `The ${side} of ${card.label} ${finding.message}.`,
        });
      }
    }
    checkedBacks.add(card.backId);
  }
  return problems;
}

/** Only stated inks can be too heavy: all others are kept within the limit as they are worked out. */
function checkInk(face: Frame, vendor: Vendor | undefined): Finding[] {
  const limit = vendor?.inkLimit;
  if (!vendor || !limit) return [];
  const heavy = new Map<string, Finding>();
  const visit = (colour: Colour, typeSize?: number): void => {
    if (!colour.cmyk || totalInk(colour.cmyk) <= limit || isSmallBlackText(colour, typeSize)) return;
    heavy.set(toHex(colour), {
      severity: 'error',
      code: 'too-much-ink',
      message: `prints ${toHex(colour)} with ${totalInk(colour.cmyk)}% ink, and ${vendor.name} takes ${limit}% at most`,
      hint: 'Lower the four numbers for this colour under `inks` in deck.yaml.',
    });
  };
  eachColour(face.items, visit, new Set());
  return [...heavy.values()];
}
