// Which card a problem in a file belongs to.
import { join } from 'node:path';
import { type Diagnostic, type Location, readYaml } from '../../deck/index.js';
import { schemaOf } from '../../deck/json-schemas.js';
import type { Finding, Proof } from './proof.js';

/** The files that list cards. Each has the name of its list in the deck. */
const LISTS = ['cards', 'swords', 'gold', 'hearts', 'books'] as const;

/** An entry so wrong that the deck has no card for it. */
export interface BrokenEntry {
  readonly id: string;
  readonly list: string;
  /** The index of the card that it stands before. */
  readonly before: number;
  readonly typed: {
    readonly ref?: string;
    readonly name?: string;
    readonly category?: string;
    readonly number?: number;
  };
}

export interface Blamed {
  readonly findings: readonly Finding[];
  readonly broken: readonly BrokenEntry[];
}

export function blame(proof: Proof, diagnostics: readonly Diagnostic[]): Blamed {
  const { folder } = proof.loaded;
  const owners = new Map<Diagnostic, string>();
  const broken = new Map<string, BrokenEntry>();
  for (const list of LISTS) {
    const file = join(folder, `${list}.yaml`);
    const found = diagnostics.filter((diagnostic) => diagnostic.file === file);
    if (found.length === 0) continue;
    const { accepted: draft, locate } = readYaml<(BrokenEntry['typed'] | string)[]>(file, schemaOf(list), folder);
    const starts = Array.from(draft ?? [], (_, entry) => offsetOf(locate([entry])));
    const indexes = cardIndexes(proof, list, starts);
    for (const diagnostic of found) {
      const at = offsetOf(diagnostic);
      const entry = starts.findLastIndex((start) => start <= at);
      if (entry < 0) continue;
      const card = proof.cards[indexes[entry] ?? -1];
      const id = card?.id ?? `${list}.yaml ${entry}`;
      owners.set(diagnostic, id);
      if (card) continue;
      const last = indexes.findLast((index, other) => other < entry && index !== undefined);
      const before = last === undefined ? (indexes.find((index) => index !== undefined) ?? 0) : last + 1;
      const typed = draft?.[entry] ?? {};
      broken.set(id, { id, list, before, typed: typeof typed === 'string' ? { ref: typed } : typed });
    }
  }
  return { findings: diagnostics.map((each) => ({ ...each, card: owners.get(each) })), broken: [...broken.values()] };
}

/** For each entry, the index of the first card that it makes. */
function cardIndexes({ cards, loaded }: Proof, list: string, starts: readonly number[]): (number | undefined)[] {
  const byStart = new Map<number, number>();
  for (const [index, { fields }] of [...cards.entries()].reverse()) {
    if (fields.path[0] === list) byStart.set(offsetOf(loaded.locate(fields.path)), index);
  }
  return starts.map((start) => byStart.get(start));
}

/** Only to put places in order. No line is longer than a file may be. */
function offsetOf({ line, column }: Location): number {
  return line * 2 ** 24 + column;
}
