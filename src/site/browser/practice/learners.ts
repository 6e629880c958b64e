// The children who practise on this phone, each with their own progress.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../rules/lists.js';
import { readSaved, removeSaved, say, text, useSaved } from '../tool.js';
import { earlierSettings } from './earlier.js';
import { LONGEST_NAME } from './file.js';
import { type Progress, savedProgress } from './progress.js';
import { MODES, newSeed } from './run.js';

const savedLearner = v.object({
  id: v.fallback(text(), newId),
  name: v.fallback(text(LONGEST_NAME), ''),
  mode: v.fallback(v.picklist(MODES), 'choose'),
  /** Empty for all. */
  category: v.fallback(text(), ''),
  /** The set that new verses come from first. */
  from: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  progress: savedProgress,
});
export type Learner = v.InferOutput<typeof savedLearner>;

const saved = v.object({
  all: v.pipe(v.array(v.fallback(savedLearner, () => newLearner())), v.minLength(1)),
  /** Who a new tab opens with. */
  last: v.fallback(text(), ''),
});

/** Each change says whether it was saved. */
export interface Learners {
  readonly all: readonly Learner[];
  readonly current: Learner;
  readonly choose: (id: string, changes?: Partial<Learner>) => boolean;
  readonly add: (name?: string, progress?: Progress) => boolean;
  /** This and the next two are for the current learner. */
  readonly change: (changes: Partial<Learner>) => boolean;
  readonly amend: (amended: (progress: Progress) => Progress) => boolean;
  readonly remove: () => void;
}

function newId(): string {
  return newSeed().toString(36);
}

function newLearner(name: string = '', progress: Progress = {}): Learner {
  return { id: newId(), name, mode: 'choose', category: '', from: 0, progress };
}

function firstLearner(): Learner {
  const { mode, set } = readSaved('practice', earlierSettings) ?? { mode: 'choose', set: 0 };
  return { ...newLearner(), mode, from: Math.max(0, set) };
}

export function runName(id: string): string {
  return `practice run ${id}`;
}

/** Nobody has to type a name. */
export function learnerName({ all }: Learners, learner: Learner): string {
  return learner.name.trim() || say('site.practice.learners.unnamed', { number: all.indexOf(learner) + 1 });
}

export function useLearners(): Learners {
  const fresh = useMemo(() => ({ all: [firstLearner()], last: '' }), []);
  const [{ all, last }, store, wasSaved] = useSaved('practice learners', saved, fresh);
  const save = (changes: Partial<typeof fresh>): boolean => {
    store(changes);
    return wasSaved();
  };
  // Each tab keeps its own learner, through a reload too, so that one child's answers never go to another.
  const [chosen, setChosen] = useState<string>(() => history.state?.learner ?? last);
  const current = all.find(({ id }) => id === chosen) ?? at(all, 0);
  useLayoutEffect(() => history.replaceState({ learner: current.id }, ''), [current.id]);
  // Another tab may save while a question is open in this one.
  const latest = useRef(all);
  latest.current = all;

  const changed = (id: string, changes: (learner: Learner) => Partial<Learner>): Learner[] =>
    latest.current.map((each) => (each.id === id ? { ...each, ...changes(each) } : each));
  const turnTo = (id: string, learners: Learner[]): boolean => {
    setChosen(id);
    return save({ all: learners, last: id });
  };
  return {
    all,
    current,
    choose: (id, changes = {}) =>
      turnTo(
        id,
        changed(id, () => changes),
      ),
    change: (changes) => save({ all: changed(current.id, () => changes) }),
    amend: (amended) => save({ all: changed(current.id, ({ progress }) => ({ progress: amended(progress) })) }),
    add(name, progress) {
      const learner = newLearner(name, progress);
      return turnTo(learner.id, [...latest.current, learner]);
    },
    remove() {
      const [first = newLearner(), ...others] = latest.current.filter(({ id }) => id !== current.id);
      if (turnTo(first.id, [first, ...others])) removeSaved(runName(current.id));
    },
  };
}
