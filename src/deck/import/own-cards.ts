// A table of cards that go by ids of their own: a row for each card, under a heading for each field.
import { LIMITS } from '../../core/limits.js';
import { quote, shortList } from '../../core/wording.js';
import { closest } from '../../rules/suggest.js';
import { nameKey } from '../edit/names.js';
import type { References } from '../edit/references.js';
import type { Edit } from '../edit/types.js';
import type { FieldTable, List } from '../fields.js';
import { asEditFields, flatFields, nested } from '../flat-fields.js';
import type { LoadedDeck } from '../load.js';
import { type Mapping, mapValues } from '../yaml/values.js';
import { headingsOf } from './columns.js';
import { differences } from './differences.js';
import type { ListOptions } from './index.js';
import { type CardRow, pairRows } from './pairing.js';
import { namePassedOver, type RowReport } from './report.js';
import {
  type CellTable,
  columnName,
  type Recogniser,
  type Row,
  refuse,
  refuseExtraCells,
  refuseTooManyRows,
  SAMPLE_ROWS,
  type TableReader,
} from './table.js';
import { endsInTotals } from './totals.js';
import { readValue, wordsIn } from './values.js';
import type { PlannedCards, PlannedEdit } from './wishes.js';

interface Headings {
  readonly row: Row;
  /** The name of the field that each column holds, if any. */
  readonly names: readonly (string | undefined)[];
  readonly count: number;
}

export class OwnCardPlanner {
  private readonly columns: FieldTable;
  private readonly byHeading: ReadonlyMap<string, string>;

  constructor(
    private readonly list: List,
    private readonly loaded: LoadedDeck,
    private readonly references: References,
    private readonly options: ListOptions,
    private readonly report: RowReport,
  ) {
    this.columns = flatFields(list.fields);
    const headings = Object.entries(headingsOf(this.columns));
    this.byHeading = new Map(headings.flatMap(([name, keys]) => keys.map((key) => [key, name] as const)));
  }

  async plan(read: TableReader): Promise<PlannedCards> {
    const { report, options } = this;
    if (options.category !== undefined || options.newCategories) {
      refuse(
        'wrong-kind',
        `${this.loaded.deck.title} has no categories.`,
        'Leave out --category and --new-categories.',
      );
    }
    const table = await read(this.recogniser());
    const headings = this.headingsIn(table) ?? this.refuseUnheaded(table);
    report.headings = headings.row;
    const isRepeat = ({ cells }: Row): boolean =>
      headings.count > 1 && cells.join('\t') === headings.row.cells.join('\t');
    const rows = table.rows.filter((row) => row.number > headings.row.number && !isRepeat(row));
    if (rows.length > LIMITS.cards) refuseTooManyRows(rows[LIMITS.cards]?.number);
    if (endsInTotals(rows)) {
      const totals = rows.splice(-1).map(({ number }) => number);
      const hint = 'If it is a card, give it an Id, or move it up.';
      report.warn(totals, 'total-row', 'This row is taken for the totals, and is passed over.', hint);
    }
    this.nameUnread(table, headings, rows);

    const cards: CardRow[] = [];
    const blank: number[] = [];
    for (const row of rows) {
      report.attempt(row.number, () => {
        const values = this.read(row, headings);
        if (Object.values(values).some((value) => value !== null)) cards.push({ row: row.number, values });
        else blank.push(row.number);
      });
    }
    report.warn(
      blank,
      'unused-row',
      'No field is filled in, so this row is passed over.',
      'Fill one in, or delete it.',
    );
    const pairs = pairRows(cards, this.list, this.loaded, this.references);
    const held = pairs.flatMap(({ row, held }) => (held ? { row, id: held.id } : []));
    return { edits: this.editsFor(pairs), cards: cards.length, held };
  }

  private recogniser(): Recogniser {
    const rate = (table: CellTable): number => this.headingsIn(table)?.count ?? 0;
    const hasEntries = (table: CellTable): boolean =>
      (this.headingsIn(table)?.row.number ?? Infinity) < (table.rows.at(-1)?.number ?? 0);
    return { rate, hasEntries, hasColumns: (table) => rate(table) > 0, cites: () => false };
  }

  /** Of the first rows, the one that names most fields. A title may stand above it. */
  private headingsIn({ rows }: CellTable): Headings | undefined {
    let best: Headings | undefined;
    for (const row of rows.slice(0, SAMPLE_ROWS)) {
      const names = row.cells.map((cell) => (cell.length > 100 ? undefined : this.byHeading.get(nameKey(cell))));
      const count = new Set(names.filter(Boolean)).size;
      if (count > (best?.count ?? 0)) best = { row, names, count };
      // Below headings and a full row under them, a field's name is only a card's word.
      else if (best && row.cells.filter(Boolean).length > 1) break;
    }
    return best;
  }

  private refuseUnheaded({ rows }: CellTable): never {
    const labels = Object.values(this.list.fields).flatMap(({ label, isDeclared }) => (isDeclared ? label : []));
    const hint = `Begin with a row of headings, from ${shortList([...labels, 'Id', 'Copies'])}.`;
    if (rows.length === 0) refuse('empty-file', 'There are no cards here.', hint);
    refuse('no-headings', "No column is headed with one of the deck's fields.", hint, rows[0]?.number);
  }

  /** A column that is headed twice, or a letter off, is refused. Any other that is not read is named. */
  private nameUnread(table: CellTable, { row, names }: Headings, rows: readonly Row[]): void {
    const twice = names.findIndex((name, column) => name !== undefined && names.indexOf(name) < column);
    if (twice >= 0) {
      const both = [names.indexOf(names[twice]), twice].map((column) => columnName(column, row));
      const message = `Only one of ${both.join(' and ')} can be read.`;
      refuse('ambiguous-list', message, 'Head the other Notes, or delete it.', row.number);
    }
    const filled = new Set(rows.flatMap(({ cells }) => [...cells.keys()].filter((column) => cells[column])));
    const unread = [...filled].filter((column) => !names[column]).sort((a, b) => a - b);
    const absent = Object.entries(this.columns).flatMap(([name, { label, isDeclared }]) =>
      isDeclared && !names.includes(name) ? label : [],
    );
    for (const column of unread) {
      const meant = row.cells[column] && closest(row.cells[column].slice(0, 60), absent);
      if (!meant) continue;
      const hint = `Did you mean ${meant}? If it is not for the cards, give it another heading.`;
      refuse('ambiguous-list', `Nothing is read from ${columnName(column, row)}.`, hint, row.number);
    }
    const hint = 'To keep it, declare it under `fields` in deck.yaml, and import again.';
    namePassedOver({ table, headings: row, rows }, unread, this.report, hint);
    const above = table.rows.filter(({ number }) => number < row.number).map(({ number }) => number);
    const move = 'If it is a card, move the headings to the top.';
    this.report.warn(above, 'title-row', 'This stands above the headings, and is passed over.', move);
  }

  /** An empty cell is null. */
  private read(row: Row, headings: Headings): Mapping {
    refuseExtraCells(row, headings.row);
    return mapValues(this.columns, (field, name) => {
      const column = headings.names.indexOf(name);
      if (column < 0 || (field.type === 'excerpt' && this.options.ignoreText)) return undefined;
      const words = wordsIn(row, column, field);
      return words === undefined ? null : readValue(words, field);
    });
  }

  private editsFor(pairs: ReturnType<typeof pairRows>): PlannedEdit[] {
    const { list, references, report, options } = this;
    const kept: { row: number; labels: string[] }[] = [];
    const edits = pairs.flatMap(({ row, values: { id, ...values }, held }) => {
      const changes = differences(list.fields, values, held?.cells ?? {}, references);
      const emptied = options.replace ? [] : Object.keys(changes).filter((key) => values[key] === null);
      if (emptied.length > 0) kept.push({ row, labels: emptied.map((key) => this.columns[key]?.label ?? key) });
      for (const key of emptied) delete changes[key];
      const fields = asEditFields(list.fields, nested(list.fields, changes));
      if (!held) return { row, edit: { type: 'add-card', id: id ?? undefined, ...fields } as Edit };
      return Object.keys(changes).length > 0
        ? { row, edit: { type: 'change-card', card: held.id, ...fields } as Edit }
        : [];
    });
    const message = `An empty cell changes nothing, so the card keeps its ${shortList(kept[0]?.labels.map(quote) ?? [])}.`;
    const hint = 'To let empty cells take their fields away, use --replace.';
    report.warn(
      kept.map(({ row }) => row),
      'empty-cell',
      message,
      hint,
    );
    return edits;
  }
}
