// A run on the screen: where it stands, its question, and at last its score.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PracticeData } from '../../shared.js';
import { askAbout } from '../ask.js';
import { Button, Dock, Icon, Winner } from '../controls.js';
import { UndoRedo } from '../history.js';
import { say, useNewScreen } from '../tool.js';
import { type Catalogue, useSet } from './catalogue.js';
import type { Result } from './progress.js';
import { Question } from './question.js';
import { Recital } from './recital.js';
import { isSaying, scoreOf } from './run.js';
import type { Study } from './study.js';

interface RunningProps {
  readonly data: PracticeData;
  readonly catalogue: Catalogue;
  readonly study: Study;
  /** The learner's, where it needs saying. */
  readonly name: string | undefined;
}

export function NotLoaded({ hasFailed }: { hasFailed: boolean }): VNode {
  return (
    <p class="panel notice" role="status">
      {hasFailed ? say('site.practice.notLoaded') : say('site.practice.loading')}
    </p>
  );
}

function Asking({ data, catalogue, study, verse }: RunningProps & { verse: string }): VNode {
  const { run, act, progress } = study;
  const { mode, done, left, trying, shown } = run;
  const set = useSet(data, catalogue.setOf.get(verse) ?? 0);
  // The last set may be too short to give wrong choices.
  const cards = useMemo(() => [...new Set([...(set ?? []), ...data.firstSet])], [set]);
  const card = cards.find((each) => each.verse === verse);
  if (!card) return <NotLoaded hasFailed={set === null} />;

  const onAnswer = (result: Result): void =>
    act(
      {
        done: [...done, { verse, result, day: study.dayNow() }],
        left: left.filter((each) => each !== verse),
        shown: isSaying(mode) ? null : verse,
      },
      say('site.practice.step', { place: scoreOf(run).length + 1 }),
    );
  const category = data.categories.find(({ id }) => id === card.category);
  const asked = { card, category, language: data.language, mode, seed: run.seed + done.length, onAnswer };
  return isSaying(mode) ? (
    <Recital
      {...asked}
      answers={progress[verse]}
      wordsGiven={trying?.verse === verse ? trying.given : undefined}
      onTry={(given, words) => act({ trying: { verse, given } }, words)}
      isShown={shown === verse}
      onShow={() => act({ shown: verse }, say('site.practice.show'))}
    />
  ) : (
    <Question
      {...{ ...asked, cards, catalogue }}
      bookNames={data.bookNames}
      result={done.find((answer) => answer.verse === verse)?.result}
      onNext={() => act({ shown: null }, say('site.practice.next'))}
    />
  );
}

export function Running(props: RunningProps): VNode {
  const { catalogue, study, name } = props;
  const { run, history } = study;
  // Verses may have left the deck since the run began. That costs nothing of what was done with the others.
  const isInDeck = (verse: string | null): verse is string => verse !== null && catalogue.setOf.has(verse);
  const left = run.left.filter(isInDeck);
  const verse = [run.shown, ...left].find(isInDeck);
  const score = scoreOf(run);
  const count = score.length + left.length;
  const known = score.filter(({ right }) => right).length;
  const missed = score.flatMap(({ verse, right }) => (!right && isInDeck(verse) ? verse : []));
  const place = verse && left.includes(verse) ? score.length + 1 : score.length;
  useNewScreen(`${score.length} ${run.shown}`);
  useLayoutEffect(() => {
    if (count === 0) study.close();
  }, [count]);

  const stop = async (): Promise<void> => {
    if (!run.carried || left.length === 0 || (await askAbout('site.practice.askDrop'))) study.close();
  };
  return (
    <>
      <div class="run-bar">
        <Button label={say('site.practice.stop')} onClick={stop}>
          <Icon name="no" />
        </Button>
        <label class="progress">
          {name && <b dir="auto">{name}</b>}
          <span>{say('site.practice.progress', { place, count, known })}</span>
          <progress value={score.length} max={count} />
        </label>
        <UndoRedo history={history} compact />
      </div>
      {verse ? (
        <Asking key={`${run.seed} ${verse}`} {...props} verse={verse} />
      ) : (
        <>
          <Winner title={say('site.practice.score', { known, count })}>
            {say('site.practice.missed', { count: count - known })}
          </Winner>
          <Dock>
            <div class="actions">
              <Button class={missed.length > 0 ? 'button' : 'button main'} onClick={study.close}>
                {say('site.practice.done')}
              </Button>
              {missed.length > 0 && (
                <Button class="button main" onClick={() => study.start(missed, run.mode)}>
                  {say('site.practice.retry')}
                </Button>
              )}
            </div>
          </Dock>
        </>
      )}
    </>
  );
}
