// Edits arrive as JSON from programs and pages. Only their shape is checked here; the deck's schemas judge the values.
import { quote, suggest } from '../../core/wording.js';
import { isMapping } from '../yaml/values.js';
import { type Edit, type EditOf, Refusal } from './types.js';

const isFlat = (value: unknown): boolean =>
  isMapping(value) && Object.values(value).every((each) => typeof each === 'string' || Number.isFinite(each));
const isAnswer = (value: unknown): boolean =>
  isMapping(value) && typeof value.heart === 'string' && typeof value.reason === 'string';

const SORTS = {
  text: ['text', (value: unknown) => typeof value === 'string'],
  number: ['a whole number', (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0],
  flag: ['true or false', (value: unknown) => typeof value === 'boolean'],
  answers: ['a list of hearts and reasons', (value: unknown) => Array.isArray(value) && value.every(isAnswer)],
  needs: ['a list of needs', (value: unknown) => Array.isArray(value) && value.every(isFlat)],
} as const;

/** `!` marks a field that must be given, and `?` one that may be null. */
type Rule = `${keyof typeof SORTS}${'' | '!' | '?'}`;

// biome-ignore format: a table
const FIELDS: { readonly [Type in Edit['type']]: Record<Exclude<keyof EditOf<Type>, 'type'>, Rule> } = {
  'add-card': {
    ref: 'text!', category: 'text', number: 'number', text: 'text', redLetter: 'flag', answers: 'answers',
    gold: 'flag', at: 'number',
  },
  'change-card': {
    card: 'text!', ref: 'text', category: 'text', number: 'number?', text: 'text?', redLetter: 'flag?',
    answers: 'answers',
  },
  'remove-card': { card: 'text!' },
  'replace-verse': { ref: 'text!', text: 'text?' },
  'swap-cards': { card: 'text!', with: 'text!' },
  'add-category': { name: 'text!', id: 'text', colour: 'text', symbol: 'text' },
  'change-category': { category: 'text!', id: 'text', name: 'text', colour: 'text', symbol: 'text?' },
  'remove-category': { category: 'text!', moveTo: 'text' },
  'add-heart': { name: 'text!', description: 'text!', id: 'text' },
  'change-heart': { heart: 'text!', id: 'text', name: 'text', description: 'text' },
  'remove-heart': { heart: 'text!' },
  'set-answer': { sword: 'text!', heart: 'text!', reason: 'text!' },
  'remove-answer': { sword: 'text!', heart: 'text!' },
  'change-objective': { objective: 'text!', title: 'text', difficulty: 'text', needs: 'needs' },
  'change-special': { special: 'text!', name: 'text', text: 'text', colour: 'text' },
  'change-difficulty': { difficulty: 'text!', colour: 'text!' },
  'change-deck': {
    title: 'text', subtitle: 'text?', back: 'text?', translation: 'text?', numbering: 'text?',
    language: 'text?', notice: 'text?', site: 'text?',
  },
};

/** The edit, with its texts each on one line and in NFC, as a deck's files are read. */
export function readEdit(given: unknown): Edit {
  const { type, ...fields } = isMapping(given) ? given : {};
  if (typeof type !== 'string' || !Object.hasOwn(FIELDS, type)) {
    const name = typeof type === 'string' ? type : '';
    throw new Refusal('bad-edit', `There is no edit of the type ${quote(name)}.`, suggest(name, Object.keys(FIELDS)));
  }
  const rules: Record<string, Rule> = FIELDS[type as Edit['type']];
  const unknown = Object.keys(fields).find((key) => fields[key] !== undefined && !Object.hasOwn(rules, key));
  if (unknown !== undefined) {
    throw new Refusal('bad-edit', `${quote(type)} takes no ${quote(unknown)}.`, suggest(unknown, Object.keys(rules)));
  }
  const edit: Record<string, unknown> = { type };
  for (const [key, rule] of Object.entries(rules)) {
    const value = fields[key];
    if (value === undefined && !rule.endsWith('!')) continue;
    const [sort, isOfSort] = SORTS[rule.replace(/[!?]/, '') as keyof typeof SORTS];
    if (!isOfSort(value) && !(value === null && rule.endsWith('?'))) {
      throw new Refusal('bad-edit', `${quote(key)} must be ${sort}.`, `Correct it in the ${quote(type)} edit.`);
    }
    edit[key] = key === 'answers' ? (value as []).map(({ heart, reason }) => tidied({ heart, reason })) : tidied(value);
  }
  return edit as Edit;
}

function tidied(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidied);
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, tidied(each)]));
  if (typeof value !== 'string') return value;
  return value
    .replace(/[ \t\r\n]+/g, ' ')
    .replaceAll('\ufeff', '')
    .trim()
    .normalize('NFC');
}
