import type { Frame } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import type { Block } from '../document.js';
import { LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import { breakPages, leadOf, type Pagination } from './breaks.js';
import { flow } from './flow.js';
import { paintPages } from './paint.js';
import { isCompact, type Materials, makeSetting, type Setting } from './setting.js';

/** Sizes of the body text in points, the best first. */
const TYPE_SIZES = { full: [11.5, 12, 11, 12.5], compact: [10.5, 11, 10, 11.5] } as const;
const COST_OF_NEXT_SIZE = 10;
/** A booklet's first spare page is its back cover. Any more are ruled for notes. */
const COST_OF_A_PAGE_OF_NOTES = 120;

interface Attempt extends Pagination {
  readonly setting: Setting;
  /** The pages that a booklet lacks of a multiple of four. */
  readonly spare: number;
}

/** Sets a rulebook in whichever size of type breaks into pages best. */
export function typeset(blocks: readonly Block[], materials: Materials, page: Size, problems: Problems): Frame[] {
  const compact = isCompact(page);
  const attempts = TYPE_SIZES[compact ? 'compact' : 'full'].map((em, index): Attempt => {
    const setting = makeSetting(materials, page, em);
    const { pages, cost } = breakPages(flow(blocks, setting), setting.area.height);
    const spare = compact ? (4 - (pages.length % 4)) % 4 : 0;
    const total = cost + index * COST_OF_NEXT_SIZE + Math.max(0, spare - 1) * COST_OF_A_PAGE_OF_NOTES;
    const attempt = { pages, cost: total, setting, spare };
    return overflows(attempt).length > 0 ? { ...attempt, cost: Number.POSITIVE_INFINITY } : attempt;
  });
  const chosen = attempts.reduce((best, next) => (next.cost < best.cost ? next : best));

  for (const line of overflows(chosen)) {
    const message = 'A title, caption or table row here is taller than a page.';
    problems.add(line, { code: 'rulebook-overflow', message, hint: 'Shorten it, or use fewer columns.' });
  }
  const surplus = chosen.pages[LIMITS.pages]?.slices[0];
  if (!surplus) return paintPages(chosen.pages, chosen.spare, chosen.setting);
  const message = `The rulebook runs to more than ${LIMITS.pages} pages.`;
  problems.add(surplus.line, { code: 'rulebook-limit', message, hint: 'Shorten it.' });
  return [];
}

/** The template lines of what is taller than a page. */
function overflows({ pages, setting }: Attempt): number[] {
  return pages.flatMap(({ slices: [first] }) =>
    first && leadOf(first) + first.height > setting.area.height + 0.01 ? first.line : [],
  );
}
