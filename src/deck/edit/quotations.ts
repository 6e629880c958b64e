// A change to a verse, be it a card's own or one in a field.
import { refusal } from '../../core/error.js';
import type { Passage } from '../../rules/references.js';
import { hasLetters } from '../../scripture/passages.js';
import type { Mapping } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { type References, spelt } from './references.js';
import { textWith } from './translation.js';

/** With the reference spelt out, and a pasted text cleaned. */
export function withVerseSpelt(draft: Draft, given: Mapping, oldRef?: unknown): Mapping {
  const { references } = draft;
  if (references.bible?.isStandIn && (given.ref ?? given.text)) {
    const message = "The deck's translation cannot be opened, so no verse can be checked.";
    throw refusal({ code: 'unknown-translation', message, hint: 'Run `versedeck check` to see why.' });
  }
  const ref = typeof given.ref === 'string' ? references.spell(given.ref) : undefined;
  const run = references.chapterRun(given.ref);
  if (run) draft.notes.push(run);
  const cleaned = references.cleaned(ref ?? oldRef, given.text);
  if (cleaned) draft.notes.push(cleaned.note);
  return { ...given, ref, ...(cleaned && { text: cleaned.text }) };
}

/** Psalm 23 and Psalm 23:1-6 have the same words, but are printed differently. */
export function arePrintedAlike(references: References, ...refs: [unknown, unknown]): boolean {
  if (!references.areSame(...refs)) return false;
  const [first, second] = refs.map((ref) => spelt(references.placed(ref) as Passage));
  return first === second;
}

/** Makes the changes. Another passage first loses what belonged to the old, and the answer is then true. */
export function changeVerse(draft: Draft, entry: Mapping, { ...changes }: Mapping): boolean {
  const { references } = draft;
  const isOther = changes.ref !== undefined && !references.areSame(changes.ref, entry.ref);
  if (isOther) {
    // A letter only says which part the card's words are.
    const passage = references.placed(changes.ref);
    const keepsWords =
      passage && hasLetters(passage) && references.osisOf(changes.ref) === references.osisOf(entry.ref);
    draft.assign(entry, { ...(!keepsWords && { text: null, redLetter: null }), label: null });
  } else if (arePrintedAlike(references, changes.ref, entry.ref)) changes.ref = undefined;
  if (changes.text !== undefined) changes.text = textWith(references, entry, changes.text as string | null);
  draft.assign(entry, changes);
  return isOther;
}
