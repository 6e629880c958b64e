// From a loaded deck to cards that have passed preflight.
import type { Diagnostic } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import { EMBEDDING_FORBIDDEN } from '../layout/embedding.js';
import type { CardFormat, InkStyle } from '../layout/faces.js';
import { CARD_SIZES, type CardSizeName } from '../layout/sizes.js';
import { preflight } from '../print/preflight.js';
import { VENDORS } from '../print/vendors.js';
import { INKS, SIZES, type Target } from './choices.js';
import { type LaidOutDeck, layOutDeck } from './faces.js';
import { requireChoice } from './options.js';

export interface StyleOptions {
  /** `poker` by default. */
  readonly size?: CardSizeName;
  /** `full` by default. */
  readonly ink?: InkStyle;
}

export type Style = Required<StyleOptions>;

export function styleOf({ size = 'poker', ink = 'full' }: StyleOptions): Style {
  requireChoice('size', size, SIZES);
  requireChoice('ink', ink, INKS);
  return { size, ink };
}

export function formatOf({ size, ink }: Style, bleed: number = 0): CardFormat {
  return { size: CARD_SIZES[size], bleed, ink };
}

/** Poker cards in full ink, for the commands that have no say in the style. */
export const USUAL_FORMAT: CardFormat = formatOf(styleOf({}));

/** For an output that holds only pixels, and so embeds no font. */
export function asPixels(laidOut: LaidOutDeck): LaidOutDeck {
  return { ...laidOut, diagnostics: laidOut.diagnostics.filter(({ code }) => code !== EMBEDDING_FORBIDDEN) };
}

/** The diagnostics are those of layout and of preflight. */
export async function layOutChecked(loaded: LoadedDeck, format: CardFormat, target?: Target): Promise<LaidOutDeck> {
  const drawn = layOutDeck(loaded, format);
  const laidOut = target && VENDORS[target].output !== 'pdf' ? asPixels(drawn) : drawn;
  const cards = [...laidOut.cards, ...laidOut.references];
  const findings = await preflight(cards, { target });
  if (findings.length === 0) return laidOut;
  const byId = new Map(cards.map((card) => [card.id, card]));
  const found = findings.map(
    ({ cardId, severity, code, message, hint }): Diagnostic => ({
      ...loaded.locate(byId.get(cardId)?.path ?? []),
      severity,
      code,
      message,
      hint,
    }),
  );
  return { ...laidOut, diagnostics: [...laidOut.diagnostics, ...found] };
}
