import type { Command } from 'commander';
import { deckArgument, dryRunOption, reportEdit } from '../edits.js';
import { harmless } from '../terminal.js';

export function swapCommand(program: Command): void {
  program
    .command('swap')
    .description('make two cards change places')
    .addArgument(deckArgument())
    .argument('<card>', 'its id, or its reference in quotes; in Bible Cards also its book')
    .argument('<other>', 'the same for the other card')
    .addOption(dryRunOption())
    .action(run);
}

async function run(dir: string, card: string, other: string, { dryRun }: { dryRun?: boolean }): Promise<void> {
  const { swapCards } = await import('../../pipeline/editing/cards.js');
  const result = await swapCards(dir, card, other, { dryRun });
  reportEdit(result, harmless(`${card} and ${other} have changed places.`), dryRun);
}
