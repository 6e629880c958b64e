// The jobs of one deck. The last few are kept, so that turning pages and downloading lay nothing out again.
import { join } from 'node:path';
import { fingerprint } from '../../core/files.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { Recent } from '../../core/recent.js';
import { readRecordText } from '../../core/records.js';
import { deckIdOf } from '../../deck/load.js';
import type { BuildPlan } from '../../pipeline/build/plan.js';
import { PRINTED } from '../../pipeline/manifest.js';
import type { SavedPrinter } from '../../pipeline/printer.js';
import type { Session } from '../deck/session.js';
import { planOf } from './options.js';
import {
  builtOutput,
  calibrationOutput,
  layoutKey,
  type Output,
  type Prepared,
  prepare,
  siteOutput,
} from './output.js';
import { type Preview, previewOf } from './preview.js';
import type { PrintJob } from './protocol.js';

export interface OpenJob {
  readonly key: string;
  readonly plan?: BuildPlan;
  readonly output: Output;
  readonly preview: Preview;
}

/** One for each of two tabs. More would hold on to a great deal in a large deck. */
const KEPT = 2;

const keptBy = memoizeWeakly((_: Session) => ({
  layouts: new Recent<Promise<Prepared>>(KEPT),
  jobs: new Recent<Promise<OpenJob>>(KEPT),
}));

export async function openJob(session: Session, job: PrintJob, printer: SavedPrinter | undefined): Promise<OpenJob> {
  await session.refresh();
  const { folder, proof } = session;
  const { layouts, jobs } = keptBy(session);
  // The watcher may not yet know of a record that has only just been made.
  const stamp = fingerprint(session.stamp + readRecordText(join(folder, PRINTED)));
  const key = fingerprint(JSON.stringify([stamp, job, printer]));

  async function make(): Promise<Pick<OpenJob, 'plan' | 'output'>> {
    if (job.item === 'site') return { output: await siteOutput(folder) };
    if (job.item === 'calibration') return { output: calibrationOutput(job, proof?.loaded.language) };
    const plan = planOf(job, printer);
    const prepared = await layouts.get(stamp + layoutKey(plan), () => prepare(folder, plan));
    return { plan, output: builtOutput(job, plan, prepared) };
  }

  return jobs.get(key, async () => {
    const made = await make();
    return { ...made, key, preview: await previewOf(made.output, job, deckIdOf(folder)) };
  });
}
