import type { Slice } from './slice.js';

const COST_OF_A_PAGE = 25;
/** Times the square of the share of a page that is left empty. */
const COST_OF_EMPTINESS = 250;
/** The last page may be this empty for nothing. */
const SPARE_ON_LAST_PAGE = 0.5;

export interface Pagination {
  readonly pages: readonly (readonly Slice[])[];
  /** Lower is better. */
  readonly cost: number;
}

/** What stands above a slice that starts a page. */
export function leadOf({ header, backdrop }: Slice): number {
  return (header?.height ?? 0) + (backdrop?.padding ?? 0);
}

/** Chooses all the page breaks at once, so that an early page gives up a little to save a later one. */
export function breakPages(slices: readonly Slice[], height: number): Pagination {
  // For the slices from each index on: the least cost, and where the second page then starts.
  const costs = new Float64Array(slices.length + 1);
  const nexts = new Uint32Array(slices.length);
  for (let start = slices.length - 1; start >= 0; start--) {
    costs[start] = Number.POSITIVE_INFINITY;
    let used = 0;
    for (let end = start; end < slices.length; end++) {
      const [slice, next] = [slices[end] as Slice, slices[end + 1]];
      used += slice.height + (end === start ? leadOf(slice) : slice.gap);
      const empty = 1 - (used + (slice.backdrop?.padding ?? 0)) / height;
      if (end > start && (empty < 0 || slice.startsPage)) break;
      const isEnd = !next || next.startsPage;
      const waste = isEnd ? 3 * Math.max(0, empty - SPARE_ON_LAST_PAGE) : empty;
      const cost =
        COST_OF_A_PAGE + COST_OF_EMPTINESS * waste ** 2 + (isEnd ? 0 : next.breakCost) + (costs[end + 1] ?? 0);
      if (cost <= (costs[start] ?? 0)) [costs[start], nexts[start]] = [cost, end + 1];
    }
  }
  const pages: Slice[][] = [];
  for (let start = 0; start < slices.length; start = nexts[start] as number)
    pages.push(slices.slice(start, nexts[start]));
  return { pages, cost: costs[0] ?? 0 };
}
