// What the commands that change a deck have in common.
import { Command } from 'commander';
import type { Outcome } from '../pipeline/load.js';
import { reportProblem } from './diagnostics.js';
import { path } from './options.js';
import { print } from './terminal.js';

export function editorsCommand(name: string): Command {
  return new Command(name).argument('<dir>', "the deck's folder", path);
}

/** The user typed no line of a file, so the problems are told without one. */
export function reportEdit({ ok, diagnostics }: Outcome, done: string, dryRun?: boolean): void {
  if (ok) reportDone(done, dryRun);
  else process.exitCode = 1;
  for (const { severity, message, hint } of diagnostics) reportProblem(severity, message, hint);
}

export function reportDone(done: string, dryRun?: boolean): void {
  print(dryRun ? `${done}\nThis was a dry run: nothing was saved.` : done);
}
