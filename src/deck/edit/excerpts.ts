// Changes a card's words in the deck's translation, and leaves those for other translations as they are.
import { excerpt } from '../../scripture/excerpt.js';
import { keysFor, ownerOf } from '../excerpts.js';
import { isMapping, type Mapping } from '../yaml/values.js';
import type { References } from './references.js';

/** The entry's new `text`, or null if it needs none. `words` is null for the whole verse. */
export function textWith(references: References, entry: Mapping, words: string | null): unknown {
  const id = references.bible?.credit.translation ?? '';
  const owner = translationOfText(references, entry);
  const text = owner === undefined || owner === id ? entry.text : { [owner]: entry.text };
  if (!isMapping(text)) return words;
  const [key = id] = keysFor(id, text as Record<string, string>);
  const { [key]: own, ...others } = text;
  if (Object.keys(others).length === 0) return words === null ? null : { [key]: words };
  // To leave this translation out would say that its words are yet to be chosen.
  const reading = references.read(entry.ref);
  const chosen = words ?? (reading?.meant ?? reading?.whole)?.text;
  return chosen === undefined ? others : { ...text, [key]: chosen };
}

/** Whose words a plain `text` is: the deck's translation's, unless only a bundled one has them. */
export function translationOfText(references: References, { ref, text }: Mapping): string | undefined {
  const { translation, credit } = references.bible ?? {};
  if (typeof text !== 'string') return undefined;
  const reading = references.read(ref);
  const isOwn = !translation || !reading || excerpt(reading.whole, text).ok;
  return (isOwn ? undefined : ownerOf(text, translation, reading)?.id) ?? credit?.translation;
}
