import type { Problems } from '../../handlebars/problems.js';
import type { Frame } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import type { Block } from '../document.js';
import { LIMITS } from '../limits.js';
import { breakPages, leadOf, type Pagination } from './breaks.js';
import { flow } from './flow.js';
import { inDirection } from './mirror.js';
import { paintPages, splitOffBack } from './paint.js';
import { isCompact, type Materials, makeSetting, type Setting } from './setting.js';

/** Sizes of the body text in points, the best first. */
const TYPE_SIZES = { full: [11.5, 12, 11, 12.5], compact: [10.5, 11, 10, 11.5] } as const;
/** A booklet is also tried looser and tighter, to come nearer a multiple of four pages. */
const PAGE_BONUSES = [0, 100, -200];
const BACK_TYPE_SIZE = 10.5;
const COST_OF_NEXT_SIZE = 10;
/** Times the square of their number. */
const COST_OF_PAGES_OF_NOTES = 100;

interface Attempt extends Pagination {
  readonly setting: Setting;
  /** How many pages of notes bring a booklet, with its back cover, to a multiple of four. */
  readonly notes: number;
}

/** Sets a rulebook in whichever size of type breaks into pages best. */
export function typeset(blocks: readonly Block[], materials: Materials, page: Size, problems: Problems): Frame[] {
  const compact = isCompact(page);
  const { inside, back } = compact
    ? splitOffBack(blocks, makeSetting(materials, page, BACK_TYPE_SIZE))
    : { inside: blocks };
  const attempts = TYPE_SIZES[compact ? 'compact' : 'full'].flatMap((em, index) => {
    const setting = makeSetting(materials, page, em);
    const slices = flow(inside, setting);
    return (compact ? PAGE_BONUSES : [0]).map((bonus): Attempt => {
      const { pages, cost } = breakPages(slices, setting.area.height, bonus);
      const notes = compact ? 3 - (pages.length % 4) : 0;
      const total = cost + index * COST_OF_NEXT_SIZE + notes ** 2 * COST_OF_PAGES_OF_NOTES;
      const attempt = { pages, cost: total, setting, notes };
      return overflows(attempt).length > 0 ? { ...attempt, cost: Number.POSITIVE_INFINITY } : attempt;
    });
  });
  const chosen = attempts.reduce((best, next) => (next.cost < best.cost ? next : best));

  for (const line of overflows(chosen)) {
    const message = 'A title, caption or table row here is taller than a page.';
    problems.add(line, { code: 'rulebook-overflow', message, hint: 'Shorten it, or use fewer columns.' });
  }
  const surplus = chosen.pages[LIMITS.pages]?.slices[0];
  if (surplus) {
    const message = `The rulebook runs to more than ${LIMITS.pages} pages.`;
    problems.add(surplus.line ?? 1, { code: 'rulebook-limit', message, hint: 'Shorten it.' });
    return [];
  }
  const painted = [...paintPages(chosen.pages, chosen.notes, chosen.setting), ...(back ? [back] : [])];
  return painted.map((items) => ({
    width: page.width,
    height: page.height,
    items: inDirection(items, chosen.setting),
  }));
}

/** The template lines of what is taller than a page. */
function overflows({ pages, setting }: Attempt): number[] {
  return pages.flatMap(({ slices: [first] }) =>
    first && leadOf(first) + first.height > setting.area.height + 0.01 ? (first.line ?? 1) : [],
  );
}
