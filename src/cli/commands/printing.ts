// check, build and printed.

import { Command } from 'commander';
import type { Diagnostic } from '../../core/problem.js';
import type { BuildOptions } from '../../pipeline/build/plan.js';
import type { CheckOptions } from '../../pipeline/check.js';
import { PARTS, TARGETS } from '../../pipeline/options.js';
import type { PrintedOptions } from '../../pipeline/printed.js';
import { CUTTERS } from '../../print/cutters/machines.js';
import { counted } from '../../rules/wording.js';
import { reportBuild } from '../build-summary.js';
import { reportDiagnostics } from '../diagnostics.js';
import { choice, commandOnDecks, list, number, OPTIONS, path, repeated } from '../options.js';
import { harmless, print, printJson, progressReporter, shortPath, tell } from '../terminal.js';

export const checkCommand: Command = commandOnDecks('check')
  .description('find every problem in the decks')
  .addOption(OPTIONS.deck())
  .addOption(OPTIONS.size())
  .addOption(OPTIONS.ink())
  .option('--json', 'list the problems as JSON, on stdout')
  .action(async (dir: string | undefined, { json, ...options }: CheckOptions & { json?: true }) => {
    const { check } = await import('../../pipeline/check.js');
    const onProgress = json ? undefined : progressReporter();
    const { ok, diagnostics, decks } = await check(dir, { ...options, onProgress });
    if (!ok) process.exitCode = 1;
    if (json) return printJson(diagnostics.map(asJson));
    reportDiagnostics(diagnostics);
    if (ok) print(harmless(`No errors in ${counted(decks.length, 'deck')}: ${decks.map(({ id }) => id).join(', ')}.`));
  });

function asJson({ file, line, column, severity, code, message, hint }: Diagnostic): object {
  return { file: shortPath(file), line, column, severity, code, message, hint };
}

type BuildFlags = Omit<BuildOptions, 'printer'> & { printer?: string; ignoreSaved?: true };

export const buildCommand: Command = commandOnDecks('build')
  .description('check the decks, then write their cards, rulebooks and boxes')
  .optionsGroup('What to make:')
  .option('--out <folder>', 'dist/print by default', path)
  .addOption(OPTIONS.deck())
  .option('--only <parts>', `some of ${PARTS.join(', ')}`, parts)
  .option('--cards <cards>', 'only these, by id, name or verse: "promise-3,Jn 3:16,Matt=1"', repeated)
  .option('--copies <count>', 'print this many whole sets, one after another', number)
  .addOption(OPTIONS.size())
  .addOption(OPTIONS.ink())
  .addOption(OPTIONS.force())
  .optionsGroup('At home:')
  .addOption(OPTIONS.paper())
  .addOption(OPTIONS.stock())
  .option('--skip <cells>', 'leave this many empty, on a part-used first sheet of stock', number)
  .addOption(OPTIONS.layout())
  .addOption(OPTIONS.flip())
  .addOption(OPTIONS.backOrder())
  .addOption(OPTIONS.offset())
  .addOption(OPTIONS.scale())
  .addOption(OPTIONS.shift())
  .addOption(OPTIONS.printer().conflicts(['ignoreSaved', 'for']))
  .option('--ignore-saved', 'do not use the answers saved by calibrate')
  .option('--bleed', 'set the cards apart, with their art running past the cut')
  .addOption(choice('--cutter <machine>', 'sheets and cut files that a cutting machine can register', CUTTERS))
  .option('--marks <count>', 'for silhouette: 3 registration marks (the default), or 4', number)
  .option('--outlines', 'also write cut outlines, for a machine that reads no marks')
  .option('--thickness <mm>', 'of one card, for the box; 0.3 by default', number)
  .option('--since <folder>', 'also write a reprint of what has changed since that build', path)
  .option('--since-printed', 'the same, since `versedeck printed` was last run')
  .optionsGroup('Elsewhere:')
  .addOption(choice('--for <target>', 'a print shop, or Tabletop Simulator', TARGETS))
  .option('--booklet-size <size>', "of a shop's booklet, such as 3.5x5in; by default it goes in the box")
  .option('--box-size <size>', "of a shop's box, from its template, such as 66x91x19mm")
  .option('--profile <file>', "for drivethru: the ICC profile of the shop's press", path)
  .option('--image-url <address>', 'for tts: the web folder that the pictures will be put in')
  .action(async (dir: string | undefined, flags: BuildFlags) => {
    const { build } = await import('../../pipeline/build.js');
    const { printerName, savedPrinter } = await import('../../pipeline/saved-printers.js');
    const { ignoreSaved, printer: name, ...options } = flags;
    const printer = ignoreSaved || options.for ? undefined : savedPrinter(name);
    const result = await build(dir, { ...options, printer, onProgress: progressReporter() });
    reportDiagnostics(result.diagnostics);
    if (result.ok) reportBuild(result, { ...options, printerName: printer && printerName(name) });
    else tell('Nothing was written.');
  });

function parts(typed: string, earlier?: readonly string[]): string[] {
  return list(typed.toLowerCase(), earlier);
}

export const printedCommand: Command = new Command('printed')
  .description('note that the decks, as they are now, have been printed')
  .argument('[dir]', 'a deck, or a folder of decks (default: the deck here, or ./content)')
  .addOption(OPTIONS.deck())
  .addOption(OPTIONS.size())
  .addOption(OPTIONS.ink())
  .addOption(OPTIONS.stock())
  .addOption(OPTIONS.force())
  .action(async (dir: string | undefined, options: PrintedOptions) => {
    const { markPrinted } = await import('../../pipeline/printed.js');
    const { ok, diagnostics, decks } = await markPrinted(dir, options);
    reportDiagnostics(diagnostics);
    for (const { file, cards, size, ink } of decks) {
      print(harmless(`Noted ${counted(cards, 'card')} in ${shortPath(file)}, as --size ${size} --ink ${ink}.`));
    }
    if (ok) print('After your next edits, `versedeck build --since-printed` will gather just the cards that changed.');
  });
