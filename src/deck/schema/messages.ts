import { basename } from 'node:path';
import { type Diagnostic, error, type Location } from '../../core/problem.js';
import { isObject } from '../../core/records.js';
import { quote, shortList, suggest } from '../../core/wording.js';
import { counted } from '../../rules/wording.js';
import { STRAIGHT_QUOTES } from '../yaml/traps.js';
import { schemaOfKey, type Violation } from './violations.js';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of `key: value` lines',
  null: 'empty',
};

/** Says what a schema refused, in words for someone who has never heard of one. */
export function explainViolation(violation: Violation, at: Location): Diagnostic {
  const { keyword, params, path, data, schema } = violation;
  const last = path.at(-1);
  const subject = typeof last === 'number' ? 'This entry' : last === undefined ? basename(at.file) : quote(last);
  const about = schema.description ?? 'See docs/content-format.md.';
  const limit = Number(params.limit);
  // Without the places in lists, which an edit may move.
  const keys = violation.subject.filter((step) => typeof step === 'string').join('.');
  const bad = (message: string, hint = about, rule = keyword): Diagnostic =>
    error(at, 'bad-value', message, hint, { keys, rule, ...(params.limit !== undefined && { limit }) });
  switch (keyword) {
    case 'required': {
      const key = String(params.missingProperty);
      const hint = `Add \`${key}:\`. ${schemaOfKey(schema, key).description ?? ''}`.trim();
      return error(at, 'missing-key', `${subject} has no \`${key}\`.`, hint, { keys });
    }
    case 'additionalProperties':
      return explainUnknownKey(violation, at);
    case 'false schema':
      return unknownKey(at, `${subject} has no meaning with this \`kind\`.`, 'Delete it, or change the kind.');
    case 'type':
      return explainType(violation, at, subject, about);
    case 'enum': {
      const choices = (params.allowedValues as unknown[]).map(String);
      if (data === null) return bad(`${subject} has no value.`, suggest('', choices));
      return bad(`${subject} cannot be ${describe(data)}.`, suggest(String(data), choices));
    }
    case 'pattern':
      if (String(data).trim() === '') return bad(`${subject} is blank.`, about, 'blank');
      if (/^[“‘„].*[”’“]$/.test(String(data))) {
        return error(at, 'curly-quotes', 'YAML does not count curly quotes as quotes.', STRAIGHT_QUOTES);
      }
      return bad(
        `${violation.part === 'key' ? 'A key here' : subject} cannot be ${quote(data)}.`,
        schema.patternErrorMessage,
      );
    case 'minimum':
    case 'maximum':
      return bad(`${subject} is ${data}, but must be at ${keyword === 'minimum' ? 'least' : 'most'} ${limit}.`);
    case 'maxLength':
      return bad(`${subject} is longer than the limit of ${limit} characters.`, 'Shorten it.');
    case 'minItems':
    case 'maxItems': {
      const bound = keyword === 'minItems' ? 'needs at least' : 'can have at most';
      return bad(`${subject} has ${counted((data as unknown[]).length, 'entry', 'entries')}, but ${bound} ${limit}.`);
    }
    default:
      return bad(`${subject} is not written as it should be.`);
  }
}

function unknownKey(at: Location, message: string, hint: string): Diagnostic {
  return error(at, 'unknown-key', message, hint);
}

function explainUnknownKey({ path, data, schema, meant }: Violation, at: Location): Diagnostic {
  const key = String(path.at(-1));
  if (data === null && !meant && /,\s*$/.test(at.source?.slice(0, at.column - 1) ?? '')) {
    const message = `Between { and }, a comma ends the text, so ${quote(key)} is cut off from it.`;
    return error(at, 'needs-quotes', message, 'Put the whole text in quotes.');
  }
  if (schema.ownFiles?.includes(key)) {
    return unknownKey(at, `The ${key} are not written here.`, `Move them to a file of their own, ${key}.yaml.`);
  }
  const known = Object.keys(schema.properties ?? {}).map(quote);
  const hint = meant ? `Did you mean ${quote(meant)}?` : `The keys here are ${shortList(known)}.`;
  return unknownKey(at, `${quote(key)} is not a key that can stand here.`, hint);
}

function explainType({ params, data, schema }: Violation, at: Location, subject: string, about: string): Diagnostic {
  const types = [params.type].flat().flatMap((type) => String(type).split(','));
  if (data === null && /^ *#\S/.test(at.source?.slice(at.column - 1) ?? '')) {
    const message = `${subject} has no value, because YAML takes the # for the start of a comment.`;
    return error(at, 'needs-quotes', message, schema.patternErrorMessage ?? 'Put the whole text in quotes.');
  }
  if (data === null) return error(at, 'bad-value', `${subject} has no value.`, `Fill it in, or delete it. ${about}`);
  if (types.includes('string') && typeof data !== 'object') {
    const typed = /^[^\s,\]}]+/.exec(at.source?.slice(at.column - 1) ?? '')?.[0] ?? String(data);
    // Where a text has a set form, quotes alone would not mend it.
    if (schema.patternErrorMessage && !new RegExp(schema.pattern ?? '', 'u').test(typed)) {
      return error(at, 'bad-value', `${subject} cannot be ${quote(typed)}.`, schema.patternErrorMessage);
    }
    const reading = typeof data === 'number' ? `the number ${data}` : `the answer "${data}"`;
    const message = `${subject} must be text, but YAML reads ${typed} as ${reading}.`;
    return error(at, 'needs-quotes', message, `Put it in quotes: '${typed}'. ${about}`);
  }
  const wanted = shortList([...new Set(types.map((type) => TYPE_NAMES[type] ?? type))], 'or');
  const message = `${subject} must be ${wanted}, not ${typeof data === 'string' ? 'the text ' : ''}${describe(data)}.`;
  return error(at, 'wrong-type', message, hintForType(types, data) ?? about);
}

function hintForType(types: readonly string[], data: unknown): string | undefined {
  const isNumeric = types.includes('integer') || types.includes('number');
  const [heading, ...rest] = isObject(data) ? Object.entries(data) : [];
  if (types.includes('array') && rest.length === 0 && Array.isArray(heading?.[1])) {
    return `Delete the line ${quote(`${heading[0]}:`)}, and keep the list under it.`;
  }
  if (types.includes('array')) return 'Begin each entry on a line of its own, with a hyphen and a space.';
  if (types.includes('boolean')) return 'Write true or false, without quotes.';
  if (isNumeric && typeof data === 'string' && /^-?\d+(?:\.\d+)?$/.test(data)) return 'Take away the quotes.';
  if (types.includes('object')) return 'Write each key, a colon, a space and its value.';
  return types.includes('string') ? 'If it is text with brackets or a colon in it, put it in quotes.' : undefined;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a set of keys' : quote(value);
}
