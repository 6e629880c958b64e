// Spoken Word: the time to answer, and the score of each side.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { range } from '../../../../rules/lists.js';
import { SPOKEN_WORD } from '../../../../rules/numbers.js';
import { Button, Dock, Stepper } from '../../../../site/browser/controls.js';
import { NewGame } from '../../../../site/browser/players.js';
import { listOf, mount, say, useSaved, where, whole } from '../../../../site/browser/tool.js';

const FULL = SPOKEN_WORD.secondsToAnswer * 1000;
const HURRY = 5000;
const MOST_POINTS = 9999;

const saved = v.object({
  /** By the wall clock, so that it runs on through a reload. Null while it stands still, with `left` to go. */
  endsAt: v.nullable(where(whole(0, Number.MAX_SAFE_INTEGER), (time) => time <= Date.now() + FULL)),
  left: whole(0, FULL),
  scores: listOf(whole(0, MOST_POINTS), SPOKEN_WORD.sides, SPOKEN_WORD.sides),
});
const FRESH: v.InferOutput<typeof saved> = { endsAt: null, left: FULL, scores: range(SPOKEN_WORD.sides).fill(0) };

/** A browser allows sound only from a context that a tap has made. */
let sound: AudioContext | undefined;

function chime(): void {
  if (!sound) return;
  navigator.vibrate?.([200, 100, 200]);
  const [tone, volume] = [new OscillatorNode(sound, { frequency: 880 }), new GainNode(sound)];
  volume.gain.setValueAtTime(0.4, sound.currentTime).exponentialRampToValueAtTime(0.001, sound.currentTime + 1.2);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 1.2);
}

/** Redraws until `endsAt`, with the screen kept awake, and then chimes. */
function useCountdown(endsAt: number | null): void {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    const stop = (): void => {
      clearInterval(ticks);
      awake?.then((lock) => lock?.release());
    };
    const ticks = setInterval(() => {
      redraw(Date.now());
      if (Date.now() < endsAt) return;
      stop();
      chime();
    }, 100);
    return stop;
  }, [endsAt]);
}

function Clock(): VNode {
  const [{ endsAt, left: held, scores }, change] = useSaved('clock', saved, FRESH);
  useCountdown(endsAt);
  const left = endsAt === null ? held : Math.min(FULL, Math.max(0, endsAt - Date.now()));
  const running = endsAt !== null && left > 0;
  const paused = endsAt === null && left < FULL;
  const run = (time: number): void => {
    sound ??= new AudioContext();
    sound.resume();
    change({ endsAt: Date.now() + time });
  };
  const score = (side: number, points: number): void =>
    change({ scores: scores.with(side, Math.min(points, MOST_POINTS)) });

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
      </div>
      <div class="sides">
        {scores.map((points, side) => (
          <div class="panel">
            <h2 class="label">{say('site.clock.side', { number: side + 1 })}</h2>
            <Stepper
              name={say('site.clock.sideInSentence', { number: side + 1 })}
              value={points}
              least={0}
              onStep={(step) => score(side, points + step)}
            />
          </div>
        ))}
      </div>
      {scores.some(Boolean) && <NewGame ask onClick={() => change(FRESH)} />}
      <Dock>
        <div class="actions">
          <Button disabled={endsAt === null && !paused} onClick={() => change({ endsAt: null, left: FULL })}>
            {say('site.clock.reset')}
          </Button>
          <Button class="button main" onClick={() => (running ? change({ endsAt: null, left }) : run(left || FULL))}>
            {running ? say('site.clock.pause') : paused ? say('site.clock.carryOn') : say('site.clock.start')}
          </Button>
        </div>
      </Dock>
    </>
  );
}

mount(() => <Clock />);
