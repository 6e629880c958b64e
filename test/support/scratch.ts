import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { bundledPath } from '../../src/core/paths.js';

const made: string[] = [];

export function removeScratch() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder with these files, removed after the test file. Its name has a space and an accent, as users' do. */
export function scratch(files: Record<string, string | Uint8Array> = {}, prefix = 'versedeck é ') {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** The files of a `verse-cards` deck in `folder`, for `scratch` or `writeFiles`. */
export function verseDeck(references: string[], folder = 'content/memory', deckLines = '') {
  return {
    [`${folder}/deck.yaml`]: `kind: verse-cards\ntitle: Memory Verses\n${deckLines}`,
    [`${folder}/cards.yaml`]: references.map((reference) => `- ref: ${reference}\n`).join(''),
  };
}

export function psalm119(count: number) {
  return Array.from({ length: count }, (_, index) => `Psalm 119:${index + 1}`);
}

/** Copies a shipped deck to `<folder>/content/<id>`, and returns that path. */
export function copyDeck(id: string, folder: string) {
  cpSync(bundledPath('content', id), join(folder, 'content', id), { recursive: true });
  return join(folder, 'content', id);
}

/** Every file under a folder, hidden ones too, sorted and with `/` between the parts. */
export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** From each file under a folder to the hash of its bytes. */
export function snapshot(folder: string) {
  const hash = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(filesIn(folder).map((name) => [name, hash(name)]));
}

export function readJson(...path: string[]): any {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}
