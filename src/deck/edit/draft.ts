import { basename, join } from 'node:path';
import { refusal } from '../../core/error.js';
import type { Location, Problem } from '../../core/problem.js';
import { kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import type { FieldDeclarations } from '../../rules/decks.js';
import { wrongDeclaration } from '../declarations.js';
import { type Field, fileOf, hasOwnIds, type List } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import { isMapping, isSame, type Mapping, mappingsIn, mapValues } from '../yaml/values.js';
import { type WorkingCopy, workingCopy } from '../yaml/working-copy.js';
import { CardIndex, keepIds } from './card-index.js';
import { IdIndex } from './id-index.js';
import type { References } from './references.js';

/** The texts of a deck's files as they were saved, by name: `cards.yaml`. */
export type Texts = Readonly<Record<string, string>>;

/** What the edits did at an address of the edited files. */
export interface EditTrace {
  /** The index of the last edit that touched its entry, or its setting. */
  readonly edit?: number;
  /** The index that its entry had before. A new entry has none. */
  readonly formerIndex?: number;
  /** Whether its field was given another value. */
  readonly isChanged?: boolean;
}

/** A deck's files as plain values for edits to change. They may hold errors, so nothing about them is assumed. */
export class Draft {
  /** What an edit did beyond what was asked. */
  readonly notes: Problem[] = [];
  /** The index of the edit being made. */
  edit: number = 0;
  /** Whether an edit has changed the translation. */
  isRetranslated: boolean = false;
  /** Whether an edit has changed the fields that the deck declares. */
  isRedeclared: boolean = false;
  private readonly files = new Map<string, WorkingCopy>();
  private readonly formerIndexes = new Map<unknown, number>();
  private readonly passages = new Map<List, CardIndex>();
  private readonly ownIds = new Map<string, IdIndex>();
  private readonly variants = new Map<unknown, number>();
  /** For each entry that was touched, the last edit that did so, and the one that changed each of its fields. */
  private readonly authors = new Map<unknown, { last: number; readonly byField: Map<string | undefined, number> }>();

  constructor(
    /** With the fields that the deck declares by now. */
    public kind: Kind,
    /** As it was before the edits. */
    readonly loaded: LoadedDeck,
    public references: References,
    private readonly texts: Texts,
  ) {}

  get settings(): Mapping {
    const value = this.open('deck');
    if (isMapping(value)) return value;
    throw unreadable('deck');
  }

  /** The list itself, to add to or take from. One that is left out of its file is put in. */
  items(list: List): unknown[] {
    const file = this.open(fileOf(list));
    if (list.in && isMapping(file) && !Array.isArray(file[list.name])) file[list.name] = [];
    const items = this.itemsOf(list);
    if (items) return items;
    throw unreadable(fileOf(list));
  }

  entries(list: List): Mapping[] {
    // In a file that is a list, every entry is a mapping.
    return list.in ? mappingsIn(this.itemsOf(list)) : (this.items(list) as Mapping[]);
  }

  cardsOf(list: List): CardIndex {
    const index = this.passages.get(list) ?? new CardIndex(list, this.entries(list), this.references, this.variants);
    this.passages.set(list, index);
    return index;
  }

  /** Of a list whose cards have ids of their own. */
  idsOf(list: List): IdIndex {
    // The index is made as the file is opened, before any edit can have changed a name.
    this.items(list);
    return this.ownIds.get(list.name) as IdIndex;
  }

  /** For a card that is given other verses, and so another id. */
  forgetVariant(entry: Mapping): void {
    this.variants.delete(entry);
    delete entry.variant;
  }

  /** To be called when a verse has come or gone. */
  forgetPassages(): void {
    this.passages.clear();
  }

  /** Later edits are read in the new translation. */
  retranslate(references: References): void {
    this.references = references;
    this.isRetranslated = true;
    this.forgetPassages();
  }

  /** Later edits know these fields, or those of them that are sound. */
  redeclare(declarations: Mapping): void {
    this.assign(this.settings, { fields: Object.keys(declarations).length > 0 ? declarations : null });
    const declarable = this.kind.lists.find((list) => list.declarable) as List;
    const fields = mapValues(declarations, (each, name) =>
      wrongDeclaration(name, each, declarable) ? undefined : each,
    );
    this.kind = kindOf({ kind: this.kind.name, fields: fields as FieldDeclarations });
    this.isRedeclared = true;
    for (const list of this.kind.lists) this.ownIds.get(list.name)?.follow(list);
    this.forgetPassages();
  }

  /** Sets the fields that are given, and takes away those that are null. */
  assign(entry: Mapping, fields: object): Mapping {
    const { byField = new Map() } = this.authors.get(entry) ?? {};
    for (const [key, value] of Object.entries(fields)) {
      if (value === undefined) continue;
      if (!isSame(entry[key] ?? null, value)) byField.set(key, this.edit);
      if (value === null) delete entry[key];
      else entry[key] = value;
    }
    this.authors.set(entry, { last: this.edit, byField });
    return entry;
  }

  /** A new entry, with its keys in the order of the list's fields. */
  create({ fields }: List, valueFor: (key: string, field: Field) => unknown): Mapping {
    return this.assign(
      {},
      mapValues(fields, (field, key) => valueFor(key, field)),
    );
  }

  /** The new text of each file that has changed. */
  write(): Texts {
    const opened = this.kind.lists.filter((list) => list.sharesVerses && this.files.has(fileOf(list)));
    for (const list of opened) keepIds(this.entries(list), this.references, this.variants);
    for (const ids of this.ownIds.values()) ids.keepIds(mappingsIn(this.itemsOf(ids.list)));
    const written = Array.from(this.files, ([name, file]) => [`${name}.yaml`, file.write()]);
    return Object.fromEntries(written.filter(([, text]) => text !== undefined));
  }

  trace({ file, entry: address, field }: Location): EditTrace {
    const name = basename(file, '.yaml');
    const list = this.kind.lists.find((each) => each.name === address?.list && fileOf(each) === name);
    if (!this.files.has(name) || (!list && name !== 'deck')) return { formerIndex: address?.index };
    const entry = list && address ? this.itemsOf(list)?.[address.index] : this.open(name);
    const formerIndex = list ? this.formerIndexes.get(entry) : address?.index;
    const { last, byField } = this.authors.get(entry) ?? {};
    const changer = byField?.get(field);
    return { edit: list ? last : changer, formerIndex, isChanged: changer !== undefined };
  }

  /** Whether an edit has given any entry a new value for this field. */
  hasChanged(field: string): boolean {
    return [...this.authors.values()].some(({ byField }) => byField.has(field));
  }

  private itemsOf(list: List): unknown[] | undefined {
    const file = this.open(fileOf(list));
    const items = list.in ? isMapping(file) && file[list.name] : file;
    return Array.isArray(items) ? items : undefined;
  }

  private open(name: string): unknown {
    const known = this.files.get(name);
    if (known) return known.value;
    const text = this.texts[`${name}.yaml`];
    if (text === undefined) throw unreadable(name);
    const file = workingCopy(join(this.loaded.folder, `${name}.yaml`), text);
    this.files.set(name, file);
    for (const list of this.kind.lists.filter((each) => fileOf(each) === name)) {
      if (hasOwnIds(list)) this.ownIds.set(list.name, new IdIndex(list, mappingsIn(this.itemsOf(list))));
      for (const [index, entry] of this.itemsOf(list)?.entries() ?? []) {
        this.formerIndexes.set(entry, index);
        const variant = this.loaded.entries[list.name]?.[index]?.variant;
        if (variant) this.variants.set(entry, variant);
      }
    }
    return file.value;
  }
}

function unreadable(name: string): Error {
  const message = `${name}.yaml cannot be read.`;
  return refusal({ code: 'unreadable-file', message, hint: 'Run `versedeck check` to see why.' });
}
