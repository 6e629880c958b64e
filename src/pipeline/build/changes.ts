import type { CardRecord, Pile } from '../manifest.js';

export interface ChangedCard {
  readonly id: string;
  readonly label: string;
  /** How many to print or, for a removed card, to take out. */
  readonly copies: number;
}

/** What turns the pile of cards that was printed into today's deck. */
export interface Changes {
  /** New cards, and further copies of old ones. */
  readonly added: readonly ChangedCard[];
  readonly changed: readonly ChangedCard[];
  readonly removed: readonly ChangedCard[];
}

/** Quick-reference cards are compared too, if the earlier pile knows of them. */
export function comparePiles(before: Pile, now: Pile): Changes {
  const cards = compareCards(before.cards, now.cards);
  const references = compareCards(before.references ?? [], (before.references && now.references) ?? []);
  return {
    added: [...cards.added, ...references.added],
    changed: [...cards.changed, ...references.changed],
    removed: [...cards.removed, ...references.removed],
  };
}

/** How many of each card are to be printed, by id. */
export function countsToPrint({ added, changed }: Changes): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id, copies } of [...added, ...changed]) counts.set(id, (counts.get(id) ?? 0) + copies);
  return counts;
}

/** Cards are matched by their look, so one that has only a new id or a new place is not printed again. */
export function compareCards(before: readonly CardRecord[], now: readonly CardRecord[]): Changes {
  const spare = new Map(before.map(({ id, copies }) => [id, copies]));
  const wanted = new Map(now.map(({ id, copies }) => [id, copies]));
  const take = (old: CardRecord, card: CardRecord): number => {
    const count = Math.min(spare.get(old.id) ?? 0, wanted.get(card.id) ?? 0);
    spare.set(old.id, (spare.get(old.id) ?? 0) - count);
    wanted.set(card.id, (wanted.get(card.id) ?? 0) - count);
    return count;
  };

  const byId = new Map(before.map((old) => [old.id, old]));
  for (const card of now) {
    const old = byId.get(card.id);
    if (old?.hash === card.hash) take(old, card);
  }

  const byLook = new Map<string, CardRecord[]>();
  for (const old of before.filter(({ id }) => spare.get(id))) {
    const alike = byLook.get(old.hash) ?? [];
    alike.push(old);
    byLook.set(old.hash, alike);
  }
  for (const card of now) {
    const alike = byLook.get(card.hash) ?? [];
    for (let old = alike.at(-1); old && wanted.get(card.id); old = alike.at(-1)) {
      take(old, card);
      if (!spare.get(old.id)) alike.pop();
    }
  }

  const replaced = new Map<string, number>();
  for (const card of now) {
    const old = byId.get(card.id);
    if (old) replaced.set(card.id, take(old, card));
  }
  return { added: withCounts(now, wanted), changed: withCounts(now, replaced), removed: withCounts(before, spare) };
}

function withCounts(cards: readonly CardRecord[], counts: ReadonlyMap<string, number>): ChangedCard[] {
  return cards.map(({ id, label }) => ({ id, label, copies: counts.get(id) ?? 0 })).filter(({ copies }) => copies > 0);
}
