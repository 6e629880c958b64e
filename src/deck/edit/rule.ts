// What an edit takes and does. Most rules are made from a kind's fields, and a kind adds those that only it has.
import type { Problem } from '../../core/problem.js';
import type { Verse } from '../../rules/decks.js';
import type { Passage } from '../../rules/references.js';
import { type Field, type FieldTable, field } from '../fields.js';
import { type Mapping, mapValues } from '../yaml/values.js';
import type { Draft } from './draft.js';
import type { Edit, EditOf } from './types.js';

export interface EditRule {
  /** What a deck must have for it, as in "This deck has no hearts". */
  readonly subject: string;
  /** Those that are `required` must be given. */
  readonly takes: Readonly<Record<string, Field & { readonly nullable?: boolean }>>;
  /** The edit has passed `takes`. What cannot be done throws a `refusal`. */
  apply(draft: Draft, edit: never): void;
}

export interface KindEdits {
  /** By their `type`. One may stand in for a rule that the fields would give. */
  readonly rules?: Readonly<Record<string, EditRule>>;
  /** The fields that a new card gets unless they are given. */
  fillIn?(draft: Draft, card: Mapping): Mapping;
  /** A new card takes its place by this number, in a list that is in its order. Otherwise it goes last. */
  orderOf?(draft: Draft, card: Mapping): number;
  /** The fields that stay where they are when two cards are swapped. By default, `number`. */
  readonly placeFields?: readonly string[];
  /** Ways to name a card, beside its reference. */
  readonly naming?: { find(draft: Draft, typed: string): Mapping | undefined; readonly hint: string };
  /** Whether `add --replace` gives this card the passage, though it has another. */
  isRival?(card: Verse, passage: Passage): boolean;
  /** What `add` does to a card that the deck has already, without being asked to replace it. */
  joining?(card: string, given: Omit<EditOf<'add-card'>, 'type' | 'ref'>): Edit[];
  /** By a problem's code, its hint in the terms of `add`. */
  readonly hintsOfAdd?: Readonly<Record<string, string>>;
  /** By a problem's code, where its usual words speak of lines or keys. */
  readonly inForms?: Readonly<Record<string, FormWording>>;
}

/** What the studio says in place of a problem's usual words, from its `values`. */
export type FormWording = (
  values: NonNullable<Problem['values']>,
) => Partial<Pick<Problem, 'message' | 'hint'>> | undefined;

/** The word by which an edit names an entry. */
export function handle(label: string): Field {
  return field('text', label, 'Which one the edit is about.', { required: true });
}

/** Where an edit holds the fields that the deck declares. */
export const DECLARED: Field = field('record', 'Fields', 'Any of the fields that deck.yaml declares.');

export const PLACE: Field = field('number', 'Place', 'Its index in the file.');

/** Any field that is not fixed may be given, and one that is not required may be taken away with null. */
export function changesTo(fields: FieldTable): EditRule['takes'] {
  return mapValues(fields, (each) =>
    each.fixed || each.isDeclared ? undefined : { ...each, required: false, nullable: !each.required },
  );
}
