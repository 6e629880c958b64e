// What the commands that change a deck share.
import { Argument, Option } from 'commander';
import type { Outcome } from '../pipeline/load.js';
import { reportProblem } from './diagnostics.js';
import { path } from './options.js';
import { print } from './terminal.js';

export function deckArgument(): Argument {
  return new Argument('<dir>', "the deck's folder").argParser(path);
}

export function dryRunOption(): Option {
  return new Option('--dry-run', 'say what would happen, and save nothing');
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
