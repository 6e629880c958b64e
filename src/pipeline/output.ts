// The one place that writes outputs. They are made in a hidden folder, and moved into place only when all are whole.
import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { badInput, explainWriteError } from './failure.js';
import { heedInterrupts, onInterrupt } from './interrupt.js';
import { kindAt, realPath, refuseInstalled } from './places.js';

/** Changes to one folder. A name is a path inside it, with `/` between its parts. */
export interface Batch {
  write(name: string, data: string | Uint8Array): void;
  /** `produce` ends the sink. */
  stream(name: string, produce: (sink: Writable) => Promise<void>): Promise<void>;
  /** Removes a plain file. Anything else, and anything reached through a link, is left alone. */
  remove(name: string): void;
}

type Undo = (() => void)[];

/** Makes all of the changes that `fill` asks for, in their order, or none of them. */
export async function replaceFiles<T>(out: string, fill: (batch: Batch) => T | Promise<T>): Promise<T> {
  const folder = resolve(out);
  refuseInstalled(folder);
  const undo: Undo = [];
  const giveUp = (): void => undo.toReversed().forEach(attempt);
  const release = onInterrupt(giveUp);
  try {
    makeFolder(folder, undo);
    removeAbandoned(folder);
    const staging = fs.mkdtempSync(join(folder, `.versedeck-${process.pid}-`));
    const removeStaging = (): void => fs.rmSync(staging, { recursive: true });
    undo.push(removeStaging);
    const batch = new StagedBatch(folder, staging);
    const result = await fill(batch);
    await heedInterrupts();
    batch.commit();
    attempt(removeStaging);
    return result;
  } catch (cause) {
    giveUp();
    throw explainWriteError(cause, folder);
  } finally {
    release();
  }
}

/** Replaces one file that the user named. Since they named it, a link there is followed. */
export async function replaceFile(file: string, data: string | Uint8Array): Promise<void> {
  const target = realPath(resolve(file));
  refuseUnless(target, 'file');
  await replaceFiles(dirname(target), (batch) => batch.write(basename(target), data));
}

class StagedBatch implements Batch {
  /** From each name to its staged file, or to nothing for a removal. */
  private readonly changes = new Map<string, string | undefined>();
  private count = 0;

  constructor(
    private readonly folder: string,
    private readonly staging: string,
  ) {}

  write(name: string, data: string | Uint8Array): void {
    fs.writeFileSync(this.stage(name), data);
  }

  async stream(name: string, produce: (sink: Writable) => Promise<void>): Promise<void> {
    const sink = fs.createWriteStream('', { fd: fs.openSync(this.stage(name), 'wx') });
    const closed = new Promise<void>((done) => sink.once('close', done));
    try {
      await produce(sink);
    } finally {
      if (!sink.writableEnded) sink.destroy();
      await closed;
    }
  }

  remove(name: string): void {
    if (!isInside(name) || this.changes.has(name)) return;
    const direct = foldersOf(name).every((parent) => kindAt(join(this.folder, parent)) === 'folder');
    if (direct && kindAt(join(this.folder, name)) === 'file') this.changes.set(name, undefined);
  }

  commit(): void {
    const undo: Undo = [];
    for (const [name, staged] of this.changes) {
      const target = join(this.folder, name);
      try {
        this.apply(target, staged, undo);
      } catch (cause) {
        undo.toReversed().forEach(attempt);
        throw explainWriteError(cause, target);
      }
    }
    const emptied = [...this.changes].flatMap(([name, staged]) => (staged ? [] : foldersOf(name).reverse()));
    for (const parent of emptied) attempt(() => fs.rmdirSync(join(this.folder, parent)));
  }

  private apply(target: string, staged: string | undefined, undo: Undo): void {
    makeFolder(dirname(target), undo);
    const old = kindAt(target);
    const kept = this.scratchName();
    if (old === 'file' && staged) keepCopy(target, kept);
    else if (old) fs.renameSync(target, kept);
    undo.push(() => (old ? fs.renameSync(kept, target) : fs.rmSync(target)));
    if (staged) fs.renameSync(staged, target);
  }

  private stage(name: string): string {
    if (!isInside(name)) throw badInput(`"${name}" cannot be the name of a file.`, 'Rename the deck or the card.');
    for (const parent of foldersOf(name)) refuseUnless(join(this.folder, parent), 'folder');
    // A link in a file's own place is replaced, which leaves what it leads to untouched.
    if (kindAt(join(this.folder, name)) !== 'link') refuseUnless(join(this.folder, name), 'file');
    const staged = this.scratchName();
    this.changes.set(name, staged);
    return staged;
  }

  private scratchName(): string {
    return join(this.staging, String(this.count++));
  }
}

function isInside(name: string): boolean {
  const forbidden = process.platform === 'win32' ? /[\\:\0]/ : /\0/;
  return !forbidden.test(name) && name.split('/').every((part) => !['', '.', '..'].includes(part));
}

/** For `a/b/c`: `a`, then `a/b`. */
function foldersOf(name: string): string[] {
  const parts = name.split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}

function refuseUnless(path: string, wanted: 'file' | 'folder'): void {
  const found = kindAt(path) ?? wanted;
  if (found === wanted) return;
  const cause = found === 'link' ? 'it is a link, which could lead out of the output folder' : `it is not a ${wanted}`;
  throw badInput(`Cannot write to ${path}: ${cause}.`, 'Move it away, or choose another place.');
}

function makeFolder(folder: string, undo: Undo): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder), undo);
  fs.mkdirSync(folder, { recursive: true });
  undo.push(() => fs.rmdirSync(folder));
}

/** The old file stays in its place until the new one takes it, so that a kill never finds the place empty. */
function keepCopy(file: string, copy: string): void {
  try {
    fs.linkSync(file, copy);
  } catch {
    fs.copyFileSync(file, copy);
  }
}

/** Clears away the staging folders of runs that were killed. */
function removeAbandoned(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const owner = /^\.versedeck-(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) attempt(() => fs.rmSync(join(folder, name), { recursive: true }));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** For tidying up, where a failure must not hide the outcome that matters. */
function attempt(step: () => void): void {
  try {
    step();
  } catch {}
}
