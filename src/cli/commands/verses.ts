// verse and search.
import { Command } from 'commander';
import type { FoundVerse, SearchOptions } from '../../pipeline/editing/search.js';
import type { VerseOptions } from '../../pipeline/verse.js';
import type { Verse } from '../../rules/decks.js';
import { counted } from '../../rules/wording.js';
import { reportProblem } from '../diagnostics.js';
import { choice, DEFAULT_DIR, list, number, path } from '../options.js';
import { harmless, highlight, print, printJson, tell } from '../terminal.js';

export const verseCommand: Command = new Command('verse')
  .description('look a passage up')
  .argument('<reference...>', 'as people type it: John 3:16')
  .option('--translation <id>', 'kjv by default')
  .option('--json', 'as JSON')
  .action(async (words: readonly string[], options: VerseOptions & { json?: true }) => {
    const { verse } = await import('../../pipeline/verse.js');
    const found = verse(words.join(' '), options);
    const { osis, reference, text, redLetter, warnings } = found;
    for (const { message, hint } of warnings) reportProblem('warning', message, hint);
    if (options.json) printJson({ osis, reference, text, redLetter });
    else print(formatVerse(found));
  });

/** Its reference, and under that its words as a card shows them. */
export function formatVerse({ reference, redLetter, spans, cut }: Verse): string {
  const words = spans.map(({ text, red }) => (red ? highlight('red', text) : harmless(text)));
  const head = `${highlight('bold', reference)}${redLetter ? ' (words of Christ)' : ''}`;
  return `${head}\n${cut.start ? '… ' : ''}${words.join('')}${cut.end ? ' …' : ''}`;
}

interface SearchFlags extends Omit<SearchOptions, 'dir'> {
  readonly in?: string;
  readonly phrase?: true;
  readonly json?: true;
}

export const searchCommand: Command = new Command('search')
  .description('find verses by their words')
  .argument('<words...>', 'all must be in the verse; lov* finds every word that begins so')
  .option('--phrase', 'only these very words, side by side')
  .option('--book <name>', 'only in this book; may be repeated', list)
  .addOption(choice('--testament <testament>', 'only in this one', ['old', 'new']))
  .option('--red-letter', 'only words of Christ')
  .option('--no-red-letter', 'no words of Christ')
  .option('--fits', 'only verses that fit whole on a card')
  .option('--in <dir>', `the deck or decks to compare with ${DEFAULT_DIR}`, path)
  .option('--translation <id>', "by default the deck's, or kjv")
  .option('--limit <count>', '20 by default', number)
  .option('--json', 'as JSON')
  .action(async (words: readonly string[], flags: SearchFlags) => {
    const { search } = await import('../../pipeline/editing/search.js');
    const query = flags.phrase ? `"${words.join(' ').replace(/["“”]/g, '')}"` : words.join(' ');
    const { hits, total } = search(query, { ...flags, dir: flags.in });
    if (flags.json) {
      const fields = ['osis', 'reference', 'text', 'redLetter', 'fits', 'inDecks'] as const;
      return printJson(hits.map((hit) => Object.fromEntries(fields.map((field) => [field, hit[field]]))));
    }
    if (hits.length > 0) print(hits.map(formatHit).join('\n\n'));
    if (total === 0) tell('No verse matches. Try fewer words, or the beginning of one: forgiv*');
    else tell(`\n${hits.length < total ? `${hits.length} of ` : ''}${counted(total, 'verse')}.`);
  });

function formatHit({ reference, typed, text, matches, redLetter, fits, inDecks }: FoundVerse): string {
  const notes = [
    redLetter && 'words of Christ',
    typed !== reference && `add it as "${typed}"`,
    !fits && 'too long for a card',
    inDecks.length > 0 && `already in ${[...new Set(inDecks.map(({ deck }) => deck))].join(', ')}`,
  ].filter(Boolean);
  const marked = matches.map(({ start, end }, index) => {
    const before = text.slice(matches[index - 1]?.end ?? 0, start);
    return harmless(before) + highlight('cyan', text.slice(start, end));
  });
  const head = highlight('bold', reference) + (notes.length > 0 ? harmless(` (${notes.join('; ')})`) : '');
  return `${head}\n${marked.join('')}${harmless(text.slice(matches.at(-1)?.end ?? 0))}`;
}
