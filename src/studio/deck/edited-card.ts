import type { LoadedDeck } from '../../deck/load.js';
import type { PictureUse } from '../../print/pixels.js';
import type { FacesReply } from '../protocol.js';
import { Proof } from './proof.js';
import { sidesOf, sketch } from './sketcher.js';

/** Draws the card of an edited deck that has the `wanted` id, label or reference, or else the first to change. */
export function editedCard(
  edited: LoadedDeck,
  proof: Proof,
  wanted: string,
  pictureUses: Map<string, PictureUse>,
): Pick<FacesReply, 'book' | 'parts' | 'lost'> {
  const next = new Proof(edited, proof.stamps, proof);
  const named = next.cards.filter(
    ({ id, printed }) => id === wanted || printed.label === wanted || printed.fields.values.reference === wanted,
  );
  // Two cards may have one reference.
  const card = named.find((each) => !proof.has(each)) ?? named[0] ?? next.cards.find((each) => !proof.has(each));
  const parts = card ? next.layOut(card) : [];
  const book = parts.length > 0 ? { ...sketch(sidesOf(parts), pictureUses), size: next.format.size } : undefined;
  const lost = proof.cards.filter(({ id }) => !next.cardCalled(id)).map(({ id }) => id);
  return { book, lost, ...(parts.length > 1 && { parts: parts.length }) };
}
