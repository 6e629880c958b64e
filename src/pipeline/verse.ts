import { badInput } from '../core/error.js';
import type { Verse } from '../rules/decks.js';
import { bundledTranslations, lookUp, numberingWarnings, openTranslation } from '../scripture/index.js';
import { requireChoice } from './options.js';

export interface VerseOptions {
  /** `kjv` by default. */
  readonly translation?: string;
}

export interface VerseResult extends Verse {
  readonly warnings: readonly { readonly code: string; readonly message: string; readonly hint: string }[];
}

/** Looks a passage up by its reference, as people type it. */
export function verse(reference: string, { translation = 'kjv' }: VerseOptions = {}): VerseResult {
  requireBundled(translation);
  const bible = openTranslation(translation);
  const found = lookUp(bible, reference);
  if (!found.ok) throw badInput(found.message, found.hint);
  return { ...found.value, warnings: numberingWarnings(bible, found.value) };
}

/** Checks the option that names a bundled translation, in any letter case. */
export function requireBundled(translation: string | undefined): void {
  const ids = bundledTranslations().map(({ id }) => id);
  requireChoice('translation', translation?.toLowerCase(), ids);
}
