// The one place that writes files. They are made in a hidden folder, and moved into place only when all are whole.
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { explainWriteError } from '../core/error.js';
import { heedInterrupts, onInterrupt } from './interrupt.js';
import { Batch, type ForceOptions } from './output/batch.js';
import { Journal } from './output/journal.js';
import { makeDraftsIn, settle } from './output/recovery.js';
import { attempt } from './output/traces.js';
import { refuseInstalled } from './places.js';

type Undo = (() => void)[];

/** Makes all of the changes that `fill` asks for, in their order, or none of them. Gives the batch's warnings. */
export async function replaceFiles(
  out: string,
  fill: (batch: Batch) => void | Promise<void>,
  { force = false }: ForceOptions = {},
): Promise<string[]> {
  const folder = resolve(out);
  refuseInstalled(folder);
  const undo: Undo = [];
  const giveUp = (): void => undo.toReversed().forEach(attempt);
  const release = onInterrupt(giveUp);
  try {
    makeFolder(folder, undo);
    settle(folder);
    const drafts = makeDraftsIn(folder);
    const journal = new Journal(drafts);
    const removeDrafts = (): void => {
      if (!journal.isOpen) fs.rmSync(drafts, { recursive: true });
    };
    undo.push(removeDrafts);
    const batch = new Batch(folder, journal, force);
    await fill(batch);
    await heedInterrupts();
    batch.commit();
    attempt(removeDrafts);
    return batch.warnings;
  } catch (cause) {
    giveUp();
    throw explainWriteError(cause, folder);
  } finally {
    release();
  }
}

function makeFolder(folder: string, undo: Undo): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder), undo);
  fs.mkdirSync(folder, { recursive: true });
  undo.push(() => fs.rmdirSync(folder));
}
