// The edit of deck.yaml's own keys.
import { type Field, isQuotation } from '../fields.js';
import { isMapping, type Mapping, mapValues } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { changeVerse, withVerseSpelt } from './quotations.js';
import { leaveLanguage, leaveTranslation } from './translation.js';

export function changeDeck(draft: Draft, { type, ...given }: Mapping): void {
  if (given.translation !== undefined) leaveTranslation(draft, given.translation as string | null);
  if (given.language !== undefined) leaveLanguage(draft, String(given.language ?? 'en'));
  const { settings, kind } = draft;
  draft.assign(
    settings,
    mapValues(given, (value, key) => valueAfter(draft, kind.settings[key], value, settings[key])),
  );
}

/** A record is given whole, but a part that it cannot be without may be left out, and then stays. */
function valueAfter(draft: Draft, field: Field | undefined, given: unknown, old: unknown): unknown {
  if (!field?.fields || !isMapping(given)) return given;
  const before = isMapping(old) ? old : {};
  if (isQuotation(field)) return verseAfter(draft, given, before);
  return mapValues(field.fields, (part, key) => {
    const kept = part.required ? before[key] : undefined;
    return given[key] === undefined ? kept : valueAfter(draft, part, given[key], before[key]);
  });
}

/** As on a card, the excerpts for other translations stay unless the passage is another. */
function verseAfter(draft: Draft, given: Mapping, before: Mapping): Mapping {
  const verse = { ...before };
  const { ref, text, label } = withVerseSpelt(draft, given, verse.ref);
  changeVerse(draft, verse, { ref, text: text || null, label: label || null });
  return verse;
}
