// The countdown of a timed turn.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../tool.js';
import { useWakeLock } from '../wake-lock.js';

const LAST_CALL = 10;

export function Clock({ deadline, onTime }: { deadline: number; onTime: () => void }): VNode {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  useWakeLock(true);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticker);
  }, []);
  useEffect(() => {
    if (seconds === 0) onTime();
  }, [seconds]);
  return (
    <>
      <span class={`countdown ${seconds <= LAST_CALL ? 'is-bad' : ''}`} role="timer">
        {say('site.play.table.seconds', { seconds })}
      </span>
      <span class="unseen" aria-live="assertive">
        {seconds <= LAST_CALL && say('site.play.table.lastCall', { seconds: LAST_CALL })}
      </span>
    </>
  );
}
