// One run at a time moves files into a folder. A run leaves a claim under a name of its own, and goes ahead if it then
// sees no other. So no run ever takes another's lock over, and a killed run's claim keeps nobody waiting.
import { hash, randomBytes, randomInt } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { listFolder } from '../files.js';

const MACHINE = hash('sha256', hostname()).slice(0, 8);

/** Names, in the trace of a run, its process and its machine. Six letters of chance must follow. */
export const THIS_RUN = `${process.pid}-${MACHINE}-`;

/** A sort of hidden file that a run keeps in a folder while it writes there. Its name says whose it is. */
export interface TraceSort {
  /** Its first group is the process, and its second the machine. */
  readonly name: RegExp;
  /** After this long its run is taken for dead: it may be on another machine, or its number may have been reused. */
  readonly lifeMs: number;
}

/** The paths of the traces of one sort, by whether their runs go on. */
export function tracesIn(folder: string, { name, lifeMs }: TraceSort): { live: string[]; abandoned: string[] } {
  const found = { live: [] as string[], abandoned: [] as string[] };
  for (const entry of listFolder(folder)) {
    const [matched, pid, machine = MACHINE] = name.exec(entry) ?? [];
    const stats = matched && fs.lstatSync(join(folder, entry), { throwIfNoEntry: false });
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

/** A lock is held only for the moment of the moves, never while the files are being made. */
const CLAIM: TraceSort = { name: /^\.versedeck-lock(?:-(\d+)-(\w{8})-\w{6})?$/, lifeMs: 30_000 };

export function withLock<T>(folders: readonly string[], task: () => T): T {
  const name = `.versedeck-lock-${THIS_RUN}${randomBytes(3).toString('hex')}`;
  const ours = folders.map((folder) => join(folder, name));
  for (;;) {
    for (const folder of folders) waitForLock(folder);
    try {
      for (const claim of ours) fs.writeFileSync(claim, '');
      const claims = folders.map((folder) => tracesIn(folder, CLAIM));
      if (claims.every(({ live }) => live.every((claim) => ours.includes(claim)))) {
        withdraw(claims.flatMap(({ abandoned }) => abandoned));
        return task();
      }
    } finally {
      withdraw(ours);
    }
    pause();
  }
}

export function isLocked(folder: string): boolean {
  return tracesIn(folder, CLAIM).live.length > 0;
}

export function hasAbandonedLock(folder: string): boolean {
  return tracesIn(folder, CLAIM).abandoned.length > 0;
}

export function waitForLock(folder: string): void {
  while (isLocked(folder)) pause();
}

function withdraw(claims: readonly string[]): void {
  for (const claim of claims) attempt(() => fs.rmSync(claim));
}

/** Of no fixed length, so that two runs which have met do not meet again. */
function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(2, 30));
}

/** For tidying up, where a failure must not hide the outcome that matters. */
export function attempt(step: () => void): void {
  try {
    step();
  } catch {}
}
