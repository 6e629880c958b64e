// Reading decks while other commands may be saving them, or may have been killed as they did.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, startOf } from '../core/files.js';
import { type Diagnostic, warning } from '../core/problem.js';
import { findDeckFolders } from '../deck/index.js';
import { FILE_NAMES } from '../kinds/index.js';
import { isLocked } from './output/lock.js';
import { settle } from './output/recovery.js';

const RECOVERIES = {
  finished: [
    'An earlier command was stopped as it saved this deck. Its change has been finished.',
    'Do not repeat it.',
  ],
  undone: [
    'An earlier command was stopped as it saved this deck. Its change has been undone.',
    'Repeat it if you wish.',
  ],
} as const;

/** The decks that `root` is or holds, none of them half saved. A diagnostic tells of each that had to be mended. */
export function settledDecks(root: string): { folders: string[]; diagnostics: Diagnostic[] } {
  // A deck that was being made may have none of its own files yet.
  const mayBeDecks = findDeckFolders(root).includes(root) ? [] : listFolder(root).map((name) => join(root, name));
  const recoveries = new Map([root, ...mayBeDecks].map((folder) => [folder, settle(folder)]));
  const folders = findDeckFolders(root);
  const diagnostics = folders.flatMap((folder) => {
    const recovery = recoveries.get(folder);
    if (!recovery) return [];
    const [message, hint] = RECOVERIES[recovery];
    return [warning(startOf(join(folder, 'deck.yaml')), 'interrupted-save', message, hint)];
  });
  return { folders, diagnostics };
}

/** Reads again if a save came between, so that no old file is seen beside a new one. It takes no lock. */
export function readSettled<T>(folders: readonly string[], read: () => T): T {
  for (;;) {
    for (const folder of folders) settle(folder);
    const before = stampOf(folders);
    const value = read();
    if (!folders.some(isLocked) && stampOf(folders) === before) return value;
  }
}

function stampOf(folders: readonly string[]): string {
  const stamp = (file: string): string => {
    try {
      const { ino, size, mtimeMs } = statSync(file);
      return `${ino} ${size} ${mtimeMs}`;
    } catch {
      return '';
    }
  };
  return folders.flatMap((folder) => FILE_NAMES.map((name) => stamp(join(folder, `${name}.yaml`)))).join();
}
