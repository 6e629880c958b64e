// Finding verses in a deck's own translation.

import { badInput } from '../../core/error.js';
import { References, spelt } from '../../deck/edit/references.js';
import type { Edit } from '../../deck/edit/types.js';
import type { LoadedDeck } from '../../deck/load.js';
import { asTyped } from '../../deck/numbering.js';
import { isMapping, type Mapping, mapValues } from '../../deck/yaml/values.js';
import { cardsTaken, search } from '../../pipeline/editing/search.js';
import { formatReference } from '../../rules/references.js';
import { lookUpPassage, numberingWarnings, parseFor } from '../../scripture/look-up.js';
import { hasLetters } from '../../scripture/passages.js';
import type { PassageReply, SearchReply } from '../protocol.js';

const MOST_HITS = 500;

export function passageOf({ bible }: LoadedDeck, reference: string): PassageReply {
  if (!bible?.translation) {
    throw badInput("This deck's translation is not bundled, so it cannot be searched.", 'Type the words on the card.');
  }
  const { translation } = bible;
  const parsed = parseFor(translation, reference);
  if (!parsed.ok) return { ok: false, problems: [parsed] };
  const found = lookUpPassage(translation, parsed.value);
  if (!found.ok) return { ok: false, problems: [found] };
  // For part of a verse the page is given all of it, to pick the words from.
  const lettered = hasLetters(parsed.value) && { reference: formatReference(parsed.value, translation.bookNames) };
  return { ok: true, problems: numberingWarnings(translation, found.value), verse: { ...found.value, ...lettered } };
}

/** The page shows and looks up the translation's own numbers, which need not be those of the deck's files. */
export function inOwnNumbers({ bible }: LoadedDeck, edits: readonly Edit[]): readonly Edit[] {
  if (!bible) return edits;
  const references = new References({ bible });
  const renumbered = (value: unknown): unknown => {
    if (!isMapping(value)) return value;
    const passage = references.passageOf(value.ref);
    return passage && !passage.tag ? { ...value, ref: asTyped(bible, passage, spelt(passage)) } : value;
  };
  return edits.map((given: unknown) => {
    if (!isMapping(given)) return given;
    // A verse may be the edit's own, a setting, or in a declared field.
    const edit = mapValues(renumbered(given) as Mapping, renumbered);
    return isMapping(given.fields) ? { ...edit, fields: mapValues(given.fields, renumbered) } : edit;
  }) as Edit[];
}

/** What is typed is taken as a reference if it has a number, which no verse does, and otherwise as words. */
export function find(loaded: LoadedDeck, query: URLSearchParams): SearchReply {
  const typed = query.get('q') ?? '';
  const { verse, ...reply } = passageOf(loaded, typed);
  const [taken = 0] = verse ? cardsTaken([verse], loaded) : [];
  const named = verse ? [{ ...verse, fits: taken === 1, ...(taken > 1 && { parts: taken }) }] : [];
  if (/\p{Nd}/u.test(typed)) return verse ? { ...reply, total: 1, hits: named } : reply;
  const part = query.get('in') || undefined;
  const found = search(typed, {
    dir: loaded.folder,
    ...(part === 'old' || part === 'new' ? { testament: part } : { book: part }),
    redLetter: query.has('red') || undefined,
    fits: query.has('fits'),
    limit: Math.min(Number(query.get('limit') ?? 20), MOST_HITS),
  });
  // "Philemon" is a word, and a whole book too.
  return { ok: true, problems: [], total: found.total + named.length, hits: [...named, ...found.hits] };
}
