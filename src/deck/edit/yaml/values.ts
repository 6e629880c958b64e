// Plain values before and after an edit, and which entry of a list became which.

export type Mapping = Record<string, unknown>;

/** The list that each entry of a working copy came from, and its place there. */
const origins = new WeakMap<object, { readonly list: unknown[]; readonly index: number }>();
const copiedLists = new WeakSet<unknown[]>();

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy to change freely, whose entries remember where they stood. In a list of verses, each becomes a mapping. */
export function workingCopy(value: unknown, ofVerses: boolean = false): unknown {
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, workingCopy(each)]));
  if (!Array.isArray(value)) return value;
  const list = value.map((entry, index) => {
    const copy = ofVerses && !isMapping(entry) ? { ref: entry } : workingCopy(entry);
    if (typeof copy === 'object' && copy !== null) origins.set(copy, { list: value, index });
    return copy;
  });
  copiedLists.add(list);
  return list;
}

/** An entry that has only a reference is written as that alone, if `model` is. */
export function shortenedLike(model: unknown, value: unknown): unknown {
  return !isMapping(model) && isMapping(value) && 'ref' in value && Object.keys(value).length === 1 ? value.ref : value;
}

export function isSame(written: unknown, wanted: unknown): boolean {
  const value = shortenedLike(written, wanted);
  if (Array.isArray(written) && Array.isArray(value)) {
    return written.length === value.length && written.every((entry, index) => isSame(entry, value[index]));
  }
  if (!isMapping(written) || !isMapping(value)) return Object.is(written, value);
  const keys = Object.keys(written);
  return (
    keys.length === Object.keys(value).length &&
    keys.every((key) => Object.hasOwn(value, key) && isSame(written[key], value[key]))
  );
}

/** An entry of a list as it is to be. */
export interface Placed {
  readonly value: unknown;
  /** The old entry that it is made from, and the old entry whose place it takes. A new entry has neither. */
  readonly old?: { readonly source: number; readonly slot: number };
}

export function placeEntries(before: unknown[], after: unknown[]): Placed[] {
  const sources = after.map((entry) => {
    const origin = origins.get(entry as object);
    return origin?.list === before ? origin.index : undefined;
  });
  const free = new Set(before.keys());
  for (const source of sources) free.delete(source ?? -1);
  const claim = (find: (entry: unknown, index: number) => number | undefined): void => {
    for (const [index, entry] of after.entries()) {
      const found = sources[index] === undefined && free.size > 0 ? find(entry, index) : undefined;
      if (found !== undefined && free.delete(found)) sources[index] = found;
    }
  };
  // Words and numbers cannot remember their place, nor can the entries of a list that was given whole.
  const isGivenWhole = !copiedLists.has(after);
  claim((entry) =>
    isGivenWhole || !isMapping(entry) ? [...free].find((index) => isSame(before[index], entry)) : undefined,
  );
  if (isGivenWhole) claim((_, index) => index);
  const slots = sources.filter((source) => source !== undefined).sort((a, b) => b - a);
  return after.map((value, index) => {
    const source = sources[index];
    return source === undefined ? { value } : { value, old: { source, slot: slots.pop() ?? source } };
  });
}
