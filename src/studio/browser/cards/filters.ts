// Which of a deck's cards the grid shows.
import type { FieldTable } from '../../../deck/fields.js';
import { unique } from '../../../rules/lists.js';
import type { CardView, DeckView, FormValues } from '../../protocol.js';
import { entriesOf, listOf, type StudioState } from '../context.js';
import type { MenuItem } from '../controls.js';
import { bestFor, type Findable, findable } from '../finding.js';
import { settingFields } from '../forms/setting-form.js';
import { aboutGroup } from './panels.js';

export interface Filter {
  readonly words: string;
  /** The value of one of `groupsOf`. */
  readonly group: string;
}

/** A card that has not changed stays the same object from one view to the next. */
const findables = new WeakMap<CardView, Findable>();

export function filtered(view: DeckView, { words, group }: Filter): readonly CardView[] {
  const cards = group ? view.cards.filter((card) => groupOf(card) === group) : view.cards;
  return bestFor(cards, words, (card) => {
    const known =
      findables.get(card) ?? findableOf(card, listOf(view, card)?.fields ?? settingFields(view, card) ?? {});
    findables.set(card, known);
    return known;
  });
}

function findableOf({ label, reference = label, entry }: CardView, fields: FieldTable): Findable {
  const texts = Object.entries(fields).flatMap(([name, { type }]): unknown[] => {
    const value = entry?.values[name];
    if (type === 'verse') return [(value as FormValues)?.ref, (value as FormValues)?.text];
    return ['text', 'excerpt', 'choice'].includes(type) ? [value] : [];
  });
  return findable([label, reference], texts.join(' '));
}

function groupOf({ entry, group }: CardView): string {
  return entry?.values.category === undefined ? group : `category ${entry.values.category}`;
}

/** The categories in their order, and then the other groups in that of the cards. */
export function groupsOf(studio: StudioState): MenuItem<string>[] {
  const present = new Set(studio.view.cards.map(groupOf));
  const named = [
    ...entriesOf(studio.view, 'categories').map(({ id, name = id }) => ({ value: `category ${id}`, label: name })),
    ...unique(studio.view.cards.map(({ group }) => group)).map((value) => ({
      value,
      label: aboutGroup(studio, value).several,
    })),
  ];
  return [{ value: '', label: 'All cards' }, ...named.filter(({ value }) => present.has(value))];
}
