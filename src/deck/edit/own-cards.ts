// The edits of cards that go by ids of their own.
import { refusal } from '../../core/error.js';
import { quote } from '../../core/wording.js';
import type { List } from '../fields.js';
import type { Mapping } from '../yaml/values.js';
import { declaredChanges } from './declared.js';
import type { Draft } from './draft.js';
import { moveRule } from './moves.js';
import { changesTo, DECLARED, type EditRule, handle, PLACE } from './rule.js';

export function ownCardRules(list: List): Record<string, EditRule> {
  const card = handle('Card');
  const { id, ...others } = changesTo(list.fields);
  const changes = { ...(id && { id: { ...id, nullable: false } }), ...others, fields: DECLARED };
  const rule = (takes: EditRule['takes'], apply: (draft: Draft, list: List, edit: Mapping) => void): EditRule => ({
    subject: 'cards',
    takes,
    apply: (draft, { type, ...edit }: Mapping) => apply(draft, list, edit),
  });
  return {
    'add-card': rule({ ...changes, at: PLACE }, addCard),
    'change-card': rule({ card, ...changes }, changeCard),
    'remove-card': rule({ card }, removeCard),
    'swap-cards': rule({ card, with: card }, swapCards),
    ...moveRule('cards', 'cards', (draft, typed) => ({ list, entry: draft.idsOf(list).require(typed) })),
  };
}

function addCard(draft: Draft, list: List, { at, fields, ...given }: Mapping): void {
  const ids = draft.idsOf(list);
  const values = { ...given, ...declaredChanges(draft, list, fields) };
  const id = (given.id as string | undefined) ?? ids.freeIdFor(values);
  ids.requireFree(id);
  const entry = draft.create(list, (key) => (key === 'id' ? id : (values[key] ?? undefined)));
  const items = draft.items(list);
  items.splice((at as number | undefined) ?? items.length, 0, entry);
  ids.note(entry, id);
}

function changeCard(draft: Draft, list: List, { card, fields, ...given }: Mapping): void {
  const ids = draft.idsOf(list);
  const entry = ids.require(String(card));
  const declared = declaredChanges(draft, list, fields, entry);
  if (typeof given.id === 'string') {
    ids.requireFree(given.id, entry);
    ids.note(entry, given.id);
  }
  draft.assign(entry, { ...given, ...declared });
}

function removeCard(draft: Draft, list: List, { card }: Mapping): void {
  const [ids, items] = [draft.idsOf(list), draft.items(list)];
  const entry = ids.require(String(card));
  items.splice(items.indexOf(entry), 1);
  ids.forget(entry);
}

function swapCards(draft: Draft, list: List, edit: Mapping): void {
  const [ids, items] = [draft.idsOf(list), draft.items(list)];
  const [first, second] = [ids.require(String(edit.card)), ids.require(String(edit.with))];
  if (first === second) {
    const message = `Both of these are the card ${quote(ids.idOf(first))}.`;
    throw refusal({ code: 'same-card', message, hint: 'Name two different cards.' });
  }
  const [firstIndex, secondIndex] = [items.indexOf(first), items.indexOf(second)];
  items[firstIndex] = second;
  items[secondIndex] = first;
}
