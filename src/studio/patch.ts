// The difference between two JSON values, so that a change to one card of thousands costs one card.

export type Patch =
  | { readonly value: unknown }
  /** Of an object, or of a list that keeps its length. Null takes a field away. */
  | { readonly fields: readonly (readonly [key: string, patch: Patch | null])[] }
  | { readonly at: number; readonly remove: number; readonly insert: readonly unknown[] };

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** A field that is undefined counts as absent. It makes no garbage, since it is asked of every card at every save. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  }
  for (const key in a) if (!isSame(a[key], own(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** Undefined if they are the same. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (isSame(before, after)) return undefined;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return { value: after };
  if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length) return splice(before, after);
  const fields: [string, Patch | null][] = [];
  for (const key of Object.keys(after)) {
    const patch = after[key] === undefined ? undefined : diff(own(before, key), after[key]);
    if (patch) fields.push([key, patch]);
  }
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && own(after, key) === undefined) fields.push([key, null]);
  }
  return { fields };
}

function own(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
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
  if ('value' in patch) return patch.value;
  if ('at' in patch) {
    const list = before as readonly unknown[];
    return [...list.slice(0, patch.at), ...patch.insert, ...list.slice(patch.at + patch.remove)];
  }
  if (Array.isArray(before)) {
    const list = [...before];
    for (const [at, change] of patch.fields) list[Number(at)] = change && applyPatch(list[Number(at)], change);
    return list;
  }
  const fields = new Map(Object.entries(before as Fields));
  for (const [key, change] of patch.fields) {
    if (change) fields.set(key, applyPatch(fields.get(key), change));
    else fields.delete(key);
  }
  return Object.fromEntries(fields);
}
