// The options that commands share, the values that they take, and the checks on them. A message names an option by
// its flag. The command line reads this for its help, so it loads next to nothing.
import { type CardSize, readCardSize } from '../core/card-size.js';
import { wrongCall } from '../core/error.js';
import type { InkStyle } from '../layout/faces.js';
import type { Flip, Layout } from '../print/imposition.js';
import type { PaperId } from '../print/paper.js';
import type { BackOrder } from '../print/sheets.js';
import { closest } from '../rules/suggest.js';

export { TARGETS, type Target } from '../print/vendors.js';

/** Lists a union's members, and fails to compile when one is left out. */
function every<Member extends string>(members: Record<Member, 0>): readonly Member[] {
  return Object.keys(members) as Member[];
}

export const PAPER_IDS: readonly PaperId[] = every<PaperId>({ letter: 0, a4: 0 });
export const LAYOUTS: readonly Layout[] = every<Layout>({ duplex: 0, manual: 0, fronts: 0, fold: 0 });
export const FLIPS: readonly Flip[] = every<Flip>({ long: 0, short: 0 });
export const BACK_ORDERS: readonly BackOrder[] = every<BackOrder>({ same: 0, reversed: 0 });
export const INKS: readonly InkStyle[] = every<InkStyle>({ full: 0, saving: 0 });

/** The printer whose answers are saved without a name. */
export const MAIN_PRINTER = 'main';
export const PRINTER_OPTIONS = ['layout', 'flip', 'backOrder', 'offset', 'scale', 'shift'] as const;

export const PARTS = ['cards', 'reference', 'rulebook', 'booklet', 'box', 'proof', 'outlines'] as const;
export type Part = (typeof PARTS)[number];

export const EXPORT_FORMATS = ['package', 'json', 'csv', 'svg', 'png'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const DEFAULT_OUT = 'dist/print';
export const MAX_COPIES = 1000;
/** The most cards that one deck's files may hold, counting every copy. */
export const MAX_PRINTED_CARDS = 50_000;

export interface Progress {
  /** In words, for a person: `Writing my-deck/cards-a4.pdf`. */
  readonly task: string;
  /** Absent when the task cannot be counted. */
  readonly done?: number;
  readonly total?: number;
}

export interface ProgressOptions {
  readonly onProgress?: (progress: Progress) => void;
}

export interface StyleOptions {
  /** A name, or measures such as `70x120mm`. By default the deck's own `size`, or else `poker`. */
  readonly size?: CardSize;
  /** `full` by default. */
  readonly ink?: InkStyle;
}

export type Style = Required<StyleOptions>;

/** What is asked for wins over the deck's own size. Throws at a wrong option. */
export function styleOf({ size, ink = 'full' }: StyleOptions, deck?: { readonly size?: CardSize }): Style {
  const read = readCardSize(String(size ?? deck?.size ?? 'poker'));
  if (typeof read !== 'string') throw wrongCall(`--size ${read.message}`, read.hint);
  requireChoice('ink', ink, INKS);
  return { size: read, ink };
}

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
  const hint = `Give a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`;
  throw wrongCall(`${flagOf(option)} cannot be ${value}.`, hint);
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
