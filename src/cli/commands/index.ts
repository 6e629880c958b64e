// Every command's file is read for --help, so it imports its stage of the pipeline inside its action.
import type { Command } from 'commander';
import { addCommand } from './add.js';
import { buildCommand } from './build.js';
import { calibrateCommand } from './calibrate.js';
import { checkCommand } from './check.js';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { initCommand } from './init.js';
import { printedCommand } from './printed.js';
import { removeCommand } from './remove.js';
import { searchCommand } from './search.js';
import { simulateCommand } from './simulate.js';
import { siteCommand } from './site.js';
import { studioCommand } from './studio.js';
import { swapCommand } from './swap.js';
import { verseCommand } from './verse.js';

/** In the order of the help. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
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
  studioCommand,
];
