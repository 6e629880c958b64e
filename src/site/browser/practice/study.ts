// One learner's progress, with the run that they are in.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Act, type History, useHistory } from '../history.js';
import { type Learners, runName } from './learners.js';
import { type Day, dayOf, daysBetween, latestDay, movedBackTo, type Progress, withAnswers } from './progress.js';
import { answersOf, type Mode, newRun, type Run, savedRun } from './run.js';

export interface Study {
  /** With the answers of the run. */
  readonly progress: Progress;
  /** The phone's day or, if its clock was set back, the last on which the learner practised. */
  readonly today: Day;
  /** The same, at the moment of a tap. */
  readonly dayNow: () => Day;
  /** The phone's day, if it is further behind `today` than a journey west could put it. */
  readonly doubtedDay: Day | undefined;
  readonly trustClock: () => void;
  readonly run: Run;
  readonly act: Act<Run>;
  readonly history: History<Run>;
  readonly start: (verses: readonly string[], mode: Mode) => void;
  /** Whether the run was saved. */
  readonly begin: (run: Run) => boolean;
  readonly close: () => void;
}

const CLOCK_MS = 60_000;

/** A page may stay open overnight. */
function usePhoneDay(): Day {
  const [day, setDay] = useState(() => dayOf(new Date()));
  useLayoutEffect(() => {
    const look = (): void => setDay(dayOf(new Date()));
    const timer = setInterval(look, CLOCK_MS);
    addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', look);
    };
  }, []);
  return day;
}

export function useStudy({ current, amend }: Learners): Study {
  const phoneDay = usePhoneDay();
  const idle = newRun([], current.mode, phoneDay);
  const [run, act, history, wasSaved] = useHistory(runName(current.id), savedRun, idle);
  const answers = useMemo(() => answersOf(run), [run.done, run.unfiled]);
  const progress = useMemo(() => withAnswers(current.progress, answers), [current.progress, answers]);
  const latest = useMemo(() => latestDay(progress), [progress]);
  const notBefore = (day: Day): Day => (day > latest ? day : latest);
  const today = notBefore(phoneDay);

  /** The answers of the run that ends leave it only once they are saved with the rest. */
  const begin = (next: Run): boolean => {
    const isFiled = answers.length === 0 || amend((saved) => withAnswers(saved, answers));
    history.restart({ ...next, unfiled: isFiled ? [] : answers });
    return wasSaved();
  };
  // On another day the learner starts from what is due, unless the run holds a score that is nowhere else.
  useLayoutEffect(() => {
    if (run.isOpen && !run.carried && run.began < today && run.done.at(-1)?.day !== today) begin(idle);
  }, []);

  return {
    ...{ progress, today, run, act, history, begin },
    dayNow: () => notBefore(dayOf(new Date())),
    doubtedDay: daysBetween(phoneDay, today) > 1 ? phoneDay : undefined,
    trustClock() {
      if (amend((saved) => movedBackTo(phoneDay, withAnswers(saved, answers)))) history.restart(idle);
    },
    start: (verses, mode) => begin(newRun(verses, mode, today)),
    close: () => begin(idle),
  };
}
