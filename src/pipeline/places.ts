// Where commands read from, and where they may write.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { badInput, wrongCall } from '../core/error.js';
import { listFolder } from '../core/files.js';
import { bundledPath } from '../core/paths.js';
import { findDeckFolders } from '../deck/index.js';

/** Makes a typed path absolute. A backslash parts folders on every system, unless a file has it in its name. */
export function userPath(typed: string): string {
  const path = resolve(typed);
  if (!typed.includes('\\') || existsSync(path) || dirname(path) === path) return path;
  return join(userPath(dirname(path)), ...basename(path).split('\\'));
}

/** The folder named, or else the user's own decks here, or else the bundled ones. */
export function contentFolder(dir: string | undefined): string {
  // An unset shell variable must not come to mean the current folder.
  if (dir === '') throw wrongCall("The folder's name is empty.", 'Name a folder, or leave it out.');
  return dir === undefined ? (contentHere() ?? bundledPath('content')) : userPath(dir);
}

/** The current folder if it is a deck or is itself `content`, or else `./content`. */
export function contentHere(): string | undefined {
  const here = resolve();
  // A misnamed deck.yaml counts, so that the slip is reported.
  if (listFolder(here).some((name) => /^deck\.ya?ml/i.test(name))) return here;
  if (existsSync('content')) return resolve('content');
  return basename(here) === 'content' && findDeckFolders(here).length > 0 ? here : undefined;
}

/** As `contentFolder`, for a command that changes the decks, and so must not fall back on the bundled ones. */
export function editableContentFolder(dir: string | undefined): string {
  if (dir === undefined && !contentHere()) {
    throw badInput('There is no deck here and no ./content, and the bundled decks cannot be changed.', COPY_HINT);
  }
  const folder = contentFolder(dir);
  if (isInstalled(folder)) throw badInput(`${folder} is inside an installed package.`, COPY_HINT);
  return folder;
}

const COPY_HINT = 'Name a folder of your own. `versedeck init DIR --from DECK` makes a copy of a bundled deck.';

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
export function kindAt(path: string): 'file' | 'folder' | 'link' | 'other' | undefined {
  let stats: ReturnType<typeof lstatSync>;
  try {
    stats = lstatSync(path);
  } catch {
    return undefined;
  }
  if (stats.isSymbolicLink()) return 'link';
  if (stats.isDirectory()) return 'folder';
  return stats.isFile() ? 'file' : 'other';
}

/** A name for a file that is safe on every system, and different for different ids. */
export function fileNameOf(id: string): string {
  const escaped = (character: string): string => `~${character.codePointAt(0)?.toString(16)}~`;
  return id.replace(/[^\p{L}\p{N}._-]|^\./gu, escaped).replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '~');
}
