// What a list would do to a deck, row by row.

import { VersedeckError } from '../../core/error.js';
import type { Diagnostic } from '../../core/problem.js';
import { hasOwnIds } from '../../deck/fields.js';
import { columnsOf } from '../../deck/import/columns.js';
import { readTable } from '../../deck/import/files/index.js';
import { type ImportPlan, planImport } from '../../deck/import/index.js';
import type { Remark } from '../../deck/import/items.js';
import { keyedRows, typedCells, withMends } from '../../deck/import/mends.js';
import { quoting, type RowProblem } from '../../deck/import/report.js';
import { type CellTable, refuse } from '../../deck/import/table.js';
import type { LoadedDeck } from '../../deck/load.js';
import { kindOf } from '../../kinds/index.js';
import type { Planner, Trial } from '../../pipeline/editing/edit.js';
import type { PassedCards } from '../../pipeline/editing/passed-cards.js';
import type { PictureUse } from '../../print/pixels.js';
import { HOME_SAFE_MARGIN } from '../../print/preflight.js';
import {
  type ListChoices,
  type ListFindings,
  type ListQuestion,
  type ListReply,
  ROWS_ON_A_PAGE,
  type RowState,
} from '../lists.js';
import type { ProblemView } from '../protocol.js';
import { ANY_HEADINGS, declaringColumns, inDeckNames } from './list-columns.js';
import { AS_CATEGORY, lacksPicture, listProblemOf } from './list-wording.js';
import { Proof, type ProofCard } from './proof.js';
import { sketch } from './sketcher.js';
import { inFormWords } from './wording.js';

const MOST_CARDS_OF_A_ROW = 3;
const NO_STAMPS = { content: '', template: '', assets: '' };

interface RowFindings {
  readonly problems: ProblemView[];
  readonly cards: ProofCard[];
  state?: RowState;
}

/** Its `planner` goes to whatever tries or saves the edits, and the outcome comes back to `take`. */
export class ListTrial {
  private table: CellTable = { rows: [] };
  private numbers = new Set<number>();
  private plan: ImportPlan | undefined;
  private loaded: LoadedDeck | undefined;
  private trial: Trial | undefined;
  private proof: Proof | undefined;
  private readonly byRow = new Map<number, RowFindings>();
  private readonly ofNoRow: ProblemView[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly question: ListQuestion,
    private readonly passed?: PassedCards,
  ) {}

  /** For a new deck of the user's own design, whose fields are the list's headings. */
  readonly declarer: Planner = async (loaded) => {
    if (!kindOf(loaded.deck).lists.some(hasOwnIds)) return { edits: [] };
    try {
      const table = await readTable(this.bytes, ANY_HEADINGS, this.question.choices.sheet);
      return { edits: declaringColumns(withMends(table, this.question.mends), loaded) };
    } catch (cause) {
      // The planner reads the list next, and says what is wrong with it.
      if (cause instanceof VersedeckError) return { edits: [] };
      throw cause;
    }
  };

  readonly planner: Planner = async (loaded) => {
    if (!columnsOf(kindOf(loaded.deck))) {
      refuse('wrong-kind', `${loaded.deck.title} has no verses, so it takes no list.`, 'Open a deck of another kind.');
    }
    const revise = (table: CellTable): CellTable => {
      this.table = table;
      this.numbers = new Set(table.rows.map(({ number }) => number));
      return inDeckNames(withMends(table, this.question.mends), loaded);
    };
    this.loaded = loaded;
    this.plan = await planImport({ file: 'list', bytes: this.bytes, revise }, loaded, this.question.choices);
    return { edits: this.plan.edits.map(({ edit }) => edit), diagnostics: this.plan.diagnostics, passed: this.passed };
  };

  /** `shown` is the proof of the deck as it is, whose design is already open. */
  take(trial: Trial, shown?: Proof): this {
    const { plan } = this;
    const { result, after } = trial;
    this.trial = trial;
    this.proof = after?.loaded && new Proof(after.loaded, shown?.stamps ?? NO_STAMPS, shown);
    const planned = new Set<Diagnostic>(plan?.diagnostics);
    const brought = result.diagnostics.filter((each) => !planned.has(each));
    for (const each of plan?.report.found ?? []) this.note(each);
    for (const problem of brought.map((each) => inFormWords(each, after?.loaded))) {
      this.note(plan?.atRow(problem, problem.edit) ?? { rows: [], problem });
    }
    this.findCards();
    return this;
  }

  reply({ page: wanted = 0, troubled }: ListQuestion, pictureUses: Map<string, PictureUse>): ListReply {
    const { plan, proof, loaded, trial, ofNoRow: problems } = this;
    if (!plan || !loaded || !trial) return { ok: false, problems };
    const all = keyedRows(this.table).map(([key, row]) => {
      const { problems = [], cards = [] } = this.byRow.get(row.number) ?? {};
      return { key, number: row.number, cells: typedCells(row), state: this.stateOf(key, row.number), problems, cards };
    });
    const inTrouble = all.filter(({ key, problems }) => problems.length > 0 || key in this.question.mends);
    const listed = troubled ? inTrouble : all;
    const pages = Math.max(1, Math.ceil(listed.length / ROWS_ON_A_PAGE));
    const page = Math.min(wanted, pages - 1);
    const rows = listed.slice(page * ROWS_ON_A_PAGE, (page + 1) * ROWS_ON_A_PAGE).map(({ cards, ...row }) => ({
      ...row,
      cards: row.state === 'wrong' ? [] : cards.slice(0, MOST_CARDS_OF_A_ROW),
      cardCount: cards.length,
    }));
    const fronts = rows
      .flatMap(({ cards }) => cards)
      .flatMap((card) => (proof?.layOut(card) ?? []).slice(0, 1).map(({ front }) => [card.id, front] as const));
    const wrong = all.filter(({ state }) => state === 'wrong');
    const wrongRows = new Set(wrong.map(({ number }) => number));
    const count = (type: string): number =>
      plan.edits.filter(({ row, edit }) => edit.type === type && !wrongRows.has(row)).length;
    const { headings } = plan.report;
    const found = {
      version: trial.result.version,
      added: count('add-card'),
      changed: count('change-card'),
      kept: plan.held.filter(({ row }) => this.byRow.get(row)?.state === 'kept').length,
      leftOut: all.filter(({ state }) => state === 'left-out').length,
      declared: plan.edits.flatMap(({ declares }) => declares ?? []),
      wrong: wrong.map(({ key }) => key),
      lackingPictures: wrong.filter(({ problems }) => problems.some(lacksPicture)).length,
      fields: fieldsOf(loaded),
      troubledRows: inTrouble.length,
      allRows: all.length,
      headings: headings && { number: headings.number, cells: headings.cells },
      offers: offersOf(loaded),
      page,
      pages,
      rows: rows.map((row) => ({ ...row, cards: row.cards.map(({ id, printed }) => ({ id, label: printed.label })) })),
      book: sketch(fronts, pictureUses),
      card: proof && { ...proof.format.size, bleed: 0, safe: HOME_SAFE_MARGIN },
    };
    return { ok: trial.result.ok, problems, found };
  }

  private note({ rows, problem, remarks = [] }: RowProblem): void {
    // A row may be hidden, or too broken to be read.
    if (rows.length === 0 || !rows.every((row) => this.numbers.has(row))) {
      this.ofNoRow.push(listProblemOf(problem, rows));
      return;
    }
    const view = listProblemOf(problem);
    const mayBeCategory =
      problem.code === 'unused-note' && this.loaded && offersOf(this.loaded).includes('newCategories');
    const hint = mayBeCategory && !this.question.choices.newCategories ? `${AS_CATEGORY} ${view.hint}` : view.hint;
    const byRow = new Map<number, Remark[]>(rows.map((row) => [row, []]));
    for (const remark of remarks) byRow.get(remark.row)?.push(remark);
    for (const row of rows)
      this.at(row).problems.push({ ...view, message: quoting(view.message, byRow.get(row)), hint });
  }

  private findCards(): void {
    const { plan, proof, trial } = this;
    if (!plan || !proof) return;
    const rowsOfHeld = new Map(plan.held.map(({ row, id }) => [id, row]));
    for (const card of proof.cards) {
      if (!card.entry || proof.cardAt(card.entry) !== card) continue;
      const { edit = -1, formerIndex } = trial?.draft?.trace(proof.loaded.locate(card.printed.fields.path)) ?? {};
      const planned = plan.edits[edit];
      // A deck's first category takes in its cards, which does not make them that row's.
      const isMade = planned && (formerIndex === undefined || planned.edit.type.startsWith('change-'));
      const id = proof.loaded.entries[card.entry.list]?.[card.entry.index]?.cardId;
      const row = isMade ? planned.row : rowsOfHeld.get(id ?? '');
      if (row === undefined) continue;
      const findings = this.at(row);
      findings.cards.push(card);
      if (isMade) findings.state = formerIndex === undefined ? 'new' : 'changed';
      else findings.state ??= 'kept';
    }
  }

  private stateOf(key: string, row: number): RowState {
    const { problems = [], state } = this.byRow.get(row) ?? {};
    if (this.question.mends[key] === null) return 'left-out';
    if (problems.some(({ severity }) => severity === 'error')) return 'wrong';
    if (row === this.plan?.report.headings?.number) return 'headings';
    return state ?? (this.trial?.result.ok || this.plan?.cards ? 'no-card' : 'unread');
  }

  private at(row: number): RowFindings {
    const findings = this.byRow.get(row) ?? { problems: [], cards: [] };
    this.byRow.set(row, findings);
    return findings;
  }
}

function fieldsOf({ deck }: LoadedDeck): ListFindings['fields'] {
  const fields = Object.values(kindOf(deck).lists.find(hasOwnIds)?.fields ?? {});
  return fields.flatMap(({ label, type, isDeclared }) => (isDeclared ? { label, type } : []));
}

function offersOf({ deck }: LoadedDeck): (keyof ListChoices)[] {
  const kind = kindOf(deck);
  const hasCategories = !kind.lists.some(hasOwnIds) && 'category' in (columnsOf(kind) ?? {});
  return [
    ...(hasCategories ? (['category'] as const) : []),
    ...(hasCategories && !kind.table?.mostCategories ? (['newCategories'] as const) : []),
    'ignoreText',
    ...(kind.edits?.isRival || kind.lists.some(hasOwnIds) ? (['replace'] as const) : []),
  ];
}
