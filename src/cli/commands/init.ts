import type { Command } from 'commander';
import type { InitOptions } from '../../pipeline/editing/init.js';
import { deckArgument, reportEdit } from '../edits.js';
import { choice } from '../options.js';
import { harmless, shortPath } from '../terminal.js';

export function initCommand(program: Command): void {
  program
    .command('init')
    .description('start a deck of your own, empty or as a copy of a shipped one')
    .addArgument(deckArgument())
    .option('--from <deck>', 'copy verse-cards, bible-cards, logos-66 or cut-your-heart')
    .option('--title <title>', "by default the folder's name, or the title of the deck copied")
    .option('--translation <id>', 'kjv (the default), web or rv1909')
    .addOption(choice('--back <back>', 'what the backs of verse cards show', ['plain', 'category', 'reference']))
    .action(run);
}

async function run(dir: string, options: InitOptions): Promise<void> {
  const { initDeck } = await import('../../pipeline/editing/init.js');
  const result = await initDeck(dir, options);
  const folder = harmless(shortPath(result.folder));
  const typed = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  const next = options.from
    ? `Change it with \`versedeck studio ${typed}\`, and print it with \`versedeck build ${typed}\`.`
    : `Fill it with \`versedeck add ${typed} John 3:16\` or \`versedeck import ${typed} FILE\`.`;
  reportEdit(result, `Started a deck in ${folder}.\n${next}`);
}
