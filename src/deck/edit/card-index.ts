// Finds the cards of a draft by their verses and their ids, and keeps each id through the edits.
import { lettersOf } from '../../scripture/passages.js';
import { cardIdOf, variantsOf } from '../card-ids.js';
import type { List } from '../fields.js';
import type { Mapping } from '../yaml/values.js';
import type { References } from './references.js';

export interface IndexedCard {
  readonly entry: Mapping;
  readonly id: string;
  readonly letters: string;
}

export class CardIndex {
  /** In the file's order. */
  readonly byOsis = new Map<string | undefined, IndexedCard[]>();
  /** Of two alike it has the later, which is the one that the check complains of. */
  readonly byId = new Map<string, Mapping>();
  private readonly places = new Map<Mapping, string>();

  /** `variants` has those of the cards so far, and gets those of the new ones. */
  constructor(list: List, entries: readonly Mapping[], references: References, variants: Map<unknown, number>) {
    const stems = entries.map(({ ref }) => (list.sharesVerses ? references.stemOf(ref) : references.osisOf(ref)));
    const given = variantsOf(entries.map((entry, index) => ({ stem: stems[index], variant: variants.get(entry) })));
    for (const [index, entry] of entries.entries()) {
      const [stem, passage] = [stems[index], references.placed(entry.ref)];
      if (!stem || !passage) continue;
      const variant = list.sharesVerses ? (given[index] as number) : 1;
      variants.set(entry, variant);
      const card = { entry, id: cardIdOf(stem, variant), letters: lettersOf(passage) };
      const osis = references.osisAsPrinted(passage);
      this.byOsis.set(osis, [...(this.byOsis.get(osis) ?? []), card]);
      this.byId.set(card.id, entry);
      this.places.set(entry, osis);
    }
  }

  /** For a card that is removed. To index the rest again, for each of thousands, would take minutes. */
  forget(entry: Mapping): void {
    const osis = this.places.get(entry);
    const cards = this.byOsis.get(osis) ?? [];
    const others = cards.filter((card) => card.entry !== entry);
    this.byOsis.set(osis, others);
    for (const { id } of cards) this.byId.delete(id);
    for (const card of others) this.byId.set(card.id, card.entry);
  }
}

/** Writes `variant` on the cards whose ids would otherwise change with their places in the file. */
export function keepIds(entries: readonly Mapping[], references: References, known: Map<unknown, number>): void {
  const stems = entries.map(({ ref }) => references.stemOf(ref));
  const by = (variantOf: (entry: Mapping) => unknown): number[] =>
    variantsOf(entries.map((entry, index) => ({ stem: stems[index], variant: variantOf(entry) })));
  const [wanted, asWritten] = [by((entry) => known.get(entry)), by(({ variant }) => variant)];
  const shifted = new Set(stems.filter((stem, index) => stem && wanted[index] !== asWritten[index]));
  for (const [index, entry] of entries.entries()) {
    if (!shifted.has(stems[index])) continue;
    if (wanted[index] === 1) delete entry.variant;
    else entry.variant = wanted[index];
  }
}
