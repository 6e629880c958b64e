// A card as a row: a verse field is spread over several cells, for a spreadsheet or a command line.
import type { Field, FieldTable } from './fields.js';

/** A verse field keeps its name for the reference, and has `passage.text` and the like for the rest. */
export function flatFields(fields: FieldTable): FieldTable {
  return Object.fromEntries(Object.entries(fields).flatMap(([name, field]) => cellsOf(name, field)));
}

function cellsOf(name: string, field: Field): [string, Field][] {
  if (field.type !== 'verse') return [[name, field]];
  return Object.entries(field.fields ?? {}).map(([part, { type, about }]) => {
    const label = part === 'ref' ? field.label : `${field.label} ${part.replace(/[A-Z]/, ' $&').toLowerCase()}`;
    return [part === 'ref' ? name : `${name}.${part}`, { type, label, about, isDeclared: field.isDeclared }];
  });
}
