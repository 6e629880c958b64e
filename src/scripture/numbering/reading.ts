// The words of a reference whose numbers are another translation's.
import type { Verse } from '../../rules/decks.js';
import { type Failure, failure, formatReference, type Parsed, type Passage } from '../../rules/references.js';
import { excerpt } from '../excerpt.js';
import { lookUpPassage } from '../look-up.js';
import type { Translation } from '../translation.js';
import { type Carried, carry, isUnmoved, isWhole, type Lost } from './carry.js';

export interface Reading {
  /** In the translation's own numbers. */
  readonly passage: Passage;
  /** All of those verses. */
  readonly whole: Verse;
  /** Just the words that were referred to. Undefined if the verses have others too, and it is not known which. */
  readonly meant: Verse | undefined;
}

/** Reads `translation` at the words that `numbering` has at this passage. */
export function readAs(numbering: Translation, translation: Translation, passage: Passage): Parsed<Reading> {
  const carried = carry(passage, numbering, translation);
  const source = numbering === translation ? undefined : lookUpPassage(numbering, passage);
  if (source?.ok === false) {
    if (!lookUpPassage(translation, passage).ok) return source;
    const clause = `the deck follows the verse numbers of the ${numbering.name}, which has no ${formatReference(passage)}`;
    return failure('verse-numbering', clause, askForOwn(translation, passage));
  }
  if (typeof carried === 'string') return lost(carried, translation, passage);
  const whole = lookUpPassage(translation, carried.passage);
  if (!whole.ok) return whole;
  return { ok: true, value: { passage: carried.passage, whole: whole.value, meant: partOf(whole.value, carried) } };
}

/** The same words in the numbers of `target`, if whole verses of it have just those. */
export function renumbered(passage: Passage, source: Translation, target: Translation): Passage | undefined {
  const carried = carry(passage, source, target);
  if (typeof carried === 'string' || !isWhole(carried)) return undefined;
  return isUnmoved(passage, carry(carried.passage, target, source)) ? carried.passage : undefined;
}

/** With the name of a translation after it, a reference is in that translation's own numbers. */
export function tagged(reference: string, { id }: Pick<Translation, 'id'>): string {
  return `${reference} (${id})`;
}

function partOf(verse: Verse, carried: Carried): Verse | undefined {
  if (isWhole(carried)) return verse;
  const { from, before, isMixed } = carried;
  const { text } = verse;
  const part = excerpt(verse, text.slice(from ? text.indexOf(from) : 0, before ? text.lastIndexOf(before) : undefined));
  return part.ok && !isMixed ? part.value : undefined;
}

function lost(why: Lost, translation: Translation, passage: Passage): Parsed<never> {
  const { name } = translation;
  const reference = formatReference(passage);
  const fail = (clause: string, hint: string): Failure => failure('verse-numbering', `the ${name} ${clause}`, hint);
  if (why === 'scattered')
    return fail(`does not have the verses of ${reference} side by side`, 'Give each verse its own card.');
  if (why === 'omitted')
    return fail(`leaves out ${reference}, in whole or in part`, 'Choose another verse, or another translation.');
  const clause = `numbers the verses around ${reference} by no published scheme, so its words cannot be found`;
  return fail(clause, askForOwn(translation, passage));
}

function askForOwn(translation: Translation, passage: Passage): string {
  const example = tagged(formatReference(passage), translation);
  return `Find the verse in the ${translation.name}, and give its own numbers with its name after them: "${example}".`;
}
