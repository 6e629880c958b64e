// From a user's list to edits, and to diagnostics that name its rows.

import type { Deck } from '../../rules/decks.js';
import { type Diagnostic, error, type Location, warning } from '../diagnostic.js';
import type { References } from '../edit/references.js';
import { Refusal } from '../edit/types.js';
import { startOf } from '../files.js';
import { LIMITS } from '../limits.js';
import { quote, shortList } from '../wording.js';
import { type Field, findListing, type Listing } from './columns.js';
import { readEntry } from './entries.js';
import { Plan, type PlannedEdit, type PlanOptions } from './plan.js';
import { type ReadTable, readTable } from './read.js';
import { type Row, RowRefusal, tooManyRows } from './table.js';

export interface ListOptions extends PlanOptions {
  /** Of a workbook, by name. By default the first that has references. */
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
    takeRows(table, findListing(table, references), plan, report, deck);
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
      return row === undefined ? diagnostic : { ...diagnostic, ...report.place(row, inRowTerms(diagnostic)) };
    },
    spell: (ref) => references.spell(ref),
  };
}

function takeRows(table: ReadTable, listing: Listing, plan: Plan, report: Report, { kind }: Deck): void {
  const { rows, titles } = listing;
  const excess = rows[LIMITS.cards];
  if (excess) throw tooManyRows(excess.number);
  if (rows.length === 0 && !listing.headings)
    throw new Refusal('empty-file', 'There are no references here.', LIST_HINT);
  report.show(table);
  const times: number[] = [];
  for (const row of rows) {
    try {
      const entry = readEntry(row, listing, table.delimiter !== undefined);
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
  const numbers = titles.map(({ number }) => number);
  report.warn(numbers, 'title-row', 'This is taken for a title, and passed over.', 'If it is a verse, correct it.');
  report.warn(plan.repeats, 'repeated-row', 'This repeats an earlier verse.', 'The deck has it once.');
  const hint = 'The spreadsheet may have changed it, so check the card. Format the column as text to prevent this.';
  report.warn(times, 'time-cell', 'A time is read as chapter and verse: 3:16:00 as 3:16.', hint);
  const top = [(listing.headings ?? rows[0])?.number ?? 1];
  const unused = unusedColumns(listing, kind === 'cut-your-heart');
  if (unused.length > 0) {
    const message = `Nothing is taken from ${shortList(unused, 'or')}.`;
    report.warn(top, 'unused-column', message, 'docs/editing.md lists the headings that are read.');
  }
  if (table.otherSheets.length > 0) {
    const message = `Only this sheet is read, and not ${shortList(table.otherSheets.map(quote), 'or')}.`;
    report.warn(top, 'other-sheets', message, 'Import each of the others with --sheet NAME.');
  }
}

function unusedColumns({ columns, headings, rows }: Listing, isGame: boolean): string[] {
  const idle: Field[] = isGame ? ['category', 'number'] : ['card', 'heart', 'reason', 'description'];
  const used = new Set(
    Object.entries(columns).flatMap(([field, index]) => (idle.includes(field as Field) ? [] : index)),
  );
  const unused = new Set<number>();
  for (const { cells } of rows)
    for (const [index, cell] of cells.entries()) if (cell && !used.has(index)) unused.add(index);
  return [...unused].map((index) => `column ${headings?.cells[index] ? quote(headings.cells[index]) : index + 1}`);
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

class Report {
  readonly diagnostics: Diagnostic[] = [];
  private rows: ReadonlyMap<number, Row> = new Map();
  private sheet = '';

  constructor(private readonly file: string) {}

  show({ rows, sheet }: ReadTable): void {
    this.rows = new Map(rows.map((row) => [row.number, row]));
    this.sheet = sheet === undefined ? '' : ` of ${quote(sheet)}`;
  }

  place(
    row: number,
    { message, hint }: Pick<Diagnostic, 'message' | 'hint'>,
  ): Location & { message: string; hint: string } {
    const source = this.rows.get(row)?.cells.filter(Boolean).join(' | ').slice(0, 1000);
    return { file: this.file, line: row, column: 1, source, message: `Row ${row}${this.sheet}: ${message}`, hint };
  }

  refuse(row: number | undefined, { code, message, hint }: Refusal): void {
    const placed = row === undefined ? {} : this.place(row, { message, hint });
    this.diagnostics.push({ ...error(startOf(this.file), code, message, hint), ...placed });
  }

  /** One warning, at the first of the rows. */
  warn([first, ...others]: readonly number[], code: string, message: string, hint: string): void {
    if (first === undefined) return;
    const also = others.length > 0 ? ` The same goes for row${others.length > 1 ? 's' : ''} ${shortList(others)}.` : '';
    const placed = this.place(first, { message: message + also, hint });
    this.diagnostics.push(warning(placed, code, placed.message, hint));
  }
}
