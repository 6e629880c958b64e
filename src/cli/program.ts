import { Command, CommanderError } from 'commander';
import { VersedeckError } from '../core/error.js';
import { packageVersion } from '../core/paths.js';
import { calibrateCommand } from './commands/calibrate.js';
import { addCommand, importCommand, removeCommand, swapCommand } from './commands/editing.js';
import { initCommand } from './commands/init.js';
import { buildCommand, checkCommand, printedCommand } from './commands/printing.js';
import { exportCommand, siteCommand } from './commands/publishing.js';
import { simulateCommand } from './commands/simulate.js';
import { studioCommand } from './commands/studio.js';
import { translateCommand } from './commands/translate.js';
import { searchCommand, verseCommand } from './commands/verses.js';
import { reportProblem } from './diagnostics.js';
import { clearStatus, print, tell } from './terminal.js';

/** In the order of the help. Each imports its stage of the pipeline inside its action, so that the help is quick. */
const COMMANDS: readonly Command[] = [
  checkCommand,
  buildCommand,
  calibrateCommand,
  printedCommand,
  exportCommand,
  siteCommand,
  simulateCommand,
  verseCommand,
  initCommand,
  addCommand,
  removeCommand,
  swapCommand,
  searchCommand,
  importCommand,
  translateCommand,
  studioCommand,
];

function program(): Command {
  const root = new Command('versedeck')
    .description('Checks Bible card decks against Scripture, and makes them ready to print.')
    .version(packageVersion())
    .showHelpAfterError('  hint: Add --help to see how it is used.')
    .addHelpText(
      'after',
      '\nDIR is a deck or a folder of decks. By default: the deck here, ./content, or the bundled decks.',
    )
    .configureOutput({ writeOut: print })
    .exitOverride();
  for (const command of COMMANDS) root.addCommand(command.copyInheritedSettings(root));
  return root;
}

export function exitStatusOf(cause: unknown): number {
  // Commander has already spoken.
  if (cause instanceof CommanderError) return cause.exitCode === 0 ? 0 : 2;
  if (cause instanceof VersedeckError) {
    reportProblem('error', cause.message, cause.hint);
    return cause.fault === 'call' ? 2 : 1;
  }
  const hint =
    cause instanceof Error && 'syscall' in cause
      ? 'The system refused this. Check that the folders exist, the current one too, and that you may use them.'
      : 'This is a fault in versedeck. Set VERSEDECK_DEBUG=1 to see where, and report it.';
  reportProblem('error', cause instanceof Error ? cause.message : String(cause), hint);
  if (process.env.VERSEDECK_DEBUG && cause instanceof Error) tell(String(cause.stack));
  return 1;
}

/** Runs the command that these words call for, and sets the exit status if it fails. */
export async function run(words: readonly string[]): Promise<void> {
  try {
    await program().parseAsync(words, { from: 'user' });
  } catch (cause) {
    process.exitCode = exitStatusOf(cause);
  } finally {
    clearStatus();
  }
}
