import type { Verse } from '../../rules/decks.js';
import { remembered } from '../remembered.js';
import { type KeyPath, LayoutProblem, own, unknownName } from './problem.js';

export type FieldValue = string | boolean | Pick<Verse, 'spans' | 'cut'> | readonly Fields[];

/** What a template can show of a deck, a card, or an entry of a list. */
export interface Fields {
  readonly values: Readonly<Record<string, FieldValue>>;
  /** Where they come from in the deck. A field lies at its own name under this, unless `paths` says otherwise. */
  readonly path: KeyPath;
  readonly paths?: Readonly<Record<string, KeyPath>>;
  /** Of a card with these two faces: the one that prints the field `question` must not print `answer` too. */
  readonly quiz?: { readonly faces: readonly string[]; readonly question: string; readonly answer: string };
}

/** Fields inside fields: an entry's hide its card's, and a card's its deck's. */
export interface Scope {
  readonly fields: Fields;
  readonly outer?: Scope;
  /** Collects the names asked of this scope, to learn what a drawing depends on. */
  readonly asked?: string[];
}

function namesIn(scope: Scope | undefined): string[] {
  return scope ? [...Object.keys(scope.fields.values), ...namesIn(scope.outer)] : [];
}

export function note(name: string, asked: string[]): void {
  if (!asked.includes(name)) asked.push(name);
}

function holderOf(name: string, innermost: Scope): Fields {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.outer) {
    if (scope.asked) note(name, scope.asked);
    if (own(scope.fields.values, name) !== undefined) return scope.fields;
  }
  throw unknownName('field', name, namesIn(innermost));
}

export function field(name: string, scope: Scope): FieldValue {
  return holderOf(name, scope).values[name] as FieldValue;
}

export function originOf(name: string, scope: Scope): KeyPath {
  const { path, paths } = holderOf(name, scope);
  return paths?.[name] ?? [...path, name];
}

export function isList(value: FieldValue): value is readonly Fields[] {
  return Array.isArray(value);
}

/** False, empty text and an empty list are not set. */
export function isSet(name: string, scope: Scope): boolean {
  const value = field(name, scope);
  return isList(value) ? value.length > 0 : Boolean(value);
}

export function wrongKindOfField(name: string, wanted: string): LayoutProblem {
  return new LayoutProblem(
    'wrong-field',
    `The field \`${name}\` is not ${wanted}.`,
    'docs/templates.md lists the fields.',
  );
}

/** Plain text and the names of fields, by turns. */
const partsOf = remembered((text: string) => text.split(/\{(\w+)\}/));

export function fieldsIn(text: string): string[] {
  return partsOf(text).filter((_, index) => index % 2 === 1);
}

/** Fills in each `{field}`. What a field holds is never read for further braces. */
export function fillIn(text: string, scope: Scope): string {
  if (!text.includes('{')) return text;
  const parts = partsOf(text);
  let filled = parts[0] ?? '';
  for (let index = 1; index < parts.length; index += 2) {
    const name = parts[index] as string;
    const value = field(name, scope);
    if (typeof value !== 'string') throw wrongKindOfField(name, 'text');
    filled += value + parts[index + 1];
  }
  return filled;
}
