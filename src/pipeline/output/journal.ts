// Moves several files into place as one. The moves are written down first, beside the drafts, so that the next run
// can finish or undo those of a run that was killed. All of this happens with the folder locked.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { explainWriteError } from '../../core/error.js';
import { isObject, readJson } from '../json.js';
import { kindAt } from '../places.js';
import { digestAt } from './digest.js';
import { foldersOf, staysIn } from './names.js';
import { attempt } from './traces.js';

export interface Move {
  readonly name: string;
  /** Names the move's draft, and the copy of the old file, in the folder of drafts. */
  readonly serial: number;
  /** The digest of what is there. Absent for a new file. */
  readonly before?: string;
  /** The digest of the draft. Absent for a removal. */
  readonly after?: string;
}

export type Recovery = 'finished' | 'undone';

/** The journal's name says which way the moves are going. */
const [FORWARD, BACKWARD] = ['forward.json', 'backward.json'];

export class Journal {
  private readonly folder: string;

  /** `drafts` lies in the folder that is being changed. */
  constructor(private readonly drafts: string) {
    this.folder = dirname(drafts);
  }

  /** Whether moves have begun and not ended. The drafts must then be kept. */
  get isOpen(): boolean {
    return kindAt(this.drafts) === 'folder' && [FORWARD, BACKWARD].some((name) => kindAt(join(this.drafts, name)));
  }

  draftOf(serial: number): string {
    return join(this.drafts, `${serial}.new`);
  }

  /** Makes all of the moves, in their order, or none. */
  commit(moves: readonly Move[]): void {
    try {
      fs.writeFileSync(join(this.drafts, FORWARD), JSON.stringify(moves), { flush: true });
      this.finish(moves);
    } catch (cause) {
      attempt(() => this.undo(moves));
      throw cause;
    }
  }

  /** Ends an open journal. A file that someone has changed since is left as it is. */
  recover(): Recovery {
    const moves = this.read();
    const waiting = moves.filter((move) => !this.wasMade(move));
    const possible = waiting.filter((move) => this.isPossible(move));
    const touched = moves.filter((move) => this.wasMade(move) && this.found(move) !== move.after);
    // An edit to a new file rests on the new state. One to an old file, or an old file put back, rests on the old.
    const restsOnNew = touched.some((move) => this.found(move) !== move.before);
    const restsOnOld = possible.length < waiting.length || (waiting.length > 0 && touched.length > 0);
    if (moves.length === 0 || kindAt(join(this.drafts, BACKWARD)) || (restsOnOld && !restsOnNew)) {
      this.undo(moves);
      return 'undone';
    }
    this.finish(possible);
    return 'finished';
  }

  private finish(moves: readonly Move[]): void {
    for (const move of moves) {
      try {
        this.make(move);
      } catch (cause) {
        throw explainWriteError(cause, this.targetOf(move));
      }
    }
    this.removeEmptied(moves.filter(({ after }) => !after));
    fs.rmSync(join(this.drafts, FORWARD));
  }

  private make(move: Move): void {
    const [target, kept] = [this.targetOf(move), this.keptOf(move)];
    if (move.after) {
      fs.mkdirSync(dirname(target), { recursive: true });
      if (move.before) keepCopy(target, kept);
      fs.renameSync(this.draftOf(move.serial), target);
    } else {
      fs.renameSync(target, kept);
    }
  }

  private undo(moves: readonly Move[]): void {
    const backward = join(this.drafts, BACKWARD);
    if (!kindAt(backward)) fs.renameSync(join(this.drafts, FORWARD), backward);
    for (const move of moves.toReversed()) {
      if (!this.wasMade(move) || this.found(move) !== move.after) continue;
      if (!move.before) fs.rmSync(this.targetOf(move));
      else if (digestAt(this.keptOf(move)) === move.before) this.putBack(move);
    }
    this.removeEmptied(moves.filter(({ before }) => !before));
    fs.rmSync(backward);
  }

  private putBack(move: Move): void {
    fs.mkdirSync(dirname(this.targetOf(move)), { recursive: true });
    fs.renameSync(this.keptOf(move), this.targetOf(move));
  }

  private removeEmptied(gone: readonly Move[]): void {
    const parents = new Set(gone.flatMap(({ name }) => foldersOf(name)));
    for (const parent of [...parents].sort().reverse()) attempt(() => fs.rmdirSync(join(this.folder, parent)));
  }

  private wasMade(move: Move): boolean {
    return move.after ? !kindAt(this.draftOf(move.serial)) : Boolean(kindAt(this.keptOf(move)));
  }

  private isPossible(move: Move): boolean {
    return this.found(move) === move.before && digestAt(this.draftOf(move.serial)) === move.after;
  }

  /** None if the kill cut the journal itself short, which is before the first move. */
  private read(): Move[] {
    const value = readJson(join(this.drafts, FORWARD)) ?? readJson(join(this.drafts, BACKWARD));
    return Array.isArray(value) && value.every((move) => isMoveIn(this.folder, move)) ? value : [];
  }

  private found(move: Move): string | undefined {
    return digestAt(this.targetOf(move));
  }

  private targetOf({ name }: Move): string {
    return join(this.folder, name);
  }

  private keptOf({ serial }: Move): string {
    return join(this.drafts, `${serial}.old`);
  }
}

/** A journal may have come with a stranger's deck. It moves only plain drafts, and only inside its own folder. */
function isMoveIn(folder: string, move: unknown): boolean {
  if (!isObject(move) || typeof move.name !== 'string' || !Number.isSafeInteger(move.serial)) return false;
  return /^[\da-f]{20}$/.test(String(move.after ?? move.before)) && staysIn(folder, move.name);
}

/** The old file stays in its place until the new one takes it, so that a kill never finds the place empty. */
function keepCopy(file: string, copy: string): void {
  fs.rmSync(copy, { force: true });
  try {
    fs.linkSync(file, copy);
  } catch {
    fs.cpSync(file, copy, { verbatimSymlinks: true });
  }
}
