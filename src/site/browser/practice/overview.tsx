// Where a learner stands today, and how they want to be asked.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { seeded, shuffled } from '../../../rules/random.js';
import type { PracticeData } from '../../shared.js';
import { Button, Choice, Dock, LabelledSelect, Select } from '../controls.js';
import { say, useNewScreen } from '../tool.js';
import { type Catalogue, versesIn } from './catalogue.js';
import type { Learners } from './learners.js';
import { Notices } from './notices.js';
import { PileList } from './pile-list.js';
import { FINDING, type Mode, newSeed, SAYING } from './run.js';
import { extraVerses, NEW_A_DAY, PILES, type Pile, type Survey, survey, todaysVerses } from './schedule.js';
import type { Study } from './study.js';

export interface OverviewProps {
  readonly data: PracticeData;
  readonly catalogue: Catalogue;
  readonly learners: Learners;
  readonly study: Study;
}

function Starting({ piles, study, mode }: { piles: Survey; study: Study; mode: Mode }): VNode {
  const { reviews, fresh } = todaysVerses(piles);
  const waits = [piles.learning, piles.known].flatMap(([soonest]) => soonest?.wait ?? []);
  const more = piles.unseen.slice(0, NEW_A_DAY);
  const start = (verses: readonly string[]): void => study.start(verses, mode);
  const extra = (): string[] => extraVerses(piles, study.progress, (verses) => shuffled(verses, seeded(newSeed())));
  if (reviews.length + fresh.length > 0) {
    return (
      <Dock>
        <p class="today">{say('site.practice.today', { reviews: reviews.length, fresh: fresh.length })}</p>
        <div class="actions">
          <Button class="button main" onClick={() => start([...reviews, ...fresh])}>
            {say('site.practice.start')}
          </Button>
        </div>
      </Dock>
    );
  }
  return (
    <Dock>
      <p class="today">{say('site.practice.nothingDue', { days: more.length > 0 ? 1 : Math.min(...waits) })}</p>
      <div class="actions">
        {waits.length > 0 && <Button onClick={() => start(extra())}>{say('site.practice.anyway')}</Button>}
        {more.length > 0 && (
          <Button onClick={() => start(more)}>{say('site.practice.learnMore', { count: more.length })}</Button>
        )}
      </div>
    </Dock>
  );
}

export function Overview(props: OverviewProps & { chooser: VNode }): VNode {
  const { data, catalogue, learners, study } = props;
  const { mode } = learners.current;
  const { progress, today } = study;
  const category = data.categories.find((each) => each.id === learners.current.category)?.id ?? '';
  const from = learners.current.from < data.sets.length ? learners.current.from : 0;
  const wanted = useMemo(() => versesIn(catalogue, category, from), [catalogue, category, from]);
  const piles = useMemo(() => survey(progress, wanted, catalogue.setOf, today), [progress, wanted, today]);
  const [listed, list] = useState<Pile | null>(null);
  useNewScreen(String(listed));
  if (listed) return <PileList {...{ data, pile: listed, verses: piles[listed] }} onClose={() => list(null)} />;

  const count = category ? wanted.length : data.count;
  const started = wanted.length - piles.unseen.length;
  const modes = (group: string, options: readonly Mode[]): VNode => (
    <Choice
      legend={say(`site.practice.groups.${group}`)}
      value={mode}
      options={options.map((each) => [each, say(`site.practice.modes.${each}`)])}
      onChange={(mode) => learners.change({ mode })}
    />
  );
  return (
    <>
      {props.chooser}
      <Notices {...props} piles={piles} />
      <div class="panel standing">
        <div class="piles">
          {PILES.map((pile) => (
            <button type="button" class={pile} disabled={piles[pile].length === 0} onClick={() => list(pile)}>
              <b>{say('site.practice.number', { count: piles[pile].length })}</b>{' '}
              <span>{say(`site.practice.piles.${pile}`)}</span>
            </button>
          ))}
        </div>
        <label class="progress">
          <progress value={started} max={count} />
          {say('site.practice.started', { started, count })}
        </label>
      </div>
      {modes('finding', FINDING)}
      {modes('saying', SAYING)}
      {data.categories.length > 1 && (
        <Select
          label={say('site.practice.category')}
          value={category}
          options={[
            ['', say('site.practice.allCategories')],
            ...data.categories.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(category) => learners.change({ category })}
        />
      )}
      {data.sets.length > 1 && (
        <LabelledSelect
          label={say('site.practice.set')}
          value={String(from)}
          options={data.sets.map(({ label }, index) => [String(index), label])}
          onChange={(chosen) => learners.change({ from: Number(chosen) })}
        />
      )}
      <Starting {...{ piles, study, mode }} />
    </>
  );
}
