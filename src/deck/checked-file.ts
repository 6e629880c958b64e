import { LIMITS, TOO_MANY_PROBLEMS } from '../core/limits.js';
import { type DataPath, error, type Location, warning } from '../core/problem.js';
import type { Draft, YamlFile } from './yaml/read.js';

/** A file that has been through its schema, and to whose diagnostics the further checks add. */
export interface CheckedFile<T = unknown> extends Pick<YamlFile<T>, 'diagnostics' | 'locate' | 'isFaulty'> {
  readonly draft: Draft<T> | undefined;
  /** Whether it has had so many errors that no more are taken. */
  isFull(): boolean;
  error(path: DataPath, code: string, message: string, hint: string): void;
  warn(path: DataPath, code: string, message: string, hint: string): void;
}

export type Reporter = Omit<CheckedFile, 'draft'>;

export function checked<T>({ draft, diagnostics, locate, isFaulty }: YamlFile<T>): CheckedFile<T> {
  let errors = 0;
  const isFull = (): boolean => errors > LIMITS.problems;
  return {
    draft,
    diagnostics,
    locate,
    isFaulty,
    isFull,
    error(path, ...problem) {
      if (isFull()) return;
      const found = error(locate(path), ...problem);
      diagnostics.push(++errors > LIMITS.problems ? { ...found, ...TOO_MANY_PROBLEMS } : found);
    },
    warn: (path, ...problem) => void diagnostics.push(warning(locate(path), ...problem)),
  };
}

/** Finds a path into one of a deck's lists in the file that it came from. */
export type Locator = (path: DataPath) => Location;

/** The items that a list's sound entries gave. It remembers the entry behind each, since others may be left out. */
export class Items<Item> {
  readonly values: Item[] = [];
  private readonly entries: number[] = [];

  constructor(
    private readonly file: CheckedFile<unknown[]>,
    private readonly mainKey: string,
  ) {}

  add(entry: number, item: Item): void {
    this.values.push(item);
    this.entries.push(entry);
  }

  /** What was not typed, such as the words of a verse, is found at the entry's main key. */
  readonly locate: Locator = ([index, ...rest]) => {
    const entry = this.entries[Number(index)];
    if (entry === undefined) return this.file.locate([]);
    const typed = this.file.draft?.[entry];
    const [key] = rest;
    if (key === undefined || typeof typed !== 'object' || typed === null) return this.file.locate([entry]);
    return this.file.locate(Object.hasOwn(typed, key) ? [entry, ...rest] : [entry, this.mainKey]);
  };
}

/** The entries of a list that could be read, with their indexes. */
export function entriesOf<Entry>(list: readonly (Entry | undefined)[] | undefined): [number, Entry][] {
  return [...(list ?? []).entries()].filter((pair): pair is [number, Entry] => pair[1] !== undefined);
}
