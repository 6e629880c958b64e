// Edits to the cards that carry a verse: those of cards.yaml, swords and Gold Cards.

import { quote, shortList } from '../../core/wording.js';
import { type BookId, bookName } from '../../rules/books.js';
import { parseBook, toOsis } from '../../rules/references.js';
import type { Mapping } from '../yaml/values.js';
import { versesOf } from './deck-verses.js';
import { type Draft, findNamed, mappingsIn, nameKey, requireNamed } from './draft.js';
import { textWith } from './excerpts.js';
import { type Answer, type EditOf, Refusal } from './types.js';

const WITH_VERSES = ['verse-cards', 'bible-cards', 'cut-your-heart'] as const;

interface Found {
  readonly list: Mapping[];
  readonly entry: Mapping;
}

export function addCard(draft: Draft, { type, gold, at, ...fields }: EditOf<'add-card'>): void {
  draft.requireKind('verses', ...WITH_VERSES);
  if (gold) draft.requireKind('Gold Cards', 'cut-your-heart');
  const { kind } = draft.deck;
  const list = draft.list(gold ? 'gold' : kind === 'cut-your-heart' ? 'swords' : 'cards');
  const entry = draft.assign({}, kind === 'bible-cards' ? placeBibleCard(draft, fields) : resolved(draft, fields));
  if (kind === 'cut-your-heart' && !gold) entry.answers ??= [];
  list.splice(at ?? usualIndex(draft, list, entry), 0, entry);
  draft.forgetPassages();
}

export function changeCard(draft: Draft, { type, card, answers, ...fields }: EditOf<'change-card'>): void {
  const { entry } = findCard(draft, card);
  const { references } = draft;
  const { text, ...changes } = resolved(draft, fields);
  if (references.areSame(changes.ref, entry.ref)) changes.ref = undefined;
  // An answer that stays keeps its comments.
  const old = mappingsIn(entry.answers);
  const kept = resolved(draft, { answers }).answers?.map((answer) => {
    const index = old.findIndex(({ heart }) => heart === answer.heart);
    return Object.assign(index < 0 ? {} : (old.splice(index, 1)[0] as Mapping), answer);
  });
  if (changes.ref !== undefined) {
    draft.assign(entry, { text: null, redLetter: null });
    draft.forgetPassages();
  }
  draft.assign(entry, {
    ...changes,
    text: text === undefined ? text : textWith(references, entry, text),
    answers: kept,
  });
}

export function removeCard(draft: Draft, { card }: EditOf<'remove-card'>): void {
  const { list, entry } = findCard(draft, card);
  list.splice(list.indexOf(entry), 1);
  draft.forgetPassages();
}

export function replaceVerse(draft: Draft, { ref, text }: EditOf<'replace-verse'>): void {
  draft.requireKind('one card for each book', 'bible-cards');
  const parsed = draft.references.parse(ref);
  if (!parsed.ok) throw new Refusal(parsed.code, parsed.message, parsed.hint);
  changeCard(draft, { type: 'change-card', card: bookName(parsed.value.book), ref, text });
}

export function swapCards(draft: Draft, edit: EditOf<'swap-cards'>): void {
  const [{ list, entry: first }, { list: other, entry: second }] = [
    findCard(draft, edit.card),
    findCard(draft, edit.with),
  ];
  if (first === second) {
    throw new Refusal('same-card', `Both of these are the card of ${first.ref}.`, 'Name two different cards.');
  }
  if (list !== other) {
    throw new Refusal('different-cards', 'A sword and a Gold Card cannot change places.', 'Name two of one sort.');
  }
  const placeOf = ({ category, number = null }: Mapping): Mapping =>
    draft.deck.kind === 'bible-cards' ? { category, number } : { number };
  const [firstPlace, secondPlace] = [placeOf(first), placeOf(second)];
  const [firstIndex, secondIndex] = [list.indexOf(first), list.indexOf(second)];
  list[firstIndex] = draft.assign(second, firstPlace);
  list[secondIndex] = draft.assign(first, secondPlace);
}

/** A card whose reference is wrong is found by that very text, so that it can be mended or removed. */
export function findCard(draft: Draft, typed: string): Found {
  draft.requireKind('verses', ...WITH_VERSES);
  const { references, deck } = draft;
  const isGame = deck.kind === 'cut-your-heart';
  const ref = isGame ? typed.replace(/^gold[-:] ?/i, '') : typed;
  const osis = references.osisOf(ref);
  const tests = [
    (entry: Mapping) => String(entry.ref) === typed,
    ...(deck.kind === 'bible-cards' && !osis ? bibleCardTests(draft, typed) : []),
  ];
  for (const name of isGame ? (['swords', 'gold'] as const) : (['cards'] as const)) {
    const list = draft.list(name);
    const entry = osis ? findByReference(draft, list, ref) : tests.map((test) => list.findLast(test)).find(Boolean);
    if (entry) return { list, entry };
  }
  throw new Refusal('unknown-card', `The deck has no card ${quote(typed)}.`, hintForCard(draft, typed));
}

/** As the deck's files number it or as its card does, which is how an id is always read. */
function findByReference(draft: Draft, list: Mapping[], ref: string): Mapping | undefined {
  const { references } = draft;
  const typed = references.passageOf(ref);
  const printed = typed && toOsis(typed);
  const [asPrinted, asWritten] = [printed, references.osisOf(ref)].map((osis) => draft.byPassage(list).get(osis));
  if (!asPrinted || !asWritten || asPrinted === asWritten || ref === printed) return asPrinted ?? asWritten;
  const message = `One card is printed as ${ref}, and another is written so in the deck's files.`;
  const hint = `Name the first by its id, ${printed}, or the second by ${references.osisOf(ref)}.`;
  throw new Refusal('ambiguous-numbering', message, hint);
}

function bibleCardTests(draft: Draft, typed: string): ((entry: Mapping) => boolean)[] {
  const [, name = '', place] = /^(.{1,80}?)[ -]?(\d+)$/.exec(typed) ?? [];
  const id = findNamed(categoriesOf(draft), name)?.id;
  const book = parseBook(typed, draft.references.bible?.bookNames);
  return [
    ({ category, number }) => id !== undefined && category === id && number === Number(place),
    ({ ref }) => book.ok && draft.references.passageOf(ref)?.book === book.value,
  ];
}

function hintForCard({ deck, references }: Draft, typed: string): string {
  const parsed = references.parse(typed);
  if (!parsed.ok) {
    if (deck.kind === 'bible-cards') return 'Name it by its reference, its book, or its category and number.';
    return /\d/.test(typed) ? parsed.hint : 'Name it by its reference, such as John 3:16.';
  }
  const near = versesOf(deck)
    .filter(({ book }) => book === parsed.value.book)
    .map(({ reference }) => reference);
  return `From ${bookName(parsed.value.book)} it has ${near.length > 0 ? shortList(near) : 'nothing'}.`;
}

export function categoriesOf(draft: Draft): Mapping[] {
  return mappingsIn(draft.mapping('deck').categories);
}

interface Named {
  ref?: string;
  text?: string | null;
  category?: string;
  answers?: readonly Answer[];
}

/** With the reference spelt out, and ids in place of names. */
function resolved<Fields extends Named>(draft: Draft, fields: Fields): Fields {
  const { ref, category, answers } = fields;
  if (draft.references.bible?.isStandIn && (ref ?? fields.text)) {
    const message = "The deck's translation cannot be opened, so no verse can be checked.";
    throw new Refusal('unknown-translation', message, 'Run `versedeck check` to see why.');
  }
  if (answers) draft.requireKind('hearts', 'cut-your-heart');
  if (category !== undefined) draft.requireKind('categories', 'verse-cards', 'bible-cards');
  const idOf = (entries: Mapping[], name: string, noun: string): string => String(requireNamed(entries, name, noun).id);
  return {
    ...fields,
    ref: ref === undefined ? undefined : draft.references.spell(ref),
    category: category === undefined ? undefined : idOf(categoriesOf(draft), category, 'category'),
    answers: answers?.map(({ heart, reason }) => ({ heart: idOf(draft.list('hearts'), heart, 'heart'), reason })),
  };
}

/** A new Bible Card takes the first free number of its category. */
function placeBibleCard(draft: Draft, fields: Named & { number?: number }): Mapping {
  const { ref, category, number, ...rest } = resolved(draft, fields);
  const cards = draft.list('cards');
  const bookOf = (reference: unknown): BookId | undefined => draft.references.passageOf(reference)?.book;
  const book = bookOf(ref);
  const holder = book && cards.find((card) => bookOf(card.ref) === book);
  if (book && holder) {
    const message = `${bookName(book)} already has a card: ${holder.ref}. Bible Cards has one from each book.`;
    throw new Refusal('duplicate-book', message, 'To give that card this verse instead, use --replace.');
  }
  const taken = new Set(cards.filter((card) => card.category === category).map((card) => card.number));
  let free = 1;
  while (taken.has(free)) free++;
  return { ref, category, number: number ?? free, ...rest };
}

function usualIndex(draft: Draft, list: readonly Mapping[], entry: Mapping): number {
  if (draft.deck.kind === 'verse-cards') return list.length;
  const ids = categoriesOf(draft).map(({ id }) => nameKey(id));
  const placeOf = ({ ref, category, number }: Mapping): number =>
    draft.deck.kind === 'bible-cards'
      ? ids.indexOf(nameKey(category)) * 1000 + Number(number)
      : draft.references.placeOf(ref);
  const places = list.map(placeOf);
  const isInOrder = places.every((place, index) => place >= (places[index - 1] ?? place));
  return isInOrder ? places.findLastIndex((place) => place <= placeOf(entry)) + 1 : list.length;
}
