import { hash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { LIMITS } from './limits.js';
import { type Diagnostic, error, type Location } from './problem.js';
import { decodeText, otherEncoding } from './text.js';

/** What a file holds, or why it could not be read. */
export interface FileContent<T> {
  readonly value: T | undefined;
  readonly diagnostics: Diagnostic[];
}

export function startOf(file: string): Location {
  return { file, line: 1, column: 1 };
}

/** Reads `file`, which is absolute or relative to `root`, unless its path or a link leads out of `root`. */
export function readBytes(file: string, root: string, limit: number = LIMITS.fileBytes): FileContent<Buffer> {
  const path = resolve(root, file);
  const name = basename(path);
  try {
    if (leadsOutside(path, root)) return { value: undefined, diagnostics: [outsideError(startOf(path), name)] };
    const stats = statSync(path);
    if (!stats.isFile())
      return unreadable(path, 'unreadable-file', `${name} is not a file.`, 'Put a file in its place.');
    if (stats.size > limit) return tooLarge(path, limit);
    return { value: readFileSync(path), diagnostics: [] };
  } catch (cause) {
    return whyUnread(path, cause);
  }
}

/** Reads a file as `readBytes` does, and decodes it with `decodeText`. */
export function readText(file: string, root: string): FileContent<string> {
  const { value: bytes, diagnostics } = readBytes(file, root);
  return bytes ? textIn(bytes, resolve(root, file)) : { value: undefined, diagnostics };
}

/** The text of a file, unless it is not plain text or is in an encoding that is not read. */
export function textIn(bytes: Buffer, path: string, decode: typeof decodeText = decodeText): FileContent<string> {
  const text = decode(bytes);
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    const hint = 'Open it in a text editor, not a word processor, and save it as plain text (UTF-8).';
    return unreadable(path, 'not-text', `${basename(path)} is not a plain text file.`, hint);
  }
  const misread = otherEncoding(bytes);
  if (!misread) return { value: text, diagnostics: [] };
  return { value: undefined, diagnostics: [{ ...startOf(path), severity: 'error', ...misread }] };
}

/** Whether an absolute path, or a link on the way, leaves `root`. Throws if the path is inside but does not exist. */
export function leadsOutside(path: string, root: string): boolean {
  return !isInside(path, resolve(root)) || !isInside(realpathSync.native(path), realpathSync.native(root));
}

export function outsideError(at: Location, name: string): Diagnostic {
  const hint = "Copy it into the deck's folder. A deck may read nothing outside it, even through a link.";
  return error(at, 'outside-folder', `${name} leads outside the deck's folder.`, hint);
}

export function tooLarge(path: string, limit: number = LIMITS.fileBytes): FileContent<never> {
  const message = `${basename(path)} is larger than the limit of ${limit / 1024 / 1024} MB for a file.`;
  return unreadable(path, 'too-large', message, 'Make it smaller, or split the deck in two.');
}

/** The names in a folder, sorted; none if it cannot be read. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Whether `name` is `wanted`, or a slip for it: `deck.yml`, `Deck.yaml`, `deck.yaml.txt`. */
export function resembles(name: string, wanted: string): boolean {
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .trim()
      .replace(/s?(\.ya?ml)*(\.txt|\.rtf)?$/, '');
  return name.includes('.') && plain(name) === plain(wanted);
}

function isInside(path: string, root: string): boolean {
  const way = relative(root, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

function unreadable(path: string, code: string, message: string, hint: string): FileContent<never> {
  return { value: undefined, diagnostics: [error(startOf(path), code, message, hint)] };
}

function whyUnread(path: string, cause: unknown): FileContent<never> {
  const name = basename(path);
  const { code } = cause as NodeJS.ErrnoException;
  if (code !== 'ENOENT' && code !== 'ENOTDIR') {
    const hint = 'Check that you may read it, and that no other program has locked it.';
    return unreadable(path, 'unreadable-file', `${name} cannot be read (${code}).`, hint);
  }
  const slip = listFolder(dirname(path)).find((other) => other !== name && resembles(other, name));
  if (!slip)
    return unreadable(path, 'missing-file', `${name} is missing.`, 'Create it, or copy it from a deck that has one.');
  const message = `${name} is missing, but there is a file called ${slip}.`;
  return unreadable(resolve(dirname(path), slip), 'misnamed-file', message, `Rename it to ${name}.`);
}

/** A short name for some content: equal content, equal name. */
export function fingerprint(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 20);
}
