// Checks on options, for programs and the command line alike. Messages name an option by its flag.

import { wrongCall } from '../core/error.js';
import { closest } from '../rules/suggest.js';

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function requireChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw wrongCall(`${flagOf(option)} cannot be "${value}".`, suggestion(String(value), choices));
}

export function suggestion(typed: string, choices: readonly string[]): string {
  const nearest = closest(typed, choices);
  if (nearest) return `Did you mean ${nearest}?`;
  return `Choose from ${choices.slice(0, 8).join(', ')}${choices.length > 8 ? '…' : '.'}`;
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

export function requireInRange(option: string, value: number | undefined, { min, max, whole }: Range): void {
  if (value === undefined || (value >= min && value <= max && (!whole || Number.isInteger(value)))) return;
  throw wrongCall(
    `${flagOf(option)} cannot be ${value}.`,
    `Give a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`,
  );
}

export function givenOf<Options extends object, Name extends keyof Options>(
  options: Options,
  names: readonly Name[],
): Name[] {
  return names.filter((name) => options[name] !== undefined && options[name] !== false);
}

/** Refuses the first of the named options that is given, since it would have no effect. */
export function refuseGiven<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
  beside: string,
  why: string,
): void {
  const [given] = givenOf(options, names);
  if (given) throw wrongCall(`${flagOf(given)} does not go with ${beside}.`, `${why} Leave one of them out.`);
}

/** The different values of an option that takes one or several. Undefined if there are none. */
export function valuesOf<T extends string>(value: T | readonly T[] | undefined): readonly T[] | undefined {
  const list = typeof value === 'string' ? [value] : value;
  return list?.length ? [...new Set(list)] : undefined;
}
