// From a user's list to edits, and to diagnostics that name its rows.

import { LIMITS } from '../../core/limits.js';
import type { Diagnostic, Problem } from '../../core/problem.js';
import { quote } from '../../core/wording.js';
import { kindOf } from '../../kinds/index.js';
import { unique } from '../../rules/lists.js';
import { nameKey } from '../edit/names.js';
import { References } from '../edit/references.js';
import { type FieldTable, hasOwnIds } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import { readItem } from './cells.js';
import { columnsOf } from './columns.js';
import { refuseDoubts } from './doubts.js';
import { readTable } from './files/index.js';
import { Vocabulary } from './headings.js';
import { type Item, itemise, type Remark } from './items.js';
import type { CategoryRules } from './lines/topics.js';
import { findListing, type Listing, recogniserOf } from './listing.js';
import type { NamedEntries } from './named.js';
import { OwnCardPlanner } from './own-cards.js';
import { type PlanOptions, RowPlanner } from './plan.js';
import { namePassedOver, nameRemarks, type RowProblem, RowReport } from './report.js';
import { type CellTable, refuse, refuseTooManyRows, type TableReader } from './table.js';
import type { PlannedCards } from './wishes.js';

export interface ListOptions extends PlanOptions {
  /** Of a workbook, by name. It is needed if several have references. */
  readonly sheet?: string;
}

export interface ListFile {
  /** What diagnostics call it. */
  readonly file: string;
  readonly bytes: Buffer;
  /** Changes the rows, once they have been read from the bytes. */
  revise?(table: CellTable): CellTable;
}

export interface ImportPlan extends PlannedCards {
  readonly report: RowReport;
  /** The report's problems, each with its row's number. */
  readonly diagnostics: readonly Diagnostic[];
  /** Moves a diagnostic of one of the edits to the row that it came from, if it came from one. */
  atRow(diagnostic: Diagnostic, edit: number | undefined): RowProblem;
  /** A card's reference or its id, as the deck's files have it. */
  spell(name: string): string;
}

const LIST_HINT = 'Give each verse a row, such as John 3:16, under a heading called Reference.';

/** The deck is of a kind that has a table. */
export async function planImport(
  { file, bytes, revise = (table) => table }: ListFile,
  loaded: LoadedDeck,
  options: ListOptions,
): Promise<ImportPlan> {
  const kind = kindOf(loaded.deck);
  const references = new References(loaded);
  const report = new RowReport(file);
  const byId = kind.lists.find(hasOwnIds);
  const read: TableReader = async (recogniser) => {
    report.table = revise(await readTable(bytes, recogniser, options.sheet));
    return report.table;
  };
  let planned: PlannedCards = { edits: [], cards: 0, held: [] };
  try {
    planned = byId
      ? await new OwnCardPlanner(byId, loaded, references, options, report).plan(read)
      : await planVerses(read, loaded, references, options, report);
  } catch (cause) {
    report.addRefusal(cause);
  }
  return {
    ...planned,
    report,
    diagnostics: report.found.map((each) => report.worded(each)),
    atRow: (diagnostic, edit = -1) => {
      const row = planned.edits[edit]?.row;
      if (row === undefined) return { rows: [], problem: diagnostic };
      return { rows: [row], problem: { ...diagnostic, ...inRowTerms(diagnostic, columnsOf(kind) ?? {}) } };
    },
    spell: (name) => (byId ? name : references.spell(name)),
  };
}

async function planVerses(
  read: TableReader,
  loaded: LoadedDeck,
  references: References,
  options: ListOptions,
  report: RowReport,
): Promise<PlannedCards> {
  const vocabulary = new Vocabulary(kindOf(loaded.deck), references, options.ignoreText);
  const planner = new RowPlanner(loaded, references, options);
  const listing = findListing(await read(recogniserOf(vocabulary)), vocabulary);
  report.headings = listing.headings;
  const rules = categoryRules(planner.named, options);
  const { items, remarks, unread: numbers } = itemise(listing, rules);
  if (items.length > LIMITS.cards) refuseTooManyRows(items[LIMITS.cards]?.row.number);
  if (items.length === 0 && (!listing.headings || listing.rows.length > 0)) {
    refuse('empty-file', 'There are no references here.', LIST_HINT);
  }
  const entries = { ...listing, rows: unique(items.map(({ row }) => row)) };
  const unread = listing.hasColumns ? unreadColumns(entries) : numbers;
  refuseDoubts({ ...entries, items, unread, isCategory: rules.has });
  takeItems(items, listing, planner, report);
  nameRemarks([...citingTitles(listing), ...remarks], report);
  namePassedOver(entries, unread, report);
  const edits = planner.edits();
  const message = `There is no category, so the card goes in one named after the deck: ${quote(loaded.deck.title)}.`;
  report.warn(planner.unfiled, 'no-category', message, 'Fill it in and import again, or name one with --category.');
  const held = [...planner.wishes.values()].flatMap(({ row, held }) => (held ? { row, id: held.cardId } : []));
  return { edits, cards: planner.wishes.size, held };
}

/** With --category, only the deck's own are looked for where no heading says that there are any. */
function categoryRules(named: NamedEntries, { category, newCategories = false }: ListOptions): CategoryRules {
  const known = new Set(named.categories.flatMap(({ id, name }) => [id, name].map(nameKey)));
  const isExpected = newCategories || known.size > 0;
  const isOpen = category === undefined && (isExpected || named.mayAddCategories);
  return { has: (name) => known.has(nameKey(name)), isOpen, isExpected };
}

function unreadColumns({ rows, columns, moreReferences }: Listing): number[] {
  const unread = new Set(rows.flatMap(({ cells }) => [...cells.keys()].filter((index) => cells[index])));
  for (const index of [...Object.values(columns), ...moreReferences]) unread.delete(index ?? -1);
  return [...unread].sort((a, b) => a - b);
}

/** Other rows above the headings are plainly no part of the list. */
function citingTitles({ titles, vocabulary }: Listing): Remark[] {
  const citing = titles.filter(({ cells }) => cells.some(vocabulary.cites));
  return citing.map(({ number, cells }) => ({ sort: 'heading', row: number, text: cells.filter(Boolean).join(' ') }));
}

function takeItems(items: readonly Item[], listing: Listing, planner: RowPlanner, report: RowReport): void {
  const times: number[] = [];
  const cleanings: [row: number, note: Problem][] = [];
  for (const item of items) {
    const { row } = item;
    const take = (): void => {
      const { values, wasTime } = readItem(item, listing);
      const cleaned = listing.vocabulary.references.cleaned(values.ref, values.text);
      planner.take(row.number, cleaned ? { ...values, text: cleaned.text } : values, item.inherited);
      if (cleaned) cleanings.push([row.number, cleaned.note]);
      if (wasTime) times.push(row.number);
    };
    report.attempt(row.number, take, LIST_HINT);
  }
  for (const [row, { code, message, hint }] of cleanings) report.warn([row], code, message, hint);
  report.warn(planner.repeats, 'repeated-row', 'This repeats an earlier verse.', 'The deck has it once.');
  const hint = 'Format the column as text, and the spreadsheet will leave it as you type it.';
  report.warn(times, 'time-cell', 'A time is read as chapter and verse: 3:16:00 as 3:16.', hint);
}

/** The checks speak of lines and keys in a YAML file that the user has not seen. */
function inRowTerms({ code, field = '', entry, values }: Diagnostic, fields: FieldTable): Partial<Problem> {
  const label = fields[field]?.label.toLowerCase();
  if (!entry || !label || fields[field]?.isDeclared) return {};
  if (code === 'missing-key') {
    const hint = field === 'category' ? 'Fill it in, or name one for all such rows with --category.' : 'Fill it in.';
    return { message: `There is no ${label}.`, hint };
  }
  if (code === 'text-too-long' && (field === 'ref' || field === 'text')) {
    return { hint: 'Choose fewer verses, or give an excerpt in a column called Text.' };
  }
  if (values?.overlaps) return { message: `This shares a verse with ${values.overlaps}, in the deck or the list.` };
  const [, shared] = /^duplicate-(.*)/.exec(code) ?? [];
  return shared ? { message: `Another card, in the deck or the list, has this ${shared}.` } : {};
}
