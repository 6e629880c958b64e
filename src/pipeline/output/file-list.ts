// The files that versedeck made in a folder, each with its digest. A build keeps this list in its manifest, and every
// other writer in `.versedeck-files.json`.
import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { textsByName, textsIn } from '../json.js';
import type { Batch } from './batch.js';
import { isInside } from './names.js';

/** By name, from the list's own folder. A list may lack the digests. */
export type FileList = ReadonlyMap<string, string | undefined>;

export interface Renewal {
  /** Of the file that holds the list, in the batch. */
  readonly name: string;
  readonly earlier: FileList;
  readonly written: readonly string[];
  /** Whether a listed file that was not written again should go. */
  isStale(name: string): boolean;
}

/** Stands for the unknown digest of a file that has been changed. */
const CHANGED = 'changed';
/** Time enough to copy a folder, which dates its files one after another. */
const COPYING_MS = 10_000;

export function fileListIn(record: Record<string, unknown>): FileList {
  const hashes = textsByName(record.hashes);
  return new Map(textsIn(record.files).map((name) => [name, hashes.get(name)]));
}

export function fieldsOf(list: FileList): { files: string[]; hashes: Record<string, string | undefined> } {
  const files = [...list.keys()].sort();
  return { files, hashes: Object.fromEntries(files.map((name) => [name, list.get(name)])) };
}

/** At a batch's commit: vouches for the listed files that are unchanged, and removes those of them that are stale. */
export function renewList(batch: Batch, renewal: Renewal): { list: FileList; removed: string[] } {
  const inBatch = (name: string): string => posix.join(posix.dirname(renewal.name), name);
  const savedAt = (name: string): number => lstatSync(join(batch.folder, name)).mtimeMs;
  // Without a digest, the only sign of an edit is that the file was saved after its list.
  const adopt = (name: string): string | undefined =>
    savedAt(name) > savedAt(renewal.name) + COPYING_MS ? CHANGED : batch.found(name);

  const list = new Map(renewal.written.map((name) => [name, batch.drafted(inBatch(name))]));
  const removed: string[] = [];
  for (const [name, listed] of renewal.earlier) {
    const path = inBatch(name);
    if (!isInside(name) || batch.kindOf(path) !== 'file') continue;
    const digest = listed ?? adopt(path);
    const isWritten = list.has(name);
    const isStale = !isWritten && renewal.isStale(name);
    const isOurs = (isWritten || isStale) && digest === batch.found(path);
    if (isOurs) batch.own(path);
    if (isStale && (isOurs || batch.force)) {
      batch.remove(path);
      removed.push(name);
    } else if (!isWritten) {
      list.set(name, digest);
      if (isStale) batch.warnings.push(spared(join(batch.folder, path)));
    }
  }
  return { list, removed };
}

function spared(path: string): string {
  return `${path} does not belong with the new files. It is left in place, because someone has changed it.`;
}
