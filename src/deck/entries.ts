// The checks that follow from a list's declared fields: ids, links between lists, colours and verses.

import { LIMITS } from '../core/limits.js';
import { quote, shortList } from '../core/wording.js';
import type { BookId } from '../rules/books.js';
import type { Category, Verse } from '../rules/decks.js';
import type { Passage } from '../rules/references.js';
import { withCommas } from '../rules/wording.js';
import { cardIdOf, ownIdsOf, variantsOf } from './card-ids.js';
import { type CATEGORIES, DEFAULT_SYMBOLS, VERSE } from './common-fields.js';
import { type Field, type FieldTable, hasOwnIds, hasVerses, type List, namesOfType, type Typed } from './fields.js';
import { Ids, refuseTwice } from './ids.js';
import { NamedFiles } from './named-files.js';
import { stemIn } from './numbering.js';
import { Place } from './place.js';
import type { Bible } from './translation.js';
import { UsedVerses, UsedWords } from './used-verses.js';
import { readVerse, type VersePlace, type VerseRead } from './verses.js';
import { type Mapping, mapValues } from './yaml/values.js';

/** One entry of a list. Its `value` is as typed, and what was wrong with that has been reported. */
export class Entry<Table = FieldTable> extends Place<Typed<Table>> {
  /** The fields that passed their checks, ready for the deck. Those of a verse are in `verse`. */
  sound: Typed<Table extends { ref: Field } ? Omit<Table, keyof typeof VERSE> : Table> = {};
  verse?: Verse;
  /** It may be known when the verse is not. */
  book?: BookId;
  /** As its reference is printed, in the translation's numbers. It too may be known alone. */
  passage?: Passage;
  /** What an edit calls its card, and no other: the OSIS reference or, where cards may share a verse, the id. */
  cardId?: string;
  variant?: number;
  /** What its verse fields gave, by their names. Their verses are in `sound` too. */
  quoted?: Record<string, VerseRead>;
}

/** A list's `value` is undefined if it could not be read at all. */
export class Entries<Table = FieldTable> extends Place<readonly unknown[]> {
  readonly all: Entry<Table>[] = this.items().map(
    ({ file, path, value }) =>
      new Entry<Table>(file, path, (typeof value === 'string' ? { ref: value } : value) as Typed<Table>),
  );

  /** The entries that `make` can make a part of the deck from. */
  give<Part extends object>(make: (entry: Entry<Table>) => Part | undefined): Part[] {
    return this.all.flatMap((entry) => {
      const part = make(entry);
      return part ? entry.gives(part) : [];
    });
  }
}

/** `#rrggbb` in lower case. A colour that was refused is black, so that its cards can still be checked. */
export function tidyColour(colour: string = '#000'): string {
  return (colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).toLowerCase();
}

/** By the name of their list. */
type Declared = ReadonlyMap<string | undefined, Ids>;

/** Checks each entry, and fills in what it gives. A list may link only to those before it. */
export function checkLists(lists: ReadonlyMap<List, Entries>, bible: Bible | undefined, folder: string): void {
  const files = new NamedFiles(folder);
  const ids = new Map<string | undefined, Ids>();
  const [used, shared] = [new UsedVerses(), new UsedWords()];
  for (const [list, entries] of lists) {
    const own = new Ids(list, !entries.value && entries.isFaulty, ids.get(list.extends));
    ids.set(list.name, own);
    const fields = mapValues(list.fields, (each, name) => (hasVerses(list) && name in VERSE ? undefined : each));
    const [quoting, pictured] = [namesOfType(fields, 'verse'), namesOfType(fields, 'picture')];
    const needed = Object.entries(fields).filter(([, { to, required }]) => to || required);
    for (const [index, entry] of entries.all.entries()) {
      const place = entry as Place<Mapping>;
      if (bible && hasVerses(list)) Object.assign(entry, readVerse(place, bible, list.sharesVerses ? shared : used));
      const sound = soundRecord(place, fields, ids);
      if (bible) for (const name of quoting) readQuoted(entry, name, bible, sound);
      for (const name of pictured) if (!isFound(place.at(name), files)) delete sound[name];
      if ('id' in fields && !hasOwnIds(list) && !own.declare(place)) delete sound.id;
      entry.sound = sound as Entry['sound'];
      // The schema cannot see that a link is needed once there is something to link to, or into a reference alone.
      for (const [name, { to, required, about }] of needed) {
        if (place.value?.[name] !== undefined || place.isFaulty || place.isFull) continue;
        const choices = ids.get(to)?.all().map(quote) ?? [];
        if (choices.length === 0 && !(required && typeof entries.value?.[index] === 'string')) continue;
        const hint = `Add \`${name}:\`${choices.length > 0 ? ` with ${shortList(choices, 'or')}.` : `. ${about}`}`;
        place.at(name).error('missing-key', `This ${list.noun} has no \`${name}\`.`, hint);
      }
    }
    if (bible && hasVerses(list)) nameCards(list, entries.all, bible);
    if (hasOwnIds(list)) giveOwnIds(list, entries.all);
    if (list.fields.copies) limitCopies(entries.all);
  }
}

/** Any number of cards may quote one verse. */
function readQuoted(entry: Entry, name: string, bible: Bible, sound: Mapping): void {
  const { file, path, value } = (entry as Place<Mapping>).at(name);
  if (value === undefined) return;
  const read = readVerse(
    new Place(file, path, typeof value === 'string' ? { ref: value } : value) as VersePlace,
    bible,
  );
  entry.quoted = { ...entry.quoted, [name]: read };
  if (read.verse) sound[name] = read.verse;
  else delete sound[name];
}

/** An app is given the picture's path even if no face shows it, so layout is not enough of a check. */
function isFound(picture: Place, files: NamedFiles): boolean {
  const { file, problem } = picture.value === undefined || picture.isFull ? {} : files.find(String(picture.value));
  if (problem) picture.refuse(problem);
  return file !== undefined;
}

/** Ids become the names of files, so two may not differ in letter case alone. */
function giveOwnIds({ fields }: List, entries: readonly Entry[]): void {
  const ids = ownIdsOf(
    fields,
    entries.map(({ value }) => value ?? {}),
  );
  const firsts = new Map<string, Place>();
  for (const [index, entry] of entries.entries()) {
    const id = ids[index] as string;
    const earlier = firsts.get(id.toLowerCase());
    if (earlier) refuseTwice(entry.at('id'), earlier);
    else if (entry.value) {
      entry.cardId = id;
      entry.sound = { id, ...entry.sound };
      firsts.set(id.toLowerCase(), entry.at('id'));
    }
  }
}

function limitCopies(entries: readonly Entry[]): void {
  let total = 0;
  const over = entries.find(({ sound }) => {
    total += Number(sound.copies ?? 1);
    return total > LIMITS.cards;
  });
  const message = `With its copies, the deck has more than ${withCommas(LIMITS.cards)} cards, which is the limit.`;
  over?.at('copies').error('too-large', message, 'Ask for fewer copies, and print the deck more than once.');
}

function nameCards({ sharesVerses }: List, entries: readonly Entry[], bible: Bible): void {
  const stems = entries.map(({ passage, verse }) => (sharesVerses ? passage && stemIn(bible, passage) : verse?.osis));
  const variants = variantsOf(entries.map(({ value }, index) => ({ stem: stems[index], variant: value?.variant })));
  for (const [index, entry] of entries.entries()) {
    const [stem, variant = 1] = [stems[index], variants[index]];
    if (stem) Object.assign(entry, { cardId: cardIdOf(stem, variant), variant });
  }
}

function soundRecord(record: Place<Mapping>, fields: FieldTable, ids: Declared): Mapping {
  return mapValues(fields, (field, name) =>
    record.value?.[name] === undefined ? undefined : soundValue(record.at(name), field, ids),
  );
}

function soundValue(place: Place, { type, to, of, fields, isDeclared }: Field, ids: Declared): unknown {
  if (place.value === undefined) return undefined;
  // A text in a YAML block ends with a line break that nobody meant.
  if (type === 'text' && isDeclared) return String(place.value).trim();
  if (type === 'colour') return tidyColour(String(place.value));
  if (type === 'link') return ids.get(to)?.accept(place as Place<string>);
  if (of) return (place as Place<unknown[]>).items().map((item) => soundValue(item, of, ids));
  return fields ? soundRecord(place as Place<Mapping>, fields, ids) : place.value;
}

type CategoryEntry = Entry<typeof CATEGORIES.fields>;

/** The categories that these entries give. `all` are the entries that share the emblems, these among them. */
export function categoriesFrom(entries: readonly CategoryEntry[], all: readonly CategoryEntry[] = entries): Category[] {
  const unchosen = DEFAULT_SYMBOLS.filter((symbol) => !all.some(({ sound }) => sound.symbol === symbol));
  const free = unchosen.length > 0 ? unchosen : DEFAULT_SYMBOLS;
  const choosing = all.filter(({ sound }) => !sound.symbol);
  const categories: Category[] = [];
  for (const entry of entries) {
    const { id, symbol } = entry.sound;
    if (!id) continue;
    const twin = categories.find((other) => other.symbol === symbol);
    if (twin) {
      const message = `${quote(twin.id)} has this symbol too, so only colour tells the two apart.`;
      entry
        .at('symbol')
        .warn('duplicate-symbol', message, 'Choose another, or leave `symbol` out.', { other: twin.name });
    }
    const emblem = free[choosing.indexOf(entry) % free.length] ?? DEFAULT_SYMBOLS[0];
    categories.push(entry.gives({ id, name: id, colour: tidyColour(), symbol: emblem, ...entry.sound }));
  }
  return categories;
}
