import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type CardSize, readCardSize } from '../core/card-size.js';
import { listFolder, resembles, startOf } from '../core/files.js';
import { memoizeWeakly } from '../core/memoize.js';
import { type DataPath, type Diagnostic, error, hasErrors, type Location, type Problem } from '../core/problem.js';
import { FILE_NAMES, kindOf } from '../kinds/index.js';
import type { Kind } from '../kinds/kind.js';
import type { Deck, DeckKind, FieldDeclarations, Verse } from '../rules/decks.js';
import type { UsfmFile } from '../scripture/usfm/index.js';
import { readDeclarations } from './declarations.js';
import { withDeclared } from './declared-fields.js';
import { checkLists, Entries, type Entry, tidyColour } from './entries.js';
import {
  type Excerpts,
  type FieldTable,
  fileOf,
  filesOf,
  hasVerses,
  type List,
  namesOfType,
  quotesVerses,
  type Typed,
} from './fields.js';
import { schemaOf } from './json-schemas.js';
import { readMessages, type Speech } from './messages.js';
import { locateIn, Place, placeOfPart } from './place.js';
import { handOnReadings } from './readings.js';
import type { PrintedCard, PrintedDeck } from './template-fields.js';
import { type Bible, type DeckSettings, languageOfBooks, openBible } from './translation.js';
import { unreadAmongDecks, unreadInDeck } from './unread-files.js';
import { readYaml } from './yaml/read.js';
import type { Mapping } from './yaml/values.js';

/** The newest `format` that this release reads. */
const FORMAT = 1;

type Cmyk = readonly [number, number, number, number];

/** What a kind makes its deck from. */
export interface DeckSource<Own = object> {
  /** What decks of every kind have. */
  readonly head: Pick<Deck, 'id' | 'kind' | 'title' | 'subtitle'>;
  readonly settings: Place<NonNullable<DeckSettings['value']> & Typed<Own>>;
  readonly language: string;
  /** Those that the deck declares, if it does. */
  readonly fields?: FieldDeclarations;
  /** One of the kind's lists, checked as far as its fields say. */
  list<Table extends FieldTable>(list: List<Table>): Entries<Table>;
  /** Of a deck whose lists quote verses. */
  bible(): Bible;
}

/** It speaks the language of its verses or, if it has none, of its book names. */
export interface LoadedDeck extends Speech {
  /** The entries of each of the kind's lists by its name, the broken ones too. */
  readonly entries: Readonly<Record<string, readonly Entry[]>>;
  /** deck.yaml as typed, less what its schema refused. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** With errors, this is only what could be made: enough to lay out, but not to print or play. */
  readonly deck: Deck;
  /** An absolute path. */
  readonly folder: string;
  /** Whether there are no errors. */
  readonly sound: boolean;
  /** Press inks, each 0 to 100, by `#rrggbb` in lower case. */
  readonly inks: Readonly<Record<string, Cmyk>>;
  /** Of its cards, if it names one. */
  readonly size?: CardSize;
  readonly site?: string;
  /** For the back of the box. */
  readonly blurb?: string;
  /** Where the words come from, in a deck that has verses. */
  readonly bible?: Bible;
  /** For a rulebook that is not in the deck's language. */
  speechIn(language: string): Speech;
  /** The nearest place in the YAML to a path into `deck`, such as `['cards', 3, 'text']`. */
  locate(path: DataPath): Location;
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

interface LoadOptions {
  /** These stand in for its YAML files, by name (`cards.yaml`), to check a change before saving it. */
  readonly overrides?: Readonly<Record<string, string>>;
  /** These stand in for its Bible's files. */
  readonly usfm?: readonly UsfmFile[];
  /** The deck as it was before a change. It spares work, and makes no difference to the result. */
  readonly earlier?: LoadedDeck;
}

/** Reads and checks the deck in a folder, and reports every problem that it can. It never throws for bad content. */
export function loadDeck(deckFolder: string, { overrides = {}, usfm, earlier }: LoadOptions = {}): LoadResult {
  const folder = resolve(deckFolder);
  const read = <Value>(name: string, kind?: Kind): Place<Value> => {
    const file = readYaml(`${name}.yaml`, schemaOf(name, kind), folder, overrides[`${name}.yaml`]);
    return new Place(file, [], file.accepted as Value);
  };
  const settings = read<NonNullable<DeckSettings['value']> & { kind?: DeckKind; fields?: Mapping }>('deck');
  const { format = FORMAT, kind: name, title, subtitle, site, blurb } = settings.value ?? {};
  if (format > FORMAT) return { loaded: undefined, diagnostics: [futureFormat(settings.locate(['format']), format)] };
  if (!name) return { loaded: undefined, diagnostics: inOrder(settings) };

  const bare = kindOf({ kind: name });
  const open = bare.lists.find(({ declarable }) => declarable);
  const { fields, isIncomplete } = readDeclarations(settings.at('fields'), open);
  const kind = withDeclared(bare, fields, isIncomplete);
  const files = new Map(filesOf(kind).map((file) => [file, file === 'deck' ? settings : read(file, kind)]));
  const lists = new Map(kind.lists.map((list) => [list, entriesIn(files.get(fileOf(list)) as Place, list)]));
  const bible = kind.lists.some(quotesVerses) ? openBible(settings, folder, typedWords(lists), usfm) : undefined;
  if (bible && earlier?.bible) handOnReadings(earlier.bible, bible);
  checkLists(lists, bible, folder);
  const id = deckIdOf(folder);
  const language = bible?.credit.language ?? languageOfBooks(settings);
  const deck = kind.read({
    head: { id, kind: name, title: title ?? id, ...(subtitle && { subtitle }) },
    settings,
    language,
    fields,
    list: <Table extends FieldTable>({ name }: List<Table>) =>
      lists.get(kind.lists.find((each) => each.name === name) as List) as Entries<Table>,
    bible: () => bible as Bible,
  });

  const size = readSize(settings.at('size'));
  const { speechIn, diagnostics: ofMessages } = readMessages(folder, deck, language);
  const diagnostics = [...unreadInDeck(folder, filesOf(kind)), ...[...files.values()].flatMap(inOrder), ...ofMessages];
  const loaded: LoadedDeck = {
    deck,
    folder,
    sound: !hasErrors(diagnostics),
    entries: Object.fromEntries(Array.from(lists, ([list, { all }]) => [list.name, all])),
    settings: settings.value ?? {},
    inks: readInks(settings.at('inks') as Place<Record<string, Cmyk>>),
    size,
    site,
    blurb,
    bible,
    ...speechIn(language),
    speechIn,
    locate: (path) => locateIn(deck, settings, path),
  };
  return { loaded, diagnostics };
}

export const printedCards: (loaded: LoadedDeck) => PrintedDeck = memoizeWeakly(({ deck, say }: LoadedDeck) =>
  kindOf(deck).print(deck, say),
);

/** The `entry` of what `locate` gives, without the work of finding its line where the path leads to a whole entry. */
export function entryAt({ deck, entries, locate }: LoadedDeck, path: DataPath): Location['entry'] {
  const place = placeOfPart(path.reduce<unknown>((part, step) => (part as Mapping | undefined)?.[step], deck));
  const index = Number(place?.path.at(-1));
  const list = place && Object.keys(entries).find((name) => entries[name]?.[index] === place);
  return list ? { list, index } : locate(path).entry;
}

/** The cards that these verses would make, to see whether they fit. None in a kind without verses. */
export function sampleCards(deck: Deck, verses: readonly Verse[]): PrintedCard[] {
  return verses.flatMap((verse, index) => kindOf(deck).printSample?.(deck, verse, ['samples', index]) ?? []);
}

export type VerseEntry = Entry & Required<Pick<Entry, 'verse' | 'passage' | 'cardId'>>;
type VerseWithId = Verse & { readonly id: string };

/** The cards of a deck that carry a verse, in these of its lists or in all. */
export function versesOf(deck: Deck, lists: readonly List[] = kindOf(deck).lists): VerseWithId[] {
  return lists.filter(hasVerses).flatMap(({ name }) => (deck as unknown as Record<string, VerseWithId[]>)[name] ?? []);
}

/** Every verse that a deck's lists print: those cards, and the verses in the cards' fields. Each has its card's id. */
export function quotedVerses({ deck, entries }: LoadedDeck): VerseWithId[] {
  const inFields = ({ quoted = {}, cardId: id = '' }: Entry): VerseWithId[] =>
    Object.values(quoted).flatMap(({ verse }) => (verse ? { ...verse, id } : []));
  return [...versesOf(deck), ...Object.values(entries).flat().flatMap(inFields)];
}

/** The entries that gave the cards of `versesOf`. */
export function verseEntries({ deck, entries }: LoadedDeck): VerseEntry[] {
  const all = kindOf(deck)
    .lists.filter(hasVerses)
    .flatMap(({ name }) => entries[name] ?? []);
  return all.filter((entry): entry is VerseEntry => entry.verse !== undefined);
}

function entriesIn(file: Place, list: List): Entries {
  const place = list.in ? (file as Place<Record<string, unknown>>).at(list.name) : file;
  return new Entries(place.file, place.path, place.value as unknown[] | undefined);
}

function typedWords(lists: ReadonlyMap<List, Entries>): (Excerpts | undefined)[] {
  const quotations = [...lists].flatMap(([list, { all }]) => [
    ...(hasVerses(list) ? all.map(({ value }) => value) : []),
    ...namesOfType(list.fields, 'verse').flatMap((name) => all.flatMap(({ value }) => value?.[name] ?? [])),
  ]);
  return quotations.map((each) => (each as { text?: Excerpts } | undefined)?.text);
}

function futureFormat(at: Location, format: number): Diagnostic {
  const message = `This deck is in format ${format}, and this versedeck reads formats up to ${FORMAT}.`;
  return error(at, 'future-format', message, 'Update versedeck to open it.');
}

function readSize(typed: Place<string>): CardSize | undefined {
  const size = typed.value === undefined ? undefined : readCardSize(typed.value);
  return typeof size === 'object' ? typed.refuse(size) : size;
}

function readInks(inks: Place<Record<string, Cmyk>>): Record<string, Cmyk> {
  const sound = Object.entries(inks.value ?? {}).filter(([colour]) => !inks.at(colour).isFaulty);
  return Object.fromEntries(sound.map(([colour, cmyk]) => [tidyColour(colour), cmyk]));
}

/** From the top down, after those of any file that it names. */
function inOrder(place: Place): Diagnostic[] {
  const { file } = place.locate();
  const own = place.file.diagnostics.filter((each) => each.file === file);
  const others = place.file.diagnostics.filter((each) => each.file !== file);
  return [...others, ...own.sort((a, b) => a.line - b.line || a.column - b.column)];
}

/** The folder's name, the same whichever way a disk stores its accents. */
export function deckIdOf(folder: string): string {
  return basename(folder).normalize('NFC');
}

/** A change to a card cannot move it into another list, which is named by its `noun`. */
export function wrongSort(deck: Deck, { osis, reference }: Verse, noun: string): Problem | undefined {
  const own = kindOf(deck).lists.find((list) => versesOf(deck, [list]).some((card) => card.osis === osis));
  if (!own || own.noun === noun) return undefined;
  const message = `${reference} is a ${own.noun} already, and cannot be a ${noun} too.`;
  const hint = `Choose another verse, or first take that ${own.noun} out with \`versedeck remove\`.`;
  return { code: 'different-cards', message, hint };
}
