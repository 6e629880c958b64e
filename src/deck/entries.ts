// The checks that follow from a list's declared fields: ids, links between lists, colours and verses.
import { quote, shortList, suggest } from '../core/wording.js';
import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { VERSE } from './common-fields.js';
import { type Field, type FieldTable, fileOf, hasVerses, type List, type Typed } from './fields.js';
import { Place } from './place.js';
import { readVerse, UsedVerses, type VerseSource } from './verses.js';

/** Each suggestion is a search through all the ids, so a file that is wrong throughout gets only so many. */
const MOST_COMPARISONS = 20_000;

type Values = Record<string, unknown>;

/** One entry of a list. Its `value` is as typed, and what was wrong with that has been reported. */
export class Entry<Table = FieldTable> extends Place<Typed<Table>> {
  /** The fields that passed their checks, ready for the deck. Those of a verse are in `verse`. */
  sound: Typed<Table extends { ref: Field } ? Omit<Table, keyof typeof VERSE> : Table> = {};
  verse?: Verse;
  /** It may be known when the verse is not. */
  book?: BookId;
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

/** Checks each entry, and fills in what it gives. A list may link only to those before it. */
export function checkLists(lists: ReadonlyMap<List, Entries>, bible: VerseSource['bible'] | undefined): void {
  const ids = new Map<string | undefined, Ids>();
  const used = new UsedVerses();
  for (const [list, entries] of lists) {
    const own = new Ids(list, !entries.value && entries.isFaulty, ids.get(list.extends));
    ids.set(list.name, own);
    const fields = Object.entries(list.fields).filter(([name]) => !(hasVerses(list) && name in VERSE));
    for (const [index, entry] of entries.all.entries()) {
      if (bible && hasVerses(list)) Object.assign(entry, readVerse(entry as Place<Values>, { bible, used }));
      const sound = soundRecord(entry, fields, ids);
      if ('id' in list.fields && !own.declare(entry as Place<Values>)) delete sound.id;
      entry.sound = sound as Entry['sound'];
      const isBare = typeof entries.value?.[index] === 'string';
      for (const [name, field] of fields) checkPresent(entry as Place<Values>, list, name, field, isBare, ids);
    }
  }
}

/** The schema cannot see that a link is needed once there is something to link to, or into a reference alone. */
function checkPresent(
  entry: Place<Values>,
  { noun }: List,
  name: string,
  { to, required, about }: Field,
  isBare: boolean,
  ids: ReadonlyMap<string | undefined, Ids>,
): void {
  if (entry.value?.[name] !== undefined || entry.isFaulty) return;
  const choices = to === undefined ? [] : (ids.get(to)?.all() ?? []);
  if (choices.length === 0 && !(required && isBare)) return;
  const hint = `Add \`${name}:\`${choices.length > 0 ? ` with ${shortList(choices.map(quote), 'or')}.` : `. ${about}`}`;
  entry.at(name).error('missing-key', `This ${noun} has no \`${name}\`.`, hint);
}

function soundRecord(
  record: Place,
  fields: readonly (readonly [string, Field])[],
  ids: ReadonlyMap<string | undefined, Ids>,
): Values {
  const values = fields.map(([name, field]) => [name, soundValue((record as Place<Values>).at(name), field, ids)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function soundValue(place: Place, field: Field, ids: ReadonlyMap<string | undefined, Ids>): unknown {
  const { type, to, of, fields } = field;
  if (place.value === undefined) return undefined;
  if (type === 'colour') return tidyColour(String(place.value));
  if (type === 'link') return ids.get(to)?.accept(place as Place<string>);
  if (of) return (place as Place<unknown[]>).items().map((item) => soundValue(item, of, ids));
  return fields ? soundRecord(place, Object.entries(fields), ids) : place.value;
}

/** The ids that a list declares: each only once, and no other may be used. */
class Ids {
  private readonly places: Map<string, Place>;
  private readonly byName: Map<string, string>;
  private readonly hints = new Map<string, string>();

  constructor(
    private readonly list: List,
    /** Whether some declaration could not be read, in which case an unknown id may be no fault. */
    private isIncomplete: boolean,
    extended: Ids | undefined,
  ) {
    this.places = new Map(extended?.places);
    this.byName = new Map(extended?.byName);
    this.isIncomplete ||= extended?.isIncomplete === true;
  }

  all(): string[] {
    return [...this.places.keys()];
  }

  /** False if the entry's id is missing or taken. */
  declare(entry: Place<Values>): boolean {
    const place = entry.at('id');
    const id = place.value as string | undefined;
    const earlier = id === undefined ? undefined : this.places.get(id);
    if (earlier) {
      const message = `The id ${quote(id)} is already used on line ${earlier.locate().line}.`;
      place.error('duplicate-id', message, 'Give each its own id, or delete one.');
    }
    if (id === undefined || earlier) {
      this.isIncomplete = true;
      return false;
    }
    this.places.set(id, place);
    this.byName.set(String(entry.value?.name ?? id).toLowerCase(), id);
    return true;
  }

  /** The id that a link holds, if it has been declared. */
  accept(link: Place<string>): string | undefined {
    const id = link.value ?? '';
    if (this.places.has(id)) return id;
    if (this.isIncomplete) return undefined;
    const { noun } = this.list;
    return link.error(`unknown-${noun}`, `There is no ${noun} ${quote(id)}.`, this.hint(id), { id });
  }

  private hint(id: string): string {
    const named = this.byName.get(id.toLowerCase());
    if (named) return `Did you mean ${quote(named)}?`;
    const known = this.hints.get(id);
    if (known) return known;
    const comparisons = (this.hints.size + 1) * this.places.size;
    if (comparisons === 0 || comparisons > MOST_COMPARISONS) {
      return `Add it to ${this.list.in ? `\`${this.list.name}\` in ` : ''}${fileOf(this.list)}.yaml.`;
    }
    const hint = suggest(id, this.all());
    this.hints.set(id, hint);
    return hint;
  }
}
