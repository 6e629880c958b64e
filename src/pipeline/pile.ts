// From laid-out cards to the record of how they look, and back to the style that a record was made in.
import type { Card } from '../layout/faces.js';
import type { LaidOutDeck } from './lay-out.js';
import { lookHasher } from './look-hash.js';
import type { CardRecord, Pile } from './manifest.js';
import { INKS, SIZES, type Style, type StyleOptions, styleOf } from './options.js';

/** The cards must have been laid out without bleed, so that the hashes are the same for every way of printing. */
export function pileOf({ size, ink }: Style, { cards, references }: LaidOutDeck): Pile {
  const hashOf = lookHasher();
  const recordOf = (card: Card): CardRecord => {
    return { id: card.id, label: card.label, copies: card.copies, hash: hashOf(card) };
  };
  return { size, ink, cards: cards.map(recordOf), references: references.map(recordOf) };
}

/** The style that is asked for. What is not asked is as in the earlier cards, which the new ones must match. */
export function styleLike(earlier: Pile | undefined, { size, ink }: StyleOptions): Style {
  return styleOf({
    size: size ?? SIZES.find((each) => each === earlier?.size),
    ink: ink ?? INKS.find((each) => each === earlier?.ink),
  });
}

export function isSameStyle(a: Pick<Pile, 'size' | 'ink'>, b: Pick<Pile, 'size' | 'ink'>): boolean {
  return a.size === b.size && a.ink === b.ink;
}
