// The words of a reference whose numbers are another translation's.
import type { Verse } from '../../rules/decks.js';
import {
  type Failure,
  failure,
  formatReference,
  isChapters,
  type Parsed,
  type Passage,
  stretchesOf,
} from '../../rules/references.js';
import { excerpt } from '../excerpt.js';
import { joinAtGaps } from '../gaps.js';
import { lookUpPassage } from '../look-up.js';
import { hasLetters, joinedIn, splitAtGaps } from '../passages.js';
import type { Translation } from '../translation.js';
import { type Carried, carry, isUnmoved, isWhole, type Lost } from './carry.js';

export interface Reading {
  /** In the translation's own numbers. */
  readonly passage: Passage;
  /** All of those verses. */
  readonly whole: Verse;
  /** Just the words that were referred to. Undefined if the verses have others too, and it is not known which. */
  readonly meant: Verse | undefined;
  /** Whether the reference has a letter, and so leaves it to a `text` to say which words are meant. */
  readonly isLettered: boolean;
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
  const isLettered = hasLetters(passage);
  const isPieced = passage.stretches && !isWhole(carried);
  const meant = isLettered
    ? undefined
    : isPieced
      ? piecedTogether(numbering, translation, passage, whole.value)
      : partOf(whole.value, carried);
  const named = joinedIn(translation, passage.book, stretchesOf(carried.passage));
  return { ok: true, value: { passage: named, whole: whole.value, meant, isLettered } };
}

/** The words that each stretch means, where some share a verse with others. */
function piecedTogether(
  numbering: Translation,
  translation: Translation,
  passage: Passage,
  whole: Verse,
): Verse | undefined {
  const readings = splitAtGaps(passage).map((stretch) => readAs(numbering, translation, stretch));
  const pieces = readings.flatMap((reading) => (reading.ok && reading.value.meant) || []);
  return pieces.length === readings.length ? joinAtGaps(whole, pieces) : undefined;
}

/** The same words in the numbers of `target`, if whole verses of it have just those. */
export function renumbered(passage: Passage, source: Translation, target: Translation): Passage | undefined {
  const carried = carry(passage, source, target);
  if (typeof carried === 'string' || !isWhole(carried)) return undefined;
  if (hasLetters(passage) !== hasLetters(carried.passage)) return undefined;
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
  if (why === 'scattered') {
    const own = `For the chapter as it stands there, write "${tagged(reference, translation)}".`;
    const hint = isChapters(passage) ? own : 'Give each verse its own card.';
    return fail(`does not have the verses of ${reference} side by side`, hint);
  }
  if (why === 'omitted')
    return fail(`leaves out ${reference}, in whole or in part`, 'Choose another verse, or another translation.');
  const clause = `numbers the verses around ${reference} by no published scheme, so its words cannot be found`;
  return fail(clause, askForOwn(translation, passage));
}

function askForOwn(translation: Translation, passage: Passage): string {
  const example = tagged(formatReference(passage), translation);
  return `Find the verse in the ${translation.name}, and give its own numbers with its name after them: "${example}".`;
}
