import { useLayoutEffect } from 'preact/hooks';

/** Keeps the screen on. A browser takes the lock back whenever the page is hidden, so it is asked for on each return. */
export function useWakeLock(isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    const ask = (): void => {
      release();
      held = document.hidden ? undefined : navigator.wakeLock?.request().catch(() => undefined);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      release();
    };
  }, [isWanted]);
}
