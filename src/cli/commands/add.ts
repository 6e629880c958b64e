import type { Command } from 'commander';
import { wrongCall } from '../../core/error.js';
import type { AddOptions, AddResult } from '../../pipeline/editing/add.js';
import { refuseGiven } from '../../pipeline/options.js';
import { deckArgument, dryRunOption, reportEdit } from '../edits.js';
import { number } from '../options.js';
import { harmless, paint } from '../terminal.js';

interface Flags extends Omit<AddOptions, 'answers'> {
  readonly heart?: string[];
  readonly reason?: string[];
  readonly description?: string;
  readonly colour?: string;
}

const VERSE_FLAGS = ['number', 'text', 'whole', 'gold', 'reason', 'newCategory'] as const;
const repeated = (typed: string, earlier: readonly string[] = []): string[] => [...earlier, typed];

export function addCommand(program: Command): void {
  program
    .command('add')
    .description('add a verse to a deck; or, without a reference, a heart or a category')
    .addArgument(deckArgument())
    .argument('[reference...]', 'as people type it: John 3:16')
    .option('--category <name>', 'its id or its name')
    .option('--new-category', 'add the category if the deck lacks it')
    .option('--number <number>', 'the number on the card', number)
    .option('--text <words>', 'print only these words of the verse')
    .option('--whole', 'with --replace: print the whole verse, in place of an excerpt')
    .option('--replace', 'change the card of this verse (in Bible Cards, of this book), or this heart or category')
    .option('--heart <name>', 'a heart that the sword answers, and may be repeated; or the heart to add', repeated)
    .option('--reason <words>', 'why it does; one for each --heart', repeated)
    .option('--gold', 'a Gold Card, not a sword')
    .option('--description <words>', 'of the heart to add')
    .option('--colour <colour>', 'of the category to add, such as "#1d4f91"')
    .addOption(dryRunOption())
    .action((dir: string, words: string[], flags: Flags) => {
      if (words.length > 0) return addVerse(dir, words.join(' '), flags);
      refuseGiven(flags, VERSE_FLAGS, 'a heart or a category alone', 'It needs a reference.');
      return flags.heart ? addHeart(dir, flags) : addCategory(dir, flags);
    });
}

async function addVerse(dir: string, reference: string, flags: Flags): Promise<void> {
  refuseGiven(flags, ['description', 'colour'], 'a reference', 'It is for adding a heart or a category.');
  const { heart: hearts = [], reason: reasons = [] } = flags;
  if (hearts.length !== reasons.length) {
    throw wrongCall(
      'Each --heart needs its own --reason.',
      'Write them in pairs: --heart fear --reason "God is near."',
    );
  }
  const answers =
    hearts.length > 0 ? hearts.map((heart, index) => ({ heart, reason: reasons[index] ?? '' })) : undefined;
  const { addCard } = await import('../../pipeline/editing/add.js');
  const result = await addCard(dir, reference, { ...flags, answers });
  reportEdit(result, describe(result), flags.dryRun);
}

function describe({ card, previous, changes }: AddResult): string {
  const files = changes.map(({ file }) => file).join(' and ');
  if (!card) return `Changed ${files}.`;
  const { reference, redLetter, spans, cut } = card;
  const words = spans.map(({ text, red }) => (red ? paint('red', harmless(text), process.stdout) : harmless(text)));
  const replaced = previous === reference ? `Changed its card in ${files}.` : `It replaces ${previous} in ${files}.`;
  return [
    `${paint('bold', harmless(reference), process.stdout)}${redLetter ? ' (words of Christ)' : ''}`,
    `${cut.start ? '… ' : ''}${words.join('')}${cut.end ? ' …' : ''}`,
    files === '' ? 'The deck has it so already.' : harmless(previous ? replaced : `Added to ${files}.`),
  ].join('\n');
}

async function addHeart(dir: string, flags: Flags): Promise<void> {
  refuseGiven(flags, ['category', 'colour'], '--heart', 'Hearts have neither category nor colour.');
  const { heart: [name, ...others] = [], description, replace, dryRun } = flags;
  if (name === undefined || others.length > 0 || description === undefined) {
    throw wrongCall('A heart needs one name and a description.', 'Write: --heart Fear --description "I am afraid."');
  }
  const { editDeck } = await import('../../pipeline/editing/edit.js');
  const edit = replace ? ({ type: 'change-heart', heart: name } as const) : ({ type: 'add-heart', name } as const);
  const result = await editDeck(dir, { ...edit, description }, { dryRun });
  reportEdit(result, `${replace ? 'Changed' : 'Added'} the heart ${harmless(name)}.`, dryRun);
}

async function addCategory(dir: string, flags: Flags): Promise<void> {
  const { category, replace, dryRun } = flags;
  if (category === undefined) throw wrongCall('There is nothing to add.', 'Give a reference, such as John 3:16.');
  refuseGiven(flags, ['description'], '--category', 'It is for a heart.');
  // A shell takes an unquoted # for a comment, so it may be left off.
  const colour = flags.colour?.replace(/^(?=[\da-f]{6}$)/i, '#');
  const { editDeck } = await import('../../pipeline/editing/edit.js');
  const edit = replace
    ? ({ type: 'change-category', category } as const)
    : ({ type: 'add-category', name: category } as const);
  const result = await editDeck(dir, { ...edit, colour }, { dryRun });
  reportEdit(result, `${replace ? 'Changed' : 'Added'} the category ${harmless(category)}.`, dryRun);
}
