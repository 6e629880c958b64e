import type { CardView } from '../../protocol.js';

/**
 * The cards that have another id or another handle than they had, as one has whose reference was changed.
 * A card is taken for one that has gone from just its place, if as many have come there as have gone.
 */
export function successorsOf(before: readonly CardView[], after: readonly CardView[]): Map<CardView, CardView> {
  const successors = new Map<CardView, CardView>();
  if (before.length === after.length && before.every((card, at) => isNamesake(card, after[at]))) return successors;
  // A card that is wrong has an id of another sort until it is mended, though its handle may stay.
  const byName = new Map(after.map((card) => [nameOf(card), card]));
  const ids = new Set(after.map(({ id }) => id));
  for (const card of before) {
    const same = ids.has(card.id) ? undefined : byName.get(nameOf(card));
    if (same) successors.set(card, same);
  }
  const [gone, come] = [runsMissing(before, after), runsMissing(after, before)];
  for (const [place, cards] of gone) {
    const heirs = come.get(place);
    if (heirs?.length !== cards.length) continue;
    for (const [index, card] of cards.entries()) successors.set(card, heirs[index] as CardView);
  }
  return successors;
}

/** The entries' cards that `others` lacks, by their group and the last card before them that it has. */
function runsMissing(cards: readonly CardView[], others: readonly CardView[]): Map<string, CardView[]> {
  const shared = new Set(others.map(nameOf));
  const runs = new Map<string, CardView[]>();
  let previous = '';
  for (const card of cards) {
    if (shared.has(nameOf(card))) previous = nameOf(card);
    else if (card.entry) {
      const place = `${card.group} after ${previous}`;
      if (!runs.get(place)?.push(card)) runs.set(place, [card]);
    }
  }
  return runs;
}

function isNamesake(card: CardView, other: CardView | undefined): boolean {
  return card.id === other?.id && card.group === other.group && card.entry?.handle === other.entry?.handle;
}

function nameOf({ id, group, entry }: CardView): string {
  return `${group} ${entry?.handle ?? id}`;
}
