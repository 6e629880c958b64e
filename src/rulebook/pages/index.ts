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
const TYPE_SIZES = { full: [12, 11.5, 11], compact: [10.5, 11, 10.25, 10] } as const;
const COST_OF_NEXT_SIZE = 12;
/** A folded booklet has a multiple of four pages. */
const COST_OF_A_BLANK_PAGE = 70;

interface Attempt extends Pagination {
  readonly setting: Setting;
}

function attempt(blocks: readonly Block[], setting: Setting): Attempt {
  return { ...breakPages(flow(blocks, setting), setting.area.height), setting };
}

/** Sets a rulebook in whichever size of type breaks into pages best. */
export function typeset(blocks: readonly Block[], materials: Materials, page: Size, problems: Problems): Frame[] {
  const compact = isCompact(page);
  const attempts = TYPE_SIZES[compact ? 'compact' : 'full'].map((em, index) => {
    const tried = attempt(blocks, makeSetting(materials, page, em, problems));
    const blanks = compact && tried.pages.length > 2 ? (4 - (tried.pages.length % 4)) % 4 : 0;
    const cost = tried.cost + index * COST_OF_NEXT_SIZE + blanks * COST_OF_A_BLANK_PAGE;
    return { ...tried, cost: overflows(tried).length > 0 ? Number.POSITIVE_INFINITY : cost };
  });
  return finish(attempts.reduce((best, next) => (next.cost < best.cost ? next : best)));
}

/** As narrow as half a Letter sheet and as short as half an A4 one. */
const TIGHTEST_PAGE: Size = { width: 396, height: 595 };

/** Finds, in one pass, whatever would keep a rulebook from being set on any paper. */
export function proof(blocks: readonly Block[], materials: Materials, problems: Problems): void {
  finish(attempt(blocks, makeSetting(materials, TIGHTEST_PAGE, TYPE_SIZES.compact[0], problems)));
}

/** The template lines of what is taller than a page. */
function overflows({ pages, setting }: Attempt): number[] {
  return pages.flatMap(([first]) => (first && leadOf(first) + first.height > setting.area.height ? first.line : []));
}

function finish(chosen: Attempt): Frame[] {
  const { pages, setting } = chosen;
  for (const line of overflows(chosen)) {
    const message = 'A title, caption or table row here is taller than a page of the booklet.';
    setting.problems.add(line, { code: 'rulebook-overflow', message, hint: 'Shorten it, or use fewer columns.' });
  }
  const surplus = pages[LIMITS.pages]?.[0];
  if (!surplus) return paintPages(pages, setting);
  const message = `The rulebook runs to more than ${LIMITS.pages} pages.`;
  setting.problems.add(surplus.line, { code: 'rulebook-limit', message, hint: 'Shorten it.' });
  return [];
}
