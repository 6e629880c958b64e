// What a form holds as the file has it, where the deck has made something else of it or has refused it.
import type { Location } from '../../core/problem.js';
import { wordsFor } from '../../deck/excerpts.js';
import { type Excerpts, type Field, type FieldTable, isQuotation } from '../../deck/fields.js';
import type { LoadedDeck } from '../../deck/load.js';
import { parseIn, placeIn } from '../../deck/numbering.js';
import { isMapping } from '../../deck/yaml/values.js';
import { kindOf } from '../../kinds/index.js';
import { formatReference } from '../../rules/references.js';
import { type EntryView, type FormValues, formValues } from '../protocol.js';

/** Pictures and verse fields, so that a wrong one can be mended, and texts that may hold a name in braces. */
export function typedValues(
  loaded: LoadedDeck,
  { list, index }: NonNullable<Location['entry']>,
): Record<string, unknown> {
  const { fields = {} } = kindOf(loaded.deck).lists.find(({ name }) => name === list) ?? {};
  const typed: FormValues = loaded.entries[list]?.[index]?.value ?? {};
  const values: Record<string, unknown> = {};
  for (const name in fields) {
    const { type, required } = fields[name] as Field;
    if (type === 'picture' || (type === 'text' && required && typed[name])) values[name] = typed[name];
    if (type === 'verse') values[name] = quotationOf(loaded, typed[name]);
  }
  return values;
}

export function settingValues(loaded: LoadedDeck, fields: FieldTable): FormValues {
  const values = formValues(fields, { ...loaded.settings, ...loaded.deck });
  for (const name in values) {
    if (isQuotation(fields[name] as Field)) values[name] = quotationOf(loaded, loaded.settings[name]);
  }
  return values;
}

/** Of a card that is one part of a setting, under its own id. */
export function settingEntry({ deck, settings }: LoadedDeck, setting: string, id: string): EntryView | undefined {
  const fields = kindOf(deck).settings[setting]?.fields?.[id]?.fields;
  const typed = (settings[setting] as FormValues | undefined)?.[id];
  return fields && { handle: id, values: formValues(fields, isMapping(typed) ? typed : {}) };
}

/** In the translation's numbers. Its words are empty where they are yet to be picked, and left out for all of them. */
function quotationOf({ bible }: LoadedDeck, typed: unknown): FormValues | undefined {
  if (typed === undefined) return undefined;
  const { ref, text, label, redLetter } = isMapping(typed) ? typed : ({ ref: typed } as FormValues);
  const parsed = bible && typeof ref === 'string' ? parseIn(bible, ref) : undefined;
  return {
    ref: bible && parsed?.ok ? formatReference(placeIn(bible, parsed.value).passage, bible.bookNames) : ref,
    text: text === undefined ? text : (wordsFor(bible?.credit.translation ?? '', text as Excerpts) ?? ''),
    label,
    redLetter,
  };
}
