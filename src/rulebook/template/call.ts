import { withCommas } from '../../rules/wording.js';
import type { Block, Inline } from '../document.js';
import { Fault } from '../problems.js';
import type { Insert } from './draft.js';

/** A helper's finished work. It is a class so that no data can pass for one, and no path can look inside. */
export class Output {
  readonly #insert: Insert;

  private constructor(insert: Insert) {
    this.#insert = insert;
  }

  static inlines(inlines: readonly Inline[]): Output {
    return new Output({ kind: 'inlines', inlines });
  }

  static block(block: Block): Output {
    return new Output({ kind: 'block', block });
  }

  get insert(): Insert {
    return this.#insert;
  }
}

export interface Call {
  readonly args: readonly unknown[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly line: number;
}

export interface Helper {
  /** A right call, which is the hint for a wrong one. */
  readonly usage: string;
  /** The fewest and the most values that it takes. */
  readonly takes: readonly [number, number];
  readonly options?: readonly string[];
  run(call: Call): unknown;
}

export type Helpers = Readonly<Record<string, Helper>>;

/** A helper was given the wrong kind of value. Its caller adds the helper's name and usage. */
export class WrongValue extends Error {
  constructor(wanted: string, value: unknown) {
    super(`needs ${wanted}, but was given ${describe(value)}`);
  }
}

export function describe(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (value instanceof Output) return 'the result of another helper';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  return typeof value === 'object' ? 'a set of values' : String(value);
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return withCommas(value);
  throw new WrongValue('text', value);
}

export function asNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  throw new WrongValue('a number', value);
}

export function asBoolean(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new WrongValue('true or false', value);
}

export function asList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new WrongValue('a list', value);
}

/** A value of the deck's data that has all of `keys`. A template cannot make one up, so its shape is the data's. */
export function asData<T>(value: unknown, wanted: string, ...keys: (keyof T & string)[]): T {
  if (typeof value === 'object' && value !== null && keys.every((key) => Object.hasOwn(value, key))) return value as T;
  throw new WrongValue(wanted, value);
}

export function falseExample(message: string): Fault {
  return new Fault('false-example', message, 'Show other cards, or change what the example claims.');
}
