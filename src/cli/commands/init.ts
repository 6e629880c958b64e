import type { Command } from 'commander';
import { shortList } from '../../core/wording.js';
import type { InitOptions } from '../../pipeline/editing/init.js';
import { originals } from '../../pipeline/editing/originals.js';
import { refuseGiven } from '../../pipeline/options.js';
import { editorsCommand, reportEdit } from '../edit-report.js';
import { choice } from '../options.js';
import { harmless, shortPath } from '../terminal.js';

const PERMISSION =
  'Publishers often want written permission for verses on cards, even with their notice. Ask before you print.\n' +
  'The bundled bsb, web and rv1909 need none, nor does kjv outside the United Kingdom.';

export const initCommand: Command = editorsCommand('init')
  .description('start a deck of your own, empty or as a copy of a shipped one')
  .option('--from <deck>', `copy ${shortList([...originals().keys()], 'or')}`)
  .option('--kind <kind>', 'of an empty deck: one of verses by default, or custom for fields of your own')
  .option('--title <title>', "by default the folder's name, or the title of the deck copied")
  .option('--translation <name>', 'kjv (the default), bsb, web or rv1909; or another, such as NIV, for typed text')
  .option('--notice <text>', "the credit that the translation's publisher asks for")
  .addOption(
    choice('--back <back>', 'what the backs show, if the deck has the choice', ['plain', 'category', 'reference']),
  )
  .option('--schemas', "start nothing, but bring an editor's completion up to date with the deck's fields")
  .action(async (dir: string, { schemas, ...options }: InitOptions & { schemas?: boolean }) => {
    const { initDeck, updateSchemas } = await import('../../pipeline/editing/init.js');
    if (schemas) {
      refuseGiven(options, Object.keys(options) as (keyof InitOptions)[], '--schemas', 'It is for starting a deck.');
      return reportEdit(await updateSchemas(dir), 'The schemas in .schemas are up to date.');
    }
    const result = await initDeck(dir, options);
    const folder = harmless(shortPath(result.folder));
    const typed = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
    const verse = result.isTyped ? 'John 3:16 --text "…"' : 'John 3:16';
    const next = options.from
      ? `Change it with \`versedeck studio ${typed}\`, and print it with \`versedeck build ${typed}\`.`
      : `Fill it with \`versedeck add ${typed} ${verse}\` or \`versedeck import ${typed} FILE\`.`;
    reportEdit(result, `Started a deck in ${folder}.\n${next}${result.isTyped ? `\n${PERMISSION}` : ''}`);
  });
