// The runs that release 0.1 saved, one for each set and mode. They name cards by id, and say neither who answered,
// nor when, nor what words were asked. So they keep their place and score, and give no verse a schedule.

import * as v from 'valibot';
import type { ListedVerse } from '../../shared.js';
import { type Day, osisOf } from './progress.js';
import { isSaying, MODES, type Mode, newRun, type Run } from './run.js';

const savedRun = v.object({
  order: v.array(v.string()),
  results: v.array(v.boolean()),
  right: v.nullable(v.boolean()),
});
export const earlierSettings = v.object({ mode: v.picklist(MODES), set: v.pipe(v.number(), v.integer()) });

export interface EarlierRun {
  /** What it is saved under. */
  readonly name: string;
  readonly set: number;
  readonly mode: Mode;
  readonly order: readonly string[];
  readonly results: readonly boolean[];
}

/** Undefined for anything else, and for a run that was dealt but never begun. */
export function earlierRun(
  name: string,
  read: <T>(shape: v.GenericSchema<unknown, T>) => T | undefined,
): EarlierRun | undefined {
  const [, set, mode] = /^practice (\d+) (\w+)$/.exec(name) ?? [];
  if (!v.is(v.picklist(MODES), mode)) return undefined;
  const saved = read(savedRun);
  if (!saved) return undefined;
  const { order, right } = saved;
  // In reciting, `right` only says that the words are in view.
  const results = [...saved.results, ...(right === null || isSaying(mode) ? [] : [right])].slice(0, order.length);
  return results.length > 0 ? { name, set: Number(set), mode, order, results } : undefined;
}

export function carriedOn({ mode, order, results }: EarlierRun, deck: readonly ListedVerse[], today: Day): Run {
  const byId = new Map(deck.map(({ verse, id = osisOf(verse) }) => [id, verse]));
  return {
    ...newRun([], mode, today),
    isOpen: true,
    left: order.slice(results.length).flatMap((id) => byId.get(id) ?? []),
    carried: results.map((right, place) => ({ verse: byId.get(order[place] ?? '') ?? null, right })),
  };
}
