import { Command } from 'commander';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics } from '../diagnostics.js';
import { OPTIONS, path } from '../options.js';
import { harmless, print, shortPath } from '../terminal.js';

export const translateCommand: Command = new Command('translate')
  .description("put a deck's words into its language, and list or start what is left to translate")
  .argument('<dir>', "the deck's folder", path)
  .addOption(OPTIONS.dryRun())
  .action(async (dir: string, options: { dryRun?: true }) => {
    const { asYaml, translateDeck } = await import('../../pipeline/editing/translate.js');
    const { diagnostics, files, untranslated } = await translateDeck(dir, options);
    reportDiagnostics(diagnostics);
    if (!untranslated) {
      process.exitCode = 1;
      return;
    }
    const { messages, phrases, rulebook } = untranslated;
    const count = Object.keys(messages).length;
    const lines = [
      ...(count > 0 ? [`In English, ${counted(count, 'message')}:`, ...asYaml(messages).split('\n')] : []),
      ...(phrases.length > 0 ? [`In English, ${counted(phrases.length, 'phrase')} of the deck:`, ...phrases, ''] : []),
      ...(rulebook ? ['In English, the rulebook.'] : []),
    ];
    if (lines.length === 0) lines.push('No English is left.');
    lines.push(...files.map((file) => `${options.dryRun ? 'Would write' : 'Wrote'} ${shortPath(file)}.`));
    print(lines.map(harmless).join('\n'));
  });
