import type { Problems } from '../../handlebars/problems.js';
import type { Frame } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import type { Block } from '../document.js';
import { LIMITS } from '../limits.js';
import { attemptsAt, cheapest, overflows } from './attempts.js';
import { inDirection } from './mirror.js';
import { paintPages, splitOffBack } from './paint.js';
import { isCompact, type Materials, makeSetting } from './setting.js';

/** Sizes of the body text in points, the best first. */
const TYPE_SIZES = { full: [11.5, 12, 11, 12.5], compact: [10.5, 11, 10, 11.5] } as const;
const BACK_TYPE_SIZE = 10.5;

/** Sets a rulebook in whichever size of type breaks into pages best. */
export function typeset(blocks: readonly Block[], materials: Materials, page: Size, problems: Problems): Frame[] {
  const compact = isCompact(page);
  const { inside, back } = compact
    ? splitOffBack(blocks, makeSetting(materials, page, BACK_TYPE_SIZE))
    : { inside: blocks };
  const settings = TYPE_SIZES[compact ? 'compact' : 'full'].map((em) => makeSetting(materials, page, em));
  const chosen = cheapest(attemptsAt(inside, settings));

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
