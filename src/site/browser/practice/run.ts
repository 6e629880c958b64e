// One run through some verses. Its answers stay here until it ends, so that taking one back is only an undo.

import * as v from 'valibot';
import { seeded, shuffled } from '../../../rules/random.js';
import { type Answer, type Day, RESULTS, savedDay, savedVerse } from './progress.js';

/** The words are shown, and the learner finds the reference. */
export const FINDING = ['choose', 'book', 'exact'] as const;
/** The reference is shown, and the learner says the words. */
export const SAYING = ['hidden', 'letters', 'recite'] as const;
export const MODES = [...FINDING, ...SAYING] as const;
export type Mode = (typeof MODES)[number];

export function isSaying(mode: Mode): boolean {
  return SAYING.some((each) => each === mode);
}

const SEEDS = 2 ** 31;

export function newSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

const savedAnswer = v.object({ verse: savedVerse, day: savedDay, result: v.picklist(RESULTS) });
const savedTry = v.object({ verse: savedVerse, given: v.pipe(v.number(), v.integer(), v.minValue(0)) });

export const savedRun = v.object({
  isOpen: v.boolean(),
  began: savedDay,
  mode: v.picklist(MODES),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEEDS)),
  left: v.array(savedVerse),
  done: v.array(savedAnswer),
  /** The verse that is being tried from memory, and how many of its hidden words were asked for. */
  trying: v.optional(v.nullable(savedTry), null),
  /** The verse whose answer is in view. */
  shown: v.nullable(savedVerse),
  /** The score that came with a run of release 0.1. A verse is null if the deck has lost its card. */
  carried: v.nullable(v.array(v.object({ verse: v.nullable(savedVerse), right: v.boolean() }))),
  /** Answers of earlier runs that could not be saved with the learner's progress. */
  unfiled: v.array(savedAnswer),
});
export type Run = v.InferOutput<typeof savedRun>;

export function newRun(verses: readonly string[], mode: Mode, began: Day): Run {
  const seed = newSeed();
  const left = shuffled(verses, seeded(seed));
  const untouched = { done: [], trying: null, shown: null, carried: null, unfiled: [] };
  return { ...untouched, isOpen: left.length > 0, began, mode, seed, left };
}

export function answersOf({ unfiled, done }: Run): Answer[] {
  return [...unfiled, ...done];
}

export function scoreOf({ carried, done }: Run): { verse: string | null; right: boolean }[] {
  return [...(carried ?? []), ...done.map(({ verse, result }) => ({ verse, right: result !== 'missed' }))];
}
