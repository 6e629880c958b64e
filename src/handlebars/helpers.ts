// What a helper is, and how it makes sure of the values that a template gives it.
import { refusal, type VersedeckError } from '../core/error.js';
import type { Problem } from '../core/problem.js';
import { quote, suggest } from '../core/wording.js';
import { unique } from '../rules/lists.js';

/** Finished work, to be put in as it is. It is a class so that no data can pass for it, and no path can look inside. */
export class Markup<Content = unknown> {
  readonly #content: Content;

  constructor(
    content: Content,
    /** How many of the characters that a template may write it counts as. */
    readonly length = 0,
  ) {
    this.#content = content;
  }

  get content(): Content {
    return this.#content;
  }
}

export interface Signature {
  /** A right call, which is the hint for a wrong one. */
  readonly usage: string;
  /** The fewest and the most values that it takes. */
  readonly takes: readonly [number, number];
  readonly options?: readonly string[] | 'any';
  /** It is written as `{{#name}} … {{/name}}`. */
  readonly block?: 'with else' | 'without else';
}

export interface Call {
  readonly args: readonly unknown[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly line: number;
  /** Fills in what a block holds. */
  body(): string;
}

export interface Helper extends Signature {
  /** Throws a `refusal` at a mistake. */
  run(call: Call): unknown;
}

export type Helpers = Readonly<Record<string, Helper>>;

export function unknownName(what: string, name: string, known: readonly string[]): Problem {
  const hint = known.length > 0 ? suggest(name, unique(known)) : 'Leave it out.';
  return { code: 'template-unknown-name', message: `There is no ${what} called ${quote(name)} here.`, hint };
}

export function misuse(message: string, usage: string): Problem {
  return { code: 'template-wrong-value', message, hint: `Write it like this: ${usage}` };
}

/** What a tag calls, if it is called as its signature says. */
export function checkCall<Callee extends Signature>(
  callees: Readonly<Record<string, Callee>>,
  name: string,
  args: readonly unknown[],
  { fn, inverse, hash }: Handlebars.HelperOptions,
): Callee {
  const known = Object.keys(callees).filter((each) => !callees[each]?.block === !fn);
  const callee = known.includes(name) && callees[name];
  if (!callee) throw refusal(unknownName(fn === undefined ? 'helper' : 'block', name, known));
  const { takes, usage, options = [], block } = callee;
  const option = Object.keys(hash).find((key) => !options.includes(key));
  if (option && options !== 'any') throw refusal(unknownName(`option of ${quote(name)}`, option, options));
  const wrong = (what: string): VersedeckError => refusal(misuse(`\`${name}\` ${what}.`, usage));
  if (block === 'without else' && 'program' in inverse) throw wrong('has no else');
  if (args.length < takes[0]) throw wrong('was given too few values');
  if (args.length > takes[1]) throw wrong('was given too many values');
  return callee;
}

/** Only a value's own data can be reached: never a prototype, and so never a function. */
export function has(value: unknown, name: string): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, name);
}

export function namesIn(value: unknown): string[] {
  if (Array.isArray(value)) return ['length'];
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

export function ownValue(value: unknown, name: string): unknown {
  if (!has(value, name)) throw refusal(unknownName('value', name, namesIn(value)));
  return value[name];
}

export function describe(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (value instanceof Markup) return 'the result of another helper';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  return typeof value === 'object' ? 'a set of values' : String(value);
}

/** Thrown in a helper, it is reported with the helper's name and usage. */
export function wrongValue(wanted: string, value: unknown): VersedeckError {
  const given = describe(value);
  const message = `This is ${given}, not ${wanted}.`;
  return refusal({ code: 'template-wrong-value', message, hint: `Give ${wanted}.`, values: { wanted, given } });
}

export function asText(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw wrongValue('text', value);
}

export function asNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  throw wrongValue('a number', value);
}

export function asBoolean(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongValue('true or false', value);
}

export function asList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw wrongValue('a list', value);
}

/** A value of the deck's data that has all of `keys`. A template cannot make one up, so its shape is the data's. */
export function asData<T>(value: unknown, wanted: string, ...keys: (keyof T & string)[]): T {
  if (keys.every((key) => has(value, key))) return value as T;
  throw wrongValue(wanted, value);
}
