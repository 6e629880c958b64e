import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { startOf } from '../../core/files.js';
import { type Diagnostic, error, type Problem } from '../../core/problem.js';
import { loadDeck } from '../../deck/load.js';
import { countsOf } from '../../deck/yaml/values.js';
import { isUnfinished } from '../../kinds/index.js';
import { editableDeck, type Snapshot, saveTexts, takeSnapshot } from '../../pipeline/editing/deck-files.js';
import { changedOnDisk, type FileChange, type Trial, textsAfter } from '../../pipeline/editing/edit.js';
import type { DeckView, Direction } from '../protocol.js';
import { withoutChange } from './reversal.js';

const MOST_STEPS = 200;
const MOST_CHARACTERS = 50_000_000;

const OBSTACLES = {
  gone: {
    code: 'no-such-step',
    message: 'That has been taken back already, or is no longer remembered.',
    hint: 'Nothing was changed.',
  },
  changed: {
    code: 'changed-since',
    message: 'The same thing has been changed again since, and that later change would be lost.',
    hint: 'Change it in its form. The other steps can still be taken back.',
  },
  needed: {
    code: 'needed-since',
    message: 'A later change depends on it, and would be left with an error.',
    hint: 'Take that one back first. The other steps can still be taken back.',
  },
  unreadable: {
    code: 'unreadable-file',
    message: 'A file of the deck cannot be read just now.',
    hint: 'Mend it, then try again.',
  },
} satisfies Record<string, Problem>;

interface Step {
  readonly id: string;
  readonly label: string;
  readonly changes: readonly FileChange[];
  /** The codes of the errors that the deck had before it, which going back may bring again. */
  readonly faults: readonly string[];
}

/** A deck's saves. Any one can be taken back, and what has been saved or typed since stays. */
export class History {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };

  constructor(private readonly folder: string) {}

  get view(): Pick<DeckView, Direction> {
    const named = (steps: Step[]): DeckView[Direction] => steps.map(({ id, label }) => ({ id, label }));
    return { undo: named(this.steps.undo), redo: named(this.steps.redo) };
  }

  /** Gives the step's id, unless nothing has changed. `earlier` are the problems that the deck had before. */
  record(label: string, changes: readonly FileChange[], earlier: readonly Diagnostic[] = []): string | undefined {
    if (changes.length === 0) return undefined;
    const { undo } = this.steps;
    const id = randomUUID();
    undo.push({ id, label, changes, faults: faultsIn(earlier) });
    this.steps.redo = [];
    const size = (): number =>
      undo.flatMap((step) => step.changes).reduce((sum, { before, after }) => sum + before.length + after.length, 0);
    while (undo.length > MOST_STEPS || (undo.length > 1 && size() > MOST_CHARACTERS)) undo.shift();
    return id;
  }

  /** Takes the step of this id, or else the last. `present` are the problems that the deck has. */
  async go(direction: Direction, id: unknown, present: readonly Diagnostic[]): Promise<Trial> {
    const steps = this.steps[direction];
    const step = id === undefined ? steps.at(-1) : steps.find((each) => each.id === id);
    const snapshot = takeSnapshot(editableDeck(this.folder).folder);
    const outcome = step ? await reverse(step, snapshot, faultsIn(present)) : OBSTACLES.gone;
    if ('result' in outcome) {
      if (!step || !outcome.result.ok) return outcome;
      steps.splice(steps.indexOf(step), 1);
      const reversed = { ...step, changes: outcome.result.changes, faults: faultsIn(present) };
      this.steps[direction === 'undo' ? 'redo' : 'undo'].push(reversed);
      return outcome;
    }
    // No later step could clear the way for the last one, and it would bar the way to all the others.
    if (step === steps.at(-1) && outcome !== OBSTACLES.unreadable) steps.pop();
    const refusal = error(startOf(join(this.folder, 'deck.yaml')), outcome.code, outcome.message, outcome.hint);
    return { result: { ok: false, diagnostics: [refusal], changes: [], version: snapshot.version } };
  }
}

async function reverse(step: Step, snapshot: Snapshot, present: readonly string[]): Promise<Trial | Problem> {
  const { folder, texts } = snapshot;
  const changes: FileChange[] = [];
  for (const change of step.changes) {
    const before = texts[change.file];
    const after = before === undefined ? 'unreadable' : withoutChange(folder, change, before);
    if (typeof after === 'string') return OBSTACLES[after];
    if (after.text !== before) changes.push({ file: change.file, before: before ?? '', after: after.text });
  }
  const after = loadDeck(folder, { overrides: { ...texts, ...textsAfter(changes) } });
  const allowed = countsOf([...present, ...step.faults]);
  const found = countsOf(faultsIn(after.diagnostics));
  if ([...found].some(([code, count]) => count > (allowed.get(code) ?? 0))) return OBSTACLES.needed;
  const saved = await saveTexts(snapshot, textsAfter(changes));
  return saved ? { result: { ok: true, changes, ...saved }, after } : { result: changedOnDisk(folder) };
}

function faultsIn(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.filter((each) => each.severity === 'error' && !isUnfinished(each)).map(({ code }) => code);
}
