// The difference between two JSON values, so that a change to one card of thousands costs one card.

export type Patch =
  /** Without a value, it takes a field away. */
  | { readonly value?: unknown }
  /** Of an object, or of a list that keeps its length. */
  | { readonly fields: readonly (readonly [key: string, patch: Patch])[] }
  | { readonly at: number; readonly remove: number; readonly insert: readonly unknown[] }
  /** Of a list whose items have changed places: where each was, and what else has changed. */
  | { readonly order: readonly number[]; readonly rest: Patch };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A field that is undefined counts as absent. It makes no garbage, since it is asked of every card at every save. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  }
  for (const key in a) if (a[key] !== b[key] && !isSame(a[key], own(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** Undefined if they are the same. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (isSame(before, after)) return undefined;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return { value: after };
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return splice(before, after);
    const order = newOrder(before, after);
    if (order) return { order, rest: fieldsPatch(inOrder(before, order), after) };
  }
  return fieldsPatch(before, after);
}

/** Undefined unless the same items, known by their ids, stand in another order. */
function newOrder(before: readonly unknown[], after: readonly unknown[]): number[] | undefined {
  const idOf = (item: unknown): unknown => (isObject(item) ? item.id : undefined);
  if (after.every((item, at) => idOf(item) === idOf(before[at]))) return undefined;
  const places = new Map(before.map((item, at) => [idOf(item), at]));
  const order = after.map((item) => places.get(idOf(item)) ?? -1);
  return order.includes(-1) ? undefined : order;
}

function inOrder(list: readonly unknown[], order: readonly number[]): unknown[] {
  return order.map((at) => list[at]);
}

function fieldsPatch(before: object, after: object): Patch {
  const fields: [string, Patch][] = [];
  const keys = Array.isArray(after) ? after.keys() : new Set([...Object.keys(after), ...Object.keys(before)]);
  for (const key of keys) {
    const patch = diff(own(before, key), own(after, key));
    if (patch) fields.push([String(key), patch]);
  }
  return { fields };
}

function own(fields: object, key: string | number): unknown {
  return Object.hasOwn(fields, key) ? (fields as Record<string, unknown>)[key] : undefined;
}

function splice(before: readonly unknown[], after: readonly unknown[]): Patch {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(before[head], after[head])) head++;
  while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return { at: head, remove: before.length - head - tail, insert: after.slice(head, after.length - tail) };
}

/** What the patch leaves alone keeps its identity. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if ('order' in patch) return applyPatch(inOrder(before as unknown[], patch.order), patch.rest);
  if ('at' in patch) {
    const list = before as readonly unknown[];
    return [...list.slice(0, patch.at), ...patch.insert, ...list.slice(patch.at + patch.remove)];
  }
  if (!('fields' in patch)) return patch.value;
  const fields = new Map(Object.entries(before as object));
  for (const [key, change] of patch.fields) fields.set(key, applyPatch(fields.get(key), change));
  if (Array.isArray(before)) return [...fields.values()];
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined));
}
