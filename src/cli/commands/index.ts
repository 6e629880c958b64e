// Every command's file is read for --help, so it imports its stage of the pipeline inside its action.
import type { Command } from 'commander';
import { buildCommand } from './build.js';
import { calibrateCommand } from './calibrate.js';
import { checkCommand } from './check.js';
import { exportCommand } from './export.js';
import { printedCommand } from './printed.js';
import { simulateCommand } from './simulate.js';
import { verseCommand } from './verse.js';

/** In the order of the help. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  checkCommand,
  buildCommand,
  calibrateCommand,
  printedCommand,
  exportCommand,
  simulateCommand,
  verseCommand,
];
