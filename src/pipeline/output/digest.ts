// Short names for what files hold, by which versedeck knows its own files again.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { kindAt } from '../places.js';

const chunk = Buffer.allocUnsafe(1 << 20);

/** Undefined if nothing is there. Anything but a plain file is named by its kind, and a link is not followed. */
export function digestAt(path: string): string | undefined {
  const kind = kindAt(path);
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
