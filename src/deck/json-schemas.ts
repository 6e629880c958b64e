import { memoize, memoizeWeakly } from '../core/memoize.js';
import { FILE_NAMES, KINDS } from '../kinds/index.js';
import type { Kind } from '../kinds/kind.js';
import { capitalised, listed } from '../rules/wording.js';
import { SETTINGS } from './common-fields.js';
import { type Field, type FieldTable, type FieldType, field, filesOf, type List } from './fields.js';
import type { Schema } from './schema/violations.js';
import { mapValues } from './yaml/values.js';

const words = (maxLength: number): Schema => ({ type: 'string', pattern: '\\S', maxLength });
const smallWord = (patternErrorMessage: string): Schema => ({
  ...words(60),
  pattern: '^[\\p{Ll}\\p{Lo}\\p{Nd}][\\p{Ll}\\p{Lo}\\p{M}\\p{Nd}_-]*$',
  patternErrorMessage,
});

const BY_TYPE: Readonly<Record<FieldType, (field: Field) => Schema>> = {
  // A path, or a text with a form or examples of its own, is a setting.
  text: ({ max = 5000, fixed, schema }) => ({ ...words(max), printed: !fixed && !schema }),
  number: ({ min, max, hasFractions }) => ({ type: hasFractions ? 'number' : 'integer', minimum: min, maximum: max }),
  flag: () => ({ type: 'boolean' }),
  choice: ({ choices }) => ({ enum: choices }),
  colour: () => ({
    type: 'string',
    pattern: '^#([0-9a-fA-F]{3}){1,2}$',
    patternErrorMessage: "Write # and six digits or letters a to f, in quotes: '#1d4f91'.",
  }),
  symbol: () => smallWord('Write the name of an emblem in small letters, such as anchor.'),
  id: () => smallWord('An id is small letters, digits and hyphens, such as new-life.'),
  link: () => words(60),
  book: () => words(60),
  reference: () => words(100),
  excerpt: () => ({
    ...words(5000),
    printed: true,
    type: ['string', 'object'],
    minProperties: 1,
    maxProperties: 50,
    additionalProperties: { description: 'The words in the translation of this name.', ...words(5000) },
  }),
  verse: ({ fields = {} }) => ({ ...recordSchema(fields), ...words(100), type: ['string', 'object'] }),
  picture: () => words(200),
  record: ({ fields = {} }) => recordSchema(fields),
  list: ({ min, max, of }) => ({ type: 'array', minItems: min, maxItems: max, items: of && fieldSchema(of) }),
};

function fieldSchema(field: Field): Schema {
  return { description: field.about, synonyms: field.synonyms, ...BY_TYPE[field.type](field), ...field.schema };
}

function recordSchema(fields: FieldTable): Schema {
  const properties = mapValues(fields, fieldSchema);
  return { type: 'object', required: requiredIn(fields), additionalProperties: false, properties };
}

function requiredIn(fields: FieldTable): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.required);
}

function asField({ noun, label, about, required, min, max, bare, fields, allowsOtherKeys }: List): Field {
  const schema = {
    ...(bare && { ...words(100), type: ['object', 'string'] }),
    ...(allowsOtherKeys && { additionalProperties: true }),
  };
  const of = field(
    'record',
    capitalised(noun),
    `One ${noun}${bare ? ': `ref:` and a reference, or the reference alone' : ''}.`,
    { fields, schema },
  );
  return field('list', label, about, { required, min, max, of });
}

function listsIn(file: string, { lists }: Kind): FieldTable {
  return Object.fromEntries(lists.filter((list) => list.in === file).map((list) => [list.name, asField(list)]));
}

/** It is read before the kind is known, so it has the keys of all, and says which mean nothing to each. */
function deckSchema(): Schema {
  const tables = KINDS.map((kind) => ({ kind, own: { ...kind.settings, ...listsIn('deck', kind) } }));
  const others: FieldTable = Object.assign({}, ...tables.toReversed().map(({ own }) => own));
  const names = KINDS.map(({ name }) => name);
  const kind = field('choice', 'Kind', `Which kind of deck it is: ${listed(names, 'or')}.`, {
    required: true,
    synonyms: ['type'],
    choices: names,
    schema: { enumDescriptions: KINDS.map(({ about }) => about) },
  });
  return {
    description: 'What a deck is called, which kind it is, and what its cards share.',
    ...recordSchema({ kind, ...SETTINGS, ...others }),
    required: requiredIn({ kind, ...SETTINGS }),
    ownFiles: FILE_NAMES.filter((file) => file !== 'deck'),
    allOf: tables.map(({ kind: { name }, own }) => ({
      if: { required: ['kind'], properties: { kind: { const: name } } },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: {
        required: requiredIn(own),
        properties: mapValues(others, (_, key) => (key in own ? undefined : false)),
      },
    })),
  };
}

function listsSchema(file: string, kind: Kind): Schema {
  const whole = kind.lists.find((list) => !list.in && list.name === file);
  return whole ? fieldSchema(asField(whole)) : recordSchema(listsIn(file, kind));
}

const headOf = (file: string): Schema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: `${file}.yaml`,
});

// The validator is compiled once for each object.
const settingsSchema = memoize((file: string): Schema => ({ ...headOf(file), ...deckSchema() }));
const schemasOf = memoizeWeakly((kind: Kind) =>
  memoize((file: string): Schema => ({ ...headOf(file), ...listsSchema(file, kind) })),
);

/** The schema of `FILE.yaml`: in a deck of this kind, or else of the first kind that has such a file. */
export function schemaOf(file: string, kind?: Kind): Schema {
  const owner = file === 'deck' ? undefined : (kind ?? KINDS.find((each) => filesOf(each).includes(file)));
  return owner ? schemasOf(owner)(file) : settingsSchema(file);
}
