// A deck's YAML files on disk: read as one, and replaced as one unless they have changed meanwhile.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Diagnostic, warning } from '../../content/diagnostic.js';
import type { Texts } from '../../content/edit/draft.js';
import { encodeLike } from '../../content/edit/saved-form.js';
import { startOf } from '../../content/files.js';
import { decodeVerbatim, findDeckFolders, readBytes } from '../../content/index.js';
import { FILE_NAMES } from '../../content/kinds/index.js';
import { shortList } from '../../content/wording.js';
import { badInput, explainWriteError, wrongCall } from '../failure.js';
import { replaceFiles } from '../output.js';
import { editableContentFolder } from '../places.js';

const NAMES = FILE_NAMES.map((name) => `${name}.yaml`);
const LOCK = '.versedeck-lock';
/** A save holds the lock for a moment, so one as old as this was left by a kill. */
const LOCK_LIFE_MS = 5000;

export interface Snapshot {
  readonly folder: string;
  readonly bytes: ReadonlyMap<string, Buffer>;
  readonly texts: Texts;
  readonly version: string;
}

/** The one deck that `dir` is or holds, if it may be changed. */
export function editableDeckFolder(dir: string): string {
  const root = editableContentFolder(dir);
  const [folder, ...others] = findDeckFolders(root);
  if (folder === undefined) throw badInput(`There is no deck in ${root}.`, '`versedeck init DIR` starts one.');
  if (others.length === 0) return folder;
  const names = [folder, ...others].map((each) => join(dir, basename(each)));
  throw wrongCall(`${root} holds several decks.`, `Name one of them: ${shortList(names, 'or')}.`);
}

export function takeSnapshot(folder: string): Snapshot {
  const bytes = new Map<string, Buffer>();
  const texts: Record<string, string> = {};
  const hash = createHash('sha256');
  for (const name of NAMES) {
    const { value } = readBytes(name, folder);
    if (!value) continue;
    bytes.set(name, value);
    texts[name] = decodeVerbatim(value);
    hash.update(`${name} ${value.length} `).update(value);
  }
  return { folder, bytes, texts, version: hash.digest('hex').slice(0, 32) };
}

/** Replaces all of the files or none. Undefined if the deck is no longer as in the snapshot. */
export async function saveTexts(
  { folder, bytes, version }: Snapshot,
  texts: Texts,
): Promise<{ version: string; diagnostics: Diagnostic[] } | undefined> {
  const diagnostics: Diagnostic[] = [];
  const encode = (name: string, text: string): Buffer => {
    const encoded = encodeLike(bytes.get(name) ?? Buffer.alloc(0), text);
    const message = `${name} is now saved as UTF-8, since its old encoding could not hold all of its letters.`;
    if (!encoded) diagnostics.push(warning(startOf(join(folder, name)), 'new-encoding', message, 'Open it as UTF-8.'));
    return encoded ?? Buffer.from(text);
  };
  const files = Object.entries(texts).map(([name, text]) => ({ name, data: encode(name, text) }));
  const unlock = await lock(folder);
  try {
    if (takeSnapshot(folder).version !== version) return undefined;
    const root = fs.realpathSync(folder);
    const targets = files.map(({ name, data }) => ({ data, ...writableFile(join(root, name)) }));
    await replaceFiles(root, (batch) => {
      for (const { path, data } of targets) batch.write(relative(root, path).replaceAll(sep, '/'), data);
    });
    for (const { path, mode } of targets) if (fs.statSync(path).mode !== mode) fs.chmodSync(path, mode);
    return { version: takeSnapshot(folder).version, diagnostics };
  } finally {
    unlock();
  }
}

/** A link stays a link: the file was read through it, so it leads nowhere outside the deck. */
function writableFile(file: string): { path: string; mode: number } {
  const path = fs.realpathSync(file);
  const { mode } = fs.statSync(path);
  if (mode & 0o222) return { path, mode };
  throw badInput(`Cannot write to ${file}: it is read-only.`, 'Allow writing to it, and try again.');
}

/** Keeps two edits from both finding the deck unchanged, and one then saving over the other. */
async function lock(folder: string): Promise<() => void> {
  const path = join(folder, LOCK);
  const unlock = (): void => fs.rmSync(path, { force: true });
  for (;;) {
    try {
      fs.writeFileSync(path, '', { flag: 'wx' });
      return unlock;
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw explainWriteError(cause, folder);
    }
    const made = fs.lstatSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (made !== undefined && Math.abs(Date.now() - made) > LOCK_LIFE_MS) unlock();
    else await sleep(20);
  }
}
