import { readFileSync } from 'node:fs';
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { LIMITS } from '../../core/limits.js';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import { bundledPath } from '../../core/paths.js';
import { precompiledCode } from '../../core/precompiled.js';
import type { DataPath } from '../../core/problem.js';
import { closest } from '../../rules/suggest.js';

/** A JSON Schema (draft 7). Only the keywords that messages draw on are named. */
export interface Schema {
  readonly description?: string;
  readonly pattern?: string;
  readonly properties?: Readonly<Record<string, Schema | boolean>>;
  /** The hint for a text that does not match `pattern`. */
  readonly patternErrorMessage?: string;
  /** Ours: keys in small letters that people type for this one, and that are too far from it to be found by spelling. */
  readonly synonyms?: readonly string[];
  /** Ours: keys that cannot stand in this object, since each is a list with a file of its own, `KEY.yaml`. */
  readonly ownFiles?: readonly string[];
  /** Ours: a text that is printed as it stands, so that a # or a & which YAML takes out of it is an error. */
  readonly printed?: boolean;
  readonly [keyword: string]: unknown;
}

export const AJV_OPTIONS: Options = {
  allErrors: true,
  // Errors then carry the value and its schema, from which the messages are made.
  verbose: true,
  // The schemas are ours, and have keywords for editors and for messages.
  strict: false,
  // The rest more than halve the time to compile, which a deck with fields of its own pays.
  messages: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
};

const validatorOf = memoizeWeakly(
  (schema: Schema) => precompiledCode<ValidateFunction>(JSON.stringify(schema)) ?? new Ajv(AJV_OPTIONS).compile(schema),
);

/** `schemas/NAME.schema.json`, as the same object each time, so that it is compiled once. */
export const writtenSchema: (name: string) => Schema = memoize((name) =>
  JSON.parse(readFileSync(bundledPath('schemas', `${name}.schema.json`), 'utf8')),
);

export function schemaOfKey({ properties }: Schema, key: string): Schema {
  const schema = properties?.[key];
  return typeof schema === 'object' ? schema : {};
}

/** One way in which a value breaks its schema. */
export interface Violation {
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
  /** For a missing key, the path of what should hold it. */
  readonly path: DataPath;
  /** The path of the value that the fault leaves unknown: that of the missing key, or of the one that was meant. */
  readonly subject: DataPath;
  readonly part: 'key' | 'value';
  readonly data: unknown;
  readonly schema: Schema;
  /** For an unknown key, the key that was probably meant. */
  readonly meant?: string;
}

/** These only repeat that something under them failed. */
const SUMMARIES = new Set(['if', 'propertyNames']);

/** What is wrong with `value` by its schema: one violation for each fault, up to the limit. */
export function findViolations(schema: Schema, value: unknown): { violations: Violation[]; isAll: boolean } {
  const validate = validatorOf(schema);
  if (validate(value)) return { violations: [], isAll: true };
  const errors = settleChoices(validate.errors ?? []).filter(({ keyword }) => !SUMMARIES.has(keyword));
  validate.errors = null;
  // An entry whose syntax is broken is undefined, and has had its message.
  const untold = errors.filter(({ keyword, data }) => keyword !== 'type' || data !== undefined);
  const isAll = untold.length <= LIMITS.problems;
  return { violations: withoutRepeats((isAll ? errors : untold.slice(0, LIMITS.problems)).map(toViolation)), isAll };
}

/** Of the errors from the branches of a choice, keeps those of the branches whose type was right. */
function settleChoices(errors: readonly ErrorObject[]): ErrorObject[] {
  const settled: ErrorObject[] = [];
  for (const error of errors) {
    if (error.keyword !== 'anyOf') {
      settled.push(error);
      continue;
    }
    const here = error.instancePath;
    const start = settled.findLastIndex(({ instancePath }) => !`${instancePath}/`.startsWith(`${here}/`)) + 1;
    const branches = settled.splice(start);
    const telling = branches.filter(({ keyword, instancePath }) => keyword !== 'type' || instancePath !== here);
    const type = branches.flatMap(({ params }) => params.type);
    if (telling.length > 0) for (const kept of telling) settled.push(kept);
    else settled.push(branches.length > 0 ? { ...error, keyword: 'type', params: { type } } : error);
  }
  return settled;
}

function toViolation({ instancePath, keyword, params, propertyName, parentSchema, data }: ErrorObject): Violation {
  const schema: Schema = typeof parentSchema === 'object' ? parentSchema : {};
  const path = instancePath.split('/').slice(1).map(toStep);
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const holder = data as Record<string, unknown>;
    const free = Object.keys(schema.properties ?? {}).filter((known) => !Object.hasOwn(holder, known));
    const synonym = free.find((known) => schemaOfKey(schema, known).synonyms?.includes(key.toLowerCase()));
    const meant = synonym ?? closest(key.slice(0, 60), free);
    const subject = [...path, meant ?? key];
    return { keyword, params, path: [...path, key], subject, part: 'key', data: holder[key], schema, meant };
  }
  if (propertyName !== undefined) path.push(propertyName);
  const subject = keyword === 'required' ? [...path, String(params.missingProperty)] : path;
  const part = keyword === 'false schema' || propertyName !== undefined ? 'key' : 'value';
  return { keyword, params, path, subject, part, data, schema };
}

function toStep(escaped: string): string | number {
  return /^(0|[1-9]\d{0,8})$/.test(escaped) ? Number(escaped) : escaped.replaceAll('~1', '/').replaceAll('~0', '~');
}

/** A value gets one message, and a misspelt key is not also called missing. */
function withoutRepeats(violations: readonly Violation[]): Violation[] {
  const told = new Set(violations.flatMap(({ subject, meant }) => (meant ? subject.join('/') : [])));
  return violations.filter(({ subject, meant }) => {
    const name = subject.join('/');
    return meant || (!told.has(name) && told.add(name));
  });
}
