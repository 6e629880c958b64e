// The edits of the cards that carry a verse. A kind may have several lists of them.
import { refusal } from '../../core/error.js';
import type { Kind } from '../../kinds/kind.js';
import type { Passage } from '../../rules/references.js';
import { hasLetters } from '../../scripture/passages.js';
import { type FieldTable, field, hasVerses, type List } from '../fields.js';
import { type Mapping, mappingsIn } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { findCard } from './find-card.js';
import { linkedIn } from './lists.js';
import { spelt } from './references.js';
import { changesTo, type EditRule, handle } from './rule.js';
import { textWith } from './translation.js';

export function cardRules({ lists }: Kind): Record<string, EditRule> {
  const [first, ...others] = lists.filter(hasVerses);
  if (!first) return {};
  const fields: FieldTable = Object.assign({}, first.fields, ...others.map((list) => list.fields));
  const flags = Object.fromEntries(others.map(({ name, label, about }) => [name, field('flag', label, about)]));
  const at = field('number', 'Place', 'Its index in the file.');
  const [subject, card] = ['verses', handle('Card')];
  return {
    'add-card': { subject, takes: { ...changesTo(fields), ref: handle('Reference'), ...flags, at }, apply: addCard },
    'change-card': { subject, takes: { card, ...changesTo(fields) }, apply: changeCard },
    'remove-card': { subject, takes: { card }, apply: removeCard },
    'swap-cards': { subject, takes: { card, with: card }, apply: swapCards },
  };
}

/** The first list of verses, unless a later one's name is given as a flag. */
export function listAskedFor({ lists }: Kind, given: object): List | undefined {
  const withVerses = lists.filter(hasVerses);
  return withVerses.find(({ name }) => (given as Mapping)[name] === true) ?? withVerses[0];
}

function addCard(draft: Draft, { type, at, ...given }: Mapping): void {
  const list = listAskedFor(draft.kind, given) as List;
  for (const { name } of draft.kind.lists.filter(hasVerses)) delete given[name];
  const fields = resolved(draft, list, given);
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

export function changeCard(draft: Draft, { type, card, ...given }: Mapping): void {
  const { list, entry } = findCard(draft, String(card));
  const { references } = draft;
  const changes = resolved(draft, list, given, entry.ref);
  if (references.areSame(changes.ref, entry.ref)) {
    // Psalm 23 and Psalm 23:1-6 have the same words, but are printed differently.
    const [before, after] = [entry.ref, changes.ref].map((ref) => spelt(references.placed(ref) as Passage));
    if (before === after) changes.ref = undefined;
  } else if (changes.ref !== undefined) {
    // A letter only says which part the card's words are.
    const passage = references.placed(changes.ref);
    const keepsWords =
      passage && hasLetters(passage) && references.osisOf(changes.ref) === references.osisOf(entry.ref);
    draft.assign(entry, { ...(!keepsWords && { text: null, redLetter: null }), label: null });
    draft.forgetVariant(entry);
    draft.forgetPassages();
  }
  if (changes.text !== undefined) changes.text = textWith(references, entry, changes.text as string | null);
  for (const [key, { of }] of Object.entries(list.fields)) {
    const [first] = Object.keys(of?.fields ?? {});
    if (first && changes[key]) changes[key] = withOldItems(mappingsIn(entry[key]), mappingsIn(changes[key]), first);
  }
  draft.assign(entry, changes);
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
  draft.forgetPassages();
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

/** With the reference spelt out, a pasted text cleaned, and ids in place of names. */
function resolved(draft: Draft, list: List, given: Mapping, oldRef?: unknown): Mapping {
  const { references } = draft;
  if (references.bible?.isStandIn && (given.ref ?? given.text)) {
    const message = "The deck's translation cannot be opened, so no verse can be checked.";
    throw refusal({ code: 'unknown-translation', message, hint: 'Run `versedeck check` to see why.' });
  }
  const ref = typeof given.ref === 'string' ? references.spell(given.ref) : undefined;
  const run = references.chapterRun(given.ref);
  if (run) draft.notes.push(run);
  const cleaned = references.cleaned(ref ?? oldRef, given.text);
  if (cleaned) draft.notes.push(cleaned.note);
  return linkedIn(draft, list, { ...given, ref, ...(cleaned && { text: cleaned.text }) });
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
