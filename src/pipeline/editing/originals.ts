// The decks that `init` can copy: the shipped ones, and the examples, which no other command takes by default.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { refusal } from '../../core/error.js';
import { listFolder, readBytes } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import { bundledPath, fileTypeAt } from '../../core/paths.js';
import type { Diagnostic } from '../../core/problem.js';
import { replaceFiles } from '../../core/writes/batch.js';

/** Each one's folder, by its id. */
export function originals(): Map<string, string> {
  const decks = ['content', 'examples'].flatMap((parent) =>
    listFolder(bundledPath(parent)).map((id): [string, string] => [id, bundledPath(parent, id)]),
  );
  return new Map(
    decks.filter(([, folder]) => fileTypeAt(folder) === 'folder' && fileTypeAt(join(folder, 'deck.yaml'))),
  );
}

/** The files of its `templates`, by their paths from the deck's folder. One in `words/<language>` takes its place. */
export function templatesOf(folder: string, language: string): [name: string, bytes: Buffer][] {
  if (!fileTypeAt(join(folder, 'templates'))) return [];
  const entries = readdirSync(join(folder, 'templates'), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return files.sort().map((file) => {
    const translated = join(folder, 'words', language, relative(join(folder, 'templates'), file));
    return [relative(folder, file).replaceAll(sep, '/'), readFileSync(fileTypeAt(translated) ? translated : file)];
  });
}

/** What belongs to a package, or records what its maker printed, and so is no part of a copy. */
const NOT_COPIED = /^(?:\.(?!schemas$).*|node_modules|dist|package(?:-lock)?\.json|printed\.json)$/;

/** Copies any deck as it is, with its pictures, fonts and Bible, into a folder that does not exist yet. */
export async function copyDeck(original: string, folder: string): Promise<void> {
  const namesIn = (inner: string): string[] =>
    listFolder(join(original, inner))
      .filter((name) => !NOT_COPIED.test(name))
      .map((name) => posix.join(inner, name))
      .flatMap((name) => (fileTypeAt(join(original, name)) === 'folder' ? namesIn(name) : name));
  await replaceFiles(folder, (batch) => {
    for (const name of namesIn('')) {
      const { value, diagnostics } = readBytes(name, original, LIMITS.bibleBytes);
      if (!value) throw refusal(diagnostics[0] as Diagnostic);
      batch.write(name, value);
    }
  });
}
