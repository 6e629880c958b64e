// Which card an edit means.
import { refusal } from '../../core/error.js';
import { quote, shortList } from '../../core/wording.js';
import { bookName } from '../../rules/books.js';
import { lettersOf } from '../../scripture/passages.js';
import { plain } from '../../scripture/words.js';
import { whichCard, withLetters } from '../card-ids.js';
import { wordsFor } from '../excerpts.js';
import { type Excerpts, hasVerses, type List } from '../fields.js';
import { isSame, type Mapping } from '../yaml/values.js';
import type { IndexedCard } from './card-index.js';
import type { Draft } from './draft.js';

const BY_ID = 'Name one by its id:';

/** By its id, its reference or its label. One whose reference is wrong is found by that very text, to be mended. */
export function findCard(draft: Draft, typed: string): { list: List; entry: Mapping } {
  const lists = draft.kind.lists.filter(hasVerses);
  // The id or the label of a card in a later list begins with that list's name.
  const [prefix = '', name] = /^(\p{L}+)[-:] ?/u.exec(typed.toLowerCase()) ?? [];
  const ref = lists.slice(1).some((list) => list.name === name) ? typed.slice(prefix.length) : typed;
  const passage = draft.references.passageOf(ref);
  const mayBeWrong = !passage || (passage.tag && !draft.references.isOwnTag(passage.tag));
  const byName = (list: List): Mapping | undefined =>
    draft.cardsOf(list).byId.get(ref) ??
    (mayBeWrong ? draft.entries(list).findLast((each) => String(each.ref) === typed) : undefined) ??
    findByReference(draft, list, ref) ??
    draft.kind.edits?.naming?.find(draft, typed);
  // A later list is opened only if it must be, so that a mistake in its file stops no other edit.
  for (const way of [byName, (list: List) => findByLabel(draft, list, ref)]) {
    for (const list of lists) {
      const entry = way(list);
      if (entry) return { list, entry };
    }
  }
  const message = `The deck has no card ${quote(typed)}.`;
  throw refusal({ code: 'unknown-card', message, hint: hintForCard(draft, typed) });
}

/** As the deck's files number it or as its card does, which is how an id is always read. */
function findByReference(draft: Draft, list: List, ref: string): Mapping | undefined {
  const { references } = draft;
  const [typed, placed] = [references.passageOf(ref), references.placed(ref)];
  if (!typed || !placed) return undefined;
  const [asPrinted = [], asWritten = []] = [typed, placed].map((passage) =>
    withLetters(draft.cardsOf(list).byOsis.get(references.osisAsPrinted(passage)) ?? [], lettersOf(passage)),
  );
  const [first, second] = [asPrinted[0], asWritten[0]];
  if (!first || !second || first === second) return onlyOne(draft, list, ref, first ? asPrinted : asWritten);
  const message = `One card is printed as ${ref}, and another is written so in the deck's files.`;
  const hint = `Name the first by its id, ${first.id}, or the second by ${second.id}.`;
  throw refusal({ code: 'ambiguous-numbering', message, hint });
}

function findByLabel(draft: Draft, list: List, typed: string): Mapping | undefined {
  const cards = [...draft.cardsOf(list).byOsis.values()].flat();
  const labelled = cards.filter(({ entry: { label } }) => typeof label === 'string' && plain(label) === plain(typed));
  if (labelled.length > 1) throw refusal(whichCard(typed, labelled.map(describedIn(draft)), BY_ID));
  return labelled[0]?.entry;
}

/** Of two that should not both be there it is the later, which is the one that the check complains of. */
function onlyOne(draft: Draft, list: List, typed: string, cards: readonly IndexedCard[]): Mapping | undefined {
  const last = cards.at(-1)?.entry;
  const isTwin = ({ entry }: IndexedCard): boolean =>
    entry === last ||
    (isSame(entry.text ?? null, last?.text ?? null) && draft.references.areSame(entry.ref, last?.ref));
  if (!list.sharesVerses || cards.every(isTwin)) return last;
  throw refusal(whichCard(typed, cards.map(describedIn(draft)), BY_ID));
}

function describedIn({ references }: Draft): (card: IndexedCard) => { id: string; words: string } {
  return ({ id, entry }) => {
    const own = entry.text && wordsFor(references.bible?.credit.translation ?? '', entry.text as Excerpts);
    return { id, words: String(own || (references.read(entry.ref)?.meant?.text ?? entry.ref)) };
  };
}

function hintForCard({ kind, loaded, references }: Draft, typed: string): string {
  const parsed = references.parse(typed);
  if (!parsed.ok) {
    return (
      kind.edits?.naming?.hint ?? (/\d/.test(typed) ? parsed.hint : 'Name it by its reference, such as John 3:16.')
    );
  }
  const verses = Object.values(loaded.entries).flatMap((entries) => entries.flatMap(({ verse }) => verse ?? []));
  const near = verses.filter(({ book }) => book === parsed.value.book).map(({ reference }) => reference);
  return `From ${bookName(parsed.value.book)} it has ${near.length > 0 ? shortList(near) : 'nothing'}.`;
}
