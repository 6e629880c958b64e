// A deck's YAML files on disk: read as one, and replaced as one unless they have changed meanwhile.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { badInput, wrongCall } from '../../core/error.js';
import { readBytes, startOf } from '../../core/files.js';
import { type Diagnostic, warning } from '../../core/problem.js';
import { decodeVerbatim, encodeLike, otherEncoding } from '../../core/text.js';
import { shortList } from '../../core/wording.js';
import { type Batch, replaceFiles } from '../../core/writes/batch.js';
import type { Texts } from '../../deck/edit/draft.js';
import { FILE_NAMES } from '../../kinds/index.js';
import { editableContentFolder, readSettled, settledDecks } from '../load.js';

const NAMES = FILE_NAMES.map((name) => `${name}.yaml`);

export interface Snapshot {
  readonly folder: string;
  readonly bytes: ReadonlyMap<string, Buffer>;
  readonly texts: Texts;
  readonly version: string;
}

/** The one deck that `dir` is or holds, if it may be changed. The diagnostics tell of a killed save that was mended. */
export function editableDeck(dir: string): { folder: string; diagnostics: Diagnostic[] } {
  const root = editableContentFolder(dir);
  const { folders, diagnostics } = settledDecks(root);
  const [folder, ...others] = folders;
  if (folder === undefined) throw badInput(`There is no deck in ${root}.`, '`versedeck init DIR` starts one.');
  if (others.length === 0) return { folder, diagnostics };
  const names = folders.map((each) => join(dir, basename(each)));
  throw wrongCall(`${root} holds several decks.`, `Name one of them: ${shortList(names, 'or')}.`);
}

export function takeSnapshot(folder: string): Snapshot {
  return readSettled([folder], () => snapshotOf(folder));
}

function snapshotOf(folder: string): Snapshot {
  const bytes = new Map<string, Buffer>();
  const texts: Record<string, string> = {};
  for (const name of NAMES) {
    const { value } = readBytes(name, folder);
    if (!value) continue;
    bytes.set(name, value);
    // Without its text, a file is read again from the disk, and refused there.
    if (!otherEncoding(value)) texts[name] = decodeVerbatim(value);
  }
  return { folder, bytes, texts, version: versionOf(bytes) };
}

function versionOf(bytes: Snapshot['bytes']): string {
  const hash = createHash('sha256');
  for (const [name, value] of bytes) hash.update(`${name} ${value.length} `).update(value);
  return hash.digest('hex').slice(0, 32);
}

/** Replaces all of the files or none. Undefined if the deck is no longer as in the snapshot. */
export async function saveTexts(
  { folder, bytes, version }: Snapshot,
  texts: Texts,
  writeOthers?: (batch: Batch) => void,
): Promise<{ version: string; diagnostics: Diagnostic[] } | undefined> {
  const diagnostics: Diagnostic[] = [];
  const encode = (name: string, text: string): Buffer => {
    const encoded = encodeLike(bytes.get(name) ?? Buffer.alloc(0), text);
    const message = `${name} is now saved as UTF-8, since its old encoding could not hold all of its letters.`;
    if (!encoded) diagnostics.push(warning(startOf(join(folder, name)), 'new-encoding', message, 'Open it as UTF-8.'));
    return encoded ?? Buffer.from(text);
  };
  const files = Object.entries(texts).map(([name, text]) => [name, encode(name, text)] as const);
  const root = fs.realpathSync(folder);
  let isSaved = false;
  const save = (batch: Batch): void => {
    isSaved = snapshotOf(folder).version === version;
    if (!isSaved) return;
    writeOthers?.(batch);
    for (const [name, data] of files) {
      const real = relative(root, writableFile(join(root, name))).replaceAll(sep, '/');
      batch.own(real);
      batch.rewrite(real, data);
    }
  };
  await replaceFiles(root, (batch) => batch.atCommit(() => save(batch)));
  return isSaved ? { version: versionOf(new Map([...bytes, ...files])), diagnostics } : undefined;
}

/** A link stays a link: the file was read through it, so it leads nowhere outside the deck. */
function writableFile(file: string): string {
  const path = fs.realpathSync(file);
  if (fs.statSync(path).mode & 0o222) return path;
  throw badInput(`Cannot write to ${file}: it is read-only.`, 'Allow writing to it, and try again.');
}
