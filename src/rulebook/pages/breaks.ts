import type { Slice } from './slice.js';

const COST_OF_A_PAGE = 25;
/** Times the square of the share of a page that is left empty. A gap looks meant when a section follows it. */
const COST_OF_EMPTINESS = { inSection: 900, beforeSection: 250, atEnd: 2000 };
/** The last page may be this empty for nothing. */
const SPARE_ON_LAST_PAGE = 0.45;
/** The spaces between blocks may shrink or grow by these shares to fill a page. */
const GIVE = { shrink: 0.2, stretch: 0.35 };

export interface Page {
  readonly slices: readonly Slice[];
  /** What the gap above each slice is multiplied by. */
  readonly spacing: number;
}

export interface Pagination {
  readonly pages: readonly Page[];
  /** Lower is better. */
  readonly cost: number;
}

/** What stands above a slice that starts a page. */
export function leadOf({ header, backdrop }: Slice): number {
  return (header?.height ?? 0) + (backdrop?.padding ?? 0);
}

function costOfEnding(empty: number, next: Slice | undefined): number {
  if (!next || next.startsPage) return COST_OF_EMPTINESS.atEnd * Math.max(0, empty - SPARE_ON_LAST_PAGE) ** 2;
  return next.breakCost + COST_OF_EMPTINESS[next.section === undefined ? 'inSection' : 'beforeSection'] * empty ** 2;
}

/** Chooses all the page breaks at once, so that an early page gives up a little to save a later one. */
export function breakPages(slices: readonly Slice[], height: number): Pagination {
  // For the slices from each index on: the least cost, and the end and spacing of the first page.
  const best: { cost: number; end: number; spacing: number }[] = new Array(slices.length);
  for (let start = slices.length - 1; start >= 0; start--) {
    let [solid, gaps] = [leadOf(slices[start] as Slice), 0];
    for (let end = start + 1; end <= slices.length; end++) {
      const [slice, next, isFirst] = [slices[end - 1] as Slice, slices[end], end === start + 1];
      solid += slice.height;
      gaps += isFirst ? 0 : slice.gap;
      const room = height - solid - (slice.backdrop?.padding ?? 0);
      if (!isFirst && (room < gaps * (1 - GIVE.shrink) || slice.startsPage)) break;
      const spacing = gaps > 0 ? Math.min(room / gaps, next ? 1 + GIVE.stretch : 1) : 1;
      const empty = Math.max(0, room - gaps * spacing) / height;
      const cost = COST_OF_A_PAGE + costOfEnding(empty, next) + 60 * (spacing - 1) ** 2 + (best[end]?.cost ?? 0);
      if (cost <= (best[start]?.cost ?? cost)) best[start] = { cost, end, spacing };
    }
  }
  const pages: Page[] = [];
  for (let start = 0, page = best[0]; page; start = page.end, page = best[start]) {
    pages.push({ slices: slices.slice(start, page.end), spacing: page.spacing });
  }
  return { pages, cost: best[0]?.cost ?? 0 };
}
