// What happens as time passes: the bots move, and the clock starts.
import { useEffect, useState } from 'preact/hooks';
import type { Adapter } from './adapter.js';
import { afterBot, type Match } from './match.js';

/** In milliseconds. A bot waits about as long as the last move takes to read. */
const PAUSE = { least: 600, forEachLetter: 14, most: 2000 };

interface Pace {
  /** Nothing starts while nobody is watching, so of two tabs only the one in sight moves the bots. */
  readonly isWatched: boolean;
  readonly botsTurn: boolean;
  /** The time that the reader has for this move. */
  readonly seconds: number | undefined;
  onChange(match: Match): void;
}

export function usePace(adapter: Adapter, match: Match, { isWatched, botsTurn, seconds, onChange }: Pace): void {
  useEffect(() => {
    if (!isWatched) return;
    if (seconds && match.deadline === null) onChange({ ...match, deadline: Date.now() + seconds * 1000 });
    if (!botsTurn) return;
    const pause = Math.min(PAUSE.least + PAUSE.forEachLetter * (match.log.at(-1)?.open.length ?? 0), PAUSE.most);
    const timer = setTimeout(() => onChange(afterBot(adapter, match) ?? match), pause);
    return () => clearTimeout(timer);
  }, [match, isWatched, botsTurn, seconds]);
}

export function useIsInSight(): boolean {
  const [isInSight, setIsInSight] = useState(!document.hidden);
  useEffect(() => {
    const follow = (): void => setIsInSight(!document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return isInSight;
}
