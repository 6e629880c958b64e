// Changes to one folder, and the one rule of ownership: a file is replaced or removed only if a record vouches for it
// as it now is, if it would come out the same, or if the user insists.
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { badInput, explainWriteError, type VersedeckError } from '../error.js';
import { fileTypeAt, refuseInstalled } from '../paths.js';
import { shortList } from '../wording.js';
import { digestAt, foldersOf, isInside, staysIn } from './contents.js';
import { exclusively, type FileMove, Journal, makeDraftsIn, settle } from './journal.js';
import { attempt } from './lock.js';

export interface ForceOptions {
  /** Also replaces files that versedeck did not make, or that were changed since. Never a deck's own files. */
  readonly force?: boolean;
}

/**
 * Makes all of the changes that `fill` asks for, in their order, or none of them. Files are made in a hidden folder,
 * and moved into place only when all are whole. Gives the batch's warnings.
 */
export async function replaceFiles(
  out: string,
  fill: (batch: Batch) => void | Promise<void>,
  { force = false }: ForceOptions = {},
): Promise<string[]> {
  const folder = resolve(out);
  refuseInstalled(folder);
  const undo: (() => void)[] = [];
  const giveUp = (): void => undo.toReversed().forEach(attempt);
  // A file past the system's size limit must stay an error that can be explained, which `onExit` would make fatal.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  const release = onExit(giveUp);
  try {
    makeFolder(folder, undo);
    settle(folder);
    const drafts = makeDraftsIn(folder);
    const journal = new Journal(drafts);
    const removeDrafts = (): void => {
      if (!journal.isOpen) fs.rmSync(drafts, { recursive: true });
    };
    undo.push(removeDrafts);
    const batch = new Batch(folder, journal, force);
    await fill(batch);
    await heedInterrupts();
    batch.commit();
    attempt(removeDrafts);
    return batch.warnings;
  } catch (cause) {
    giveUp();
    throw explainWriteError(cause, folder);
  } finally {
    release();
  }
}

function makeFolder(folder: string, undo: (() => void)[]): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder), undo);
  fs.mkdirSync(folder, { recursive: true });
  undo.push(() => fs.rmdirSync(folder));
}

/** Lets a Ctrl-C that has arrived take effect. The first turn may end before Node has looked for one. */
export async function heedInterrupts(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** A name is a path inside the folder, with `/` between its parts. */
export class Batch {
  /** Sentences about what was left in place. */
  readonly warnings: string[] = [];
  private readonly changes = new Map<string, Omit<FileMove, 'name' | 'before'>>();
  private readonly steps: (() => void)[] = [];
  private readonly lastSteps: (() => void)[] = [];
  private readonly locked: Set<string>;
  private readonly owned = new Set<string>();
  private readonly digests = new Map<string, string | undefined>();
  private count = 0;

  constructor(
    readonly folder: string,
    private readonly journal: Journal,
    readonly force: boolean,
  ) {
    this.locked = new Set([folder]);
  }

  write(name: string, data: string | Uint8Array): void {
    const serial = this.reserve(name);
    fs.writeFileSync(this.journal.draftOf(serial), data);
    this.stage(name, serial);
  }

  /** For a file that cannot be made again: it keeps its permissions, and is on the disk before the old one goes. */
  rewrite(name: string, data: Uint8Array): void {
    const serial = this.reserve(name);
    fs.writeFileSync(this.journal.draftOf(serial), data, { flush: true });
    const { mode } = fs.statSync(join(this.folder, name));
    if (fs.statSync(this.journal.draftOf(serial)).mode !== mode) fs.chmodSync(this.journal.draftOf(serial), mode);
    this.stage(name, serial);
  }

  /** `produce` ends the sink. */
  async stream(name: string, produce: (sink: Writable) => Promise<void>): Promise<void> {
    const serial = this.reserve(name);
    const sink = fs.createWriteStream('', { fd: fs.openSync(this.journal.draftOf(serial), 'wx') });
    const closed = new Promise<void>((done) => sink.once('close', done));
    try {
      await produce(sink);
    } finally {
      if (!sink.writableEnded) sink.destroy();
      await closed;
    }
    this.stage(name, serial);
  }

  /** Removes a plain file. Anything else, and anything reached through a link, is left alone. */
  remove(name: string): void {
    if (!this.changes.has(name) && this.typeOf(name) === 'file') this.changes.set(name, { serial: this.count++ });
  }

  /** The digest of what has been written under a name. */
  drafted(name: string): string | undefined {
    return this.changes.get(name)?.after;
  }

  /**
   * Puts a step off until just before the moves, when no other run can change the folder or its `subfolders`. That is
   * the time to read a record and to write its successor, and the only time for the methods below.
   */
  atCommit(step: () => void, ...subfolders: string[]): void {
    this.steps.push(step);
    for (const subfolder of subfolders) this.locked.add(join(this.folder, subfolder));
  }

  /** What is there, unless a link or the name itself leads out of the folder. */
  typeOf(name: string): ReturnType<typeof fileTypeAt> {
    return staysIn(this.folder, name) ? fileTypeAt(join(this.folder, name)) : undefined;
  }

  /** The digest of what is there. */
  found(name: string): string | undefined {
    if (!this.digests.has(name)) this.digests.set(name, digestAt(join(this.folder, name)));
    return this.digests.get(name);
  }

  /** Vouches that what is there may be replaced or removed. */
  own(name: string): void {
    this.owned.add(name);
  }

  /** Whether a file, or anything in a folder, will be other than it was. */
  alters(name: string): boolean {
    return this.moves().some((move) => `${move.name}/`.startsWith(`${name}/`) && move.before !== move.after);
  }

  /** The files that would be lost, and that nothing vouches for. */
  unowned(): string[] {
    const lost = this.moves().filter(({ before, after }) => before && before !== after);
    return lost.map(({ name }) => name).filter((name) => !this.owned.has(name));
  }

  /** Puts a step off until the moves are made. The folder is still locked. */
  afterCommit(step: () => void): void {
    this.lastSteps.push(step);
  }

  commit(): void {
    const locked = [...this.locked].filter((folder) => folder === this.folder || fileTypeAt(folder) === 'folder');
    exclusively(locked, () => {
      for (const step of this.steps) step();
      const unowned = this.force ? [] : this.unowned();
      if (unowned.length > 0) throw notOurs(this.folder, unowned);
      this.journal.commit(this.moves());
      for (const step of this.lastSteps) step();
    });
  }

  private moves(): FileMove[] {
    return [...this.changes].map(([name, change]) => ({ name, ...change, before: this.found(name) }));
  }

  private reserve(name: string): number {
    if (!isInside(name)) throw badInput(`"${name}" cannot be the name of a file.`, 'Rename the deck or the card.');
    for (const parent of foldersOf(name)) refuseUnless(join(this.folder, parent), 'folder');
    // A link in a file's own place may be replaced, which leaves what it leads to untouched.
    if (fileTypeAt(join(this.folder, name)) !== 'link') refuseUnless(join(this.folder, name), 'file');
    return this.count++;
  }

  private stage(name: string, serial: number): void {
    this.changes.set(name, { serial, after: digestAt(this.journal.draftOf(serial)) });
  }
}

export function notOurs(folder: string, names: readonly string[]): VersedeckError {
  const [found, them] =
    names.length === 1 ? [`${join(folder, ...names)} exists`, 'it'] : [`${folder} has ${shortList(names)}`, 'them'];
  return badInput(
    `${found}, and versedeck did not make ${them}, or someone has changed ${them} since.`,
    `Move ${them} away, or choose another place. To replace ${them}, add --force.`,
  );
}

export function refuseUnless(path: string, wanted: 'file' | 'folder'): void {
  const found = fileTypeAt(path) ?? wanted;
  if (found === wanted) return;
  const cause = found === 'link' ? 'it is a link, which could lead out of the output folder' : `it is not a ${wanted}`;
  throw badInput(`Cannot write to ${path}: ${cause}.`, 'Move it away, or choose another place.');
}
