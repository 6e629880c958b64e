// The decks that `init` can copy: the shipped ones, and the examples, which no other command takes by default.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { listFolder } from '../../core/files.js';
import { bundledPath, fileTypeAt } from '../../core/paths.js';

/** Each one's folder, by its id. */
export function originals(): Map<string, string> {
  const decks = ['content', 'examples'].flatMap((parent) =>
    listFolder(bundledPath(parent)).map((id): [string, string] => [id, bundledPath(parent, id)]),
  );
  return new Map(decks.filter(([, folder]) => fileTypeAt(folder) === 'folder'));
}

/** The files of its `templates`, by their paths from the deck's folder. */
export function templatesOf(folder: string): [name: string, bytes: Buffer][] {
  if (!fileTypeAt(join(folder, 'templates'))) return [];
  const entries = readdirSync(join(folder, 'templates'), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return files.sort().map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file)]);
}
