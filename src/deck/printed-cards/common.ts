import type { DataPath } from '../../core/problem.js';
import type { Category, Deck, Verse } from '../../rules/decks.js';
import { isBundled } from '../../scripture/bundled.js';
import type { Fields } from './types.js';

export function deckFields({ title, subtitle = '' }: Deck, more: Fields['values'] = {}): Fields {
  return { values: { title, subtitle, ...more }, path: [] };
}

/** Publishers ask for their initials beside each quotation. The bundled translations need none. */
export function translationFields({ translation }: { readonly translation: string }): Fields['values'] {
  const needsInitials = !isBundled(translation) && /^\S{1,10}$/.test(translation);
  return { translation, version: needsInitials ? ` (${translation.toUpperCase()})` : '' };
}

export function verseFields(verse: Verse, path: DataPath): Fields {
  return {
    values: { verse, reference: verse.reference, redLetter: verse.redLetter },
    path,
    paths: { verse: [...path, 'text'] },
  };
}

/** A category's or a group's name (as the field `as`), colour and symbol. */
export function categoryFields({ name, colour, symbol }: Category, path: DataPath, as: string): Fields {
  return {
    values: { [as]: name, colour, symbol },
    path,
    paths: { [as]: [...path, 'name'], colour: [...path, 'colour'], symbol: [...path, 'symbol'] },
  };
}

/** Each category's fields, by its id. */
export function categoriesOf(categories: readonly Category[]): Map<string, Fields> {
  return new Map(categories.map((each, index) => [each.id, categoryFields(each, ['categories', index], 'category')]));
}

/** `fields`, with more values, and with those of what it belongs to. */
export function extend(fields: Fields, values: Fields['values'], parent?: Fields): Fields {
  // Several times as fast as spreading, which tells in a deck of thousands.
  return {
    values: Object.assign({}, parent?.values, fields.values, values),
    path: fields.path,
    paths: Object.assign({}, parent?.paths, fields.paths),
  };
}

/** Splits a list into as few parts of at most `most` as can be, of even length. */
export function splitEvenly<T>(list: readonly T[], most: number): T[][] {
  const parts = Math.max(1, Math.ceil(list.length / most));
  const startOf = (part: number): number => Math.ceil((part * list.length) / parts);
  return Array.from({ length: parts }, (_, part) => list.slice(startOf(part), startOf(part + 1)));
}
