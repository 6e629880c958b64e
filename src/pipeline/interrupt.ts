// Ctrl-C and its kin, while files are being written.
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();

/**
 * Until the returned function is called, `tidy` runs before the process ends, and a signal cannot cut a synchronous
 * step in two. A program that listens for the signal itself keeps the say in whether it ends.
 */
export function onInterrupt(tidy: () => void): () => void {
  if (pending.size === 0) listen('prependListener');
  pending.add(tidy);
  return () => {
    if (pending.delete(tidy) && pending.size === 0) listen('off');
  };
}

/** Lets a signal that has arrived take effect. The first turn may end before Node has looked for one. */
export async function heedInterrupts(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

function listen(change: 'prependListener' | 'off'): void {
  const emitter: NodeJS.EventEmitter = process;
  for (const signal of SIGNALS) emitter[change](signal, end);
  emitter[change]('exit', tidyAll);
}

function end(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  tidyAll();
  process.kill(process.pid, signal);
}

function tidyAll(): void {
  for (const tidy of pending) tidy();
  pending.clear();
  listen('off');
}
