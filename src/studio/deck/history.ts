import { type FileChange, type Trial, tryUndo } from '../../pipeline/editing/edit.js';

const MOST_STEPS = 200;
const MOST_CHARACTERS = 50_000_000;

export type Direction = 'undo' | 'redo';

interface UndoStep {
  readonly label: string;
  readonly changes: readonly FileChange[];
}

/** A deck's edits. It stays on the server, since an undo writes its texts unchecked. */
export class History {
  private readonly steps: Record<Direction, UndoStep[]> = { undo: [], redo: [] };

  constructor(private readonly folder: string) {}

  labels(): Partial<Record<Direction, string>> {
    return { undo: this.steps.undo.at(-1)?.label, redo: this.steps.redo.at(-1)?.label };
  }

  record(label: string, changes: readonly FileChange[]): void {
    if (changes.length === 0) return;
    const { undo } = this.steps;
    undo.push({ label, changes });
    this.steps.redo = [];
    const size = (): number =>
      undo.flatMap((step) => step.changes).reduce((sum, { before, after }) => sum + before.length + after.length, 0);
    while (undo.length > MOST_STEPS || (undo.length > 1 && size() > MOST_CHARACTERS)) undo.shift();
  }

  /** Undefined when there is no such step. One whose files have changed since is dropped, with those beyond it. */
  async go(direction: Direction): Promise<Trial | undefined> {
    const step = this.steps[direction].at(-1);
    if (!step) return undefined;
    const trial = await tryUndo(this.folder, step.changes);
    if (trial.result.ok) {
      this.steps[direction].pop();
      this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ label: step.label, changes: trial.result.changes });
    } else {
      this.steps[direction] = [];
    }
    return trial;
  }
}
