// Whether the values of an edit are of the right sort, and how they are tidied.
import { refusal } from '../../core/error.js';
import type { Problem } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import type { Field } from '../fields.js';
import { isMapping, mapValues } from '../yaml/values.js';

export function badEdit(message: string, hint: string, values?: Problem['values']): Error {
  return refusal({ code: 'bad-edit', message, hint, ...(values && { values }) });
}

/** For a value that is `unmet`: the label of the innermost field at fault, and what it wants unless it is empty. */
export function faultIn(field: Field, value: unknown): Problem['values'] {
  const { label, of, fields } = field;
  const parts: [Field | undefined, unknown][] = Array.isArray(value)
    ? value.map((item) => [of, item])
    : Object.entries(isMapping(value) ? value : {}).flatMap(([key, part]) =>
        part === undefined ? [] : [[fields?.[key], part]],
      );
  const [inner, part] = parts.find(([each, part]) => each && unmet(each, part)) ?? [];
  if (inner) return faultIn(inner, part);
  return (value ?? null) === null ? { label } : { label, wanted: String(unmet(field, value)) };
}

/** What the value should have been, if it is of another sort than its field. */
export function unmet({ type, of, fields, hasFractions, choices }: Field, value: unknown): string | undefined {
  switch (type) {
    case 'number':
      if (hasFractions) return Number.isFinite(value) ? undefined : 'a number';
      return Number.isSafeInteger(value) && Number(value) >= 0 ? undefined : 'a whole number';
    case 'flag':
      return typeof value === 'boolean' ? undefined : 'true or false';
    case 'list': {
      const isMet = Array.isArray(value) && value.every((item) => of && !unmet(of, item));
      return isMet ? undefined : `a list, each ${of && unmet(of, undefined)}`;
    }
    case 'choice':
      if (hasFractions && Number.isFinite(value)) return undefined;
      return typeof value === 'string' || choices?.includes(value as number) ? undefined : 'one of its choices';
    case 'record': {
      if (!fields) return isMapping(value) ? undefined : 'an object';
      const isKnown = ([key, each]: [string, unknown]): boolean =>
        Object.hasOwn(fields, key) && !unmet(fields[key] as Field, each);
      const isMet = isMapping(value) && Object.entries(value).every((pair) => pair[1] === undefined || isKnown(pair));
      return isMet ? undefined : `an object of ${shortList(Object.keys(fields).map(quote))}`;
    }
    default:
      return typeof value === 'string' ? undefined : 'text';
  }
}

/** Typed text may be a poem, with its lines and indents. */
export function tidiedLines(text: string): string {
  const lines = text.trim().split(/\r?\n/);
  return lines.map((line) => (/^(?:\t|\s\s)\s*\S/.test(line) ? '  ' : '') + tidied(line)).join('\n');
}

/** With its texts each on one line and in NFC, as a deck's files are read. */
export function tidied(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidied);
  if (isMapping(value)) return mapValues(value, tidied);
  if (typeof value !== 'string') return value;
  return value
    .replace(/[ \t\r\n]+/g, ' ')
    .replaceAll('\ufeff', '')
    .trim()
    .normalize('NFC');
}
