// Takes one save back out of files that have been changed again, and leaves those later changes in.
import { join } from 'node:path';
import { workingCopy } from '../../deck/yaml/working-copy.js';
import type { FileChange } from '../../pipeline/editing/edit.js';
import { merge } from '../merge.js';

/** The text of the file without the change, or why there is none. */
export function withoutChange(
  folder: string,
  { file, before, after }: FileChange,
  now: string,
): { text: string } | 'unreadable' | 'changed' {
  if (now === after) return { text: before };
  const path = join(folder, file);
  const [was, mine] = [after, before].map((text) => structuredClone(workingCopy(path, text).value));
  const current = workingCopy(path, now);
  if (current.value === undefined) return 'unreadable';
  const { clashes } = merge({ was, mine, theirs: current.value }, { reuse: refill });
  return clashes.length > 0 ? 'changed' : { text: current.write() ?? now };
}

/** In place, since a file's comments go with its objects. */
function refill(own: object, merged: object): object {
  if (Array.isArray(own)) own.length = 0;
  else for (const key of Object.keys(own)) if (!Object.hasOwn(merged, key)) Reflect.deleteProperty(own, key);
  return Object.assign(own, merged);
}
