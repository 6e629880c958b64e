import type { Slice } from './slice.js';

const COST_OF_A_PAGE = 25;
/** Times the square of the share of a page that is left empty. A gap looks meant when a section follows it. */
const COST_OF_EMPTINESS = { inSection: 900, beforeSection: 250, glaring: 3000 };
/** Emptiness beyond these shares is glaring. */
const TOLERATED = { last: 0.45, other: 0.3 };
/** The spaces between blocks may shrink or grow by these shares to fill a page. */
const GIVE = { shrink: 0.22, stretch: 0.45 };

export interface FilledPage {
  readonly slices: readonly Slice[];
  /** What the free gap above each slice is multiplied by. */
  readonly spacing: number;
}

export interface Pagination {
  readonly pages: readonly FilledPage[];
  /** Lower is better. */
  readonly cost: number;
}

/** What stands above a slice that starts a page. */
export function leadOf({ header, backdrop }: Slice): number {
  return (header?.height ?? 0) + (backdrop?.padding ?? 0);
}

/** The part of the gap above a slice that may shrink or grow: all but the padding of boxes. */
export function freeGap(before: Slice | undefined, { gap, backdrop }: Slice): number {
  return before?.backdrop === backdrop ? gap : gap - (backdrop?.padding ?? 0) - (before?.backdrop?.padding ?? 0);
}

function costOfEnding(empty: number, next: Slice | undefined): number {
  const beyond = (share: number): number => COST_OF_EMPTINESS.glaring * Math.max(0, empty - share) ** 2;
  if (!next || next.startsPage) return beyond(TOLERATED.last);
  const weight = COST_OF_EMPTINESS[next.section === undefined ? 'inSection' : 'beforeSection'];
  return next.breakCost + weight * empty ** 2 + beyond(TOLERATED.other);
}

/**
 * Chooses all the page breaks at once, so that an early page gives up a little to save a later one.
 * `bonus` is earned by each page while choosing, and so leans towards more of them.
 */
export function breakPages(slices: readonly Slice[], height: number, bonus: number): Pagination {
  // For the slices from each index on: the least cost, and the end and spacing of the first page.
  const best: { cost: number; end: number; spacing: number }[] = new Array(slices.length);
  for (let start = slices.length - 1; start >= 0; start--) {
    let [solid, gaps] = [leadOf(slices[start] as Slice), 0];
    for (let end = start + 1; end <= slices.length; end++) {
      const [slice, next, isFirst] = [slices[end - 1] as Slice, slices[end], end === start + 1];
      const free = freeGap(slices[end - 2], slice);
      solid += slice.height + (isFirst ? 0 : slice.gap - free);
      gaps += isFirst ? 0 : free;
      const room = height - solid - (slice.backdrop?.padding ?? 0);
      if (!isFirst && (room < gaps * (1 - GIVE.shrink) || slice.startsPage)) break;
      const spacing = gaps > 0 ? Math.min(room / gaps, next ? 1 + GIVE.stretch : 1) : 1;
      const empty = Math.max(0, room - gaps * spacing) / height;
      const cost =
        COST_OF_A_PAGE - bonus + costOfEnding(empty, next) + 60 * (spacing - 1) ** 2 + (best[end]?.cost ?? 0);
      if (cost <= (best[start]?.cost ?? cost)) best[start] = { cost, end, spacing };
    }
  }
  const pages: FilledPage[] = [];
  for (let start = 0, page = best[0]; page; start = page.end, page = best[start]) {
    pages.push({ slices: slices.slice(start, page.end), spacing: page.spacing });
  }
  return { pages, cost: (best[0]?.cost ?? 0) + bonus * pages.length };
}
