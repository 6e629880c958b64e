import type { Verse } from '../../rules/decks.js';
import { type KeyPath, LayoutProblem, own, unknownName } from './problem.js';

export type FieldValue = string | boolean | Pick<Verse, 'spans' | 'cut'> | readonly Fields[];

/** What a template can show of a deck, a card, or an entry of a list. */
export interface Fields {
  readonly values: Readonly<Record<string, FieldValue>>;
  /** Where they come from in the deck. A field lies at its own name under this, unless `paths` says otherwise. */
  readonly path: KeyPath;
  readonly paths?: Readonly<Record<string, KeyPath>>;
}

/** Fields inside fields: an entry's hide its card's, and a card's its deck's. */
export interface Scope {
  readonly fields: Fields;
  readonly outer?: Scope;
  /** Collects the names asked of this scope, to learn what a drawing depends on. */
  readonly asked?: Set<string>;
}

function holderOf(name: string, innermost: Scope): Fields {
  const known: Fields[] = [];
  for (let scope: Scope | undefined = innermost; scope; scope = scope.outer) {
    scope.asked?.add(name);
    if (own(scope.fields.values, name) !== undefined) return scope.fields;
    known.push(scope.fields);
  }
  throw unknownName(
    'field',
    name,
    known.flatMap(({ values }) => Object.keys(values)),
  );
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

const PLACEHOLDER = /\{(\w+)\}/g;

export function fieldsIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name]) => name as string);
}

/** Fills in each `{field}`. What a field holds is never read for further braces. */
export function fillIn(text: string, scope: Scope): string {
  if (!text.includes('{')) return text;
  return text.replace(PLACEHOLDER, (_placeholder, name: string) => {
    const value = field(name, scope);
    if (typeof value !== 'string') throw wrongKindOfField(name, 'text');
    return value;
  });
}
