import { dirname, join, resolve } from 'node:path';
import { badInput } from '../../core/error.js';
import { listFolder } from '../../core/files.js';
import { isInstalled } from '../../core/paths.js';
import { idFrom } from '../../deck/edit/names.js';
import { hasVerses } from '../../deck/fields.js';
import { schemaOf } from '../../deck/json-schemas.js';
import { deckIdOf, findDeckFolders } from '../../deck/load.js';
import { readYaml } from '../../deck/yaml/read.js';
import { KINDS } from '../../kinds/index.js';
import { originals } from '../../pipeline/editing/originals.js';
import type { Printer } from '../../pipeline/printer.js';
import type { Deck } from '../../rules/decks.js';
import { bundledTranslations } from '../../scripture/bundled.js';
import { Session } from '../deck/session.js';
import type { Shelf } from '../protocol.js';
import type { ShelfDeck } from '../shelf.js';
import { HeldLists } from './held-lists.js';
import { notFound } from './http.js';

/** Folders that mean something to versedeck, and names that Windows keeps for devices. */
const RESERVED = /^(?:content|dist|templates|con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST_NAME = 48;

/** The decks of some folders, and the shipped ones. Each is read when a page first asks for it. */
export class Library {
  readonly lists = new HeldLists();
  /** By folder. */
  private readonly sessions = new Map<string, Session>();
  /** Those started here, which may lie beside the one deck that the studio was opened on. */
  private readonly started: string[] = [];
  private lastFound: ReadonlyMap<string, string> | undefined;
  private starting: Promise<unknown> = Promise.resolve();

  /** Each root is a deck, or a folder of decks. */
  constructor(
    private readonly roots: readonly [string, ...string[]],
    readonly printer: Printer | string | undefined,
  ) {}

  /** Where new decks go. No command would find one inside another. */
  get home(): string {
    const root = isInstalled(this.roots[0]) ? resolve() : this.roots[0];
    return hasSettings(root) ? dirname(root) : root;
  }

  shelf(): Shelf {
    const starters = KINDS.filter(({ starter }) => starter);
    return {
      decks: [...this.own()].map(([id, folder]) => shelfDeck(id, folder, isInstalled(folder))),
      shipped: [...originals()].map(([id, folder]) => shelfDeck(id, folder, true)),
      starters: starters.map(({ name, lists }) => ({ kind: name, hasVerses: lists.some(hasVerses) })),
      home: this.home,
      readOnly: isInstalled(this.roots[0]),
      translations: bundledTranslations().map(({ id, name, language }) => ({ id, name, language })),
    };
  }

  /** The id is only ever compared with those of the decks that are there. A user's own deck hides a shipped one. */
  find(id: string): { folder: string; readOnly: boolean } {
    // A folder may hold thousands of others, so it is not searched for each request.
    const isKnown = this.lastFound && (this.lastFound.has(id) || originals().has(id));
    const own = (isKnown ? this.lastFound : this.own())?.get(id);
    const folder = own ?? originals().get(id);
    if (!folder) throw notFound('There is no such deck here.');
    return { folder, readOnly: !own || isInstalled(own) };
  }

  async open(folder: string): Promise<Session> {
    const session = this.sessions.get(folder) ?? new Session(folder);
    this.sessions.set(folder, session);
    if (!session.proof) await session.refresh();
    return session;
  }

  /** A folder that does not exist, named after a title. */
  freeFolder(title: string): string {
    const { home } = this;
    if (isInstalled(home)) {
      throw badInput('A deck cannot be made inside an installed package.', 'Start the studio in a folder of your own.');
    }
    const names = [...listFolder(home), ...this.own().keys(), ...originals().keys()];
    const taken = new Set(names.map((name) => name.normalize('NFC').toLowerCase()));
    const stem = [...idFrom(title)].slice(0, LONGEST_NAME).join('').replace(/-$/, '') || 'my-deck';
    let name = stem;
    for (let count = 2; taken.has(name) || RESERVED.test(name); count++) name = `${stem}-${count}`;
    return join(home, name);
  }

  /** `make` is given a free folder. Decks are made one at a time, so that no two are given the same. */
  add<Made extends { readonly ok: boolean }>(
    title: string,
    make: (folder: string) => Promise<Made>,
  ): Promise<Made & { id?: string }> {
    const done = this.starting.then(async () => {
      const folder = this.freeFolder(title);
      const made = await make(folder);
      if (!made.ok) return made;
      this.started.push(folder);
      return { ...made, id: deckIdOf(folder) };
    });
    this.starting = done.catch(() => undefined);
    return done;
  }

  async close(): Promise<void> {
    await Promise.all([this.starting, ...[...this.sessions.values()].map((session) => session.close())]);
  }

  /** The user's decks' folders, by id. Of two with one id, the first is kept. */
  private own(): Map<string, string> {
    // A stray `books.txt` makes no deck. One that is open stays, and says that its deck.yaml has gone.
    const found = [...this.roots, ...this.started].flatMap(findDeckFolders);
    const decks = new Map<string, string>();
    for (const folder of found.filter((each) => this.sessions.has(each) || hasSettings(each))) {
      if (!decks.has(deckIdOf(folder))) decks.set(deckIdOf(folder), folder);
    }
    this.lastFound = decks;
    return decks;
  }
}

/** A misnamed deck.yaml counts, so that the slip is reported. */
function hasSettings(folder: string): boolean {
  return listFolder(folder).some((name) => /^deck\.ya?ml/i.test(name));
}

function shelfDeck(id: string, folder: string, readOnly: boolean): ShelfDeck {
  const { title = id, subtitle } =
    readYaml<Pick<Deck, 'title' | 'subtitle'>>('deck.yaml', schemaOf('deck'), folder).accepted ?? {};
  return { id, title, subtitle, readOnly };
}
