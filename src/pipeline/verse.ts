import { badInput } from '../core/error.js';
import type { Problem } from '../core/problem.js';
import type { Verse } from '../rules/decks.js';
import { bundledTranslations, openTranslation } from '../scripture/bundled.js';
import { lookUp, numberingWarnings } from '../scripture/look-up.js';
import { withoutMarks } from '../scripture/marks.js';
import { requireChoice } from './options.js';

export interface VerseOptions {
  /** `kjv` by default. */
  readonly translation?: string;
}

export interface VerseResult extends Verse {
  readonly warnings: readonly Problem[];
}

/** Looks a passage up by its reference, as people type it. */
export function verse(reference: string, { translation = 'kjv' }: VerseOptions = {}): VerseResult {
  requireBundled(translation);
  const bible = openTranslation(translation);
  const found = lookUp(bible, reference);
  if (!found.ok) throw badInput(found.message, found.hint);
  return { ...withoutMarks(found.value), warnings: numberingWarnings(bible, found.value) };
}

/** Checks the option that names a bundled translation, in any letter case. */
export function requireBundled(translation: string | undefined): void {
  const ids = bundledTranslations().map(({ id }) => id);
  requireChoice('translation', translation?.toLowerCase(), ids);
}
