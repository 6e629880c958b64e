// From a user's list to edits, and to diagnostics that name its rows.

import { diagnosticOf } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import type { Diagnostic, Problem } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import { kindOf } from '../../kinds/index.js';
import { countLeading } from '../../rules/lists.js';
import { nameKey } from '../edit/names.js';
import { References } from '../edit/references.js';
import type { FieldTable } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import { readRow } from './cells.js';
import { refuseDoubts } from './doubts.js';
import { Vocabulary } from './headings.js';
import { findListing, type Listing } from './listing.js';
import { type PlannedEdit, type PlanOptions, RowPlanner } from './plan.js';
import { readTable } from './read.js';
import { type CellTable, columnLetters, columnName, refuse, refuseTooManyRows } from './table.js';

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
/** What may be missing only because its cell is hidden. */
const ABSENCES = ['empty-file', 'no-reference', 'bad-reference', 'missing-key'];

/** The deck is of a kind that has verses. */
export async function planImport(
  { file, bytes }: { readonly file: string; readonly bytes: Buffer },
  loaded: LoadedDeck,
  options: ListOptions,
): Promise<ImportPlan> {
  const references = new References(loaded);
  const vocabulary = new Vocabulary(kindOf(loaded.deck), references, options.ignoreText);
  const planner = new RowPlanner(loaded, references, options);
  const report = new RowReport(file);
  let edits: PlannedEdit[] = [];
  try {
    const table = await readTable(bytes, vocabulary, options.sheet);
    report.table = table;
    const listing = findListing(table, vocabulary);
    const { rows, headings } = listing;
    if (rows.length > LIMITS.cards) refuseTooManyRows(rows[LIMITS.cards]?.number);
    if (rows.length === 0 && !headings) refuse('empty-file', 'There are no references here.', LIST_HINT);

    const categories = new Set(planner.categories.flatMap(({ id, name }) => [id, name].map(nameKey)));
    // To ask for new categories, and name none, is to say that the list has them. Unasked, a deck that has some refuses
    // any other, and offers its own.
    const isTrusted = !headings && (options.newCategories ? options.category === undefined : categories.size > 0);
    const unread = unreadColumns(listing);
    refuseDoubts({ ...listing, unread, isCategory: (words) => isTrusted || categories.has(nameKey(words)) });
    takeRows(listing, planner, report);
    namePassedOver(listing, unread, report);
    edits = planner.edits();
  } catch (cause) {
    report.addRefusal(cause);
  }
  return {
    edits,
    diagnostics: report.diagnostics,
    verses: planner.wishes.size,
    atRow: (diagnostic, edit = -1) => {
      const row = edits[edit]?.row;
      if (row === undefined) return diagnostic;
      return report.at(row, { ...diagnostic, ...inRowTerms(diagnostic, vocabulary.fields) });
    },
    spell: (ref) => references.spell(ref),
  };
}

function unreadColumns({ rows, columns }: Listing): number[] {
  const unread = new Set(rows.flatMap(({ cells }) => [...cells.keys()].filter((index) => cells[index])));
  for (const index of Object.values(columns)) unread.delete(index ?? -1);
  return [...unread].sort((a, b) => a - b);
}

function takeRows(listing: Listing, planner: RowPlanner, report: RowReport): void {
  const times: number[] = [];
  for (const row of listing.rows) {
    try {
      const { values, wasTime } = readRow(row, listing);
      planner.take(row.number, values);
      if (wasTime) times.push(row.number);
    } catch (cause) {
      report.addRefusal(cause, row.number);
    }
    if (report.diagnostics.length < MOST_BAD_ROWS) continue;
    refuse('too-many-errors', `Reading stops here, after ${MOST_BAD_ROWS} bad rows.`, LIST_HINT, row.number);
  }
  report.warn(planner.repeats, 'repeated-row', 'This repeats an earlier verse.', 'The deck has it once.');
  const hint = 'Format the column as text, and the spreadsheet will leave it as you type it.';
  report.warn(times, 'time-cell', 'A time is read as chapter and verse: 3:16:00 as 3:16.', hint);
}

function namePassedOver({ table, headings, titles, rows }: Listing, unread: number[], report: RowReport): void {
  const { hiddenRows = [], hiddenColumns = [], hiddenSheets = [] } = table;
  const numbers = headings ? [] : titles.map(({ number }) => number);
  report.warn(numbers, 'title-row', 'This is taken for a title, and passed over.', 'If it is a verse, correct it.');
  const unhide = 'To import it, clear any filter and unhide it.';
  report.warn(hiddenRows, 'hidden-row', 'This row is hidden or filtered out, and is passed over.', unhide);
  const atTop = (names: readonly string[], code: string, hint: string): void => {
    const top = names.length > 0 ? [(headings ?? rows[0])?.number ?? 1] : [];
    report.warn(top, code, `Nothing is taken from ${shortList(names, 'or')}.`, hint);
  };
  const unused = unread.map((column) => columnName(column, headings));
  atTop(unused, 'unused-column', 'docs/editing.md lists the headings that are read.');
  const columns = hiddenColumns.map((column) => `the hidden column ${columnLetters(column)}`);
  atTop(columns, 'hidden-column', 'To import it, unhide it.');
  const sheets = hiddenSheets.map((name) => `the hidden sheet ${quote(name)}`);
  atTop(sheets, 'hidden-sheet', 'To import it, use --sheet NAME.');
}

/** The checks speak of lines and keys in a YAML file that the user has not seen. */
function inRowTerms({ code, field = '', entry, values }: Diagnostic, fields: FieldTable): Partial<Problem> {
  const label = fields[field]?.label.toLowerCase();
  if (!entry || !label) return {};
  if (code === 'missing-key') {
    const hint = field === 'category' ? 'Fill it in, or name one for all such rows with --category.' : 'Fill it in.';
    return { message: `There is no ${label}.`, hint };
  }
  if (code === 'missing-text') return { hint: 'Give the words of the verse in a column called Text.' };
  if (code === 'text-too-long' && (field === 'ref' || field === 'text')) {
    return { hint: 'Choose fewer verses, or give an excerpt in a column called Text.' };
  }
  if (values?.overlaps) return { message: `This shares a verse with ${values.overlaps}, in the deck or the list.` };
  const [, shared] = /^duplicate-(.*)/.exec(code) ?? [];
  return shared ? { message: `Another card, in the deck or the list, has this ${shared}.` } : {};
}

/** A list's problems, each at its row. */
class RowReport {
  readonly diagnostics: Diagnostic[] = [];
  table: CellTable = { rows: [] };

  constructor(private readonly file: string) {}

  at(row: number, diagnostic: Diagnostic): Diagnostic {
    const { rows } = this.table;
    const found = rows[countLeading(rows, ({ number }) => number < row)];
    const source = (found?.number === row ? found : undefined)?.cells.filter(Boolean).join(' | ').slice(0, 1000);
    const sheet = this.table.sheet === undefined ? '' : ` of ${quote(this.table.sheet)}`;
    const message = `Row ${row}${sheet}: ${diagnostic.message}`;
    return { ...diagnostic, file: this.file, line: row, column: 1, source, message, hint: this.hintFor(diagnostic) };
  }

  addRefusal(cause: unknown, row?: number): void {
    const found = diagnosticOf(cause, startOf(this.file));
    const number = Number(found.values?.row ?? row);
    this.diagnostics.push(number ? this.at(number, found) : { ...found, hint: this.hintFor(found) });
  }

  /** One warning, at the first of the rows. */
  warn([first, ...others]: readonly number[], code: string, words: string, hint: string): void {
    if (first === undefined) return;
    const also = others.length > 0 ? ` The same goes for row${others.length > 1 ? 's' : ''} ${shortList(others)}.` : '';
    const message = words + also;
    this.diagnostics.push(this.at(first, { ...startOf(this.file), severity: 'warning', code, message, hint }));
  }

  private hintFor({ code, hint }: Problem): string {
    const { hiddenColumns = [], hiddenRows = [] } = this.table;
    if (!ABSENCES.includes(code)) return hint;
    const letters = hiddenColumns.map(columnLetters);
    if (letters.length > 0) return `${hint} Hidden columns are not read: ${shortList(letters)}.`;
    return code === 'empty-file' && hiddenRows.length > 0 ? `${hint} Hidden rows are not read.` : hint;
  }
}
