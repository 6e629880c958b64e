// The fields that a deck declares for itself. Once they have joined its kind's list, they go the way of any other.
import { memoize, memoizeWeakly } from '../core/memoize.js';
import type { Kind } from '../kinds/kind.js';
import type { FieldDeclaration, FieldDeclarations } from '../rules/decks.js';
import { capitalised } from '../rules/wording.js';
import { PICTURE, VERSE } from './common-fields.js';
import { type Field, type FieldTable, field, type List } from './fields.js';
import { mapValues } from './yaml/values.js';

/** Beyond it, a spreadsheet or a template would write a number with an exponent. */
const LARGEST = 999_999_999;

const BY_TYPE: Readonly<Record<Extract<FieldDeclaration, string>, (label: string) => Field>> = {
  text: (label) => field('text', label, 'Words, with **bold**, *italics*, line breaks and :icons: if you wish.'),
  number: (label) =>
    field('number', label, 'A number, such as 3, -1 or 0.5.', { min: -LARGEST, max: LARGEST, hasFractions: true }),
  verse: (label) =>
    field('verse', label, 'A reference, such as John 3:16. For a part of it, write { ref: John 3:16, text: … }.', {
      fields: VERSE,
    }),
  picture: (label) => field('picture', label, PICTURE.about),
  colour: (label) => field('colour', label, "A colour, in quotes: '#1d4f91'."),
  symbol: (label) => field('symbol', label, 'The name of an emblem, such as leaf.'),
  flag: (label) => field('flag', label, 'True or false.'),
};

/** `mana_cost` and `manaCost` as `Mana cost`. `HP` stays. */
export function labelOf(name: string): string {
  const spaced = name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return capitalised(spaced.replace(/_+/g, ' ').trim());
}

export function fieldFrom(declaration: FieldDeclaration, name: string): Field {
  const label = labelOf(name);
  const made =
    typeof declaration === 'string'
      ? BY_TYPE[declaration](label)
      : field('choice', label, 'One of the choices that deck.yaml lists for it.', { choices: declaration });
  return { ...made, isDeclared: true };
}

/** In the order of deck.yaml. */
export function declaredFields({ fields }: { readonly fields?: FieldDeclarations }): FieldTable {
  return fields ? tableOf(fields) : {};
}

const tableOf = memoizeWeakly((fields: FieldDeclarations): FieldTable => mapValues(fields, fieldFrom));

/** In a form, a spreadsheet and a file, what a card says comes before its copies and the other keys for printing it. */
function joined(own: FieldTable, declared: FieldTable): FieldTable {
  const entries = Object.entries(own);
  const place = Object.keys(own).indexOf('copies');
  return Object.fromEntries(entries.toSpliced(place < 0 ? entries.length : place, 0, ...Object.entries(declared)));
}

/** Schemas and edits are worked out once for each kind, so the same declarations must give the same object. */
const variantsOf = memoizeWeakly((kind: Kind) =>
  memoize((key: string): Kind => {
    const [fields, allowsOtherKeys] = JSON.parse(key) as [FieldDeclarations, boolean];
    const extended = (list: List): List =>
      list.declarable ? { ...list, allowsOtherKeys, fields: joined(list.fields, declaredFields({ fields })) } : list;
    return { ...kind, lists: kind.lists.map(extended) };
  }),
);

/** The kind as a deck with these declarations has it. */
export function withDeclared(kind: Kind, fields: FieldDeclarations | undefined, isIncomplete: boolean = false): Kind {
  return fields || isIncomplete ? variantsOf(kind)(JSON.stringify([fields ?? {}, isIncomplete])) : kind;
}
