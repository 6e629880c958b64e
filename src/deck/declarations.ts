// Checks `fields` in deck.yaml.
import type { Problem } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import type { FieldDeclaration, FieldDeclarations } from '../rules/decks.js';
import { closest } from '../rules/suggest.js';
import { DECLARABLE_TYPES } from './common-fields.js';
import { fieldFrom } from './declared-fields.js';
import { idFrom, nameKey } from './edit/names.js';
import type { List } from './fields.js';
import { flatFields } from './flat-fields.js';
import type { Place } from './place.js';
import { besideVerse } from './template-fields.js';
import type { Mapping } from './yaml/values.js';

/** With four columns to a verse, a sheet of them all stays within the columns that an import reads. */
const MOST_FIELDS = 40;
const MOST_CHOICES = 200;
const LONGEST_NAME = 40;
const LONGEST_CHOICE = 60;
const NAME = /^\p{L}[\p{L}\p{M}\p{Nd}_]*$/u;

/** What other programs call each type, as `nameKey` gives it. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  text: ['string', 'str', 'words', 'markdown', 'richtext', 'texto'],
  number: ['int', 'integer', 'float', 'decimal', 'numero'],
  verse: ['reference', 'ref', 'passage', 'scripture', 'versiculo'],
  picture: ['image', 'img', 'photo', 'file', 'art', 'imagen', 'foto'],
  symbol: ['icon', 'emblem'],
  flag: ['boolean', 'bool', 'yesno', 'checkbox', 'truefalse', 'true', 'false'],
};
const TYPES_HINT = `Write ${DECLARABLE_TYPES.join(', ')}; or a list of choices in brackets: [path, rock, thorn].`;

export interface Declarations {
  /** Those that passed. Undefined if the deck declares none. */
  readonly fields?: FieldDeclarations;
  readonly isIncomplete: boolean;
}

export function readDeclarations(place: Place<Mapping>, list: List | undefined): Declarations {
  if (!list || !place.value) return { isIncomplete: list !== undefined && place.isFaulty };
  const typed = Object.entries(place.value);
  if (typed.length > MOST_FIELDS) {
    place.error('too-large', `A deck can declare ${MOST_FIELDS} fields at most.`, 'Use fewer.');
    return { isIncomplete: true };
  }
  const fields: Record<string, FieldDeclaration> = {};
  const owners = new Map<string, string>();
  for (const [name, value] of typed) {
    const problem = wrongDeclaration(name, value, list) ?? claim(name, value as FieldDeclaration, owners);
    if (problem) place.at(name).refuse(problem);
    else fields[name] = value as FieldDeclaration;
  }
  return { fields, isIncomplete: Object.keys(fields).length < typed.length };
}

export function wrongDeclaration(name: string, value: unknown, list: List): Problem | undefined {
  return wrongName(name, list) ?? wrongType(name, value);
}

function wrongName(name: string, { fields, declarable, noun }: List): Problem | undefined {
  if (!NAME.test(name) || name.length > LONGEST_NAME) {
    const mended = idFrom(name).replaceAll('-', '_');
    const rule = `Begin with a letter, and use up to ${LONGEST_NAME} letters, digits and _`;
    const hint = NAME.test(mended) && mended.length <= LONGEST_NAME ? `${rule}: ${quote(mended)}.` : `${rule}.`;
    return { code: 'bad-field-name', message: `${quote(name)} cannot be the name of a field.`, hint };
  }
  const another = `such as ${quote(`${noun}_${name.toLowerCase()}`)}`;
  const own = Object.entries(fields).find(
    ([key, { label, isDeclared }]) => !isDeclared && [key, label].map(nameKey).includes(nameKey(name)),
  );
  if (own) {
    const message = `Every ${noun} can have ${quote(own[0])} already.`;
    return { code: 'reserved-field', message, hint: `Delete this line, or choose another name, ${another}.` };
  }
  // A program would find `constructor` on every card, even on those that leave it out.
  if (!declarable?.reserved.includes(name) && !(name in Object.prototype)) return undefined;
  const message = `The name ${quote(name)} has another meaning in templates or in exported data.`;
  return { code: 'reserved-field', message, hint: `Choose another, ${another}.` };
}

function wrongType(name: string, value: unknown): Problem | undefined {
  if (Array.isArray(value)) return wrongChoices(name, value);
  if (DECLARABLE_TYPES.some((type) => type === value)) return undefined;
  const problem = (message: string, hint: string): Problem => ({ code: 'bad-field-type', message, hint });
  if (typeof value === 'object') return problem(`${quote(name)} does not say what it holds.`, TYPES_HINT);
  const key = nameKey(value).slice(0, LONGEST_NAME);
  const meant = DECLARABLE_TYPES.find((type) => SYNONYMS[type]?.includes(key)) ?? closest(key, DECLARABLE_TYPES);
  return problem(`A field cannot hold ${quote(value)}.`, meant ? `Did you mean ${quote(meant)}?` : TYPES_HINT);
}

function wrongChoices(name: string, choices: readonly unknown[]): Problem | undefined {
  const problem = (message: string, hint: string): Problem => ({ code: 'bad-choices', message, hint });
  if (choices.length === 0 || choices.length > MOST_CHOICES) {
    return problem(`${quote(name)} needs from 1 to ${MOST_CHOICES} choices.`, 'List them, or make it `text`.');
  }
  if (choices.some((choice) => typeof choice === 'boolean')) {
    return problem('True and false are no choices.', `Write \`${name}: flag\`, or put each in quotes.`);
  }
  const isWords = (choice: unknown): boolean =>
    typeof choice === 'string' && /^\S+(?: \S+)*$/.test(choice) && choice.length <= LONGEST_CHOICE;
  const odd = choices.findIndex((choice) => !isWords(choice) && !Number.isFinite(choice));
  if (odd >= 0) {
    const hint = `Write a number, or up to ${LONGEST_CHOICE} characters on one line, with single spaces between words.`;
    return problem(`Choice ${odd + 1} of ${quote(name)} is neither a few words nor a number.`, hint);
  }
  // A spreadsheet's cell is matched in any letter case.
  const keys = choices.map((choice) => String(choice).toLowerCase());
  const twice = choices.filter((_, index) => keys.indexOf(keys[index] as string) < index);
  return twice.length > 0
    ? problem(`${quote(name)} lists ${shortList(twice.map(quote))} twice.`, 'List each choice once.')
    : undefined;
}

/** Takes the headings of its columns and its names in a template, none of which may be another field's. */
function claim(name: string, declaration: FieldDeclaration, owners: Map<string, string>): Problem | undefined {
  const columns = Object.keys(flatFields({ [name]: fieldFrom(declaration, name) }));
  const keys = [...columns, ...(declaration === 'verse' ? Object.values(besideVerse(name)) : [])].map(nameKey);
  const rival = keys.map((key) => owners.get(key)).find(Boolean);
  if (rival === undefined) {
    for (const key of keys) owners.set(key, name);
    return undefined;
  }
  const message = `${quote(name)} and ${quote(rival)} could not be told apart in a spreadsheet or a template.`;
  return { code: 'duplicate-field', message, hint: 'Rename one of them.' };
}
