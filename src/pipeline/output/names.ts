// A name is a path inside a folder, with `/` between its parts. One that was read from a file may be anything.
import { join } from 'node:path';
import { kindAt } from '../places.js';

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
  return isInside(name) && foldersOf(name).every((parent) => (kindAt(join(folder, parent)) ?? 'folder') === 'folder');
}
