import type { Command } from 'commander';
import { wrongCall } from '../../core/error.js';
import type { Edit } from '../../deck/edit/types.js';
import { refuseGiven } from '../../pipeline/options.js';
import { deckArgument, dryRunOption, reportEdit } from '../edits.js';
import { harmless } from '../terminal.js';

interface Flags {
  readonly heart?: string;
  readonly category?: string;
  readonly moveTo?: string;
  readonly dryRun?: boolean;
}

export function removeCommand(program: Command): void {
  program
    .command('remove')
    .description('take a card, a heart or a category out of a deck')
    .addArgument(deckArgument())
    .argument('[card...]', 'its reference or id; in Bible Cards also its book, or its place: Love 3')
    .option('--heart <name>', "the heart to remove; with a sword, only that sword's answer to it")
    .option('--category <name>', 'the category to remove')
    .option('--move-to <name>', 'the category that takes its cards')
    .addOption(dryRunOption())
    .action(run);
}

async function run(dir: string, words: readonly string[], flags: Flags): Promise<void> {
  const [edit, what] = removal(words.join(' '), flags);
  const { editDeck } = await import('../../pipeline/editing/edit.js');
  const result = await editDeck(dir, edit, { dryRun: flags.dryRun });
  const files = result.changes.map(({ file }) => file).join(' and ');
  reportEdit(result, harmless(`Removed ${what} from ${files}.`), flags.dryRun);
}

function removal(card: string, flags: Flags): [Edit, string] {
  const { heart, category, moveTo } = flags;
  if (card || heart !== undefined) {
    refuseGiven(flags, ['category', 'moveTo'], card ? 'a card' : '--heart', 'It is for removing a whole category.');
  }
  if (card && heart !== undefined)
    return [{ type: 'remove-answer', sword: card, heart }, `the answer of ${card} to ${heart}`];
  if (card) return [{ type: 'remove-card', card }, card];
  if (heart !== undefined) return [{ type: 'remove-heart', heart }, `the heart ${heart}`];
  if (category !== undefined) return [{ type: 'remove-category', category, moveTo }, `the category ${category}`];
  throw wrongCall('There is nothing to remove.', 'Name a card, such as John 3:16, or give --heart or --category.');
}
