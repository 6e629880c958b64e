// A kind declares its lists and their fields once, as plain data. The schemas, the checks, what a template can show,
// a spreadsheet's columns, the edits and the studio's forms all follow from that.

export type FieldType =
  | 'text'
  | 'number'
  | 'flag'
  | 'choice'
  | 'colour'
  /** The name of an emblem. */
  | 'symbol'
  /** What other entries call this one. */
  | 'id'
  /** The id of an entry in the list `to`. */
  | 'link'
  | 'book'
  | 'reference'
  /** A verse's words: one wording, or one for each translation. */
  | 'excerpt'
  /** A quotation among other fields: a reference alone, or a record with `ref` in it. */
  | 'verse'
  /** The path of a file in the deck's folder. */
  | 'picture'
  | 'record'
  | 'list';

export interface Field {
  readonly type: FieldType;
  /** For a form, or a column's heading. */
  readonly label: string;
  /** A sentence or two, for an editor's completion and for hints. */
  readonly about: string;
  /** A sentence under its control in the studio. */
  readonly help?: string;
  /** What a form calls it to leave the field out, where that is more than to have none. */
  readonly whenLeftOut?: string;
  /** Of a symbol that a card shows large and in colour, as a form then does. */
  readonly isIllustration?: boolean;
  readonly required?: boolean;
  /** A number's bounds, a text's length, or a list's. */
  readonly min?: number;
  readonly max?: number;
  /** Of a number or a choice: it need not be whole. */
  readonly hasFractions?: boolean;
  readonly choices?: readonly (string | number)[];
  /** What a form calls each choice, where its own word will not do. */
  readonly choiceLabels?: Readonly<Record<string, readonly [label: string, note?: string]>>;
  /** Of a link. */
  readonly to?: string;
  /** Of a record or a verse. */
  readonly fields?: FieldTable;
  /** Of a list: what each item is. */
  readonly of?: Field;
  /** Keys, in small letters, that people type for this one. */
  readonly synonyms?: readonly string[];
  /** What else a spreadsheet's column of it may be headed, the likeliest first. */
  readonly headings?: readonly string[];
  /** It is the deck's own, from `fields` in deck.yaml. An edit holds it under `fields` too, so any name is free. */
  readonly isDeclared?: boolean;
  /** No edit changes it. */
  readonly fixed?: boolean;
  /** The studio's forms leave it out. */
  readonly noForm?: boolean;
  /** Keywords of JSON Schema for what the rest cannot say. */
  readonly schema?: object;
}

export type FieldTable = Readonly<Record<string, Field>>;

export interface List<Table extends FieldTable = FieldTable> {
  /** Its key in its file, or its own file's name. */
  readonly name: string;
  /** One entry, in messages and in the types of edits: `heart`, as in `add-heart`. */
  readonly noun: string;
  /** `Gold Cards`. */
  readonly label: string;
  readonly about: string;
  /** The file, without `.yaml`, in which it is a key. Left out, it has one to itself. */
  readonly in?: string;
  readonly required?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Edits change its entries, but add and remove none. */
  readonly fixed?: boolean;
  /** An earlier list whose ids serve wherever its own do, and so must differ from them. */
  readonly extends?: string;
  /** An entry may be its reference alone. */
  readonly bare?: boolean;
  /** Its cards may have verses in common, and are told apart by `variant`. Otherwise a verse has one card in the deck. */
  readonly sharesVerses?: boolean;
  /** A deck may declare more fields for it, by any name but those of its own and these. */
  readonly declarable?: { readonly reserved: readonly string[] };
  /** Some declaration could not be read, so an unknown key may be no fault. */
  readonly allowsOtherKeys?: boolean;
  /** The first is what an entry is known by. */
  readonly fields: Table;
}

export type Excerpts = string | Readonly<Record<string, string | undefined>>;

/** What a table's fields hold. Any may be missing, since a deck with errors is read as far as it goes. */
export type Typed<Table> = { readonly [Name in keyof Table]?: ValueOf<Table[Name]> };

type ValueOf<Of> = Of extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Of extends { fields: infer Table }
    ? Typed<Table>
    : Of extends { of: infer Item }
      ? readonly (ValueOf<Item> | undefined)[]
      : Of extends { type: infer Type }
        ? Type extends keyof Scalars
          ? Scalars[Type]
          : string
        : never;

interface Scalars {
  number: number;
  flag: boolean;
  excerpt: Excerpts;
  record: object;
  list: readonly unknown[];
}

export function field<const Type extends FieldType, const More extends Partial<Field> = object>(
  type: Type,
  label: string,
  about: string,
  more?: More,
): { readonly type: Type; readonly label: string; readonly about: string } & More {
  return { type, label, about, ...(more as More) };
}

/** Whether it is one word, number or tick, which a cell or a simple control can hold. */
export function isSimple({ type }: Field): boolean {
  return type !== 'record' && type !== 'list';
}

/** Whether it is a verse with its own words and label, such as a motto. */
export function isQuotation({ fields }: Field): boolean {
  return fields?.ref?.type === 'reference';
}

export function hasVerses({ fields }: List): boolean {
  return fields.ref?.type === 'reference';
}

/** Whether its entries are cards that go by an id, typed or made from their words, and not by a verse. */
export function hasOwnIds(list: List): boolean {
  return list.declarable !== undefined && !hasVerses(list);
}

/** Whether its entries need a Bible, be it for the verses that they are or for those in their fields. */
export function quotesVerses(list: List): boolean {
  return hasVerses(list) || namesOfType(list.fields, 'verse').length > 0;
}

export function namesOfType(fields: FieldTable, type: FieldType): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.type === type);
}

/** Without `.yaml`. */
export function fileOf(list: List): string {
  return list.in ?? list.name;
}

/** Those of a kind, deck.yaml first. */
export function filesOf({ lists }: { readonly lists: readonly List[] }): string[] {
  return [...new Set(['deck', ...lists.map(fileOf)])];
}
