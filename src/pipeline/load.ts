import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Diagnostic, warning } from '../content/diagnostic.js';
import { startOf } from '../content/files.js';
import { deckIdOf, findDeckFolders, type LoadedDeck, loadDecks } from '../content/index.js';
import { wrongCall } from './failure.js';
import { suggestion, valuesOf } from './options.js';
import { contentFolder } from './places.js';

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
  const content = loadFrom(contentFolder(dir), options);
  if (dir !== undefined || existsSync('content') || !existsSync('deck.yaml')) return content;
  const message = 'No folder was named, so the bundled decks were used, and not this one.';
  const note = warning(startOf(resolve('deck.yaml')), 'deck-not-named', message, 'Add a dot: `versedeck check .`');
  return { ...content, diagnostics: [note, ...content.diagnostics] };
}

function loadFrom(root: string, options: DeckOptions): Loaded {
  const wanted = valuesOf(options.deck)?.map((id) => id.normalize('NFC'));
  const folders = wanted ? findDeckFolders(root) : [];
  if (!wanted || folders.length === 0) return loadDecks(root);

  const ids = folders.map(deckIdOf);
  const unknown = wanted.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw wrongCall(`There is no deck "${unknown}" in ${root}.`, suggestion(unknown, ids));
  const chosen = folders.filter((folder) => wanted.includes(deckIdOf(folder)));
  return loadDecks(root, chosen);
}
