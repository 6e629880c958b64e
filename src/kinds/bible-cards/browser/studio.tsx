// Each book has one card and each card one place, so in the studio a verse may take another's.
import type { Displacement, KindParts, VerseFormState } from '../../../studio/browser/kind-parts.js';
import type { DeckView } from '../../../studio/protocol.js';

function replacement({ cards }: DeckView, { verse, edit }: VerseFormState): Displacement | undefined {
  const replaces = verse && cards.find(({ entry }) => entry?.handle.startsWith(`${verse.book}.`));
  if (!replaces) return undefined;
  return {
    edits: [{ type: 'replace-verse', ref: edit.ref, text: edit.text ?? null }],
    note: `Each book has one card, so this takes the place of ${replaces.reference} on ${replaces.label}.`,
    replaces,
  };
}

function swap({ cards }: DeckView, { card, values, edit }: VerseFormState): Displacement | undefined {
  const { category, number, ...change } = edit;
  if (category === undefined && number === undefined) return undefined;
  const other = cards.find(
    ({ id, entry }) =>
      id !== card?.id && entry?.values.category === values.category && entry?.values.number === values.number,
  );
  if (!other) return undefined;
  return {
    edits: [{ type: 'swap-cards', card: edit.card, with: other.entry?.handle }, change],
    note: `${other.reference} is ${other.label} now, so the two will change places.`,
  };
}

export default {
  placeFields: ['category', 'number'],
  displace: (view, form) => (form.card ? swap(view, form) : replacement(view, form)),
} satisfies KindParts;
