import type { CardRecord } from '../manifest.js';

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
