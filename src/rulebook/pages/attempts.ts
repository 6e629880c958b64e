// A rulebook is set in several sizes of type, and the one that breaks into pages best is kept.
import type { Block } from '../document.js';
import { breakPages, leadOf, type Pagination } from './breaks.js';
import { flow } from './flow.js';
import type { Setting } from './setting.js';
import { BREAK } from './slice.js';

/** A booklet is also tried looser and tighter, to come nearer a multiple of four pages. */
const PAGE_BONUSES = [0, 100, -200];
/** Of the cost of a break. Little can be kept together there without leaving pages half empty. */
const SHARE_ON_SMALL_PAGES = 0.5;
const COST_OF_NEXT_SIZE = 10;
/** Times the square of their number. */
const COST_OF_PAGES_OF_NOTES = 100;

export interface Attempt extends Pagination {
  readonly setting: Setting;
  /** How many pages of notes bring a booklet, with its back cover, to a multiple of four. */
  readonly notes: number;
}

/** `settings` come best first. */
export function attemptsAt(blocks: readonly Block[], settings: readonly Setting[]): Attempt[] {
  return settings.flatMap((setting, index) => {
    const slices = flow(blocks, setting);
    for (const slice of setting.isNarrow ? slices : []) {
      if (slice.breakCost < BREAK.never) slice.breakCost *= SHARE_ON_SMALL_PAGES;
    }
    return (setting.compact ? PAGE_BONUSES : [0]).map((bonus): Attempt => {
      const { pages, cost } = breakPages(slices, setting.area.height, bonus);
      const notes = setting.compact ? 3 - (pages.length % 4) : 0;
      const total = cost + index * COST_OF_NEXT_SIZE + notes ** 2 * COST_OF_PAGES_OF_NOTES;
      const attempt = { pages, cost: total, setting, notes };
      return overflows(attempt).length > 0 ? { ...attempt, cost: Number.POSITIVE_INFINITY } : attempt;
    });
  });
}

export function cheapest(attempts: readonly Attempt[]): Attempt {
  return attempts.reduce((best, next) => (next.cost < best.cost ? next : best));
}

/** The template lines of what is taller than a page. */
export function overflows({ pages, setting }: Attempt): number[] {
  return pages.flatMap(({ slices: [first] }) =>
    first && leadOf(first) + first.height > setting.area.height + 0.01 ? (first.line ?? 1) : [],
  );
}
