// A card as a row: a verse field is spread over several cells, for a spreadsheet or a command line.
import type { Field, FieldTable } from './fields.js';
import type { Mapping } from './yaml/values.js';

/** A verse field keeps its name for the reference, and has `passage.text` and the like for the rest. */
export function flatFields(fields: FieldTable): FieldTable {
  return Object.fromEntries(Object.entries(fields).flatMap(([name, field]) => columnsFor(name, field)));
}

/** An edit holds declared fields apart, under `fields`, so that one may be called `type` or `card`. */
export function asEditFields(fields: FieldTable, values: Mapping): Mapping {
  const isDeclared = ([name]: [string, unknown]): boolean => fields[name]?.isDeclared === true;
  const declared = Object.entries(values).filter(isDeclared);
  const others = Object.entries(values).filter((pair) => !isDeclared(pair));
  return { ...Object.fromEntries(others), ...(declared.length > 0 && { fields: Object.fromEntries(declared) }) };
}

/** Undoes `flatFields` for a row's values. A verse whose reference is null is taken away whole. */
export function nested(fields: FieldTable, row: Mapping): Mapping {
  const values: Mapping = {};
  for (const [key, value] of Object.entries(row)) {
    const [name = key, part = 'ref'] = key.split('.');
    if (value === undefined) continue;
    if (fields[name]?.type !== 'verse') values[key] = value;
    else values[name] = row[name] === null ? null : { ...(values[name] as Mapping | undefined), [part]: value };
  }
  return values;
}

function columnsFor(name: string, field: Field): [string, Field][] {
  if (field.type !== 'verse') return [[name, field]];
  return Object.entries(field.fields ?? {}).map(([part, { type, about }]) => {
    const label = part === 'ref' ? field.label : `${field.label} ${part.replace(/[A-Z]/, ' $&').toLowerCase()}`;
    return [part === 'ref' ? name : `${name}.${part}`, { type, label, about, isDeclared: field.isDeclared }];
  });
}
