import { Command, Option } from 'commander';
import { wrongCall } from '../../core/error.js';
import type { CalibrateOptions } from '../../pipeline/calibrate.js';
import { PRINTER_OPTIONS } from '../../pipeline/options.js';
import type { Printer } from '../../pipeline/printer.js';
import { reportWarnings } from '../diagnostics.js';
import { OPTIONS, path, printerFlags } from '../options.js';
import { harmless, print, shortPath } from '../terminal.js';

interface CalibrateFlags extends CalibrateOptions, Printer {
  readonly printer?: string;
  readonly save?: true;
  readonly default?: true;
  readonly list?: true;
  readonly forget?: true;
}

const SHEET = ['out', 'paper'];
const SAVING = ['save', 'default', ...SHEET, ...PRINTER_OPTIONS];

export const calibrateCommand: Command = new Command('calibrate')
  .description("write a sheet that measures your printer's offset and scale, or save what it showed")
  .option('--out <folder>', 'dist/print by default', path)
  .addOption(OPTIONS.paper())
  .option('--language <tag>', 'of the sheet: en (the default) or es')
  .addOption(OPTIONS.force())
  .addOption(OPTIONS.offset())
  .addOption(OPTIONS.scale())
  .addOption(OPTIONS.shift())
  .addOption(OPTIONS.layout())
  .addOption(OPTIONS.flip())
  .addOption(OPTIONS.backOrder())
  .addOption(new Option('--save', 'keep these answers, beside any earlier ones, for every build').conflicts(SHEET))
  .addOption(OPTIONS.printer())
  .addOption(new Option('--default', 'use this printer when none is named').conflicts(SHEET))
  .addOption(new Option('--list', 'show the saved printers').conflicts(['printer', 'forget', ...SAVING]))
  .addOption(new Option('--forget', "drop a printer's answers").conflicts(SAVING))
  .action(async (flags: CalibrateFlags) => {
    const idle = !flags.save && printerFlags(flags);
    if (idle) throw wrongCall(`${idle} would not change the sheet.`, 'Add --save to keep these answers.');
    if (flags.default && flags.printer === undefined) {
      throw wrongCall('--default needs --printer.', '`versedeck calibrate --list` shows the saved printers.');
    }
    if (flags.list) return list();
    if (flags.forget) return forget(flags.printer);
    return flags.save || flags.default ? save(flags) : writeSheet(flags);
  });

async function writeSheet(flags: CalibrateFlags): Promise<void> {
  const { calibrate } = await import('../../pipeline/calibrate.js');
  const { files } = await calibrate(flags);
  const named = flags.printer === undefined ? '' : harmless(` --printer "${flags.printer}"`);
  print(`Wrote ${files.map(shortPath).join(' and ')}.`);
  print('Print it two-sided at 100%, just as you will print the cards, and follow the steps on it.');
  print(`Then keep what you read: versedeck calibrate --save${named} --offset X,Y --flip long|short --scale X,Y`);
}

async function save(flags: CalibrateFlags): Promise<void> {
  if (flags.save && !printerFlags(flags)) {
    throw wrongCall('There is nothing to save.', 'Give what you read, such as --offset 1,-0.5.');
  }
  const { answersThatApply } = await import('../../pipeline/printer.js');
  const printers = await import('../../pipeline/saved-printers.js');
  const name = printers.printerName(flags.printer);
  if (flags.save) await printers.savePrinter(flags, name);
  if (flags.default) await printers.setDefaultPrinter(name);
  const { saved, warnings } = answersThatApply(printers.savedPrinter(name) ?? {}, {});
  reportWarnings(warnings);
  const builds = name === printers.printerName() ? 'Builds' : `Builds with --printer "${name}"`;
  const head = flags.save ? `Saved "${name}" in ${printers.printerFile(name)}.` : `The default printer is "${name}".`;
  print(harmless(`${head} ${builds} will now use ${printerFlags(saved)}.`));
}

async function list(): Promise<void> {
  const { savedPrinters } = await import('../../pipeline/saved-printers.js');
  const lines = savedPrinters().map(({ name, isDefault, answers }) => {
    return harmless(`${name}${isDefault ? ' (default)' : ''}: ${printerFlags(answers)}`);
  });
  print(lines.join('\n') || 'No answers are saved now.');
}

async function forget(name: string | undefined): Promise<void> {
  const { forgetPrinter } = await import('../../pipeline/saved-printers.js');
  forgetPrinter(name);
  await list();
}
