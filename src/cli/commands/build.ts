import type { Command } from 'commander';
import type { BuildOptions } from '../../pipeline/build/plan.js';
import { PARTS, TARGETS } from '../../pipeline/options.js';
import { reportDiagnostics } from '../diagnostics.js';
import * as shared from '../options.js';
import { progressReporter } from '../progress.js';
import { tell } from '../terminal.js';

export function buildCommand(program: Command): void {
  program
    .command('build')
    .description('check the decks, then write their cards, rulebooks and boxes')
    .argument(...shared.DIR_ARGUMENT)
    .optionsGroup('What to make:')
    .option('--out <folder>', 'dist/print by default', shared.path)
    .addOption(shared.deckOption())
    .option('--only <parts>', `some of ${PARTS.join(', ')}`, parts)
    .option('--cards <cards>', 'only these, by id, name or verse: "promise-3,Jn 3:16,Matt=1"', shared.list)
    .option('--copies <count>', 'print this many whole sets, one after another', shared.number)
    .addOption(shared.sizeOption())
    .addOption(shared.inkOption())
    .addOption(shared.forceOption())
    .optionsGroup('At home:')
    .addOption(shared.paperOption())
    .addOption(shared.layoutOption())
    .addOption(shared.flipOption())
    .addOption(shared.backOrderOption())
    .addOption(shared.offsetOption())
    .option('--ignore-saved', 'do not use the answers saved by calibrate')
    .option('--bleed', 'set the cards apart, with their art running past the cut')
    .option('--outlines', 'also write cut outlines for a cutting machine')
    .option('--thickness <mm>', 'of one card, for the box; 0.3 by default', shared.number)
    .option('--since <folder>', 'also write a reprint of what has changed since that build', shared.path)
    .option('--since-printed', 'the same, since `versedeck printed` was last run')
    .optionsGroup('Elsewhere:')
    .addOption(shared.choice('--for <target>', 'a print shop, or Tabletop Simulator', TARGETS))
    .option('--image-url <address>', 'for tts: the web folder that the pictures will be put in')
    .action(run);
}

function parts(typed: string, earlier?: readonly string[]): string[] {
  return shared.list(typed.toLowerCase(), earlier);
}

async function run(dir: string | undefined, flags: BuildOptions & { ignoreSaved?: true }): Promise<void> {
  const [{ build }, { savedPrinter }, { reportBuild }] = await Promise.all([
    import('../../pipeline/build.js'),
    import('../../pipeline/printer.js'),
    import('../build-summary.js'),
  ]);
  const { ignoreSaved, ...options } = flags;
  const printer = ignoreSaved || options.for ? undefined : savedPrinter();
  const result = await build(dir, { ...options, printer, onProgress: progressReporter() });
  reportDiagnostics(result.diagnostics);
  if (result.ok) reportBuild(result, options);
  else tell('Nothing was written.');
}
