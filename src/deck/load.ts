import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { listFolder, resembles, startOf } from '../core/files.js';
import { type Messages, type Say, sayFor } from '../core/messages.js';
import { type DataPath, type Diagnostic, error, hasErrors, type Location } from '../core/problem.js';
import { FILE_NAMES, kindOf } from '../kinds/index.js';
import type { Deck } from '../rules/decks.js';
import { tidyColour } from './categories.js';
import { type CheckedFile, checked } from './checked-file.js';
import { languageOf } from './language.js';
import { readMessages } from './messages.js';
import { writtenSchema } from './schema/written.js';
import { type Cmyk, type DeckFile, type DeckFiles, FORMAT } from './shapes.js';
import type { Bible } from './translation.js';
import { unreadAmongDecks, unreadInDeck } from './unread-files.js';
import { readYaml } from './yaml/read.js';

export interface LoadedDeck {
  /** With errors, this is only what could be made: enough to lay out, but not to print or play. */
  readonly deck: Deck;
  /** An absolute path. */
  readonly folder: string;
  /** Whether there are no errors. */
  readonly sound: boolean;
  /** Press inks, each 0 to 100, by `#rrggbb` in lower case. */
  readonly inks: Readonly<Record<string, Cmyk>>;
  readonly site?: string;
  /** For the back of the box. */
  readonly blurb?: string;
  /** Where the words come from, in a deck that has verses. */
  readonly bible?: Bible;
  /** The messages that the deck words in its own way. */
  readonly messages: Messages;
  readonly say: Say;
  /** The nearest place in the YAML to a path into `deck`, such as `['cards', 3, 'text']`. */
  locate(path: DataPath): Location;
}

export interface LoadOptions {
  /** Texts to use in place of the folder's YAML files, by name (`cards.yaml`), to check a change before saving it. */
  readonly overrides?: Readonly<Record<string, string>>;
}

export interface LoadResult {
  /** Undefined when deck.yaml does not even say which kind of deck it is. */
  readonly loaded: LoadedDeck | undefined;
  readonly diagnostics: Diagnostic[];
}

/** `dir` itself if it is a deck, otherwise the decks in it, by name. One whose deck.yaml is misnamed or lost counts. */
export function findDeckFolders(dir: string): string[] {
  const root = resolve(dir);
  const holds = (folder: string, names: readonly string[]): boolean =>
    listFolder(folder).some((file) => names.some((name) => resembles(file, `${name}.yaml`)));
  if (listFolder(root).includes('deck.yaml')) return [root];
  const decks = listFolder(root)
    .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
    .map((name) => join(root, name))
    .filter((folder) => holds(folder, FILE_NAMES));
  // A deck's own templates folder has a cards.yaml too.
  if (holds(root, ['deck']) && !decks.some((folder) => holds(folder, ['deck']))) return [root];
  return decks.length === 0 && holds(root, FILE_NAMES) ? [root] : decks;
}

/** Loads the decks in `dir`, or those of them in `folders`. To find none is an error. */
export function loadDecks(
  dir: string,
  folders = findDeckFolders(dir),
): { decks: LoadedDeck[]; diagnostics: Diagnostic[] } {
  const results = folders.map((folder) => loadDeck(folder));
  if (results.length === 0) {
    const hint = 'Name a folder that has a deck.yaml, or a folder of such folders. `versedeck init` starts one.';
    return { decks: [], diagnostics: [error(startOf(resolve(dir)), 'no-deck', whyNoDeck(dir), hint)] };
  }
  const loose = folders.includes(resolve(dir)) ? [] : unreadAmongDecks(resolve(dir));
  return {
    decks: results.flatMap(({ loaded }) => loaded ?? []),
    diagnostics: [...loose, ...results.flatMap(({ diagnostics }) => diagnostics)],
  };
}

function whyNoDeck(dir: string): string {
  if (!existsSync(dir)) return 'There is no such folder.';
  return statSync(dir).isDirectory() ? 'There is no deck here.' : 'This is a file, and a deck is a whole folder.';
}

/** Reads and checks the deck in a folder, and reports every problem that it can. It never throws for bad content. */
export function loadDeck(deckFolder: string, { overrides = {} }: LoadOptions = {}): LoadResult {
  const folder = resolve(deckFolder);
  const reports: Diagnostic[][] = [];
  const read = <Name extends keyof DeckFiles>(name: Name): CheckedFile<DeckFiles[Name]> => {
    const file = checked(
      readYaml<DeckFiles[Name]>(`${name}.yaml`, writtenSchema(name), folder, overrides[`${name}.yaml`]),
    );
    reports.push(file.diagnostics);
    return file;
  };
  const deckFile = read('deck');
  const { format = FORMAT, kind, title, subtitle, site, blurb } = deckFile.draft ?? {};
  if (format > FORMAT) return { loaded: undefined, diagnostics: [futureFormat(deckFile.locate(['format']), format)] };
  if (!kind) return { loaded: undefined, diagnostics: inOrder(reports) };

  const id = deckIdOf(folder);
  const head = { id, kind, title: title ?? id, ...(subtitle && { subtitle }) };
  const others = unreadInDeck(folder, ['deck', ...kindOf(head).files]);
  const report = (found: readonly Diagnostic[]): void => void others.push(...found);
  const { deck, locators, bible } = kindOf(head).read({ folder, deckFile, head, read, report });
  const locate = (path: DataPath): Location => {
    const [field = '', ...rest] = path;
    return (Object.hasOwn(locators, field) ? locators[field]?.(rest) : undefined) ?? deckFile.locate(path);
  };
  const { messages, diagnostics: ofMessages } = readMessages(folder, kind, languageOf(deck));
  const say = sayFor(kind, messages);
  const diagnostics = [...others, ...inOrder(reports), ...ofMessages];
  const sound = !hasErrors(diagnostics);
  const inks = readInks(deckFile);
  return { loaded: { deck, folder, sound, inks, site, blurb, bible, messages, say, locate }, diagnostics };
}

function futureFormat(at: Location, format: number): Diagnostic {
  const message = `This deck is in format ${format}, and this versedeck reads formats up to ${FORMAT}.`;
  return error(at, 'future-format', message, 'Update versedeck to open it.');
}

function readInks(file: CheckedFile<DeckFile>): Record<string, Cmyk> {
  const sound = Object.entries(file.draft?.inks ?? {}).filter(([colour]) => !file.isFaulty(['inks', colour]));
  return Object.fromEntries(sound.map(([colour, cmyk]) => [tidyColour(colour), cmyk as unknown as Cmyk]));
}

/** File by file, from the top down. */
function inOrder(reports: readonly Diagnostic[][]): Diagnostic[] {
  return reports.flatMap((report) => report.sort((a, b) => a.line - b.line || a.column - b.column));
}

/** The folder's name, the same whichever way a disk stores its accents. */
export function deckIdOf(folder: string): string {
  return basename(folder).normalize('NFC');
}
