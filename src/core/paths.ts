import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { wrongCall } from './error.js';

/** The nearest folder above with a package.json, so that it is right from src/, dist/lib/ and the bundle alike. */
function packageAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAbove(folder);
}

const PACKAGE_ROOT: string = packageAbove(fileURLToPath(import.meta.url));

/** The absolute path of something that ships with versedeck, such as `templates` or `content`. */
export function bundledPath(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')).version;
}

/** Makes a typed path absolute. A backslash parts folders on every system, unless a file has it in its name. */
export function userPath(typed: string): string {
  const path = resolve(typed);
  if (!typed.includes('\\') || existsSync(path) || dirname(path) === path) return path;
  return join(userPath(dirname(path)), ...basename(path).split('\\'));
}

export function refuseInstalled(path: string): void {
  if (!isInstalled(path)) return;
  throw wrongCall(
    `${path} is inside an installed package, where the next install would erase it.`,
    'Write to a folder outside node_modules.',
  );
}

export function isInstalled(path: string): boolean {
  return realPath(resolve(path)).split(sep).includes('node_modules');
}

/** Where an absolute path leads through its links, even if its last parts do not exist yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** What stands at a path, without following a link there. */
export function fileTypeAt(path: string): 'file' | 'folder' | 'link' | 'other' | undefined {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return 'link';
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'other';
  } catch {
    return undefined;
  }
}

/** A name for a file that is safe on every system, and different for different ids. */
export function fileNameOf(id: string): string {
  const escaped = (character: string): string => `~${character.codePointAt(0)?.toString(16)}~`;
  const name = id.replace(/[^\p{L}\p{N}._-]|^\./gu, escaped).replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '~');
  // The id of many separate verses is longer than a disk allows.
  return name.length > 200
    ? `${name.slice(0, 180)}~${createHash('sha256').update(id).digest('hex').slice(0, 12)}`
    : name;
}
