// A save changes a few entries of a long list, so the others are taken from the list as it last was.
import type { ParsedNode } from 'yaml';

/** An entry of a list that was read without a problem or an anchor, so that its lines mean the same anywhere. */
export interface KnownEntry {
  readonly node: ParsedNode;
  /** Where its lines began when its node was parsed. */
  readonly parsedAt: number;
  readonly value: unknown;
  /** What it counts towards the limits. */
  readonly values: number;
  readonly characters: number;
}

export class KnownEntries {
  private byLines: Map<string | undefined, KnownEntry> | undefined;

  constructor(
    private readonly entries: readonly KnownEntry[],
    private readonly texts: readonly string[],
  ) {}

  /** The entry that has these lines. It is sought first at `index`, since most changes move none. */
  find(lines: string, index: number): KnownEntry | undefined {
    const { entries, texts } = this;
    if (texts[index] === lines) return entries[index];
    this.byLines ??= new Map(entries.map((entry, place) => [texts[place], entry]));
    return this.byLines.get(lines);
  }
}
