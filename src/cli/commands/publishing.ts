// export and site.
import type { Command } from 'commander';
import type { ExportOptions } from '../../pipeline/export.js';
import { EXPORT_FORMATS } from '../../pipeline/options.js';
import type { SiteOptions } from '../../pipeline/site.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics, reportWarnings } from '../diagnostics.js';
import { choice, commandOnDecks, number, OPTIONS, path } from '../options.js';
import { print, progressReporter, shortPath } from '../terminal.js';

export const exportCommand: Command = commandOnDecks('export')
  .description('write the decks as a typed npm package, as data or as pictures')
  .addOption(choice('--format <format>', 'package by default', EXPORT_FORMATS))
  .option('--out <path>', "dist/<format> by default; for json or one deck's csv a file, or else stdout", path)
  .addOption(OPTIONS.deck())
  .addOption(OPTIONS.size())
  .addOption(OPTIONS.ink())
  .option('--dpi <dots>', 'of PNGs; 300 by default', number)
  .option('--no-faces', "leave the cards' faces out of a package")
  .addOption(OPTIONS.force())
  .action(async (dir: string | undefined, options: ExportOptions) => {
    const { exportDecks } = await import('../../pipeline/export.js');
    const onProgress = progressReporter();
    const { diagnostics, files, out, text, warnings } = await exportDecks(dir, { ...options, onProgress });
    reportDiagnostics(diagnostics);
    reportWarnings(warnings);
    if (text !== undefined) print(text);
    if (out === undefined) return;
    if (files.includes(out)) print(`Wrote ${shortPath(out)}.`);
    else if ((options.format ?? 'package') === 'package') print(`Wrote the package to ${shortPath(out)}.`);
    else print(`Wrote ${counted(files.length, 'file')} to ${shortPath(out)}.`);
  });

export const siteCommand: Command = commandOnDecks('site')
  .description('build the phone companion, a static site of rules and tools for the table')
  .option('--out <folder>', 'dist/site by default', path)
  .addOption(OPTIONS.deck())
  .addOption(OPTIONS.force())
  .action(async (dir: string | undefined, options: SiteOptions) => {
    const { site } = await import('../../pipeline/site.js');
    const { diagnostics, out, warnings } = await site(dir, { ...options, onProgress: progressReporter() });
    reportDiagnostics(diagnostics);
    reportWarnings(warnings);
    if (out !== undefined) print(`Wrote the site to ${shortPath(out)}. Open its index.html, or publish the folder.`);
  });
