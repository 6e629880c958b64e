// Practice with a deck's verses, over days. docs/practice.md says how it behaves.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PracticeData } from '../../shared.js';
import { Button, Select, Verdict } from '../controls.js';
import { useCatalogue } from '../practice/catalogue.js';
import type { ProgressFile } from '../practice/file.js';
import { LearnerScreen } from '../practice/learner-screen.js';
import { type Learners, learnerName, useLearners } from '../practice/learners.js';
import { earlierRuns } from '../practice/notices.js';
import { AddFile, OpenFile, type Outcome } from '../practice/opening.js';
import { Overview } from '../practice/overview.js';
import { BackDock } from '../practice/pile-list.js';
import { NotLoaded, Running } from '../practice/running.js';
import { useStudy } from '../practice/study.js';
import { mount, say, useNewScreen } from '../tool.js';

/** The screens that outlast a change of learner. */
type Screen = { readonly at: 'today' } | { readonly at: 'learners'; readonly outcome?: Outcome } | FileScreen;
type FileScreen = { readonly at: 'file'; readonly file: ProgressFile };

interface LearnerProps {
  readonly data: PracticeData;
  readonly learners: Learners;
  readonly screen: Screen;
  readonly go: (screen: Screen) => void;
  /** Whose turn it is, and the way to the other learners. */
  readonly chooser: VNode;
}

const hadEarlierRuns = earlierRuns().length > 0;

function LearnerPages({ data, learners, screen, go, chooser }: LearnerProps): VNode {
  const { all, current } = learners;
  const study = useStudy(learners);
  const isRunning = screen.at === 'today' && study.run.isOpen;
  const hasBegun = study.run.isOpen || hadEarlierRuns || Object.keys(study.progress).length > 0;
  const catalogue = useCatalogue(
    data,
    hasBegun || screen.at !== 'today' || current.category !== '' || current.from > 0,
  );
  useNewScreen(`${screen.at} ${isRunning} ${study.run.seed}`);
  if (!catalogue) return <NotLoaded hasFailed={catalogue === null} />;

  const props = { data, catalogue, learners, study };
  if (isRunning) return <Running {...props} name={all.length > 1 ? learnerName(learners, current) : undefined} />;
  if (screen.at === 'today') return <Overview {...props} chooser={chooser} />;
  if (screen.at === 'file') {
    return <AddFile file={screen.file} learners={learners} onDone={(outcome) => go({ at: 'learners', outcome })} />;
  }
  return (
    <>
      {all.length > 1 && chooser}
      <LearnerScreen {...props} />
      <OpenFile
        {...props}
        onRead={(file) => go({ at: 'file', file })}
        onRefused={(outcome) => go({ at: 'learners', outcome })}
      />
      <BackDock onClick={() => go({ at: 'today' })}>
        <Verdict good={screen.outcome?.good}>{screen.outcome?.words}</Verdict>
      </BackDock>
    </>
  );
}

function Practice(data: PracticeData): VNode {
  const learners = useLearners();
  const { all, current } = learners;
  const [screen, go] = useState<Screen>({ at: 'today' });
  const chooser = (
    <div class="split chooser">
      <Select
        label={say('site.practice.learners.who')}
        value={current.id}
        options={all.map((each) => [each.id, learnerName(learners, each)])}
        onChange={(id) => {
          learners.choose(id);
          if (screen.at === 'learners') go({ at: 'learners' });
        }}
      />
      {screen.at === 'today' && (
        <Button onClick={() => go({ at: 'learners' })}>{say('site.practice.learners.manage')}</Button>
      )}
    </div>
  );
  // The screen is made anew for each learner, so the list that was used must be given the focus again.
  const shown = useRef(current.id);
  useLayoutEffect(() => {
    if (shown.current !== current.id && document.activeElement === document.body) {
      (document.querySelector<HTMLElement>('.chooser select') ?? document.querySelector('main'))?.focus();
    }
    shown.current = current.id;
  }, [current.id]);
  return <LearnerPages key={current.id} {...{ data, learners, screen, go, chooser }} />;
}

mount((data: PracticeData) => <Practice {...data} />);
