// The edits of `fields` in deck.yaml. What the cards hold follows each change.
import { refusal } from '../../core/error.js';
import { quote, shortList, suggest } from '../../core/wording.js';
import type { FieldDeclaration } from '../../rules/decks.js';
import { counted } from '../../rules/wording.js';
import { DECLARABLE_TYPES } from '../common-fields.js';
import { wrongDeclaration } from '../declarations.js';
import { labelOf } from '../declared-fields.js';
import { field, type List } from '../fields.js';
import { isMapping, type Mapping, rekey } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { moved, takenByMove } from './moves.js';
import { type EditRule, handle } from './rule.js';
import type { EditOf } from './types.js';

const NAME = field('text', 'Name', 'What the field is called.');
const CHOICE = field('choice', 'Choice', 'A few words, or a number.', { hasFractions: true });
const WHAT = {
  holds: field('choice', 'Holds', 'The type of the field.', { choices: DECLARABLE_TYPES }),
  choices: field('list', 'Choices', 'In place of a type, those that a card chooses from.', { of: CHOICE }),
};
const RENAMED = field('list', 'Renamed', 'The choices that are worded anew, on every card that has them.', {
  of: field('record', 'Choice', 'Its old words and its new.', { fields: { from: CHOICE, to: CHOICE } }),
});

/** `list` is the one that has the declared fields. */
export function declaringRules(list: List): Record<string, EditRule> {
  const rule = (takes: EditRule['takes'], apply: (draft: Draft, list: List, edit: never) => void): EditRule => ({
    subject: 'fields of its own',
    takes,
    apply: (draft, edit) => {
      // The cards are opened first, so that their ids are known as the old fields gave them.
      draft.items(list);
      apply(draft, list, edit);
    },
  });
  const named = { field: handle('Field') };
  return {
    'add-field': rule({ name: { ...NAME, required: true }, ...WHAT }, addField),
    'change-field': rule({ ...named, name: NAME, ...WHAT, renamed: RENAMED }, changeField),
    'remove-field': rule(named, removeField),
    'move-fields': rule(takenByMove('fields'), moveFields),
  };
}

function addField(draft: Draft, list: List, { name, holds = 'text', choices }: EditOf<'add-field'>): void {
  const declaration = choices ?? holds;
  requireSound(draft, list, name, declaration);
  draft.redeclare(Object.assign(declarationsOf(draft), { [name]: declaration }));
}

function changeField(draft: Draft, list: List, edit: EditOf<'change-field'>): void {
  const declarations = declarationsOf(draft);
  const old = requireDeclared(declarations, edit.field);
  const { name = old, renamed = [] } = edit;
  const declaration = edit.choices ?? edit.holds ?? (declarations[old] as FieldDeclaration);
  requireSound(draft, list, name, declaration, old);
  const cards = draft.entries(list).filter((card) => Object.hasOwn(card, old));
  const values = cards.map(({ [old]: value }) => {
    const anew = renamed.find(({ from }) => String(from) === String(value));
    return converted(anew?.to ?? value, declaration);
  });
  const misfits = cards.filter((_, index) => values[index] === undefined).map((card) => card[old]);
  if (misfits.length > 0) throw doNotFit(old, misfits);
  for (const [index, card] of cards.entries()) {
    rename(card, old, name);
    draft.assign(card, { [name]: values[index] });
  }
  rename(declarations, old, name);
  draft.redeclare(Object.assign(declarations, { [name]: declaration }));
}

function removeField(draft: Draft, list: List, edit: EditOf<'remove-field'>): void {
  const declarations = declarationsOf(draft);
  const name = requireDeclared(declarations, edit.field);
  const cards = draft.entries(list).filter((card) => Object.hasOwn(card, name));
  for (const card of cards) draft.assign(card, { [name]: null });
  if (cards.length > 0) {
    const message = `${labelOf(name)} is taken off ${counted(cards.length, 'card')}.`;
    draft.notes.push({ code: 'field-emptied', message, hint: 'What they had in it is deleted.' });
  }
  delete declarations[name];
  draft.redeclare(declarations);
}

function moveFields(draft: Draft, _list: List, { fields, before }: EditOf<'move-fields'>): void {
  const declarations = declarationsOf(draft);
  const moving = new Set(fields.map((name) => requireDeclared(declarations, name)));
  const order = moved(Object.keys(declarations), [...moving], before && requireDeclared(declarations, before));
  rekey(declarations, new Map(order.map((name) => [name, name])));
  draft.redeclare(declarations);
}

function declarationsOf({ settings }: Draft): Mapping {
  return isMapping(settings.fields) ? settings.fields : {};
}

function requireDeclared(declarations: Mapping, name: string): string {
  if (Object.hasOwn(declarations, name)) return name;
  const known = Object.keys(declarations);
  const hint = known.length > 0 ? suggest(name, known) : 'The deck has none yet.';
  throw refusal({ code: 'undeclared-field', message: `There is no field ${quote(name)}.`, hint });
}

/** Checked here, and not only in the edited deck, since a wrong name would be written over a card's other keys. */
function requireSound(draft: Draft, list: List, name: string, declaration: unknown, old?: string): void {
  if (name !== old && Object.hasOwn(declarationsOf(draft), name)) {
    const message = `There is already a field ${quote(labelOf(name))}.`;
    throw refusal({ code: 'duplicate-field', message, hint: 'Choose another name.' });
  }
  const problem = wrongDeclaration(name, declaration, list);
  if (problem) throw refusal(problem);
}

function rename(holder: Mapping, old: string, name: string): void {
  if (name !== old) rekey(holder, new Map(Object.keys(holder).map((key) => [key === old ? name : key, key])));
}

/** The value as a field of this sort holds it, or undefined if something would be lost. The check judges the rest. */
function converted(value: unknown, declaration: FieldDeclaration): unknown {
  if (isMapping(value)) return declaration === 'verse' ? value : undefined;
  const words = String(value);
  if (typeof declaration !== 'string') return declaration.find((choice) => String(choice) === words);
  if (declaration === 'flag') return typeof value === 'boolean' ? value : FLAGS.get(words.toLowerCase());
  if (declaration === 'number') return /^-?\d+(\.\d+)?$/.test(words) ? Number(words) : undefined;
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : words;
}

const FLAGS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));

function doNotFit(name: string, values: readonly unknown[]): Error {
  const shown = shortList([...new Set(values.map((value) => quote(isMapping(value) ? value.ref : value)))]);
  const message = `${labelOf(name)} could no longer hold ${shown}, on ${counted(values.length, 'card')}.`;
  return refusal({ code: 'field-in-use', message, hint: 'Change the cards first, so that nothing is lost.' });
}
