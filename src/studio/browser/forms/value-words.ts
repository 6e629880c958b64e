// A field's value as the user would say it.
import type { Field } from '../../../deck/fields.js';
import { capitalised } from '../../../rules/wording.js';
import type { DeckView, FormValues } from '../../protocol.js';
import { entriesOf, familyOf } from '../context.js';

/** The entries of a list have a line each. Empty for a value that is left out. */
export function inWords(view: DeckView, field: Field | undefined, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) {
    return value.map((item) => inWords(view, field?.of, item)).join(field?.of?.fields ? '\n' : ', ');
  }
  if (typeof value === 'object') return recordInWords(view, field, value as FormValues);
  const text = String(value);
  if (field?.choices) return field.choiceLabels?.[text]?.[0] ?? capitalised(text);
  const linked = field?.to ? familyOf(view, field.to).flatMap(({ name }) => entriesOf(view, name)) : [];
  return linked.find(({ id }) => id === text)?.name ?? text;
}

/** The first field says which one it is: `Pride: He gives grace to the humble`. */
function recordInWords(view: DeckView, field: Field | undefined, record: FormValues): string {
  const [first, ...rest] = Object.keys({ ...field?.fields, ...record }).flatMap((name) => {
    const inner = field?.fields?.[name];
    const words = inWords(view, inner, record[name]);
    const needsLabel = inner?.type === 'number' || inner?.type === 'flag';
    return words ? [needsLabel ? `${inner.label} ${words}` : words] : [];
  });
  return [first, rest.join(', ')].filter(Boolean).join(': ');
}

export function labelOf(field: Field | undefined, name: string): string {
  return field?.label ?? capitalised(name.trim());
}
