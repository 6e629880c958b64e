// One run at a time moves files into a folder. A run leaves a claim under a name of its own, and goes ahead if it then
// sees no other. So no run ever takes another's lock over, and a killed run's claim keeps nobody waiting.
import { randomBytes, randomInt } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { attempt, THIS_RUN, type Trace, tracesIn } from './traces.js';

/** A lock is held only for the moment of the moves, never while the files are being made. */
const CLAIM: Trace = { name: /^\.versedeck-lock(?:-(\d+)-(\w{8})-\w{6})?$/, lifeMs: 30_000 };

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
