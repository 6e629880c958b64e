// Two changes to one value, made into one: field by field, and entry by entry in a list.
import type { Field } from '../deck/fields.js';
import { isSame } from './patch.js';

type Fields = Readonly<Record<string, unknown>>;

/** What both started from, and what each made of it. */
export interface Versions<Value = unknown> {
  readonly was: Value;
  readonly mine: Value;
  readonly theirs: Value;
}

/** One step on the way to a value: a field, or an entry of a list. */
export interface Turn {
  readonly key: string;
  readonly field?: Field;
  readonly entry?: unknown;
}

/** A place that both have changed, each in another way. */
export interface Clash {
  readonly id: string;
  readonly trail: readonly Turn[];
  readonly mine: unknown;
  readonly theirs: unknown;
}

export interface Merged<Value = unknown> {
  /** Mine, wherever there is a clash. */
  readonly value: Value;
  /** What `value` can be said to have started from: theirs, but for the places that still clash. */
  readonly was: Value;
  readonly clashes: readonly Clash[];
}

export interface MergeOptions {
  /** What the value is, where that is known. */
  readonly field?: Field;
  /** Which side stays at a clash. Without an answer, it is reported. */
  settle?(id: string): 'mine' | 'theirs' | undefined;
  /** Gives the record or list that holds what was merged, for a caller who must keep their objects. */
  reuse?(theirs: object, merged: object): object;
}

type Outcome = Pick<Merged, 'value' | 'was'>;

const QUOTATION: Field = { type: 'verse', label: 'Verse', about: 'A reference and its words.' };

export function merge<Value>(versions: Versions<Value>, options: MergeOptions = {}): Merged<Value> {
  const merger = new Merger(options);
  const outcome = merger.merge(versions, options.field, []);
  return { ...outcome, clashes: merger.clashes } as Merged<Value>;
}

class Merger {
  readonly clashes: Clash[] = [];

  constructor(private readonly options: MergeOptions) {}

  merge(versions: Versions, field: Field | undefined, trail: readonly Turn[]): Outcome {
    const { was, mine, theirs } = versions;
    if (isSame(mine, was) || isSame(mine, theirs)) return { value: theirs, was: theirs };
    if (isSame(theirs, was) && !this.options.reuse) return { value: mine, was };
    const outcome =
      Array.isArray(mine) && Array.isArray(theirs)
        ? this.lists({ was: Array.isArray(was) ? was : [], mine, theirs }, field?.of, trail)
        : isRecord(mine) && isRecord(theirs)
          ? this.records({ was: isRecord(was) ? was : {}, mine, theirs }, field, trail)
          : undefined;
    if (!outcome) return isSame(theirs, was) ? { value: mine, was } : this.clash(versions, trail);
    return { ...outcome, value: this.options.reuse?.(theirs as object, outcome.value as object) ?? outcome.value };
  }

  private clash({ was, mine, theirs }: Versions, trail: readonly Turn[], shown = { mine, theirs }): Outcome {
    const id = JSON.stringify(trail.map(({ key }) => key));
    const side = this.options.settle?.(id);
    if (side) return { value: side === 'mine' ? mine : theirs, was: theirs };
    this.clashes.push({ id, trail, ...shown });
    return { value: mine, was };
  }

  private records(versions: Versions<Fields>, field: Field | undefined, trail: readonly Turn[]): Outcome {
    const quotation = this.rivalQuotations(versions, trail);
    const outcomes = [...new Set([...Object.keys(versions.theirs), ...Object.keys(versions.mine)])].map((key) => {
      if (quotation && (key === 'ref' || key === 'text')) {
        return { key, value: at(quotation.value as Fields, key), was: at(quotation.was as Fields, key) };
      }
      const inner = at(field?.fields ?? {}, key) as Field | undefined;
      const parts = eachOf(versions, (record) => at(record, key));
      return { key, ...this.merge(parts, inner, [...trail, { key, field: inner }]) };
    });
    const side = (name: keyof Outcome): Fields =>
      Object.fromEntries(outcomes.flatMap((each) => (each[name] === undefined ? [] : [[each.key, each[name]]])));
    return { value: side('value'), was: side('was') };
  }

  /** Words belong to their reference, so one side's words must never be put under the other's. */
  private rivalQuotations(versions: Versions<Fields>, trail: readonly Turn[]): Outcome | undefined {
    const { was, mine, theirs } = eachOf(versions, ({ ref, text }) => ({ ref: String(ref).trim(), text }));
    if (mine.ref === theirs.ref || isSame(mine, was) || isSame(theirs, was)) return undefined;
    const quotations = eachOf(versions, ({ ref, text }) => ({ ref, text }));
    // Words that were left as they were are still those of the old reference.
    const shown = eachOf(quotations, ({ ref, text }) => (isSame(text, was.text) ? { ref } : { ref, text }));
    return this.clash(quotations, [...trail, { key: 'ref', field: QUOTATION }], {
      mine: shown.mine,
      theirs: shown.theirs,
    });
  }

  private lists(versions: Versions<readonly unknown[]>, field: Field | undefined, trail: readonly Turn[]): Outcome {
    const { was, mine, theirs } = eachOf(versions, (list) => keyed(list, versions.was, field));
    const isReordered = !isSame(
      [...mine.keys()].filter((key) => was.has(key)),
      [...was.keys()].filter((key) => mine.has(key)),
    );
    const outcomes = (isReordered ? woven(mine, theirs) : woven(theirs, mine)).map((key) => {
      const parts = eachOf({ was, mine, theirs }, (entries) => entries.get(key));
      return { key, ...this.merge(parts, field, [...trail, { key, field, entry: parts.mine ?? parts.theirs }]) };
    });
    const started = new Map(outcomes.map(({ key, was }) => [key, was]));
    return {
      value: outcomes.map(({ value }) => value).filter((entry) => entry !== undefined),
      was: woven(theirs, mine)
        .map((key) => started.get(key))
        .filter((entry) => entry !== undefined),
    };
  }
}

/** The entries of a list, each under the key of the one that it was, or under a new key. */
function keyed(list: readonly unknown[], was: readonly unknown[], field: Field | undefined): Map<string, unknown> {
  const [first, firstField] = Object.entries(field?.fields ?? {})[0] ?? [];
  /** An entry is known by its first field, unless that only says what sort it is. */
  const nameOf = (entry: unknown): string =>
    spelt(isRecord(entry) && firstField?.type !== 'choice' ? at(entry, first ?? Object.keys(entry)[0] ?? '') : entry);
  const origins: (number | undefined)[] = [];
  const free = new Set(was.keys());
  for (const likeness of [spelt, nameOf]) {
    const alike = new Map<string, number[]>();
    for (const index of free) {
      const name = likeness(was[index]);
      if (!alike.get(name)?.push(index)) alike.set(name, [index]);
    }
    for (const [index, entry] of list.entries()) {
      origins[index] ??= alike.get(likeness(entry))?.shift();
      free.delete(origins[index] ?? -1);
    }
  }
  const entries = new Map<string, unknown>();
  let previous = -1;
  for (const [index, entry] of list.entries()) {
    // A record that stands just where another has gone is that one, changed.
    const origin = origins[index] ?? (isRecord(entry) && free.delete(previous + 1) ? previous + 1 : undefined);
    previous = origin ?? previous;
    let key = origin === undefined ? `new ${nameOf(entry)}` : String(origin);
    while (entries.has(key)) key += '+';
    entries.set(key, entry);
  }
  return entries;
}

/** The keys of `leading` in its order. Each that only `other` has comes before the next that they share. */
function woven(leading: ReadonlyMap<string, unknown>, other: ReadonlyMap<string, unknown>): string[] {
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const key of other.keys()) {
    if (leading.has(key)) {
      before.set(key, waiting);
      waiting = [];
    } else waiting.push(key);
  }
  return [...[...leading.keys()].flatMap((key) => [...(before.get(key) ?? []), key]), ...waiting];
}

/** The same for equal values, whatever the order of their fields. */
function spelt(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return JSON.stringify(value ?? null, sorted);
}

function eachOf<From, To>({ was, mine, theirs }: Versions<From>, map: (value: From) => To): Versions<To> {
  return { was: map(was), mine: map(mine), theirs: map(theirs) };
}

function at(record: Fields, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
