import type { Command } from 'commander';
import type { CheckOptions } from '../../pipeline/check.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics } from '../diagnostics.js';
import { DIR_ARGUMENT, deckOption, inkOption, sizeOption } from '../options.js';
import { progressReporter } from '../progress.js';
import { harmless, print, printJson, shortPath } from '../terminal.js';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('find every problem in the decks')
    .argument(...DIR_ARGUMENT)
    .addOption(deckOption())
    .addOption(sizeOption())
    .addOption(inkOption())
    .option('--json', 'list the problems as JSON, on stdout')
    .action(run);
}

async function run(dir: string | undefined, { json, ...options }: CheckOptions & { json?: true }): Promise<void> {
  const { check } = await import('../../pipeline/check.js');
  const { ok, diagnostics, decks } = await check(dir, {
    ...options,
    onProgress: json ? undefined : progressReporter(),
  });
  if (!ok) process.exitCode = 1;
  if (json) {
    printJson(
      diagnostics.map(({ file, line, column, severity, code, message, hint }) => {
        return { file: shortPath(file), line, column, severity, code, message, hint };
      }),
    );
    return;
  }
  reportDiagnostics(diagnostics);
  if (ok) print(harmless(`No errors in ${counted(decks.length, 'deck')}: ${decks.map(({ id }) => id).join(', ')}.`));
}
