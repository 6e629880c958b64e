import type { Rect } from '../frame.js';
import { remembered } from '../remembered.js';
import { INCH, MM } from '../sizes.js';
import type { Context } from './context.js';
import { fillIn } from './fields.js';
import { LayoutProblem } from './problem.js';
import type { BoxRule, Length } from './types.js';

const POINTS_IN: Readonly<Record<string, number>> = { pt: 1, mm: MM, in: INCH };
const LENGTH = /^(-?\d{0,4}\.?\d+) ?(pt|mm|in|%)$/;

const parseLength = remembered((text: string) => {
  const [, amount, unit = ''] = LENGTH.exec(text) ?? [];
  if (amount) return { amount: Number(amount), unit };
  throw new LayoutProblem('bad-length', `\`${text}\` is not a length.`, 'Write it as 4mm, 10pt, 0.25in or 50%.');
});

/** A length in points. A percentage is of `whole`. */
export function toPoints(length: Length, whole: number, { scale, scope }: Context): number {
  if (length === 0) return 0;
  const { amount, unit } = parseLength(fillIn(length, scope));
  return amount * (unit === '%' ? whole / 100 : (POINTS_IN[unit] ?? 1) * scale);
}

type Axis = readonly [before: Length | undefined, size: Length | undefined, after: Length | undefined];

function along([before, size, after]: Axis, margin: Length, whole: number, context: Context): [number, number] {
  const points = (length: Length): number => toPoints(length, whole, context);
  if (size === undefined) return [points(before ?? margin), whole - points(before ?? margin) - points(after ?? margin)];
  if (before !== undefined && after !== undefined) {
    throw new LayoutProblem('bad-box', 'This box has both its edges and its size.', 'Leave one of the three out.');
  }
  const length = points(size);
  if (before !== undefined) return [points(before), length];
  return [after === undefined ? (whole - length) / 2 : whole - points(after) - length, length];
}

export function resolveBox(rule: BoxRule, parent: Rect, context: Context): Rect {
  const [x, width] = along([rule.left, rule.width, rule.right], rule.inset ?? 0, parent.width, context);
  const [y, height] = along([rule.top, rule.height, rule.bottom], rule.inset ?? 0, parent.height, context);
  if (width <= 0 || height <= 0) {
    throw new LayoutProblem('bad-box', 'This box has no room left at this card size.', 'Move its edges further apart.');
  }
  return { x: parent.x + x, y: parent.y + y, width, height };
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
