// What a command does before it reads or changes a folder: it waits for other runs, and tidies up after killed ones.
import fs from 'node:fs';
import { join } from 'node:path';
import { explainWriteError } from '../../core/error.js';
import { Journal, type Recovery } from './journal.js';
import { hasAbandonedLock, waitForLock, withLock } from './lock.js';
import { attempt, THIS_RUN, type Trace, tracesIn } from './traces.js';

const DRAFTS: Trace = { name: /^\.versedeck-(\d+)-(?:(\w{8})-)?\w{6}$/, lifeMs: 24 * 60 * 60 * 1000 };

/** Makes this run's hidden folder, in which files are made before they are moved into place. */
export function makeDraftsIn(folder: string): string {
  return fs.mkdtempSync(join(folder, `.versedeck-${THIS_RUN}`));
}

/** Leaves the folder with no write half made, and says what became of one. It writes only if a run was killed. */
export function settle(folder: string): Recovery | undefined {
  waitForLock(folder);
  if (leftoversIn(folder).length === 0 && !hasAbandonedLock(folder)) return undefined;
  try {
    return withLock([folder], () => recover(folder));
  } catch (cause) {
    // Mere litter must not stop someone who may only read the folder.
    if (leftoversIn(folder).some((drafts) => new Journal(drafts).isOpen)) throw explainWriteError(cause, folder);
    return undefined;
  }
}

/** Runs a task that has the folders to itself, and finds no write half made in them. */
export function exclusively<T>(folders: readonly string[], task: () => T): T {
  return withLock(folders, () => {
    for (const folder of folders) recover(folder);
    return task();
  });
}

function recover(folder: string): Recovery | undefined {
  let recovery: Recovery | undefined;
  for (const drafts of leftoversIn(folder)) {
    const journal = new Journal(drafts);
    if (journal.isOpen) recovery = journal.recover();
    attempt(() => fs.rmSync(drafts, { recursive: true }));
  }
  return recovery;
}

/** A journal is open only while its run holds the lock, so to the next holder an open one is always left over. */
function leftoversIn(folder: string): string[] {
  const { live, abandoned } = tracesIn(folder, DRAFTS);
  return [...abandoned, ...live.filter((drafts) => new Journal(drafts).isOpen)];
}
