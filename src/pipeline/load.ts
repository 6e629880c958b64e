import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { wrongCall } from '../core/error.js';
import { listFolder, startOf } from '../core/files.js';
import { type Diagnostic, error, warning } from '../core/problem.js';
import { deckIdOf, type LoadedDeck, loadDecks } from '../deck/index.js';
import { suggestion, valuesOf } from './options.js';
import { contentFolder, contentHere } from './places.js';
import { readSettled, settledDecks } from './settled.js';

export interface DeckOptions {
  /** Only these decks, by id. The others are not read. */
  readonly deck?: string | readonly string[];
}

export interface Loaded {
  readonly decks: readonly LoadedDeck[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads and checks the content alone. */
export function load(dir: string | undefined, options: DeckOptions): Loaded {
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
