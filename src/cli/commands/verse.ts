import type { Command } from 'commander';
import type { VerseOptions } from '../../pipeline/verse.js';
import { reportProblem } from '../diagnostics.js';
import { paint, print, printJson } from '../terminal.js';

export function verseCommand(program: Command): void {
  program
    .command('verse')
    .description('look a passage up')
    .argument('<reference...>', 'as people type it: John 3:16')
    .option('--translation <id>', 'kjv by default')
    .option('--json', 'as JSON')
    .action(run);
}

async function run(words: readonly string[], options: VerseOptions & { json?: true }): Promise<void> {
  const { verse } = await import('../../pipeline/verse.js');
  const { osis, reference, text, redLetter, spans, warnings } = verse(words.join(' '), options);
  for (const { message, hint } of warnings) reportProblem('warning', message, hint);
  if (options.json) return printJson({ osis, reference, text, redLetter });
  const coloured = spans.map((span) => (span.red ? paint('red', span.text, process.stdout) : span.text)).join('');
  print(`${paint('bold', reference, process.stdout)}${redLetter ? ' (words of Christ)' : ''}\n${coloured}`);
}
