// Edits keep each card's verse through a change of translation, and the excerpts that were chosen for the others.

import { quote } from '../../core/wording.js';
import { parseReference, toOsis } from '../../rules/references.js';
import { bookNamesIn, parseTyped } from '../../scripture/book-names.js';
import { bundledTranslations, findBundled, openTranslation } from '../../scripture/bundled.js';
import { excerpt } from '../../scripture/excerpt.js';
import { renumbered, tagged } from '../../scripture/numbering/reading.js';
import type { Translation } from '../../scripture/translation.js';
import { keysFor, ownerOf } from '../excerpts.js';
import { hasVerses, namesOfType } from '../fields.js';
import { wrongTag } from '../numbering.js';
import { type Bible, bibleCalled, DEFAULT_TRANSLATION, sameLanguage } from '../translation.js';
import { isMapping, type Mapping, mappingsIn, rekey, shortenedLike } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { References, spelt } from './references.js';

/** Prepares the deck's files for `translation: name`, which the caller writes. */
export function leaveTranslation(draft: Draft, name: string | null): void {
  const { bible } = draft.references;
  const next = findBundled(name ?? DEFAULT_TRANSLATION);
  if (!bible) return;
  // From one name that is not bundled to another, the words are the same, and only what they are called changes.
  if (name !== null && !next && !bundledIn(bible)) renameExcerpts(draft, bible.credit.translation, name);
  if (next === bundledIn(bible)) return;
  // A deck's own words may go by the name BSB.
  if (name === draft.settings.translation && !bible.isStandIn) return;
  const numbering = keepNumbering(draft, bible, next);
  forgetCredit(draft, draft.settings, next);
  keepVerses(draft, bible, bibleCalled(name ?? DEFAULT_TRANSLATION, numbering), numbering);
}

/** If a card has words under the new name already, it is another translation, and each keeps its own. */
function renameExcerpts(draft: Draft, old: string, name: string): void {
  const verses = [...versesIn(draft), ...verseFieldsIn(draft).map(([entry, field]) => entry[field])];
  const texts = mappingsIn(mappingsIn(verses).map(({ text }) => text)) as Record<string, string>[];
  if (texts.some((text) => keysFor(name, text).length > 0)) return;
  for (const text of texts) {
    const [own] = keysFor(old, text);
    if (own !== undefined) rekey(text, new Map(Object.keys(text).map((key) => [key === own ? name : key, key])));
  }
}

/** Writes in English each reference that `language` would refuse, or read as another. */
export function leaveLanguage(draft: Draft, language: string): void {
  const { references } = draft;
  const { bible } = references;
  const names = bookNamesIn(language);
  if (!bible || bundledIn(bible) || names === bookNamesIn(bible.credit.language)) return;
  changeVerses(draft, (entry) => {
    const typed = references.passageOf(entry.ref);
    const later = parseTyped(String(entry.ref), names);
    if (!typed || (later.ok && toOsis(later.value) === toOsis(typed))) return;
    entry.ref = typed.tag ? `${spelt(typed)} (${typed.tag})` : spelt(typed);
  });
}

/** Changes to a translation in the deck's own files, of which deck.yaml is to say `fields`. */
export function adoptTranslation(draft: Draft, translation: Translation, fields: object): void {
  const { settings, references } = draft;
  const { bible } = references;
  const { id, language, notice, bookNames } = translation;
  // Under the name that the deck has for them already, the words and their numbers are the same.
  if (bible && settings.translation !== id) {
    const isEmpty = !hasAnyVerse(draft);
    // Where the old translation could not be opened, nothing says what its numbers were.
    if (!isEmpty && !bible.isStandIn) {
      const numbering = keepNumbering(draft, bible, undefined);
      const credit = { translation: id, language, notice };
      keepVerses(draft, bible, { credit, bookNames, translation, numbering }, numbering);
    }
    if (isEmpty) settings.numbering = 'own';
    forgetCredit(draft, settings, undefined);
  } else leaveLanguage(draft, language);
  draft.isRetranslated = true;
  draft.assign(settings, fields);
}

function bundledIn({ translation }: Bible): Translation | undefined {
  return bundledTranslations().find((each) => each === translation);
}

/** Writes down whose numbers the references will follow. An empty deck takes those of `next`. */
function keepNumbering(draft: Draft, bible: Bible, next: Translation | undefined): Translation {
  const { settings } = draft;
  const stated = typeof settings.numbering === 'string' ? findBundled(settings.numbering) : undefined;
  const numbering =
    (hasAnyVerse(draft) ? undefined : next) ?? stated ?? bundledIn(bible) ?? openTranslation(DEFAULT_TRANSLATION);
  if (numbering !== stated) settings.numbering = numbering.id;
  return numbering;
}

function keepVerses(draft: Draft, bible: Bible, next: Bible, numbering: Translation): void {
  const before = draft.references;
  const after = new References({ bible: next });
  changeVerses(draft, (entry) => {
    const owner = translationOfText(before, entry);
    entry.ref = refIn(numbering, bible, [before, after], entry.ref);
    if (!owner) return;
    const reading = after.read(entry.ref);
    if (!(reading && excerpt(reading.whole, String(entry.text)).ok)) entry.text = { [owner]: entry.text };
  });
  draft.retranslate(after);
}

function hasAnyVerse(draft: Draft): boolean {
  return versesIn(draft).length + verseFieldsIn(draft).length > 0;
}

/** A field that is a reference alone stays so, unless the change gives it more. */
function changeVerses(draft: Draft, change: (verse: Mapping) => void): void {
  for (const verse of versesIn(draft)) change(verse);
  for (const [entry, name] of verseFieldsIn(draft)) {
    const typed = entry[name];
    const verse = isMapping(typed) ? typed : { ref: typed };
    change(verse);
    entry[name] = shortenedLike(typed, verse);
  }
}

function verseFieldsIn(draft: Draft): [entry: Mapping, name: string][] {
  const hasRef = (value: unknown): boolean => typeof (isMapping(value) ? value.ref : value) === 'string';
  return draft.kind.lists.flatMap((list) =>
    namesOfType(list.fields, 'verse').flatMap((name) =>
      draft.entries(list).flatMap((entry): [Mapping, string][] => (hasRef(entry[name]) ? [[entry, name]] : [])),
    ),
  );
}

function versesIn(draft: Draft): Mapping[] {
  const { lists, settings } = draft.kind;
  const quoted = Object.keys(settings).filter((name) => settings[name]?.fields?.ref);
  const entries = [
    ...lists.filter(hasVerses).flatMap((list) => draft.entries(list)),
    ...quoted.map((name) => draft.settings[name]),
  ];
  return mappingsIn(entries).filter((entry) => 'ref' in entry);
}

/** These lines describe the old translation, and would now credit the wrong words. */
function forgetCredit(draft: Draft, settings: Mapping, next: Translation | undefined): void {
  const keepsLanguage = !next || sameLanguage(String(settings.language), next.language);
  for (const key of ['usfm', 'notice', ...(keepsLanguage ? [] : ['language'])]) {
    if (settings[key] === undefined) continue;
    const message = `${quote(key)} was the old translation's, so it is taken out of deck.yaml.`;
    const hint = `To go back, write it again: "${settings[key]}"`;
    draft.notes.push({ code: 'credit-removed', message, hint, values: { key } });
    delete settings[key];
  }
}

/** A reference that means the same words once the old translation's book names and numbers are gone. */
function refIn(numbering: Translation, bible: Bible, [before, after]: [References, References], ref: unknown): unknown {
  const typed = before.passageOf(ref);
  if (!typed || wrongTag(bible, typed)) return ref;
  const source = (!typed.tag && bible.numbering) || bible.translation || numbering;
  const passage = renumbered(typed, source, numbering);
  if (!passage) return tagged(spelt(typed), source);
  const later = parseReference(String(ref), numbering.bookNames);
  const readings = [typed, later.ok ? later.value : undefined, after.passageOf(ref)];
  const stays = !typed.tag && readings.every((each) => each && toOsis(each) === toOsis(passage));
  return stays ? ref : spelt(passage);
}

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
function translationOfText(references: References, { ref, text }: Mapping): string | undefined {
  const { translation, credit } = references.bible ?? {};
  if (typeof text !== 'string') return undefined;
  const reading = references.read(ref);
  const isOwn = !translation || !reading || excerpt(reading.whole, text).ok;
  return (isOwn ? undefined : ownerOf(text, translation, reading)?.id) ?? credit?.translation;
}
