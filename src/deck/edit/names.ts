// How people name an entry: by its id, or by its name however they spell it.

import { refusal } from '../../core/error.js';
import { quote, suggest } from '../../core/wording.js';
import type { FieldTable } from '../fields.js';
import { type Mapping, mapValues } from '../yaml/values.js';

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

/** `key` is the field that serves as the id. */
export function requireNamed(entries: readonly Mapping[], typed: string, noun: string, key: string = 'id'): Mapping {
  const known = entries.map((entry) => ({ id: entry[key], name: entry.name, entry }));
  const found = findNamed(known, typed);
  if (found) return found.entry;
  const ids = known.flatMap(({ id }) => (typeof id === 'string' ? id : []));
  const hint = ids.length > 0 ? suggest(typed, ids) : 'The deck has none yet.';
  throw refusal({ code: `unknown-${noun}`, message: `There is no ${noun} ${quote(typed)}.`, hint });
}

/** The values that are given, with ids in place of the names in their links. `idOf` is told the list's name. */
export function withIds(fields: FieldTable, given: Mapping, idOf: (list: string, name: string) => unknown): Mapping {
  return mapValues(given, (value, key) => {
    const { to, of: { fields: inner } = {} } = fields[key] ?? {};
    if (inner && Array.isArray(value)) return value.map((item) => withIds(inner, item, idOf));
    return to && typeof value === 'string' ? idOf(to, value) : value;
  });
}
