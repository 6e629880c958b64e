import { memoize } from '../../core/memoize.js';
import type { Rect } from '../frame.js';
import { mirroredIn } from '../shapes.js';
import { INCH, MM } from '../sizes.js';
import { type Context, cannotDraw } from './context.js';
import { fillIn, requireGiven } from './fields.js';
import type { BoxRule, Length } from './types.js';

const POINTS_IN: Readonly<Record<string, number>> = { pt: 1, mm: MM, in: INCH };
const LENGTH = /^(-?\d{0,4}\.?\d+) ?(pt|mm|in|%)$/;

const readLength = memoize((text: string) => {
  const [, amount, unit = ''] = LENGTH.exec(text) ?? [];
  if (!amount) throw cannotDraw('bad-length', `\`${text}\` is not a length.`, 'Write it as 4mm, 10pt, 0.25in or 50%.');
  return { amount: Number(amount), unit };
});

/** A length in points. A percentage is of `whole`. */
export function toPoints(length: Length, whole: number, context: Context): number {
  if (length === 0) return 0;
  const text = fillIn(length, context);
  if (text === '') requireGiven(length, context);
  const { amount, unit } = readLength(text);
  return amount * (unit === '%' ? whole / 100 : (POINTS_IN[unit] ?? 1) * context.scale);
}

/** Along one axis. */
type Extent = readonly [before: Length | undefined, size: Length | undefined, after: Length | undefined];

function along(extent: Extent, margin: Length, whole: number, context: Context): { start: number; length: number } {
  const [before, size, after] = extent;
  if (size === undefined) {
    const start = toPoints(before ?? margin, whole, context);
    return { start, length: whole - start - toPoints(after ?? margin, whole, context) };
  }
  if (before !== undefined && after !== undefined) {
    throw cannotDraw('bad-box', 'This box has both its edges and its size.', 'Leave one of the three out.');
  }
  const length = toPoints(size, whole, context);
  if (before !== undefined) return { start: toPoints(before, whole, context), length };
  return {
    start: after === undefined ? (whole - length) / 2 : whole - toPoints(after, whole, context) - length,
    length,
  };
}

export function resolveBox(rule: BoxRule, parent: Rect, context: Context): Rect {
  const { left, width, right, top, height, bottom, inset = 0 } = rule;
  const across = along([left, width, right], inset, parent.width, context);
  const down = along([top, height, bottom], inset, parent.height, context);
  if (across.length <= 0 || down.length <= 0) {
    throw cannotDraw('bad-box', 'This box has no room left at this card size.', 'Move its edges further apart.');
  }
  const box = { x: parent.x + across.start, y: parent.y + down.start, width: across.length, height: down.length };
  return context.isMirrored ? mirroredIn(parent, box) : box;
}

/** Moves each edge that lies on the card's edge out to the end of the bleed. */
export function intoBleed(box: Rect, { size, bleed }: Context): Rect {
  const reach = (gap: number): number => (Math.abs(gap) < 0.01 ? bleed : 0);
  const [left, right] = [reach(box.x), reach(size.width - box.x - box.width)];
  const [top, bottom] = [reach(box.y), reach(size.height - box.y - box.height)];
  return { x: box.x - left, y: box.y - top, width: box.width + left + right, height: box.height + top + bottom };
}

/** The box that covers `box` after a quarter turn about its centre. */
export function turned({ x, y, width, height }: Rect): Rect {
  return { x: x + (width - height) / 2, y: y + (height - width) / 2, width: height, height: width };
}
