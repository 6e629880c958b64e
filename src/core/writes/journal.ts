// Moves several files into place as one. The moves are written down first, beside the drafts, so that the next run
// can finish or undo those of a run that was killed. All of this happens with the folder locked.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { explainWriteError } from '../error.js';
import { fileTypeAt } from '../paths.js';
import { isObject, readJson } from '../records.js';
import { digestAt, foldersOf, staysIn } from './contents.js';
import { attempt, hasAbandonedLock, THIS_RUN, type TraceSort, tracesIn, waitForLock, withLock } from './lock.js';

export interface FileMove {
  readonly name: string;
  /** Names the move's draft, and the copy of the old file, in the folder of drafts. */
  readonly serial: number;
  /** The digest of what is there. Absent for a new file. */
  readonly before?: string;
  /** The digest of the draft. Absent for a removal. */
  readonly after?: string;
}

type Recovery = 'finished' | 'undone';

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
    return (
      fileTypeAt(this.drafts) === 'folder' && [FORWARD, BACKWARD].some((name) => fileTypeAt(join(this.drafts, name)))
    );
  }

  draftOf(serial: number): string {
    return join(this.drafts, `${serial}.new`);
  }

  /** Makes all of the moves, in their order, or none. */
  commit(moves: readonly FileMove[]): void {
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
    if (moves.length === 0 || fileTypeAt(join(this.drafts, BACKWARD)) || (restsOnOld && !restsOnNew)) {
      this.undo(moves);
      return 'undone';
    }
    this.finish(possible);
    return 'finished';
  }

  private finish(moves: readonly FileMove[]): void {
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

  private make(move: FileMove): void {
    const [target, kept] = [this.targetOf(move), this.keptOf(move)];
    if (move.after) {
      fs.mkdirSync(dirname(target), { recursive: true });
      if (move.before) keepCopy(target, kept);
      fs.renameSync(this.draftOf(move.serial), target);
    } else {
      fs.renameSync(target, kept);
    }
  }

  private undo(moves: readonly FileMove[]): void {
    const backward = join(this.drafts, BACKWARD);
    if (!fileTypeAt(backward)) fs.renameSync(join(this.drafts, FORWARD), backward);
    for (const move of moves.toReversed()) {
      if (!this.wasMade(move) || this.found(move) !== move.after) continue;
      if (!move.before) fs.rmSync(this.targetOf(move));
      else if (digestAt(this.keptOf(move)) === move.before) this.putBack(move);
    }
    this.removeEmptied(moves.filter(({ before }) => !before));
    fs.rmSync(backward);
  }

  private putBack(move: FileMove): void {
    fs.mkdirSync(dirname(this.targetOf(move)), { recursive: true });
    fs.renameSync(this.keptOf(move), this.targetOf(move));
  }

  private removeEmptied(gone: readonly FileMove[]): void {
    const parents = new Set(gone.flatMap(({ name }) => foldersOf(name)));
    for (const parent of [...parents].sort().reverse()) attempt(() => fs.rmdirSync(join(this.folder, parent)));
  }

  private wasMade(move: FileMove): boolean {
    return move.after ? !fileTypeAt(this.draftOf(move.serial)) : Boolean(fileTypeAt(this.keptOf(move)));
  }

  private isPossible(move: FileMove): boolean {
    return this.found(move) === move.before && digestAt(this.draftOf(move.serial)) === move.after;
  }

  /** None if the kill cut the journal itself short, which is before the first move. */
  private read(): FileMove[] {
    const value = readJson(join(this.drafts, FORWARD)) ?? readJson(join(this.drafts, BACKWARD));
    return Array.isArray(value) && value.every((move) => isMoveIn(this.folder, move)) ? value : [];
  }

  private found(move: FileMove): string | undefined {
    return digestAt(this.targetOf(move));
  }

  private targetOf({ name }: FileMove): string {
    return join(this.folder, name);
  }

  private keptOf({ serial }: FileMove): string {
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

const DRAFTS: TraceSort = { name: /^\.versedeck-(\d+)-(?:(\w{8})-)?\w{6}$/, lifeMs: 24 * 60 * 60 * 1000 };

/** Makes this run's hidden folder, in which files are made before they are moved into place. */
export function makeDraftsIn(folder: string): string {
  return fs.mkdtempSync(join(folder, `.versedeck-${THIS_RUN}`));
}

/** Leaves the folder with no write half made, and says what became of one. It writes only if a run was killed. */
export function settle(folder: string): Recovery | undefined {
  waitForLock(folder);
  if (leftoversIn(folder).length === 0 && !hasAbandonedLock(folder)) return undefined;
  try {
    return withLock([folder], () => recover(folder));
  } catch (cause) {
    // Mere litter must not stop someone who may only read the folder.
    if (leftoversIn(folder).some((drafts) => new Journal(drafts).isOpen)) throw explainWriteError(cause, folder);
    return undefined;
  }
}

/** Runs a task that has the folders to itself, and finds no write half made in them. */
export function exclusively<T>(folders: readonly string[], task: () => T): T {
  return withLock(folders, () => {
    for (const folder of folders) recover(folder);
    return task();
  });
}

function recover(folder: string): Recovery | undefined {
  let recovery: Recovery | undefined;
  for (const drafts of leftoversIn(folder)) {
    const journal = new Journal(drafts);
    if (journal.isOpen) recovery = journal.recover();
    attempt(() => fs.rmSync(drafts, { recursive: true }));
  }
  return recovery;
}

/** A journal is open only while its run holds the lock, so to the next holder an open one is always left over. */
function leftoversIn(folder: string): string[] {
  const { live, abandoned } = tracesIn(folder, DRAFTS);
  return [...abandoned, ...live.filter((drafts) => new Journal(drafts).isOpen)];
}
