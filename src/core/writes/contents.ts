// The names of the files in a folder, and the digests by which versedeck knows its own again. A name has `/` between
// its parts, and one that was read from a file may be anything.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileTypeAt } from '../paths.js';

export function isInside(name: string): boolean {
  const forbidden = process.platform === 'win32' ? /[\\:\0]/ : /\0/;
  return !forbidden.test(name) && name.split('/').every((part) => !['', '.', '..'].includes(part));
}

/** For `a/b/c`: `a`, then `a/b`. */
export function foldersOf(name: string): string[] {
  const parts = name.split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}

/** Whether a name stays in the folder, with no link on its way. */
export function staysIn(folder: string, name: string): boolean {
  return (
    isInside(name) && foldersOf(name).every((parent) => (fileTypeAt(join(folder, parent)) ?? 'folder') === 'folder')
  );
}

const chunk = Buffer.allocUnsafe(1 << 20);

/** Undefined if nothing is there. Anything but a plain file is named by its kind, and a link is not followed. */
export function digestAt(path: string): string | undefined {
  const kind = fileTypeAt(path);
  if (kind !== 'file') return kind;
  const hash = createHash('sha256');
  const file = fs.openSync(path, 'r');
  try {
    let isText: boolean | undefined;
    for (let length = fs.readSync(file, chunk); length > 0; length = fs.readSync(file, chunk)) {
      const bytes = chunk.subarray(0, length);
      isText ??= !bytes.includes(0);
      // A clone of a repository may change the line ends of its text files, and that is no edit.
      if (isText) hash.update(bytes.toString('latin1').replaceAll('\r', ''), 'latin1');
      else hash.update(bytes);
    }
  } finally {
    fs.closeSync(file);
  }
  return hash.digest('hex').slice(0, 20);
}
