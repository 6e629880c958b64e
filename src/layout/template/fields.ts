// What a template writes in braces: a `{field}` of the card or the deck, or a message such as `{cards.chapters}`.
import { argumentsOf, type Message } from '../../core/messages.js';
import type { Location } from '../../core/problem.js';
import type { Field, Fields } from '../../deck/template-fields.js';
import { type Context, cannotDraw, own, type Scope, unknownName } from './context.js';
import type { TextItem, TextRun } from './types.js';

type FieldValue = Fields['values'][string];

/** How a template says "2 of 3". */
export const PART_NUMBER = '{cards.part}';

export const FIELD: RegExp = /\{([\p{L}\p{M}\p{N}_]+)\}/gu;
const FIELD_OR_MESSAGE = /\{([\p{L}\p{M}\p{N}_]+)\}|\{(cards\.[\w.-]+)\}/gu;

function holderOf(name: string, innermost: Scope): Fields {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.outer) {
    scope.asked?.add(name);
    if (own(scope.fields.values, name) !== undefined) return scope.fields;
  }
  throw unknownName('field', name, namesIn(innermost));
}

function namesIn(scope: Scope | undefined): string[] {
  return scope ? [...Object.keys(scope.fields.values), ...namesIn(scope.outer)] : [];
}

export function field(name: string, { scope }: Context): FieldValue {
  return holderOf(name, scope).values[name] as FieldValue;
}

/** Where in the deck it was typed. */
export function locateField(name: string, { scope, locateInDeck }: Context): Location {
  const { path, paths } = holderOf(name, scope);
  return locateInDeck(paths?.[name] ?? [...path, name]);
}

/** Undefined unless the deck declared it. */
export function declarationOf(name: string, { scope }: Context): Field | undefined {
  return own(holderOf(name, scope).declared ?? {}, name);
}

/** Whether the card has fields that its deck declared. */
export function hasDeclared(scope: Scope | undefined): boolean {
  return scope !== undefined && (scope.fields.declared !== undefined || hasDeclared(scope.outer));
}

/** A declared field that the card does not give, or the reference of such a verse. */
export function isLeftOut(name: string, context: Context): boolean {
  if (field(name, context) !== '') return false;
  const { declared = {} } = holderOf(name, context.scope);
  return Object.hasOwn(declared, name) || Object.hasOwn(declared, name.replace(/Reference$/, ''));
}

/** Whether it names fields, and the card leaves them all out. */
export function lacksItsFields(text: string, context: Context): boolean {
  const names = hasDeclared(context.scope) ? fieldsIn(text) : [];
  return names.length > 0 && names.every((name) => isLeftOut(name, context));
}

/** For a colour or a length, which an item cannot do without. */
export function requireGiven(text: string, context: Context): void {
  const name = fieldsIn(text).find((each) => isLeftOut(each, context));
  if (name === undefined) return;
  const hint = `Give it one, or draw that item of the template only \`when: ${name}\`.`;
  throw cannotDraw(
    'missing-field',
    `This card has no \`${name}\`, which its face needs.`,
    hint,
    locateField(name, context),
  );
}

export function isList(value: FieldValue): value is readonly Fields[] {
  return Array.isArray(value);
}

/** False, empty text and an empty list are not set. */
export function isSet(name: string, context: Context): boolean {
  const value = field(name, context);
  return isList(value) ? value.length > 0 : Boolean(value);
}

export function wrongKindOfField(name: string, wanted: string): Error {
  return cannotDraw(
    'wrong-field',
    `The field \`${name}\` is not ${wanted}.`,
    'docs/template-reference.md lists the fields.',
  );
}

export function textField(name: string, context: Context): string {
  const value = field(name, context);
  if (typeof value !== 'string') throw wrongKindOfField(name, 'text');
  return value;
}

export function runsOf({ text }: TextItem): readonly TextRun[] {
  return typeof text === 'string' ? [{ text }] : text;
}

export function fieldsIn(text: string): string[] {
  return Array.from(text.matchAll(FIELD), ([, name = '']) => name);
}

/** Each `{field}` apart from the words round it. */
export function splitAtFields(text: string): string[] {
  return text.split(FIELD).map((part, index) => (index % 2 === 0 ? part : `{${part}}`));
}

/** Fills in each `{field}`. What a field holds is never read for further braces. */
export function fillIn(text: string, context: Context): string {
  return text.includes('{') ? text.replace(FIELD, (_, name) => textField(name, context)) : text;
}

function messageCalled(key: string, { messages }: Context): Message {
  const message = messages.get(key);
  if (message) return message;
  const known = [...messages.keys()].filter((each) => each.startsWith('cards.'));
  if (known.length > 0) throw unknownName('message', key, known);
  throw cannotDraw('unknown-message', 'The cards of this kind of deck have no messages.', 'Write the words here.');
}

export function messagesIn(text: string, context: Context): Message[] {
  return [...text.matchAll(FIELD_OR_MESSAGE)].flatMap(([, , key]) => (key ? messageCalled(key, context) : []));
}

/** As `fillIn`, but for words that are printed, which may hold messages too. A message's values are fields. */
export function fillInWords(text: string, context: Context): string {
  return text.replace(FIELD_OR_MESSAGE, (_, name, key) => {
    if (name) return textField(name, context);
    const message = messageCalled(key, context);
    const values = (argumentsOf(message) ?? []).map((each) => [each, textField(each, context)]);
    return String(message.icu.format(Object.fromEntries(values)));
  });
}
