import { LIMITS } from '../../core/limits.js';
import type { DataPath } from '../../core/problem.js';
import { closest } from '../../rules/suggest.js';
import { compiledSchema } from './compiled.js';

/** The parts of a JSON Schema that messages draw on. */
export interface Schema {
  readonly description?: string;
  readonly pattern?: string;
  readonly patternErrorMessage?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
}

/** An error as ajv reports it with `verbose`. */
interface AjvError {
  readonly instancePath: string;
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly propertyName?: string;
  readonly parentSchema: Schema;
  readonly data: unknown;
}

type Validator = ((value: unknown) => boolean) & { errors: AjvError[] | null };

/** One way in which a value breaks its schema. */
export interface Violation {
  readonly keyword: string;
  readonly params: AjvError['params'];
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

/** Keys that are too far from the right one to be found by their spelling. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['reference', 'ref'],
  ['verse', 'ref'],
  ['passage', 'ref'],
  ['name', 'title'],
  ['title', 'name'],
  ['type', 'kind'],
  ['version', 'translation'],
  ['hearts', 'answers'],
  ['red', 'redLetter'],
]);
/** These only repeat that something under them failed. */
const SUMMARIES = new Set(['if', 'propertyNames']);
const CHOICES = new Set(['anyOf', 'oneOf']);

/** What is wrong with `value` by `schemas/NAME.schema.json`: one violation for each fault, up to the limit. */
export function findViolations(schemaName: string, value: unknown): { violations: Violation[]; isAll: boolean } {
  const validate = compiledSchema(schemaName) as Validator;
  if (validate(value)) return { violations: [], isAll: true };
  const errors = settleChoices(validate.errors ?? []).filter(({ keyword }) => !SUMMARIES.has(keyword));
  validate.errors = null;
  // An entry whose syntax is broken is undefined, and has had its message.
  const untold = errors.filter(({ keyword, data }) => keyword !== 'type' || data !== undefined);
  const isAll = untold.length <= LIMITS.problems;
  return { violations: withoutRepeats((isAll ? errors : untold.slice(0, LIMITS.problems)).map(toViolation)), isAll };
}

/** Of the errors from the branches of a choice, keeps those of the branches whose type was right. */
function settleChoices(errors: readonly AjvError[]): AjvError[] {
  const settled: AjvError[] = [];
  for (const error of errors) {
    if (!CHOICES.has(error.keyword)) {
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

function toViolation({ instancePath, keyword, params, propertyName, parentSchema: schema, data }: AjvError): Violation {
  const path = instancePath.split('/').slice(1).map(toStep);
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const holder = data as Record<string, unknown>;
    const free = Object.keys(schema.properties ?? {}).filter((known) => !Object.hasOwn(holder, known));
    const meant = free.find((known) => known === SYNONYMS.get(key.toLowerCase())) ?? closest(key.slice(0, 60), free);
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
