// Which verse of a deck's translation a typed reference means.

import { quote } from '../core/wording.js';
import { ENGLISH } from '../rules/books.js';
import {
  type Failure,
  formatReference,
  isChapters,
  type Parsed,
  type Passage,
  type TypedPassage,
  toOsis,
} from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { parseTyped } from '../scripture/book-names.js';
import { findBundled, isCalled, openTranslation } from '../scripture/bundled.js';
import { lookUpPassage, strayWords } from '../scripture/look-up.js';
import { type Carried, carry, isUnmoved } from '../scripture/numbering/carry.js';
import { type Reading, readAs, tagged } from '../scripture/numbering/reading.js';
import { hasLetters, inVerses } from '../scripture/passages.js';
import { lastVerseOf, type Translation } from '../scripture/translation.js';
import { findWellKnown, isTranslationName } from '../scripture/well-known.js';
import type { Bible } from './translation.js';

/** Books may be named in English, or in the language of the deck's translation or of its numbering. */
export function parseIn({ bookNames, numbering }: Bible, ref: string): Parsed<TypedPassage> {
  const parsed = parseTyped(ref, bookNames);
  // What is unclear in the deck's language is not settled by another.
  const isOpen = !parsed.ok && (bookNames === ENGLISH || parsed.code === 'unknown-book');
  const other = isOpen && numbering ? parseTyped(ref, numbering.bookNames) : undefined;
  return other?.ok ? other : parsed;
}

/** The problem with a reference that has words after it, other than the name of the deck's translation. */
export function wrongTag(
  { translation, credit, isStandIn }: Bible,
  { tag }: Pick<TypedPassage, 'tag'>,
): Failure | undefined {
  const id = credit.translation;
  if (!tag || isStandIn || isCalled(translation ?? { id, name: id, aliases: [], nicknames: [] }, tag)) return undefined;
  if (!isTranslationName(tag)) return strayWords(tag);
  // A site writes "New International Version" where the deck has NIV.
  const own = findWellKnown(id);
  if (own && own.name === findWellKnown(tag)?.name) return undefined;
  const message = `The reference asks for ${quote(tag)}, but the deck's translation is ${quote(id)}.`;
  const hint = `Take ${quote(tag)} out of the reference, or change \`translation\` in deck.yaml.`;
  return { ok: false, code: 'translation-mismatch', message, hint };
}

/** Where the deck's translation has a reference's words. One that leads nowhere stays where it is. */
export function placeIn({ translation, numbering }: Bible, typed: TypedPassage): Carried {
  const carried = translation && numbering && !typed.tag ? carry(typed, numbering, translation) : undefined;
  return typeof carried === 'object' ? carried : { passage: typed };
}

/** The verses of a passage in the translation's numbers. One that is not at hand has the KJV's chapters. */
export function versesIn({ translation }: Partial<Bible>, passage: Passage): Passage {
  // Joel's fourth chapter, where a Bible has one, is the KJV's third.
  if (
    !translation &&
    passage.book === 'Joel' &&
    passage.end.chapter === 4 &&
    isChapters(passage) &&
    !passage.stretches
  ) {
    return { ...passage, end: { chapter: 4, verse: lastVerseOf(openTranslation('kjv').verses('Joel'), 3) } };
  }
  return inVerses(translation ?? openTranslation('kjv'), passage);
}

/** What the id of a card begins with, where cards may share a verse: its OSIS reference, with any letters. */
export function stemIn(bible: Partial<Bible>, passage: Passage): string {
  return toOsis(hasLetters(passage) ? passage : versesIn(bible, passage));
}

export function readIn(
  translation: Translation,
  numbering: Translation | undefined,
  typed: TypedPassage,
): Parsed<Reading> {
  if (typed.tag) return readAs(translation, translation, typed);
  if (numbering) return readAs(numbering, translation, typed);
  const kjv = openTranslation('kjv');
  const own = readAs(translation, translation, typed);
  if (isUnmoved(typed, carry(typed, kjv, translation)) || !lookUpPassage(kjv, typed).ok) return own;
  const other = readAs(kjv, translation, typed);
  return own.ok || other.ok ? twoReadings(translation, typed, own, other) : own;
}

/** A reference in the translation's own numbers, as it must be typed for this deck to read it so. */
export function asTyped({ translation, numbering }: Bible, passage: Passage, reference: string): string {
  const counted = numbering ?? openTranslation('kjv');
  return !translation || isUnmoved(passage, carry(passage, counted, translation))
    ? reference
    : tagged(reference, translation);
}

function twoReadings(
  translation: Translation,
  passage: Passage,
  own: Parsed<Reading>,
  other: Parsed<Reading>,
): Failure {
  const kjv = openTranslation('kjv');
  const told = (reading: Parsed<Reading>): string => {
    if (!reading.ok) return 'no verse';
    const { reference, text } = reading.value.meant ?? reading.value.whole;
    return `${reference}, "${shortened(text, 160)}"`;
  };
  const message =
    `${formatReference(passage)} can be read in two ways, and the deck does not say whose verse numbers it follows.` +
    `\nNumbered as in ${kjv.name}: ${told(other.ok ? other : readAs(kjv, kjv, passage))}` +
    `\nNumbered as in ${translation.name}: ${told(own)}`;
  const second = findBundled(translation.id) ? translation.id : 'own';
  const hint = `Add a line to deck.yaml: \`numbering: kjv\` for the first, or \`numbering: ${second}\` for the second.`;
  return { ok: false, code: 'ambiguous-numbering', message, hint };
}
