import type { Progress } from '../pipeline/options.js';
import { harmless, isTerminal, showStatus } from './terminal.js';

/** Shows how far a job is: often on a terminal, and in a log only once it has proved long. */
export function progressReporter(): (progress: Progress) => void {
  const live = isTerminal(process.stderr);
  let due = live ? 0 : Date.now() + 1000;
  return ({ task, done, total }) => {
    // A task without a total gives no further sign until it is over, so a terminal must not miss it.
    if (Date.now() < due && !(live && total === undefined)) return;
    due = Date.now() + (live ? 100 : 2000);
    showStatus(harmless(total ? `${task}: ${done ?? 0} of ${total}` : `${task}…`));
  };
}
