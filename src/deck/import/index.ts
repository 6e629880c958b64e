// From a user's list to edits, and to diagnostics that name its rows.

import { LIMITS } from '../../core/limits.js';
import type { Diagnostic } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import type { Deck } from '../../rules/decks.js';
import { nameKey } from '../edit/names.js';
import type { References } from '../edit/references.js';
import { Refusal } from '../edit/types.js';
import { findListing } from './columns.js';
import { findDoubt, type Reading } from './doubts.js';
import { readEntry } from './entries.js';
import type { Field } from './headings.js';
import { Plan, type PlannedEdit, type PlanOptions } from './plan.js';
import { type ReadTable, readTable } from './read.js';
import { Report } from './report.js';
import { columnLetters, columnName, RowRefusal, tooManyRows } from './table.js';

export interface ListOptions extends PlanOptions {
  /** Of a workbook, by name. It is needed if several have references. */
  readonly sheet?: string;
}

export interface ImportPlan {
  readonly edits: readonly PlannedEdit[];
  readonly diagnostics: readonly Diagnostic[];
  /** How many different verses the list has. */
  readonly verses: number;
  /** Moves a diagnostic of one of the edits to the row that it came from. */
  atRow(diagnostic: Diagnostic, edit: number | undefined): Diagnostic;
  spell(ref: string): string;
}

/** A file that is wrong throughout is not read to its end. */
const MOST_BAD_ROWS = 200;
const LIST_HINT = 'Give each verse a row, such as John 3:16, under a heading called Reference.';

export async function planImport(
  { file, bytes }: { readonly file: string; readonly bytes: Buffer },
  deck: Deck,
  references: References,
  options: ListOptions,
): Promise<ImportPlan> {
  const plan = new Plan(deck, references, options);
  const report = new Report(file);
  let edits: PlannedEdit[] = [];
  try {
    const table = await readTable(bytes, references, options.sheet);
    report.show(table);
    const reading = readingOf(table, deck, references, options);
    takeRows(reading, plan, report);
    namePassedOver(table, reading, report);
    edits = plan.edits();
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    report.refuse(cause instanceof RowRefusal ? cause.row : undefined, cause);
  }
  return {
    edits,
    diagnostics: report.diagnostics,
    verses: plan.size,
    atRow: (diagnostic, edit) => {
      const row = edits[edit ?? -1]?.row;
      return row === undefined
        ? diagnostic
        : { ...diagnostic, ...report.place(row, { ...diagnostic, ...inRowTerms(diagnostic) }) };
    },
    spell: (ref) => references.spell(ref),
  };
}

/** The list, without the columns that the deck has no use for. Throws if it is empty, too long or ambiguous. */
function readingOf(table: ReadTable, deck: Deck, references: References, options: ListOptions): Reading {
  const listing = findListing(table, references);
  const { rows, headings } = listing;
  const excess = rows[LIMITS.cards];
  if (excess) throw tooManyRows(excess.number);
  if (rows.length === 0 && !headings) throw new Refusal('empty-file', 'There are no references here.', LIST_HINT);

  const idle: Field[] =
    deck.kind === 'cut-your-heart' ? ['category', 'number'] : ['heart', 'reason', 'description', 'card'];
  if (options.ignoreText) idle.push('text');
  const columns = Object.fromEntries(
    Object.entries(listing.columns).filter(([field]) => !idle.includes(field as Field)),
  );
  const known = new Set([...Object.values(columns), options.ignoreText && listing.columns.text]);
  const unread = new Set<number>();
  for (const { cells } of rows)
    for (const [index, cell] of cells.entries()) if (cell && !known.has(index)) unread.add(index);

  const categories = new Set(
    ('categories' in deck ? deck.categories : []).flatMap(({ id, name }) => [id, name].map(nameKey)),
  );
  // To ask for new categories, and name none, is to say that the list has them. Unasked, a deck that has some refuses
  // any other, and offers its own.
  const isTrusted = !headings && (options.newCategories ? options.category === undefined : categories.size > 0);
  const isCategory = (words: string): boolean => isTrusted || categories.has(nameKey(words));
  const reading = {
    ...listing,
    columns,
    table,
    references,
    idle,
    unread: [...unread].sort((a, b) => a - b),
    isCategory,
  };
  const doubt = findDoubt(reading);
  if (doubt) throw doubt;
  return reading;
}

function takeRows(reading: Reading, plan: Plan, report: Report): void {
  const times: number[] = [];
  for (const row of reading.rows) {
    try {
      const entry = readEntry(row, reading, reading.references);
      plan.take(row.number, entry);
      if (entry.wasTime) times.push(row.number);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      report.refuse(row.number, cause);
    }
    if (report.diagnostics.length < MOST_BAD_ROWS) continue;
    throw new RowRefusal(
      row.number,
      'too-many-errors',
      `Reading stops here, after ${MOST_BAD_ROWS} bad rows.`,
      LIST_HINT,
    );
  }
  report.warn(plan.repeats, 'repeated-row', 'This repeats an earlier verse.', 'The deck has it once.');
  const hint = 'Format the column as text, and the spreadsheet will leave it as you type it.';
  report.warn(times, 'time-cell', 'A time is read as chapter and verse: 3:16:00 as 3:16.', hint);
}

function namePassedOver(table: ReadTable, { headings, titles, rows, unread }: Reading, report: Report): void {
  const { hiddenRows = [], hiddenColumns = [], hiddenSheets = [] } = table;
  const numbers = headings ? [] : titles.map(({ number }) => number);
  report.warn(numbers, 'title-row', 'This is taken for a title, and passed over.', 'If it is a verse, correct it.');
  const unhide = 'To import it, clear any filter and unhide it.';
  report.warn(hiddenRows, 'hidden-row', 'This row is hidden or filtered out, and is passed over.', unhide);
  const atTop = (names: readonly string[], code: string, hint: string): void => {
    const top = names.length > 0 ? [(headings ?? rows[0])?.number ?? 1] : [];
    report.warn(top, code, `Nothing is taken from ${shortList(names, 'or')}.`, hint);
  };
  atTop(
    unread.map((column) => columnName(column, headings)),
    'unused-column',
    'docs/editing.md lists the headings that are read.',
  );
  atTop(
    hiddenColumns.map((column) => `the hidden column ${columnLetters(column)}`),
    'hidden-column',
    'To import it, unhide it.',
  );
  atTop(
    hiddenSheets.map((name) => `the hidden sheet ${quote(name)}`),
    'hidden-sheet',
    'To import it, use --sheet NAME.',
  );
}

/** The checks speak of lines and keys in a YAML file that the user has not seen. */
function inRowTerms({ code, message, hint }: Diagnostic): Pick<Diagnostic, 'message' | 'hint'> {
  if (code === 'missing-key' && message.includes('`category`')) {
    return { message: 'There is no category.', hint: 'Fill it in, or name one for all such rows with --category.' };
  }
  return {
    message: message.replace(/on line \d+(?: of \S+\.yaml)?/, 'in the deck or the list'),
    hint: hint.replace('as `text`', 'in a column called Text').replace('`text:`', 'a column called Text'),
  };
}
