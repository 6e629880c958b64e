// The `fields` of an edit, which are those that the deck declares.
import { refusal } from '../../core/error.js';
import { quote, suggest } from '../../core/wording.js';
import type { Field, FieldTable, List } from '../fields.js';
import { isMapping, type Mapping, mapValues } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { changeVerse, withVerseSpelt } from './quotations.js';
import { badEdit, faultIn, tidied, tidiedLines, unmet } from './shapes.js';

/** What to assign to an entry, which is new if there is none. Throws a `refusal` if a name or a sort is wrong. */
export function declaredChanges(draft: Draft, { fields }: List, given: unknown = {}, entry: Mapping = {}): Mapping {
  const declared = mapValues(fields, (field) => (field.isDeclared ? field : undefined));
  return mapValues(given as Mapping, (value, name) => {
    const field = fieldCalled(name, declared);
    if (value === null) return null;
    if (field.type === 'verse') return quotationAfter(draft, name, field, value, entry[name]);
    requireSort(name, field, value);
    if (field.choices) return field.choices.find((choice) => String(choice) === tidied(String(value))) ?? value;
    return field.type === 'text' ? asTyped(String(value)) : tidied(value);
  });
}

function fieldCalled(name: string, fields: FieldTable): Field {
  if (Object.hasOwn(fields, name)) return fields[name] as Field;
  const known = Object.keys(fields);
  const hint = known.length > 0 ? suggest(name, known) : 'Declare it under `fields` in deck.yaml.';
  throw refusal({ code: 'unknown-key', message: `There is no field ${quote(name)}.`, hint });
}

function requireSort(name: string, field: Field, value: unknown): void {
  const wanted = unmet(field, value);
  if (wanted) throw badEdit(`${quote(name)} must be ${wanted}.`, field.about, faultIn(field, value));
}

/** With its line breaks and its spaces, which are the designer's. */
function asTyped(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').trim().normalize('NFC');
}

/** A reference alone, unless there is more to say. */
function quotationAfter(draft: Draft, name: string, { fields = {} }: Field, value: unknown, old: unknown): unknown {
  const given = mapValues(isMapping(value) ? value : { ref: value }, (part, key) => {
    const field = fieldCalled(key, fields);
    if (part !== null || field.required) requireSort(key === 'ref' ? name : key, field, part);
    const keepsLines = key === 'text' && typeof part === 'string' && !draft.references.bible?.translation;
    return keepsLines ? tidiedLines(part) : tidied(part);
  });
  const quotation: Mapping = isMapping(old) ? { ...old } : typeof old === 'string' ? { ref: old } : {};
  if ((given.ref ?? quotation.ref) === undefined) {
    throw refusal({ code: 'no-reference', message: `${quote(name)} has no reference.`, hint: 'Fill it in.' });
  }
  changeVerse(draft, quotation, withVerseSpelt(draft, given, quotation.ref));
  return Object.keys(quotation).length === 1 ? quotation.ref : quotation;
}
