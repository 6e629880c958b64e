// What an import has to say, each thing at its row.
import { diagnosticOf } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { type Diagnostic, type Problem, warning } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import { countLeading, unique } from '../../rules/lists.js';
import type { Remark } from './items.js';
import type { Listing } from './listing.js';
import { type CellTable, columnLetters, columnName, type Row, refuse } from './table.js';

/** What may be missing only because its cell is hidden. */
const ABSENCES = ['empty-file', 'no-reference', 'bad-reference', 'missing-key'];

/** A file that is wrong throughout is not read to its end. */
const MOST_BAD_ROWS = 200;

const IGNORE_TEXT = '\nWith --ignore-text, only references are read.';

const REMARKS: Readonly<Record<Remark['sort'], Problem>> = {
  heading: {
    code: 'title-row',
    message: 'Passed over as a title or a heading',
    hint: 'To make a card of a reference here, write it as the others are written.',
  },
  note: {
    code: 'unused-note',
    message: 'Passed over as a note',
    hint: 'To put such words on the cards, give the list columns headed Reference, and Category or Text.',
  },
  chapter: {
    code: 'whole-chapter',
    message: 'Read as a whole chapter',
    hint: 'If it is only a heading, put a colon after it.',
  },
  parted: {
    code: 'several-cards',
    message: 'Read as a card for each part',
    hint: 'For one card with an ellipsis, put commas between the parts.',
  },
  unchecked: {
    code: 'unchecked-words',
    message: "Taken for the verses' words, which cannot be checked in this translation",
    hint: 'Read the cards over against your Bible.',
  },
  unlike: {
    code: 'unlike-words',
    message: "Taken for the verse's words, though they are unlike that verse in the bundled Bibles",
    hint: 'Check that the reference is right, and that they are no remark.',
  },
  opening: {
    code: 'part-of-verse',
    message: 'Only these words are printed, and not the rest of the verse',
    hint: 'If they are just a reminder of it, put them in brackets or use --ignore-text.',
  },
  filled: {
    code: 'category-above',
    message: 'Rows with no category take the one above them',
    hint: 'If a row has another, fill it in.',
  },
};

export function nameRemarks(remarks: readonly Remark[], report: RowReport): void {
  for (const [sort, { code, message, hint }] of Object.entries(REMARKS)) {
    const found = remarks.filter((remark) => remark.sort === sort);
    report.warn(unique(found.map(({ row }) => row)), code, `${message}.`, hint, found);
  }
}

export function namePassedOver(
  { table, headings, rows }: Pick<Listing, 'table' | 'headings' | 'rows'>,
  unread: readonly number[],
  report: RowReport,
  hintForUnread: string = 'docs/editing.md lists the headings that are read.',
): void {
  const { hiddenRows = [], hiddenColumns = [], hiddenSheets = [] } = table;
  const unhide = 'To import it, clear any filter and unhide it.';
  report.warn(hiddenRows, 'hidden-row', 'This row is hidden or filtered out, and is passed over.', unhide);
  const atTop = (names: readonly string[], code: string, hint: string): void => {
    const top = names.length > 0 ? [(headings ?? rows[0])?.number ?? 1] : [];
    report.warn(top, code, `Nothing is taken from ${shortList(names, 'or')}.`, hint);
  };
  const unused = unread.map((column) => columnName(column, headings));
  atTop(unused, 'unused-column', hintForUnread);
  const columns = hiddenColumns.map((column) => `the hidden column ${columnLetters(column)}`);
  atTop(columns, 'hidden-column', 'To import it, unhide it.');
  const sheets = hiddenSheets.map((name) => `the hidden sheet ${quote(name)}`);
  atTop(sheets, 'hidden-sheet', 'To import it, use --sheet NAME.');
}

/** What is wrong with some rows or, if there are none, with the whole list. Its words name no row. */
export interface RowProblem {
  readonly rows: readonly number[];
  readonly problem: Diagnostic;
  /** The words in the rows that it is about. */
  readonly remarks?: readonly Remark[];
}

/** A message that ends by quoting what it is about. */
export function quoting(message: string, remarks: readonly Remark[] = []): string {
  const quoted = unique(remarks.map(({ text }) => quote(text)));
  return quoted.length === 0 ? message : `${message.slice(0, -1)}: ${shortList(quoted)}.`;
}

/** A list's problems, each at its row. */
export class RowReport {
  readonly found: RowProblem[] = [];
  table: CellTable = { rows: [] };
  headings: Row | undefined;

  constructor(private readonly file: string) {}

  /** As one diagnostic, at the first of the rows. */
  worded({ rows: [row, ...others], problem, remarks }: RowProblem): Diagnostic {
    const hint = this.hintFor(problem) + (problem.values?.wordsOf ? IGNORE_TEXT : '');
    if (row === undefined) return { ...problem, hint };
    const { rows } = this.table;
    const found = rows[countLeading(rows, ({ number }) => number < row)];
    const source = (found?.number === row ? found : undefined)?.cells.filter(Boolean).join(' | ').slice(0, 1000);
    const sheet = this.table.sheet === undefined ? '' : ` of ${quote(this.table.sheet)}`;
    const also = others.length > 0 ? ` See also row${others.length > 1 ? 's' : ''} ${shortList(others)}.` : '';
    const message = `Row ${row}${sheet}: ${quoting(problem.message, remarks)}${also}`;
    return { ...problem, file: this.file, line: row, column: 1, source, message, hint };
  }

  addRefusal(cause: unknown, row?: number): void {
    const problem = diagnosticOf(cause, startOf(this.file));
    const number = Number(problem.values?.row ?? row);
    this.found.push({ rows: number ? [number] : [], problem });
  }

  /** Reads a row, and notes its refusal. After too many, it gives up the whole file with this hint. */
  attempt(row: number, read: () => void, hint: string = 'Mend the first few: one cause may lie behind many.'): void {
    try {
      read();
    } catch (cause) {
      this.addRefusal(cause, row);
    }
    if (this.found.length < MOST_BAD_ROWS) return;
    refuse('too-many-errors', `Reading stops here, after ${MOST_BAD_ROWS} bad rows.`, hint, row);
  }

  warn(rows: readonly number[], code: string, message: string, hint: string, remarks?: readonly Remark[]): void {
    const problem = warning(startOf(this.file), code, message, hint);
    if (rows.length > 0) this.found.push({ rows, problem, remarks });
  }

  private hintFor({ code, hint }: Problem): string {
    const { hiddenColumns = [], hiddenRows = [] } = this.table;
    if (!ABSENCES.includes(code)) return hint;
    const letters = hiddenColumns.map(columnLetters);
    if (letters.length > 0) return `${hint} Hidden columns are not read: ${shortList(letters)}.`;
    return code === 'empty-file' && hiddenRows.length > 0 ? `${hint} Hidden rows are not read.` : hint;
  }
}
