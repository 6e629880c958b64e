// Spoken Word: the time to answer, and the score of each side.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { range } from '../../../../rules/lists.js';
import { SPOKEN_WORD } from '../../../../rules/numbers.js';
import { Button, Dock, Stepper } from '../../../../site/browser/controls.js';
import { UndoRedo, useHistory } from '../../../../site/browser/history.js';
import { NewGame } from '../../../../site/browser/players.js';
import { listOf, mount, say, where, whole } from '../../../../site/browser/tool.js';
import { useWakeLock } from '../../../../site/browser/wake-lock.js';
import { useChime, wakeSound } from '../chime.js';

const FULL = SPOKEN_WORD.secondsToAnswer * 1000;
const HURRY = 5000;
/** A page that has slept through the end for longer than this does not buzz when it wakes. */
const LATE = 1500;
const MOST_POINTS = 9999;

const saved = v.object({
  /** By the wall clock, so that it runs on through a reload. Null while it stands still, with `left` to go. */
  endsAt: v.fallback(v.nullable(where(whole(0, Number.MAX_SAFE_INTEGER), (time) => time <= Date.now() + FULL)), null),
  left: whole(0, FULL),
  scores: listOf(whole(0, MOST_POINTS), SPOKEN_WORD.sides, SPOKEN_WORD.sides),
});
const FRESH: v.InferOutput<typeof saved> = { endsAt: null, left: FULL, scores: range(SPOKEN_WORD.sides).fill(0) };

/** Redraws until `endsAt`, and then buzzes. */
function useCountdown(endsAt: number | null): void {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const ticks = setInterval(() => {
      const now = Date.now();
      redraw(now);
      if (now < endsAt) return;
      clearInterval(ticks);
      if (now < endsAt + LATE) navigator.vibrate?.([200, 100, 200]);
    }, 100);
    return () => clearInterval(ticks);
  }, [endsAt]);
}

function Clock(): VNode {
  const [{ endsAt, left: held, scores }, change, history] = useHistory('clock', saved, FRESH);
  const left = endsAt === null ? held : Math.min(FULL, Math.max(0, endsAt - Date.now()));
  const running = endsAt !== null && left > 0;
  const paused = endsAt === null && left < FULL;
  const unused = endsAt === null && !paused;
  useCountdown(endsAt);
  useWakeLock(running);
  const isHeard = useChime(endsAt);

  const run = (time: number, words: string): void => {
    wakeSound();
    change({ endsAt: Date.now() + time }, words);
  };
  const stop = (left: number, words: string): void => change({ endsAt: null, left }, words);
  const resetWords = say('site.clock.reset');
  const pauseWords = say(paused ? 'site.clock.carryOn' : 'site.clock.pause');
  const startWords = say(unused ? 'site.clock.start' : 'site.clock.nextTurn');
  const score = (side: number, step: number): void => {
    const name = say('site.clock.sideInSentence', { number: side + 1 });
    const points = Math.min((scores[side] ?? 0) + step, MOST_POINTS);
    change({ scores: scores.with(side, points) }, say(step > 0 ? 'site.tool.oneMore' : 'site.tool.oneLess', { name }));
  };

  return (
    <>
      <div class={left <= HURRY ? 'clock hurry' : 'clock'}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="46" />
          <circle cx="50" cy="50" r="46" pathLength={FULL} stroke-dasharray={`${left} ${FULL}`} />
        </svg>
        <p role="timer">{Math.ceil(left / 1000)}</p>
        <p role="status">
          {left === 0 ? say('site.clock.timeUp') : paused ? say('site.clock.paused') : say('site.clock.seconds')}
        </p>
        {running && !isHeard && <p class="silent">{say('site.clock.tapForSound')}</p>}
      </div>
      <div class="sides">
        {scores.map((points, side) => (
          <div class="panel">
            <h2 class="label">{say('site.clock.side', { number: side + 1 })}</h2>
            <Stepper
              name={say('site.clock.sideInSentence', { number: side + 1 })}
              value={points}
              least={0}
              onStep={(step) => score(side, step)}
            />
          </div>
        ))}
      </div>
      <div class="scoring">
        <UndoRedo compact history={history} />
        {scores.some(Boolean) && <NewGame ask onClick={() => change(FRESH, say('site.tool.newGame'))} />}
      </div>
      <Dock>
        <div class="actions">
          <Button disabled={unused} onClick={() => stop(FULL, resetWords)}>
            {resetWords}
          </Button>
          <Button disabled={!running && !paused} onClick={() => (paused ? run : stop)(left, pauseWords)}>
            {pauseWords}
          </Button>
          <Button class="button main" onClick={() => run(FULL, startWords)}>
            {startWords}
          </Button>
        </div>
      </Dock>
    </>
  );
}

mount(() => <Clock />);
