// What a deck puts on paper: its cards before they are laid out, and the fields that a template can show of each.
import type { DataPath } from '../core/problem.js';
import type { Category, Deck, Verse } from '../rules/decks.js';
import { isBundled } from '../scripture/bundled.js';
import type { MarkedVerse } from '../scripture/marks.js';
import type { Field, FieldTable, FieldType } from './fields.js';

export type { Field, MarkedVerse };

/** Makes a card a test: one side asks with one field, and the other answers with another. */
export interface Quiz {
  readonly faces: readonly [string, string];
  readonly question: string;
  readonly answer: string;
}

/** What a template can show of a deck, a card or an entry of a list, and where in the deck it comes from. */
export interface Fields {
  readonly values: Readonly<Record<string, string | boolean | MarkedVerse | readonly Fields[]>>;
  readonly path: DataPath;
  /** For the fields that do not lie at their own name under `path`. */
  readonly paths?: Readonly<Record<string, DataPath>>;
  readonly quiz?: Quiz;
  /** Those of them that the deck declared. Their text is rich, and a card may leave them out. */
  readonly declared?: FieldTable;
}

/** One design of card, before it is laid out. */
export interface PrintedCard {
  readonly id: string;
  readonly label: string;
  readonly copies: number;
  /** The names of faces in the template. */
  readonly front: string;
  readonly back: string;
  /** Of a card that is read on both sides: the face that backs each of them when they are printed apart. */
  readonly cover?: string;
  /** Tells this card's back from others of the same face, should they differ. By default, the card's id. */
  readonly backName?: string;
  /** Whether a long passage may go on over further cards. Not on a card that is shuffled and dealt. */
  readonly mayRunOn?: boolean;
  /** `locate(fields.path)` names the entry that it comes from. */
  readonly fields: Fields;
}

export interface PrintedDeck {
  readonly fields: Fields;
  readonly cards: readonly PrintedCard[];
  /** Quick-reference cards for the table, which are no part of the deck. */
  readonly references: readonly PrintedCard[];
}

const SHOWN_AS_TEXT: readonly FieldType[] = ['text', 'number', 'choice', 'colour', 'symbol', 'picture'];

/** The names under which a template finds the reference of a verse field, and whether it is red-letter. */
export function besideVerse(name: string): { readonly reference: string; readonly redLetter: string } {
  return { reference: `${name}Reference`, redLetter: `${name}RedLetter` };
}

/** Every declared field of the part of a deck at `path`. A link to a category brings its name, colour and symbol. */
export function fieldsOf(
  table: FieldTable,
  part: object,
  path: DataPath,
  categories: readonly Category[] = [],
): Fields {
  const values: Record<string, Fields['values'][string]> = {};
  const paths: Record<string, DataPath> = {};
  for (const name in table) {
    const { type, to } = table[name] as Field;
    // These two have done their work in the reference and the id.
    if (table.ref?.type === 'reference' && (name === 'label' || name === 'variant')) continue;
    const value = (part as Record<string, unknown>)[name];
    if (type === 'reference') {
      const verse = part as Verse;
      values.verse = verse;
      values.reference = verse.reference;
      paths.verse = [...path, 'text'];
      values.redLetter = verse.redLetter;
    } else if (type === 'verse') {
      const [verse, { reference, redLetter }] = [value as Verse | undefined, besideVerse(name)];
      Object.assign(values, { [name]: verse ?? '', [reference]: verse?.reference ?? '' });
      values[redLetter] = verse?.redLetter ?? false;
      Object.assign(paths, { [name]: [...path, name, 'text'], [reference]: [...path, name] });
    } else if (to === 'categories') {
      const index = categories.findIndex(({ id }) => id === value);
      if (categories[index]) putCategory(categories[index], [to, index], name, values, paths);
    } else if (type === 'flag') values[name] = value === true;
    else if (SHOWN_AS_TEXT.includes(type) && name !== 'id') values[name] = String(value ?? '');
  }
  return { values, path, paths };
}

/** A category's or a group's name (as the field `as`), colour and symbol. */
export function categoryFields(category: Category, path: DataPath, as: string): Fields {
  const [values, paths] = [{}, {}];
  putCategory(category, path, as, values, paths);
  return { values, path, paths };
}

function putCategory(
  category: Category,
  path: DataPath,
  as: string,
  values: Record<string, unknown>,
  paths: Record<string, DataPath>,
): void {
  for (const key of ['name', 'colour', 'symbol'] as const) {
    const name = key === 'name' ? as : key;
    values[name] = category[key];
    paths[name] = [...path, key];
  }
}

/** What every face may show, and `more`. */
export function deckFields(deck: Deck, more: Fields['values'] = {}): Fields {
  const { title, subtitle = '' } = deck;
  const translation = 'translation' in deck ? deck.translation : undefined;
  return { values: { title, subtitle, ...(translation && versionFields(translation)), ...more }, path: [] };
}

/** Publishers ask for their initials beside each quotation. The bundled translations need none. */
function versionFields(translation: string): Fields['values'] {
  const needsInitials = !isBundled(translation) && /^\S{1,10}$/.test(translation);
  return { translation, version: needsInitials ? ` (${translation.toUpperCase()})` : '' };
}

export function categoryList(categories: readonly Category[]): Fields[] {
  return categories.map((each, index) => categoryFields(each, ['categories', index], 'category'));
}

export function extend(fields: Fields, values: Fields['values'], paths: Fields['paths'] = {}): Fields {
  return { ...fields, values: { ...fields.values, ...values }, paths: { ...fields.paths, ...paths } };
}

/** Splits a list into as few parts of at most `most` as can be, of even length. */
export function splitEvenly<T>(list: readonly T[], most: number): T[][] {
  const parts = Math.max(1, Math.ceil(list.length / most));
  const startOf = (part: number): number => Math.ceil((part * list.length) / parts);
  return Array.from({ length: parts }, (_, part) => list.slice(startOf(part), startOf(part + 1)));
}
