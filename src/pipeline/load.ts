// Finding decks and reading them, while other commands may be saving them, or may have been killed as they did.
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { badInput, wrongCall } from '../core/error.js';
import { listFolder, startOf } from '../core/files.js';
import { bundledPath, isInstalled, userPath } from '../core/paths.js';
import { type Diagnostic, error, hasErrors, warning } from '../core/problem.js';
import { settle } from '../core/writes/journal.js';
import { isLocked } from '../core/writes/lock.js';
import { deckIdOf, findDeckFolders, type LoadedDeck, loadDecks } from '../deck/load.js';
import { FILE_NAMES } from '../kinds/index.js';
import { suggestion, valuesOf } from './options.js';

/** What every function that reads decks returns. */
export interface Outcome {
  /** False when a diagnostic is an error. Nothing has then been written. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** Puts diagnostics in the order of their files and lines, each once, however many papers led to it. */
export function outcomeOf(found: readonly Diagnostic[]): Outcome {
  // A letter that is missed on a card, the box and the margins is one problem.
  const keyOf = ({ file, line, column, code, message, values }: Diagnostic): string =>
    [file, line, column, code, values?.letter ?? message].join();
  const unique = new Map<string, Diagnostic>();
  for (const diagnostic of found) unique.set(keyOf(diagnostic), unique.get(keyOf(diagnostic)) ?? diagnostic);
  const byFile = (a: Diagnostic, b: Diagnostic): number => Number(a.file > b.file) - Number(a.file < b.file);
  const diagnostics = [...unique.values()].sort((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column);
  return { ok: !hasErrors(diagnostics), diagnostics };
}

export interface DeckOptions {
  /** Only these decks, by id. The others are not read. */
  readonly deck?: string | readonly string[];
}

/** Reads and checks the content alone. */
export function load(
  dir: string | undefined,
  options: DeckOptions,
): { decks: LoadedDeck[]; diagnostics: Diagnostic[] } {
  const root = contentFolder(dir);
  const found = settledDecks(root);
  const folders = chosenOf(found.folders, root, options);
  const { decks, diagnostics } = readSettled(folders, () => loadDecks(root, folders));
  const unasked = dir === undefined && !valuesOf(options.deck) && !contentHere() ? passedOver() : [];
  return { decks, diagnostics: [...unasked, ...found.diagnostics, ...twins(folders), ...diagnostics] };
}

function chosenOf(folders: string[], root: string, options: DeckOptions): string[] {
  const wanted = valuesOf(options.deck)?.map((id) => id.normalize('NFC'));
  if (!wanted || folders.length === 0) return folders;
  const ids = folders.map(deckIdOf);
  const unknown = wanted.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw wrongCall(`There is no deck "${unknown}" in ${root}.`, suggestion(unknown, ids));
  return folders.filter((folder) => wanted.includes(deckIdOf(folder)));
}

/** The bundled decks are the default even beside a user's own, which must not pass for checked. */
function passedOver(): Diagnostic[] {
  const message = 'No folder was named, so the bundled decks were used, and not this one.';
  return listFolder('.')
    .filter((name) => existsSync(join(name, 'deck.yaml')))
    .map((name) => {
      const hint = `Name it after the command: \`versedeck check ${name}\`.`;
      return warning(startOf(resolve(name, 'deck.yaml')), 'deck-not-named', message, hint);
    });
}

/** Two folders have one id when their names differ only in how an accent is stored. */
function twins(folders: readonly string[]): Diagnostic[] {
  const lastWithId = new Map(folders.map((folder) => [deckIdOf(folder), folder]));
  return folders
    .filter((folder) => lastWithId.get(deckIdOf(folder)) !== folder)
    .map((folder) => {
      const message = `Another deck's folder is also called ${basename(folder)}, so their files would have one name.`;
      return error(startOf(join(folder, 'deck.yaml')), 'duplicate-deck', message, 'Rename one of the folders.');
    });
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

/** The decks that `root` is or holds, none of them half saved. A diagnostic tells of each that had to be mended. */
export function settledDecks(root: string): { folders: string[]; diagnostics: Diagnostic[] } {
  // A deck that was being made may have none of its own files yet.
  const mayBeDecks = findDeckFolders(root).includes(root) ? [] : listFolder(root).map((name) => join(root, name));
  const recoveries = new Map([root, ...mayBeDecks].map((folder) => [folder, settle(folder)]));
  const folders = findDeckFolders(root);
  const diagnostics = folders.flatMap((folder) => {
    const recovery = recoveries.get(folder);
    if (!recovery) return [];
    const message = `An earlier command was stopped as it saved this deck. Its change has been ${recovery}.`;
    const hint = recovery === 'finished' ? 'Do not repeat it.' : 'Repeat it if you wish.';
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
