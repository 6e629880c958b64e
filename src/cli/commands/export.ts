import type { Command } from 'commander';
import type { ExportOptions } from '../../pipeline/export.js';
import { EXPORT_FORMATS } from '../../pipeline/options.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics, reportWarnings } from '../diagnostics.js';
import { choice, DIR_ARGUMENT, deckOption, forceOption, inkOption, number, path, sizeOption } from '../options.js';
import { progressReporter } from '../progress.js';
import { print, shortPath } from '../terminal.js';

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('write the decks as a typed npm package, as data or as pictures')
    .argument(...DIR_ARGUMENT)
    .addOption(choice('--format <format>', 'package by default', EXPORT_FORMATS))
    .option('--out <path>', "dist/<format> by default; for json or one deck's csv a file, or else stdout", path)
    .addOption(deckOption())
    .addOption(sizeOption())
    .addOption(inkOption())
    .option('--dpi <dots>', 'of PNGs; 300 by default', number)
    .addOption(forceOption())
    .action(run);
}

async function run(dir: string | undefined, options: ExportOptions): Promise<void> {
  const { exportDecks } = await import('../../pipeline/export.js');
  const { diagnostics, files, out, text, warnings } = await exportDecks(dir, {
    ...options,
    onProgress: progressReporter(),
  });
  reportDiagnostics(diagnostics);
  reportWarnings(warnings);
  if (text !== undefined) print(text);
  if (out === undefined) return;
  if (files.includes(out)) print(`Wrote ${shortPath(out)}.`);
  else if ((options.format ?? 'package') === 'package') print(`Wrote the package to ${shortPath(out)}.`);
  else print(`Wrote ${counted(files.length, 'file')} to ${shortPath(out)}.`);
}
