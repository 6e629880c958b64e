// The edits of the cards that carry a verse. A kind may have several lists of them.
import { refusal } from '../../core/error.js';
import type { Kind } from '../../kinds/kind.js';
import { type FieldTable, field, hasVerses, type List } from '../fields.js';
import { type Mapping, mappingsIn } from '../yaml/values.js';
import { declaredChanges } from './declared.js';
import type { Draft } from './draft.js';
import { findCard } from './find-card.js';
import { linkedIn } from './lists.js';
import { moveRule } from './moves.js';
import { changeVerse, withVerseSpelt } from './quotations.js';
import { changesTo, DECLARED, type EditRule, handle, PLACE } from './rule.js';

export function cardRules({ lists }: Kind): Record<string, EditRule> {
  const [first, ...others] = lists.filter(hasVerses);
  if (!first) return {};
  const fields: FieldTable = Object.assign({}, first.fields, ...others.map((list) => list.fields));
  const flags = Object.fromEntries(others.map(({ name, label, about }) => [name, field('flag', label, about)]));
  const changes = { ...changesTo(fields), ...(first.declarable && { fields: DECLARED }) };
  const [subject, card] = ['verses', handle('Card')];
  return {
    'add-card': { subject, takes: { ...changes, ref: handle('Reference'), ...flags, at: PLACE }, apply: addCard },
    'change-card': { subject, takes: { card, ...changes }, apply: changeCard },
    'remove-card': { subject, takes: { card }, apply: removeCard },
    'swap-cards': { subject, takes: { card, with: card }, apply: swapCards },
    ...moveRule('cards', subject, findCard),
  };
}

/** The first list of verses, unless a later one's name is given as a flag. */
export function listAskedFor({ lists }: Kind, given: object): List | undefined {
  const withVerses = lists.filter(hasVerses);
  return withVerses.find(({ name }) => (given as Mapping)[name] === true) ?? withVerses[0];
}

function addCard(draft: Draft, { type, at, fields: declared, ...given }: Mapping): void {
  const list = listAskedFor(draft.kind, given) as List;
  for (const { name } of draft.kind.lists.filter(hasVerses)) delete given[name];
  const fields = { ...linkedIn(draft, list, withVerseSpelt(draft, given)), ...declaredChanges(draft, list, declared) };
  const defaults = draft.kind.edits?.fillIn?.(draft, fields);
  const entry = draft.create(
    list,
    (key, { type, required }) => fields[key] ?? defaults?.[key] ?? (type === 'list' && required ? [] : undefined),
  );
  // A field of another list stays, for the check to name.
  draft.assign(entry, fields);
  draft.items(list).splice((at as number | undefined) ?? usualIndex(draft, list, entry), 0, entry);
  draft.forgetPassages();
}

export function changeCard(draft: Draft, { type, card, fields: declared, ...given }: Mapping): void {
  const { list, entry } = findCard(draft, String(card));
  const changes = linkedIn(draft, list, withVerseSpelt(draft, given, entry.ref));
  for (const [key, { of }] of Object.entries(list.fields)) {
    const [first] = Object.keys(of?.fields ?? {});
    if (first && changes[key]) changes[key] = withOldItems(mappingsIn(entry[key]), mappingsIn(changes[key]), first);
  }
  if (!changeVerse(draft, entry, { ...changes, ...declaredChanges(draft, list, declared, entry) })) return;
  draft.forgetVariant(entry);
  draft.forgetPassages();
}

/** An item that stays is the same object, and so keeps its comments. */
function withOldItems(old: Mapping[], items: readonly Mapping[], key: string): Mapping[] {
  return items.map((item) => {
    const index = old.findIndex((each) => each[key] === item[key]);
    return Object.assign(index < 0 ? {} : (old.splice(index, 1)[0] as Mapping), item);
  });
}

function removeCard(draft: Draft, { card }: Mapping): void {
  const { list, entry } = findCard(draft, String(card));
  const items = draft.items(list);
  items.splice(items.indexOf(entry), 1);
  draft.cardsOf(list).forget(entry);
}

function swapCards(draft: Draft, edit: Mapping): void {
  const { list, entry: first } = findCard(draft, String(edit.card));
  const { list: other, entry: second } = findCard(draft, String(edit.with));
  if (first === second) {
    const message = `Both of these are the card of ${first.ref}.`;
    throw refusal({ code: 'same-card', message, hint: 'Name two different cards.' });
  }
  if (list !== other) {
    const message = `A ${list.noun} and a ${other.noun} cannot change places.`;
    throw refusal({ code: 'different-cards', message, hint: 'Name two of one sort.' });
  }
  const keys = draft.kind.edits?.placeFields ?? ['number'];
  const placeOf = (card: Mapping): Mapping => Object.fromEntries(keys.map((key) => [key, card[key] ?? null]));
  const [firstPlace, secondPlace] = [placeOf(first), placeOf(second)];
  const items = draft.items(list);
  const [firstIndex, secondIndex] = [items.indexOf(first), items.indexOf(second)];
  items[firstIndex] = draft.assign(second, firstPlace);
  items[secondIndex] = draft.assign(first, secondPlace);
}

function usualIndex(draft: Draft, list: List, entry: Mapping): number {
  const entries = draft.entries(list);
  const orderOf = draft.kind.edits?.orderOf;
  if (!orderOf) return entries.length;
  const places = entries.map((each) => orderOf(draft, each));
  const own = orderOf(draft, entry);
  const isInOrder = places.every((place, index) => place >= (places[index - 1] ?? place));
  return isInOrder ? places.findLastIndex((place) => place <= own) + 1 : entries.length;
}
