import type { Command } from 'commander';
import type { PrintedOptions } from '../../pipeline/printed.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics } from '../diagnostics.js';
import { deckOption, forceOption, inkOption, sizeOption } from '../options.js';
import { harmless, print, shortPath } from '../terminal.js';

export function printedCommand(program: Command): void {
  program
    .command('printed')
    .description('note that the decks, as they are now, have been printed')
    .argument('[dir]', 'a deck, or a folder of decks (default: the deck here, or ./content)')
    .addOption(deckOption())
    .addOption(sizeOption())
    .addOption(inkOption())
    .addOption(forceOption())
    .action(run);
}

async function run(dir: string | undefined, options: PrintedOptions): Promise<void> {
  const { markPrinted } = await import('../../pipeline/printed.js');
  const { ok, diagnostics, decks } = await markPrinted(dir, options);
  reportDiagnostics(diagnostics);
  for (const { file, cards, size, ink } of decks) {
    print(harmless(`Noted ${counted(cards, 'card')} in ${shortPath(file)}, as --size ${size} --ink ${ink}.`));
  }
  if (ok) print('After your next edits, `versedeck build --since-printed` will gather just the cards that changed.');
}
