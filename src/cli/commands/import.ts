import type { Command } from 'commander';
import { shortList } from '../../core/wording.js';
import type { ImportOptions } from '../../pipeline/editing/import.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics } from '../diagnostics.js';
import { deckArgument, dryRunOption, reportDone } from '../edits.js';
import { path } from '../options.js';
import { harmless, tell } from '../terminal.js';

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('add the verses of a spreadsheet or a list to a deck')
    .addArgument(deckArgument())
    .argument('<file>', 'CSV, TSV, xlsx, or a reference on each line', path)
    .option('--category <name>', 'for the rows that name none')
    .option('--new-categories', 'add the categories that the deck lacks')
    .option('--sheet <name>', 'of a workbook, if several have references')
    .option('--ignore-text', 'pass over the Text column, and print whole verses')
    .option('--replace', 'in Bible Cards, replace the verse that each book has')
    .addOption(dryRunOption())
    .action(run);
}

async function run(dir: string, file: string, options: ImportOptions): Promise<void> {
  const { importCards } = await import('../../pipeline/editing/import.js');
  const { ok, diagnostics, added, changed, unchanged, declared, deck } = await importCards(dir, file, options);
  reportDiagnostics(diagnostics);
  if (!ok) return tell('Nothing was imported.');
  const lines = [
    added.length > 0 ? `Added ${counted(added.length, 'card')}: ${shortList(added)}.` : 'Added no cards.',
    changed.length > 0 && `Changed ${counted(changed.length, 'card')}: ${shortList(changed)}.`,
    unchanged > 0 && `The deck had ${counted(unchanged, 'card')} already.`,
    declared.length > 0 &&
      `${deck?.kind === 'cut-your-heart' ? 'New or changed hearts' : 'New categories'}: ${shortList(declared)}.`,
  ];
  reportDone(harmless(lines.filter(Boolean).join('\n')), options.dryRun);
}
