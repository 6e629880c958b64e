// The deck's verses, of which only the first set comes with the page.

import { useEffect, useMemo, useState } from 'preact/hooks';
import { type ListedVerse, listingOf, type PracticeCard, type PracticeData } from '../../shared.js';
import { loadData } from '../load-data.js';

/** Undefined while it loads, and null when it cannot. */
export type Loading<T> = T | null | undefined;

const loaded = new Map<string, unknown>();

function useData<T>(address: string | undefined): Loading<T> {
  const [failed, setFailed] = useState<string>();
  const [, redraw] = useState({});
  useEffect(() => {
    if (!address || loaded.has(address)) return;
    loadData(address).then(
      (data) => {
        loaded.set(address, data);
        redraw({});
      },
      () => setFailed(address),
    );
  }, [address]);
  return address ? ((loaded.get(address) as T | undefined) ?? (failed === address ? null : undefined)) : undefined;
}

export function useSet({ sets, firstSet }: PracticeData, set: number): Loading<readonly PracticeCard[]> {
  const cards = useData<readonly PracticeCard[]>(sets[set]?.address);
  return set === 0 ? firstSet : cards;
}

export interface Catalogue {
  /** Set by set. */
  readonly sets: readonly (readonly ListedVerse[])[];
  /** From each verse to a set that has it. */
  readonly setOf: ReadonlyMap<string, number>;
}

/** A first visit can do with the first set alone, and so need not wait for the list of a large deck. */
export function useCatalogue({ index, firstSet }: PracticeData, needsAll: boolean): Loading<Catalogue> {
  const address = needsAll ? index : undefined;
  const listed = useData<Catalogue['sets']>(address);
  return useMemo(() => {
    const sets = address ? listed : [firstSet.map(listingOf)];
    if (!sets) return sets;
    const setOf = new Map<string, number>();
    for (const [set, verses] of sets.entries()) for (const { verse } of verses) setOf.set(verse, set);
    return { sets, setOf };
  }, [address, listed]);
}

/** From the set `from` round to the one before it, so that none is ever passed over. */
export function versesIn({ sets }: Catalogue, category: string, from: number): string[] {
  const inOrder = [...sets.slice(from), ...sets.slice(0, from)].flat();
  return [...new Set(inOrder.filter((each) => !category || each.category === category).map(({ verse }) => verse))];
}
