// The plain values that YAML is read as. The studio's page uses this too, so it imports nothing of Node's.

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The entries of what should be a list of mappings. */
export function mappingsIn(list: unknown): Mapping[] {
  return Array.isArray(list) ? list.filter(isMapping) : [];
}

/** Each value that is not undefined, as `change` makes it. One that it makes undefined is left out too. */
export function mapValues<Value, Result>(
  values: Readonly<Record<string, Value | undefined>>,
  change: (value: Value, key: string) => Result | undefined,
): Record<string, Result> {
  const pairs: [string, Result][] = [];
  for (const key of Object.keys(values)) {
    const value = values[key];
    const result = value === undefined ? undefined : change(value, key);
    if (result !== undefined) pairs.push([key, result]);
  }
  return Object.fromEntries(pairs);
}

/** How often each value comes. */
export function countsOf<Value>(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** An entry that has only a reference is written as that alone, if `model` is. */
export function shortenedLike(model: unknown, value: unknown): unknown {
  return !isMapping(model) && isMapping(value) && 'ref' in value && Object.keys(value).length === 1 ? value.ref : value;
}

/** For each mapping whose keys were renamed or put in order, what each key was. */
const formerKeys = new WeakMap<Mapping, ReadonlyMap<string, string>>();

/** Gives a mapping these keys in this order, each with the value of the key that it was. Its order then counts. */
export function rekey(mapping: Mapping, keys: ReadonlyMap<string, string>): void {
  const [values, earlier] = [{ ...mapping }, formerKeys.get(mapping)];
  for (const key in values) delete mapping[key];
  for (const [key, former] of keys) mapping[key] = values[former];
  formerKeys.set(mapping, new Map(Array.from(keys, ([key, former]) => [key, earlier?.get(former) ?? former])));
}

export function formerKeysOf(mapping: unknown): ReadonlyMap<string, string> | undefined {
  return isMapping(mapping) ? formerKeys.get(mapping) : undefined;
}

export function isSame(written: unknown, wanted: unknown): boolean {
  if (Object.is(written, wanted)) return true;
  const value = shortenedLike(written, wanted);
  if (Array.isArray(written) && Array.isArray(value)) {
    return written.length === value.length && written.every((entry, index) => isSame(entry, value[index]));
  }
  if (!isMapping(written) || !isMapping(value)) return Object.is(written, value);
  const keys = Object.keys(written);
  if (formerKeys.has(value) && Object.keys(value).some((key, index) => key !== keys[index])) return false;
  for (const key of keys) if (!Object.hasOwn(value, key) || !isSame(written[key], value[key])) return false;
  return keys.length === Object.keys(value).length;
}

/** The list that each entry of a copy came from, and its place there. */
const origins = new WeakMap<object, { readonly list: unknown[]; readonly index: number }>();
const copiedLists = new WeakSet<unknown[]>();

/** A copy whose entries remember where they stood. In the outermost list, a reference alone becomes a mapping. */
export function tracedCopy(value: unknown, isOutermost: boolean = true): unknown {
  if (isMapping(value)) return mapValues(value, (each) => tracedCopy(each, false));
  if (!Array.isArray(value)) return value;
  const list = value.map((entry, index) => {
    const copy = isOutermost && !isMapping(entry) ? { ref: entry } : tracedCopy(entry, false);
    if (isMapping(copy) || Array.isArray(copy)) origins.set(copy, { list: value, index });
    return copy;
  });
  copiedLists.add(list);
  return list;
}

/** For each entry of `after`, which is a changed `tracedCopy`, the index of the one that it was. A new one has none. */
export function originsOf(before: unknown[], after: unknown[]): (number | undefined)[] {
  const found = after.map((entry) => {
    const origin = origins.get(entry as object);
    return origin?.list === before ? origin.index : undefined;
  });
  const free = new Set(before.keys());
  for (const origin of found) free.delete(origin ?? -1);
  const claim = (find: (entry: unknown, index: number) => number | undefined): void => {
    for (const [index, entry] of after.entries()) {
      const origin = found[index] === undefined && free.size > 0 ? find(entry, index) : undefined;
      if (origin !== undefined && free.delete(origin)) found[index] = origin;
    }
  };
  // Words and numbers cannot remember their place, nor can the entries of a list that was given whole.
  const isGivenWhole = !copiedLists.has(after);
  claim((entry) =>
    isGivenWhole || !isMapping(entry) ? [...free].find((index) => isSame(before[index], entry)) : undefined,
  );
  if (isGivenWhole) claim((_, index) => index);
  return found;
}
