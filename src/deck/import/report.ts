import { startOf } from '../../core/files.js';
import { type Diagnostic, error, type Location, warning } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import type { Refusal } from '../edit/types.js';
import { columnLetters, type Row, type Table } from './table.js';

/** What may be missing only because its cell is hidden. */
const ABSENCES = ['empty-file', 'no-reference', 'bad-reference', 'missing-key'];

type Said = Pick<Diagnostic, 'code' | 'message' | 'hint'>;

/** A list's problems, each at its row. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  private table: Table = { rows: [] };
  private rows: ReadonlyMap<number, Row> = new Map();

  constructor(private readonly file: string) {}

  show(table: Table): void {
    this.table = table;
    this.rows = new Map(table.rows.map((row) => [row.number, row]));
  }

  place(row: number, said: Said): Location & Said {
    const source = this.rows.get(row)?.cells.filter(Boolean).join(' | ').slice(0, 1000);
    const sheet = this.table.sheet === undefined ? '' : ` of ${quote(this.table.sheet)}`;
    const message = `Row ${row}${sheet}: ${said.message}`;
    return { file: this.file, line: row, column: 1, source, code: said.code, message, hint: this.hintFor(said) };
  }

  refuse(row: number | undefined, refusal: Refusal): void {
    const whole = error(startOf(this.file), refusal.code, refusal.message, this.hintFor(refusal));
    this.diagnostics.push({ ...whole, ...(row !== undefined && this.place(row, refusal)) });
  }

  /** One warning, at the first of the rows. */
  warn([first, ...others]: readonly number[], code: string, message: string, hint: string): void {
    if (first === undefined) return;
    const also = others.length > 0 ? ` The same goes for row${others.length > 1 ? 's' : ''} ${shortList(others)}.` : '';
    const placed = this.place(first, { code, message: message + also, hint });
    this.diagnostics.push(warning(placed, code, placed.message, hint));
  }

  private hintFor({ code, hint }: Said): string {
    const { hiddenColumns = [], hiddenRows = [] } = this.table;
    if (!ABSENCES.includes(code)) return hint;
    if (hiddenColumns.length > 0)
      return `${hint} Hidden columns are not read: ${shortList(hiddenColumns.map(columnLetters))}.`;
    return code === 'empty-file' && hiddenRows.length > 0 ? `${hint} Hidden rows are not read.` : hint;
  }
}
