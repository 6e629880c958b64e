import { type Command, Option } from 'commander';
import { wrongCall } from '../../core/error.js';
import type { CalibrateOptions } from '../../pipeline/calibrate.js';
import type { Printer } from '../../pipeline/printer.js';
import { reportWarnings } from '../diagnostics.js';
import { backOrderOption, flipOption, forceOption, layoutOption, offsetOption, paperOption, path } from '../options.js';
import { printerFlags } from '../printer-flags.js';
import { print, shortPath } from '../terminal.js';

type Flags = CalibrateOptions & Printer & { save?: true; forget?: true };

export function calibrateCommand(program: Command): void {
  const answers = ['layout', 'flip', 'backOrder', 'offset'];
  program
    .command('calibrate')
    .description("write a sheet that measures your printer's offset, or save what it showed")
    .option('--out <folder>', 'dist/print by default', path)
    .addOption(paperOption())
    .addOption(forceOption())
    .addOption(offsetOption())
    .addOption(layoutOption())
    .addOption(flipOption())
    .addOption(backOrderOption())
    .addOption(
      new Option('--save', 'keep these answers, beside those saved before, for every later build').conflicts([
        'out',
        'paper',
      ]),
    )
    .addOption(new Option('--forget', 'drop the saved answers').conflicts(['save', 'out', 'paper', ...answers]))
    .action((flags: Flags) => (flags.forget ? forget() : flags.save ? save(flags) : writeSheet(flags)));
}

async function writeSheet(flags: Flags): Promise<void> {
  const idle = printerFlags(flags);
  if (idle) throw wrongCall(`${idle} would not change the sheet.`, 'Add --save to keep these answers.');
  const { calibrate } = await import('../../pipeline/calibrate.js');
  const { files } = await calibrate(flags);
  print(`Wrote ${files.map(shortPath).join(' and ')}.`);
  print('Print it two-sided at 100%, just as you will print the cards, and follow the steps on it.');
  print('Then keep what you read: versedeck calibrate --save --offset X,Y --flip long|short');
}

async function save(answers: Printer): Promise<void> {
  if (!printerFlags(answers)) {
    throw wrongCall('There is nothing to save.', 'Give what you read, such as --offset 1,-0.5.');
  }
  const { answersThatApply, printerFile, savePrinter, unusedOffset } = await import('../../pipeline/printer.js');
  const saved = await savePrinter(answers);
  reportWarnings(unusedOffset(saved, {}));
  print(`Saved in ${printerFile()}. Builds will now use ${printerFlags(answersThatApply(saved, {}))}.`);
}

async function forget(): Promise<void> {
  const { forgetPrinter } = await import('../../pipeline/printer.js');
  forgetPrinter();
  print('No answers are saved now.');
}
