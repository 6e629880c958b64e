// The edits of any list whose entries have names, such as the categories. Links to an entry follow it.

import { refusal } from '../../core/error.js';
import { PALETTE } from '../../core/palette.js';
import { quote } from '../../core/wording.js';
import type { Kind } from '../../kinds/kind.js';
import { counted } from '../../rules/wording.js';
import { type FieldTable, field, type List } from '../fields.js';
import { type Mapping, mappingsIn, mapValues } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { moveRule } from './moves.js';
import { findNamed, idFrom, requireNamed, withIds } from './names.js';
import { changesTo, type EditRule, handle } from './rule.js';

const COLOURS = Object.keys(PALETTE);

const MOVE_TO = field('text', 'Move to', 'The one that takes its cards.');

/** A field that can hold the id of another entry. */
interface Referrer {
  readonly holder: Mapping;
  readonly key: string;
  /** Where the holder is a record inside an entry: the list that it is in, and whether it means nothing unlinked. */
  readonly within?: { readonly items: unknown[]; readonly isOnlyLink: boolean };
}

export function listRules(list: List): Record<string, EditRule> {
  const { noun, fields } = list;
  const subject = list.label.toLowerCase();
  const named = { [noun]: handle(noun) };
  const rule = (takes: EditRule['takes'], apply: (draft: Draft, list: List, edit: Mapping) => void): EditRule => ({
    subject,
    takes,
    apply: (draft, { type, ...edit }: Mapping) => apply(draft, list, edit),
  });
  const change = { [`change-${noun}`]: rule({ ...changesTo(fields), ...named }, changeEntry) };
  if (list.fixed) return change;
  // An id is made from the name, and a colour is chosen.
  const given = mapValues(fields, (each) =>
    ['id', 'colour'].includes(each.type) ? { ...each, required: false } : each,
  );
  return {
    ...change,
    [`add-${noun}`]: rule(given, addEntry),
    [`remove-${noun}`]: rule({ ...named, moveTo: MOVE_TO }, removeEntry),
    ...moveRule(list.name, subject, (draft, typed) => ({
      list,
      entry: requireNamed(draft.entries(list), typed, noun),
    })),
  };
}

function addEntry(draft: Draft, list: List, given: Mapping): void {
  const others = entriesSharingIds(draft, list);
  const { name, id = idFrom(String(name)) } = given;
  refuseTaken(others, list, name, id);
  const values: Mapping = { ...linkedIn(draft, list, given), id };
  const entry = draft.create(
    list,
    (key, { type, required }) => values[key] ?? (type === 'colour' && required ? freeColour(others, key) : undefined),
  );
  const loose = others.length === 0 ? linksTo(draft, list, undefined).filter(({ within }) => !within) : [];
  for (const { holder, key } of loose) holder[key] = id;
  if (loose.length > 0) {
    const message = `Every card now needs a ${list.noun}, so ${name} takes the ${counted(loose.length, 'card')} so far.`;
    draft.notes.push({ code: `first-${list.noun}`, message, hint: 'Move those that belong elsewhere.' });
  }
  draft.items(list).push(entry);
}

function changeEntry(draft: Draft, list: List, { [list.noun]: typed, ...changes }: Mapping): void {
  const all = entriesSharingIds(draft, list);
  const entry = requireNamed(all, String(typed), list.noun, Object.keys(list.fields)[0]);
  const others = all.filter((other) => other !== entry);
  refuseTaken(others, list, changes.name, changes.id);
  if (changes.id !== undefined) for (const { holder, key } of linksTo(draft, list, entry.id)) holder[key] = changes.id;
  draft.assign(entry, linkedIn(draft, list, changes));
}

function removeEntry(draft: Draft, list: List, { [list.noun]: typed, moveTo }: Mapping): void {
  const { noun } = list;
  const entry = requireNamed(draft.entries(list), String(typed), noun);
  const others = draft.entries(list).filter((other) => other !== entry);
  const links = linksTo(draft, list, entry.id);
  const heir = moveTo === undefined ? undefined : requireNamed(others, String(moveTo), noun);
  const cards = links.filter(({ within }) => !within);
  if (!heir && others.length > 0 && cards.length > 0) {
    const message = `The ${noun} ${quote(entry.id)} still has ${counted(cards.length, 'card')}.`;
    throw refusal({ code: `${noun}-in-use`, message, hint: `Remove them first, or name a ${noun} to move them to.` });
  }
  for (const { holder, key, within } of links) {
    if (heir) holder[key] = heir.id;
    else if (!within) delete holder[key];
    else if (within.isOnlyLink) within.items.splice(within.items.indexOf(holder), 1);
  }
  const items = draft.items(list);
  items.splice(items.indexOf(entry), 1);
  if (items.length === 0 && list.in === 'deck') draft.assign(draft.settings, { [list.name]: null });
}

/** With ids in place of the names that its links were given as. */
export function linkedIn(draft: Draft, { fields }: List, given: Mapping): Mapping {
  return withIds(fields, given, (to, name) => {
    const target = draft.kind.lists.find((list) => list.name === to) as List;
    return requireNamed(draft.entries(target), name, target.noun).id;
  });
}

/** The lists that share their ids with this one, itself first. */
function familyOf({ lists }: Kind, list: List): List[] {
  return [list, ...lists.filter((other) => other.extends === list.name || list.extends === other.name)];
}

function entriesSharingIds(draft: Draft, list: List): Mapping[] {
  return familyOf(draft.kind, list).flatMap((each) => draft.entries(each));
}

function linksTo(draft: Draft, list: List, id: unknown): Referrer[] {
  const targets = familyOf(draft.kind, list).map(({ name }) => name);
  const leadsHere = ({ to, of }: FieldTable[string]): boolean =>
    targets.includes(to ?? '') || Object.values(of?.fields ?? {}).some(leadsHere);
  const linksIn = (holder: Mapping, fields: FieldTable, items?: unknown[]): Referrer[] =>
    Object.entries(fields).flatMap(([key, each]): Referrer[] => {
      const [value, inner] = [holder[key], each.of?.fields];
      if (!leadsHere(each)) return [];
      if (inner) return mappingsIn(value).flatMap((item) => linksIn(item, inner, value as unknown[]));
      return value === id ? [{ holder, key, within: items && { items, isOnlyLink: each.required === true } }] : [];
    });
  const linking = draft.kind.lists.filter(({ fields }) => Object.values(fields).some(leadsHere));
  return linking.flatMap((each) => draft.entries(each).flatMap((entry) => linksIn(entry, each.fields)));
}

/** Two of one name could not be told apart, on the cards or in an edit. */
function refuseTaken(others: readonly Mapping[], { noun }: List, ...names: unknown[]): void {
  const taken = names.find((name) => typeof name === 'string' && findNamed(others, name));
  if (taken === undefined) return;
  const message = `There is already a ${noun} ${quote(taken)}.`;
  throw refusal({ code: 'duplicate-id', message, hint: 'Choose another name.' });
}

function freeColour(others: readonly Mapping[], key: string): string | undefined {
  const free = COLOURS.find((each) => !others.some((other) => other[key] === each));
  return free ?? COLOURS[others.length % COLOURS.length];
}
