// What lies inside an item: a part's items, and a group's entries.
import type { DataPath } from '../../core/problem.js';
import { range } from '../../rules/lists.js';
import { type Context, cannotDraw, own, unknownName } from './context.js';
import { field, isList, locateField, wrongKindOfField } from './fields.js';
import type { GroupItem, Item } from './types.js';

const MAX_NESTED_PARTS = 16;
const MAX_REPEATS = 100;

/** Where an item stands: its key in the template, and the parts that it is inside. */
export interface Whereabouts {
  readonly path: DataPath;
  readonly parts: readonly string[];
}

export function openPart(name: string, context: Context, { parts }: Whereabouts): [readonly Item[], Whereabouts] {
  const items = own(context.template.parts, name);
  if (!items) throw unknownName('part', name, Object.keys(context.template.parts));
  if (parts.includes(name) || parts.length >= MAX_NESTED_PARTS) {
    const fault = parts.includes(name) ? 'uses itself' : `lies more than ${MAX_NESTED_PARTS} parts deep`;
    throw cannotDraw('part-loop', `The part \`${name}\` ${fault}.`, 'Remove this `use`.');
  }
  return [items, { path: ['parts', name], parts: [...parts, name] }];
}

/** A context for each time that a group's items are drawn: for each entry of a list, or as often as a number says. */
export function entriesOf({ each }: GroupItem, context: Context): Context[] {
  if (each === undefined) return [context];
  const value = field(each, context);
  if (isList(value)) return value.map((fields) => ({ ...context, scope: { fields, outer: context.scope } }));
  const count = typeof value === 'string' ? Number(value) : Number.NaN;
  if (Number.isNaN(count)) throw wrongKindOfField(each, 'a list or a number');
  if (Number.isInteger(count) && count >= 0 && count <= MAX_REPEATS) return range(count).map(() => context);
  const message = `The template draws something \`${each}\` times, and cannot do so ${count} times.`;
  throw cannotDraw('bad-count', message, `Give a whole number from 0 to ${MAX_REPEATS}.`, locateField(each, context));
}
