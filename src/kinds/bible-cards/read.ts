import { quote, shortList } from '../../core/wording.js';
import { categoriesFrom, type Entries, type Entry } from '../../deck/entries.js';
import type { DeckSource } from '../../deck/load.js';
import type { Place } from '../../deck/place.js';
import { carriedBy } from '../../deck/translation.js';
import { BOOK_IDS, type BookId, bookName } from '../../rules/books.js';
import type { BibleCard, BibleCardsDeck, Category, Verse } from '../../rules/decks.js';
import { speakerOf } from '../../rules/language.js';
import { range } from '../../rules/lists.js';
import { exampleHands } from '../../rules/promise-hands/census.js';
import { handsOf } from '../../rules/promise-hands/hands.js';
import { counted } from '../../rules/wording.js';
import { BIBLE_CARDS, CATEGORY_SIZES, RANKED_CATEGORIES } from './fields.js';

type Cards = Entries<typeof BIBLE_CARDS.fields>;
type Card = Entry<typeof BIBLE_CARDS.fields>;

export function readBibleCards({ head, list, bible }: DeckSource): BibleCardsDeck {
  const entries = list(BIBLE_CARDS);
  const categories = categoriesFrom(list(RANKED_CATEGORIES).all);
  const isCounted = checkCategoryCount(list(RANKED_CATEGORIES)) && categories.length === CATEGORY_SIZES.length;
  const sizeOf = (id: string): number => CATEGORY_SIZES[categories.findIndex((each) => each.id === id)] ?? 0;
  if (entries.value) checkBooks(entries);
  if (entries.value && isCounted)
    for (const category of categories) checkNumbers(entries, category, sizeOf(category.id));

  const ids = new Set<string>();
  const cards = entries.give((entry): BibleCard | undefined => {
    const { verse, sound } = entry;
    const { category, number } = sound;
    const id = `${category}-${number}`;
    if (!verse || !category || !number || ids.has(id)) return undefined;
    ids.add(id);
    checkGiveaway(entry, verse);
    return { id, ...sound, category, number, ...verse };
  });
  const deck: BibleCardsDeck = { ...head, kind: 'bible-cards', ...carriedBy(bible()), categories, cards };
  const isWhole = cards.length === BOOK_IDS.length && cards.every(({ category, number }) => number <= sizeOf(category));
  if (isCounted && isWhole) checkHands(entries, deck);
  return deck;
}

function checkCategoryCount(categories: Place<readonly unknown[]>): boolean {
  const count = categories.value?.length;
  if (count !== undefined && count !== CATEGORY_SIZES.length) {
    const message = `Bible Cards has ${CATEGORY_SIZES.length} categories, but this deck has ${count}.`;
    const hint = 'List four, highest first. For a deck of another shape, use `kind: verse-cards`.';
    categories.error('category-count', message, hint, { count });
  }
  return count === CATEGORY_SIZES.length;
}

function checkBooks(cards: Cards): void {
  const missing = BOOK_IDS.filter((id) => !cards.all.some(({ book }) => book === id)).map((id) => bookName(id));
  const firstUses = new Map<BookId | undefined, Card>();
  for (const card of cards.all) {
    const first = firstUses.get(card.book);
    if (!first) firstUses.set(card.book, card);
    if (!first || !card.book) continue;
    const message = `${bookName(card.book)} is used twice: it already has a card, on line ${first.locate().line}.`;
    const remedy = missing.length > 0 ? `Take a verse from ${shortList(missing, 'or')}.` : 'Delete one of the two.';
    card.at('ref').error('duplicate-book', message, `Each book has one card. ${remedy}`, { book: bookName(card.book) });
  }
  // A card whose reference could not be read may be the one that is missing.
  if (missing.length > cards.all.filter(({ book }) => !book).length) {
    const hint = `Bible Cards has one card from each of the ${BOOK_IDS.length} books.`;
    cards.error('missing-book', `There is no card from ${shortList(missing)}.`, hint, { books: missing.join() });
  }
}

function checkGiveaway(card: Card, { reference, text }: Verse): void {
  const name = reference.replace(/^\d | \d+:.*$/g, '');
  if (!text.split(/[^\p{L}]+/u).includes(name)) return;
  const message = `${reference} has the word ${quote(name)}, which gives its book away in Spoken Word.`;
  card.at('ref').warn('names-own-book', message, 'Choose another verse, or an excerpt without the name.');
}

function checkNumbers(cards: Cards, { id, name }: Category, size: number): void {
  const own = cards.all.filter(({ sound }) => sound.category === id);
  const gaps = range(size, 1).filter((wanted) => !own.some(({ sound }) => sound.number === wanted));
  const remedy =
    gaps.length > 0
      ? `The numbering has a gap: ${name} has no ${shortList(gaps, 'or')}.`
      : `${name} is full, with ${size} cards. Move this card to a category that has a gap, or delete it.`;
  const firstUses = new Map<number, Card>();
  for (const card of own) {
    const { number } = card.sound;
    if (number === undefined) continue;
    const first = firstUses.get(number);
    if (number > size) {
      card.at('number').error('bad-number', `${name} is numbered 1 to ${size}, so it has no ${number}.`, remedy);
    } else if (first) {
      const message = `${name} ${number} is used twice: it is already on line ${first.locate().line}.`;
      card.at('number').error('duplicate-number', message, remedy, { place: `${name} ${number}` });
    } else firstUses.set(number, card);
  }
  const [gap] = gaps;
  if (gap !== undefined && own.length + cards.all.filter(({ sound }) => !sound.category).length < size) {
    const message = `${name} has ${counted(own.length, 'card')} of its ${size}: there is no ${shortList(gaps, 'or')}.`;
    const hint = `Add a card with \`category: ${id}\` and \`number: ${gap}\`.`;
    (firstUses.get(gap - 1) ?? own[0] ?? cards).error('numbering-gap', message, hint, { id, gaps: gaps.join() });
  }
}

function checkHands(cards: Cards, deck: BibleCardsDeck): void {
  const red = deck.cards.filter(({ redLetter }) => redLetter).map(({ id }) => id);
  const hint =
    `The deck has ${counted(red.length, 'red-letter card')}${red.length > 0 ? `: ${shortList(red)}` : ''}. ` +
    'It needs at least six, five of them with consecutive numbers.';
  for (const { rank, name, cards: example } of exampleHands(deck)) {
    if (example) continue;
    const description = handsOf(speakerOf(deck)).find((hand) => hand.rank === rank)?.description;
    cards.error('undealable-hand', `A ${name} can never be dealt from these cards. ${description}`, hint, { rank });
  }
}
