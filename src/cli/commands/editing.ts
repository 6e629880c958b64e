// add, remove, swap and import.

import type { Command } from 'commander';
import { wrongCall } from '../../core/error.js';
import { shortList } from '../../core/wording.js';
import type { Edit } from '../../deck/edit/types.js';
import type { AddOptions, AddResult } from '../../pipeline/editing/add.js';
import type { EditResult } from '../../pipeline/editing/edit.js';
import type { ImportOptions } from '../../pipeline/editing/import.js';
import type { ImportBibleOptions } from '../../pipeline/editing/import-bible.js';
import { refuseGiven } from '../../pipeline/options.js';
import { at } from '../../rules/lists.js';
import { counted } from '../../rules/wording.js';
import { reportDiagnostics } from '../diagnostics.js';
import { editorsCommand, reportDone, reportEdit } from '../edit-report.js';
import { number, OPTIONS, path, repeated } from '../options.js';
import { harmless, tell } from '../terminal.js';
import { formatVerse } from './verses.js';

/** The flags are the same for every deck, so whether its kind has such an edit is for the edit to say. */
type AskedEdit = { readonly type: string } & Readonly<Record<string, unknown>>;

interface AddFlags extends Omit<AddOptions, 'answers' | 'fields'> {
  readonly field?: string[];
  readonly heart?: string[];
  readonly reason?: string[];
  readonly description?: string;
  readonly colour?: string;
}

const VERSE_FLAGS = ['number', 'text', 'label', 'whole', 'gold', 'reason', 'newCategory'] as const;

export const addCommand: Command = editorsCommand('add')
  .description('add a verse or a card to a deck; or, without a reference, a heart or a category')
  .argument(
    '[reference...]',
    "as people type it: John 3:16; in a deck of your own design, the card's name or its verse",
  )
  .option('--field <name=value>', 'a field that the deck declares, or copies or picture; may be repeated', repeated)
  .option('--category <name>', 'its id or its name')
  .option('--new-category', 'add the category if the deck lacks it')
  .option('--number <number>', 'the number on the card', number)
  .option('--text <words>', 'print only these words of the verse')
  .option('--label <words>', 'print these in place of the reference')
  .option('--whole', 'with --replace: print the whole verse, in place of an excerpt')
  .option('--replace', 'change the card of this verse (or its book, if each book has one), or this heart or category')
  .option('--heart <name>', 'a heart that the verse answers, and may be repeated; or the heart to add', repeated)
  .option('--reason <words>', 'why it does; one for each --heart', repeated)
  .option('--gold', 'a Gold Card, which answers every heart')
  .option('--description <words>', 'of the heart to add')
  .option('--colour <colour>', 'of the category to add, such as "#1d4f91"')
  .addOption(OPTIONS.dryRun())
  .action((dir: string, words: string[], flags: AddFlags) => {
    if (words.length > 0 || flags.field) return addVerse(dir, words.join(' '), flags);
    refuseGiven(flags, VERSE_FLAGS, 'a heart or a category alone', 'It needs a reference.');
    return flags.heart ? addHeart(dir, flags) : addCategory(dir, flags);
  });

async function addVerse(dir: string, reference: string, flags: AddFlags): Promise<void> {
  refuseGiven(flags, ['description', 'colour'], 'a reference', 'It is for adding a heart or a category.');
  const { heart: hearts = [], reason: reasons = [] } = flags;
  if (hearts.length !== reasons.length) {
    const hint = 'Write them in pairs: --heart fear --reason "God is near."';
    throw wrongCall('Each --heart needs its own --reason.', hint);
  }
  const answers = flags.heart?.map((heart, index) => ({ heart, reason: at(reasons, index) }));
  const { addCard } = await import('../../pipeline/editing/add.js');
  const result = await addCard(dir, reference, { ...flags, answers, fields: fieldsIn(flags.field ?? []) });
  reportEdit(result, formatAdded(result, flags), flags.dryRun);
}

function fieldsIn(pairs: readonly string[]): Record<string, string> {
  const fields = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw wrongCall(`--field cannot take "${pair}".`, 'Write a name, = and a value: --field cost=2.');
    if (fields.has(name)) throw wrongCall(`--field gives "${name}" twice.`, 'Give it once.');
    fields.set(name, value);
  }
  return Object.fromEntries(fields);
}

function formatAdded(result: AddResult, { replace }: AddFlags): string {
  const { card, previous, id } = result;
  const files = filesChangedBy(result);
  if (id && !files) return 'The deck has it so already.';
  if (id) return harmless(replace ? `Changed the card ${id} in ${files}.` : `Added the card ${id} to ${files}.`);
  if (!card) return `Changed ${files}.`;
  const replaced =
    previous === card.reference ? `Changed its card in ${files}.` : `It replaces ${previous} in ${files}.`;
  const done = files === '' ? 'The deck has it so already.' : previous ? replaced : `Added to ${files}.`;
  return `${formatVerse(card)}\n${harmless(done)}`;
}

function addHeart(dir: string, flags: AddFlags): Promise<void> {
  refuseGiven(flags, ['category', 'colour'], '--heart', 'Hearts have neither category nor colour.');
  const { heart: [name, ...others] = [], description } = flags;
  if (name === undefined || others.length > 0 || description === undefined) {
    throw wrongCall('A heart needs one name and a description.', 'Write: --heart Fear --description "I am afraid."');
  }
  return addNamed(dir, 'heart', name, { description }, flags);
}

function addCategory(dir: string, flags: AddFlags): Promise<void> {
  const { category } = flags;
  if (category === undefined) throw wrongCall('There is nothing to add.', 'Give a reference, such as John 3:16.');
  refuseGiven(flags, ['description'], '--category', 'It is for a heart.');
  // A shell takes an unquoted # for a comment, so it may be left off.
  const colour = flags.colour?.replace(/^(?=[\da-f]{6}$)/i, '#');
  return addNamed(dir, 'category', category, { colour }, flags);
}

function addNamed(dir: string, noun: string, name: string, fields: object, flags: AddFlags): Promise<void> {
  const edit = flags.replace ? { type: `change-${noun}`, [noun]: name } : { type: `add-${noun}`, name };
  const done = `${flags.replace ? 'Changed' : 'Added'} the ${noun} ${name}.`;
  return runEdit(dir, { ...edit, ...fields }, flags.dryRun, () => done);
}

interface RemoveFlags {
  readonly heart?: string;
  readonly category?: string;
  readonly moveTo?: string;
  readonly dryRun?: boolean;
}

export const removeCommand: Command = editorsCommand('remove')
  .description('take a card, a heart or a category out of a deck')
  .argument('[card...]', 'its reference or id; if each book has a card, also its book or its place: Love 3')
  .option('--heart <name>', "the heart to remove; with a card, only that card's answer to it")
  .option('--category <name>', 'the category to remove')
  .option('--move-to <name>', 'the category that takes its cards')
  .addOption(OPTIONS.dryRun())
  .action(async (dir: string, words: readonly string[], flags: RemoveFlags) => {
    const [edit, what] = removal(words.join(' '), flags);
    await runEdit(dir, edit, flags.dryRun, (result) => `Removed ${what} from ${filesChangedBy(result)}.`);
  });

function removal(card: string, flags: RemoveFlags): [AskedEdit, string] {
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

export const swapCommand: Command = editorsCommand('swap')
  .description('make two cards change places')
  .argument('<card>', 'its id, or its reference in quotes; if each book has a card, also its book')
  .argument('<other>', 'the same for the other card')
  .addOption(OPTIONS.dryRun())
  .action(async (dir: string, card: string, other: string, { dryRun }: { dryRun?: boolean }) => {
    const edit = { type: 'swap-cards', card, with: other };
    await runEdit(dir, edit, dryRun, () => `${card} and ${other} have changed places.`);
  });

interface ImportFlags extends ImportOptions, ImportBibleOptions {
  readonly bible?: boolean;
}

const LIST_FLAGS = ['category', 'newCategories', 'sheet', 'ignoreText', 'replace'] as const;
const BIBLE_FLAGS = ['translation', 'language', 'notice', 'force'] as const;

export const importCommand: Command = editorsCommand('import')
  .description('add the cards of a spreadsheet or a list to a deck; or, with --bible, give it a translation')
  .argument('<file>', 'text, CSV, xlsx or ods; or - to paste or pipe the list', path)
  .option('--category <name>', 'for the rows that name none')
  .option('--new-categories', 'add the categories that the deck lacks')
  .option('--sheet <name>', 'of a workbook, if several have references')
  .option('--ignore-text', "pass over the list's words, and print whole verses")
  .option('--replace', 'if each book has a card, replace its verse; in your own design, let empty cells clear fields')
  .option('--bible', 'the file is a Bible in OSIS, USX, USFX, Zefania or USFM, or a folder or .zip of one')
  .option('--translation <name>', "with --bible: its short name, in place of the file's")
  .option('--language <tag>', "with --bible: its language, such as pt-BR, in place of the file's")
  .option('--notice <text>', "with --bible: the credit that its publisher asks for, in place of the file's")
  .option('--force', 'with --bible: replace the USFM files that the deck has of this translation')
  .addOption(OPTIONS.dryRun())
  .action(async (dir: string, file: string, options: ImportFlags) => {
    if (options.bible) return runImportBible(dir, file, options);
    refuseGiven(options, BIBLE_FLAGS, 'a list of verses', 'It is for --bible.');
    const { importCards } = await import('../../pipeline/editing/import.js');
    const ending = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    if (file === '-' && process.stdin.isTTY) tell(`Paste the list. Then press Enter, and ${ending}.`);
    const { ok, diagnostics, added, changed, unchanged, declared, deck } = await importCards(dir, file, options);
    reportDiagnostics(diagnostics);
    if (!ok) return tell('Nothing was imported.');
    const { kindOf } = await import('../../kinds/index.js');
    // A sheet may declare the entries that its rows link to, which are the kind's first list.
    const linked = deck && kindOf(deck).lists[0]?.name;
    const lines = [
      added.length > 0 ? `Added ${counted(added.length, 'card')}: ${shortList(added)}.` : 'Added no cards.',
      changed.length > 0 && `Changed ${counted(changed.length, 'card')}: ${shortList(changed)}.`,
      unchanged > 0 && `The deck had ${counted(unchanged, 'card')} already.`,
      declared.length > 0 && `${linked === 'categories' ? 'New' : 'New or changed'} ${linked}: ${shortList(declared)}.`,
    ];
    reportDone(harmless(lines.filter(Boolean).join('\n')), options.dryRun);
  });

async function runImportBible(dir: string, file: string, flags: ImportFlags): Promise<void> {
  refuseGiven(flags, LIST_FLAGS, '--bible', 'It is for a list of verses.');
  const { importBible } = await import('../../pipeline/editing/import-bible.js');
  const { diagnostics, bible } = await importBible(dir, file, flags);
  reportDiagnostics(diagnostics);
  if (!bible) return tell('Nothing was imported.');
  const { translation, language, notice, usfm, format, books, verses } = bible;
  const lines = [
    `Imported ${counted(verses, 'verse')} in ${counted(books, 'book')} from ${format}, to the folder ${usfm}.`,
    `The deck's translation is ${translation}, and its language is ${language}.`,
    notice && `Its notice is: ${notice}`,
  ];
  reportDone(harmless(lines.filter(Boolean).join('\n')), flags.dryRun);
}

async function runEdit(
  dir: string,
  edit: AskedEdit,
  dryRun: boolean | undefined,
  done: (result: EditResult) => string,
): Promise<void> {
  const { editDeck } = await import('../../pipeline/editing/edit.js');
  const result = await editDeck(dir, edit as Edit, { dryRun });
  reportEdit(result, harmless(done(result)), dryRun);
}

function filesChangedBy({ changes }: EditResult): string {
  return changes.map(({ file }) => file).join(' and ');
}
