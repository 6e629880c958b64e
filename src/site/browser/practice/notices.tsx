// What a learner must be told before they start: a doubtful date, a changed deck, a run from release 0.1,
// or that choosing will take them no further.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askAbout } from '../ask.js';
import { Button } from '../controls.js';
import { readSaved, removeSaved, savedNames, say } from '../tool.js';
import { carriedOn, type EarlierRun, earlierRun } from './earlier.js';
import type { OverviewProps } from './overview.js';
import type { Day } from './progress.js';
import { needsRecall, type Survey } from './schedule.js';

export function earlierRuns(): EarlierRun[] {
  return savedNames()
    .sort()
    .flatMap((name) => earlierRun(name, (shape) => readSaved(name, shape)) ?? []);
}

function dateOf(day: Day): string {
  return new Date(day).toLocaleDateString(document.documentElement.lang, { dateStyle: 'long', timeZone: 'UTC' });
}

function Clock({ study, phoneDay }: OverviewProps & { phoneDay: Day }): VNode {
  const dates = { today: dateOf(phoneDay), latest: dateOf(study.today) };
  const trust = async (): Promise<void> => {
    if (await askAbout('site.practice.clock', dates)) study.trustClock();
  };
  return (
    <div class="panel stack aside">
      <p>{say('site.practice.clock.behind', dates)}</p>
      <Button onClick={trust}>{say('site.practice.clock.trust')}</Button>
    </div>
  );
}

function Earlier({ data, catalogue, study }: OverviewProps): VNode {
  const [runs, setRuns] = useState(earlierRuns);
  const carryOn = (run: EarlierRun): void => {
    if (study.begin(carriedOn(run, catalogue.sets.flat(), study.today))) removeSaved(run.name);
  };
  const drop = async ({ name }: EarlierRun): Promise<void> => {
    if (await askAbout('site.practice.askDrop')) removeSaved(name);
    setRuns(earlierRuns());
  };
  return (
    <>
      {runs.map((run) => (
        <div class="panel stack aside">
          <p>
            {say('site.practice.earlier.run', {
              mode: say(`site.practice.modes.${run.mode}`),
              answered: run.results.length,
              count: run.order.length,
              known: run.results.filter(Boolean).length,
            })}
            {data.sets.length > 1 && <span class="label"> {data.sets[run.set]?.label}</span>}
          </p>
          <div class="actions">
            <Button onClick={() => drop(run)}>{say('site.practice.askDrop.action')}</Button>
            <Button onClick={() => carryOn(run)}>{say('site.practice.earlier.carryOn')}</Button>
          </div>
        </div>
      ))}
    </>
  );
}

export function Notices(props: OverviewProps & { piles: Survey }): VNode {
  const { reworded, gone } = props.piles;
  const { doubtedDay, progress } = props.study;
  const hasOutgrownChoosing = props.learners.current.mode === 'choose' && Object.values(progress).some(needsRecall);
  return (
    <>
      {doubtedDay && <Clock {...props} phoneDay={doubtedDay} />}
      {reworded > 0 && <p class="panel aside">{say('site.practice.reworded', { count: reworded })}</p>}
      {gone > 0 && <p class="hint">{say('site.practice.gone', { count: gone })}</p>}
      {hasOutgrownChoosing && <p class="panel aside">{say('site.practice.beyondChoosing')}</p>}
      <Earlier {...props} />
    </>
  );
}
