import { quote, shortList, suggest } from '../../core/wording.js';
import type { Deck, DeckKind } from '../../rules/decks.js';
import { isMapping, type Mapping } from '../yaml/values.js';
import { type WorkingCopy, workingCopy } from '../yaml/working-copy.js';
import type { References } from './references.js';
import { Refusal } from './types.js';

export type FileName = string;

/** The texts of a deck's files as they were saved, by name: `cards.yaml`. */
export type Texts = Readonly<Record<string, string>>;

/** A deck's files as plain values for edits to change. They may hold errors, so nothing about them is assumed. */
export class Draft {
  /** What an edit did beyond what was asked. */
  readonly notes: { readonly code: string; readonly message: string; readonly hint: string }[] = [];
  /** The index of the edit being made. */
  edit: number = 0;
  /** Whether an edit has changed the translation. */
  isRetranslated = false;
  private readonly files = new Map<FileName, WorkingCopy>();
  private readonly passages = new Map<Mapping[], Map<string | undefined, Mapping>>();
  private readonly authors = new Map<unknown, number>();

  constructor(
    readonly deck: Deck,
    public references: References,
    private readonly texts: Texts,
  ) {}

  requireKind(what: string, ...kinds: DeckKind[]): void {
    if (kinds.includes(this.deck.kind)) return;
    const hint = `That is for a ${shortList(kinds.map(quote), 'or')} deck.`;
    throw new Refusal('wrong-kind', `A ${quote(this.deck.kind)} deck has no ${what}.`, hint);
  }

  list(name: Exclude<FileName, 'deck' | 'objectives'>): Mapping[] {
    const { value } = this.open(name);
    if (Array.isArray(value)) return value;
    throw unreadable(name);
  }

  mapping(name: 'deck' | 'objectives'): Mapping {
    const { value } = this.open(name);
    if (isMapping(value)) return value;
    throw unreadable(name);
  }

  /** By OSIS reference. Of two alike it has the later, which is the one that the check complains of. */
  byPassage(list: Mapping[]): ReadonlyMap<string | undefined, Mapping> {
    const index = this.passages.get(list) ?? new Map(list.map((entry) => [this.references.osisOf(entry.ref), entry]));
    this.passages.set(list, index);
    return index;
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

  /** Sets the fields that are given, and takes away those that are null. */
  assign(entry: Mapping, fields: object): Mapping {
    for (const [key, value] of Object.entries(fields)) {
      if (value === null) delete entry[key];
      else if (value !== undefined) entry[key] = value;
    }
    this.authors.set(entry, this.edit);
    return entry;
  }

  /** The new text of each file that has changed. */
  write(): Texts {
    const written: Record<string, string> = {};
    for (const [name, file] of this.files) {
      const text = file.write();
      if (text !== undefined) written[`${name}.yaml`] = text;
    }
    return written;
  }

  /** The edit that last touched an entry of a written file. */
  authorOf(fileName: string, entry: number = -1): number | undefined {
    const file = this.files.get(fileName.replace('.yaml', '') as FileName);
    return Array.isArray(file?.value) ? this.authors.get(file.value[entry]) : undefined;
  }

  private open(name: FileName): WorkingCopy {
    let file = this.files.get(name);
    if (!file) {
      const text = this.texts[`${name}.yaml`];
      if (text === undefined) throw unreadable(name);
      file = workingCopy(`${name}.yaml`, text);
      this.files.set(name, file);
    }
    return file;
  }
}

function unreadable(name: FileName): Refusal {
  return new Refusal('unreadable-file', `${name}.yaml cannot be read.`, 'Run `versedeck check` to see why.');
}

/** The entries of what should be a list of mappings. */
export function mappingsIn(list: unknown): Mapping[] {
  return Array.isArray(list) ? list.filter(isMapping) : [];
}

/** A name without its letter case, accents, spaces and punctuation. */
export function nameKey(name: unknown): string {
  return idFrom(String(name)).replaceAll('-', '');
}

/** `New Life` as `new-life`. */
export function idFrom(name: string): string {
  const plain = name.normalize('NFKD').replace(/(?<=[a-z])\p{M}+|['’]/giu, '');
  return (plain.toLowerCase().match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? []).join('-').normalize('NFC');
}

/** The category or heart that has this id or, failing that, this name. */
export function findNamed<Entry extends { readonly id?: unknown; readonly name?: unknown }>(
  entries: readonly Entry[],
  typed: string,
): Entry | undefined {
  const exact = entries.find(({ id }) => id === typed) ?? entries.find(({ name }) => name === typed);
  const key = exact ? '' : nameKey(typed);
  return key ? entries.find(({ id, name }) => nameKey(id) === key || nameKey(name) === key) : exact;
}

export function requireNamed(entries: readonly Mapping[], typed: string, noun: string): Mapping {
  const found = findNamed(entries, typed);
  if (found) return found;
  const ids = entries.flatMap(({ id }) => (typeof id === 'string' ? id : []));
  const hint = ids.length > 0 ? suggest(typed, ids) : 'The deck has none yet.';
  throw new Refusal(`unknown-${noun}`, `There is no ${noun} ${quote(typed)}.`, hint);
}

/** Two of one name could not be told apart, on the cards or in an edit. */
export function refuseTaken(others: readonly Mapping[], noun: string, ...names: (string | undefined)[]): void {
  for (const name of names) {
    if (name === undefined || !findNamed(others, name)) continue;
    throw new Refusal('duplicate-id', `There is already a ${noun} ${quote(name)}.`, 'Choose another name.');
  }
}
