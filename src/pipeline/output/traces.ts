// The hidden files that a run keeps in a folder while it writes there. Their names say whose they are.
import { lstatSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { listFolder } from '../../core/files.js';
import { fingerprint } from '../../layout/resource.js';

const MACHINE = fingerprint(hostname()).slice(0, 8);

/** Names, in the trace of a run, its process and its machine. Six letters of chance must follow. */
export const THIS_RUN = `${process.pid}-${MACHINE}-`;

export interface Trace {
  /** Its first group is the process, and its second the machine. */
  readonly name: RegExp;
  /** After this long its run is taken for dead: it may be on another machine, or its number may have been reused. */
  readonly lifeMs: number;
}

/** The paths of the traces of one sort, by whether their runs go on. */
export function tracesIn(folder: string, { name, lifeMs }: Trace): { live: string[]; abandoned: string[] } {
  const found = { live: [] as string[], abandoned: [] as string[] };
  for (const entry of listFolder(folder)) {
    const [matched, pid, machine = MACHINE] = name.exec(entry) ?? [];
    const stats = matched && lstatSync(join(folder, entry), { throwIfNoEntry: false });
    if (!stats) continue;
    const hasEnded = pid !== undefined && machine === MACHINE && !isRunning(Number(pid));
    const isOld = Math.abs(Date.now() - stats.mtimeMs) > lifeMs;
    found[hasEnded || isOld ? 'abandoned' : 'live'].push(join(folder, entry));
  }
  return found;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** For tidying up, where a failure must not hide the outcome that matters. */
export function attempt(step: () => void): void {
  try {
    step();
  } catch {}
}
