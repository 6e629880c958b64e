// Changes to one folder, and the one rule of ownership: a file is replaced or removed only if a record vouches for it
// as it now is, if it would come out the same, or if the user insists.
import fs from 'node:fs';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { badInput, type VersedeckError } from '../../core/error.js';
import { shortList } from '../../core/wording.js';
import { kindAt } from '../places.js';
import { digestAt } from './digest.js';
import type { Journal, Move } from './journal.js';
import { foldersOf, isInside, staysIn } from './names.js';
import { leftBehind, Origins } from './origins.js';
import { exclusively } from './recovery.js';
import { refuseDeckSource } from './sources.js';

export interface ForceOptions {
  /** Also replaces files that versedeck did not make, or that were changed since. Never a deck's own files. */
  readonly force?: boolean;
}

/** A name is a path inside the folder, with `/` between its parts. */
export class Batch {
  /** Sentences about what was left in place. */
  readonly warnings: string[] = [];
  private readonly changes = new Map<string, Omit<Move, 'name' | 'before'>>();
  private readonly steps: (() => void)[] = [];
  private readonly locked: Set<string>;
  private readonly owned = new Set<string>();
  private readonly digests = new Map<string, string | undefined>();
  private origins: Origins | undefined;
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
    if (!this.changes.has(name) && this.kindOf(name) === 'file') this.changes.set(name, { serial: this.count++ });
  }

  /** The digest of what has been written under a name. */
  drafted(name: string): string | undefined {
    return this.changes.get(name)?.after;
  }

  /**
   * Puts a step off until just before the moves, when no other run can change the folder or its `subfolder`. That is
   * the time to read a record and to write its successor, and the only time for the methods below.
   */
  atCommit(step: () => void, subfolder: string = ''): void {
    this.steps.push(step);
    if (subfolder) this.locked.add(join(this.folder, subfolder));
  }

  /** What is there, unless a link or the name itself leads out of the folder. */
  kindOf(name: string): ReturnType<typeof kindAt> {
    return staysIn(this.folder, name) ? kindAt(join(this.folder, name)) : undefined;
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

  /** Says which deck a file or a folder is made from, after its last write. `isUnlike`: it holds other cards. */
  madeFrom(name: string, deckFolder: string, isUnlike: boolean = false): void {
    this.origins ??= new Origins(this.folder);
    const isAltered = (move: Move): boolean => `${move.name}/`.startsWith(`${name}/`) && move.before !== move.after;
    if (!this.force && this.moves().some(isAltered)) this.origins.refuseAnother(name, deckFolder, isUnlike);
    this.origins.note(name, deckFolder);
  }

  knowsOriginOf(name: string): boolean {
    return this.origins?.knows(name) ?? false;
  }

  commit(): void {
    const locked = [...this.locked].filter((folder) => folder === this.folder || kindAt(folder) === 'folder');
    exclusively(locked, () => {
      for (const step of this.steps) step();
      const moves = this.moves();
      this.refuseOthers(moves);
      this.journal.commit(moves);
      this.origins?.save();
      for (const name of this.origins?.orphans() ?? []) this.warnings.push(leftBehind(join(this.folder, name)));
    });
  }

  private moves(): Move[] {
    return [...this.changes].map(([name, change]) => ({ name, ...change, before: this.found(name) }));
  }

  private refuseOthers(moves: readonly Move[]): void {
    const replaced = moves.filter(({ before, after }) => before && before !== after).map(({ name }) => name);
    const others = replaced.filter((name) => !this.owned.has(name));
    for (const name of others) refuseDeckSource(join(this.folder, name));
    if (others.length > 0 && !this.force) throw notOurs(this.folder, others);
  }

  private reserve(name: string): number {
    if (!isInside(name)) throw badInput(`"${name}" cannot be the name of a file.`, 'Rename the deck or the card.');
    for (const parent of foldersOf(name)) refuseUnless(join(this.folder, parent), 'folder');
    // A link in a file's own place may be replaced, which leaves what it leads to untouched.
    if (kindAt(join(this.folder, name)) !== 'link') refuseUnless(join(this.folder, name), 'file');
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
  const found = kindAt(path) ?? wanted;
  if (found === wanted) return;
  const cause = found === 'link' ? 'it is a link, which could lead out of the output folder' : `it is not a ${wanted}`;
  throw badInput(`Cannot write to ${path}: ${cause}.`, 'Move it away, or choose another place.');
}
