import type { Command } from 'commander';
import type { SiteOptions } from '../../pipeline/site.js';
import { reportDiagnostics, reportWarnings } from '../diagnostics.js';
import { DIR_ARGUMENT, deckOption, forceOption, path } from '../options.js';
import { progressReporter } from '../progress.js';
import { print, shortPath } from '../terminal.js';

export function siteCommand(program: Command): void {
  program
    .command('site')
    .description('build the phone companion, a static site of rules and tools for the table')
    .argument(...DIR_ARGUMENT)
    .option('--out <folder>', 'dist/site by default', path)
    .addOption(deckOption())
    .addOption(forceOption())
    .action(run);
}

async function run(dir: string | undefined, options: SiteOptions): Promise<void> {
  const { site } = await import('../../pipeline/site.js');
  const { diagnostics, out, warnings } = await site(dir, { ...options, onProgress: progressReporter() });
  reportDiagnostics(diagnostics);
  reportWarnings(warnings);
  if (out !== undefined) print(`Wrote the site to ${shortPath(out)}. Open its index.html, or publish the folder.`);
}
