import { quote, shortList } from '../../core/wording.js';
import { type CardList, type ListedCard, readCardList } from '../../deck/card-list.js';
import { Items, type Reporter } from '../../deck/checked-file.js';
import { BOOK_IDS, type BookId, bookName } from '../../rules/books.js';
import type { BibleCard, BibleCardsDeck, Category, Verse } from '../../rules/decks.js';
import { exampleHands } from '../../rules/promise-hands/census.js';
import { handsOf } from '../../rules/promise-hands/hands.js';
import { counted } from '../../rules/wording.js';
import type { DeckSource, ReadDeck } from '../kind.js';

/** The cards in each category, highest first. */
export const CATEGORY_SIZES: readonly number[] = [18, 16, 16, 16];

export function readBibleCards(source: DeckSource): ReadDeck {
  const list = readCardList(source);
  const { file, bible, categories, listed } = list;
  const isCounted = checkCategoryCount(source) && categories.length === CATEGORY_SIZES.length;
  if (file.draft) checkBooks(file, listed);
  for (const { index, number } of listed) {
    if (number !== undefined || file.isFaulty([index])) continue;
    file.error([index], 'missing-key', 'This card has no `number`.', 'Add `number:` and its place in its category.');
  }
  if (file.draft && isCounted) {
    for (const [rank, category] of categories.entries()) checkNumbers(list, category, CATEGORY_SIZES[rank] ?? 0);
  }

  const cards = new Items<BibleCard>(file, 'ref');
  const ids = new Set<string>();
  for (const { index, verse, category, number } of listed) {
    const id = `${category}-${number}`;
    if (!verse || !category || !number || ids.has(id)) continue;
    ids.add(id);
    checkGiveaway(file, index, verse);
    cards.add(index, { id, category, number, ...verse });
  }
  const deck: BibleCardsDeck = {
    ...source.head,
    kind: 'bible-cards',
    ...bible.credit,
    categories,
    cards: cards.values,
  };
  const isInPlace = ({ category, number }: BibleCard): boolean =>
    number <= (CATEGORY_SIZES[categories.findIndex(({ id }) => id === category)] ?? 0);
  if (isCounted && deck.cards.length === BOOK_IDS.length && deck.cards.every(isInPlace)) checkHands(file, deck);
  return { deck, locators: { cards: cards.locate }, bible };
}

function checkCategoryCount({ deckFile }: DeckSource): boolean {
  const count = deckFile.draft?.categories?.length;
  if (count !== undefined && count !== CATEGORY_SIZES.length) {
    const message = `Bible Cards has ${CATEGORY_SIZES.length} categories, but this deck has ${count}.`;
    const hint = 'List four, highest first. For a deck of another shape, use `kind: verse-cards`.';
    deckFile.error(['categories'], 'category-count', message, hint);
  }
  return count === CATEGORY_SIZES.length;
}

function checkBooks(file: Reporter, listed: readonly ListedCard[]): void {
  const missing = BOOK_IDS.filter((id) => !listed.some(({ book }) => book === id)).map((id) => bookName(id));
  const firstUses = new Map<BookId, number>();
  for (const { index, book } of listed) {
    if (!book) continue;
    const first = firstUses.get(book);
    if (first === undefined) {
      firstUses.set(book, index);
      continue;
    }
    const message = `${bookName(book)} is used twice: it already has a card, on line ${file.locate([first]).line}.`;
    const remedy = missing.length > 0 ? `Take a verse from ${shortList(missing, 'or')}.` : 'Delete one of the two.';
    file.error([index, 'ref'], 'duplicate-book', message, `Each book has one card. ${remedy}`);
  }
  // A card whose reference could not be read may be the one that is missing.
  if (missing.length > listed.filter(({ book }) => !book).length) {
    const message = `There is no card from ${shortList(missing)}.`;
    file.error([], 'missing-book', message, `Bible Cards has one card from each of the ${BOOK_IDS.length} books.`);
  }
}

function checkGiveaway(file: Reporter, index: number, { reference, text }: Verse): void {
  const name = reference.replace(/^\d | \d+:.*$/g, '');
  if (!text.split(/[^\p{L}]+/u).includes(name)) return;
  const message = `${reference} has the word ${quote(name)}, which gives its book away in Spoken Word.`;
  file.warn([index, 'ref'], 'names-own-book', message, 'Choose another verse, or an excerpt without the name.');
}

function checkNumbers({ file, listed }: CardList, { id, name }: Category, size: number): void {
  const own = listed.filter(({ category }) => category === id);
  const gaps = Array.from({ length: size }, (_, index) => index + 1).filter(
    (wanted) => !own.some(({ number }) => number === wanted),
  );
  const remedy =
    gaps.length > 0
      ? `The numbering has a gap: ${name} has no ${shortList(gaps, 'or')}.`
      : `${name} is full, with ${size} cards. Move this card to a category that has a gap, or delete it.`;
  const firstUses = new Map<number, number>();
  for (const { index, number } of own) {
    if (number === undefined) continue;
    const first = firstUses.get(number);
    if (number > size) {
      file.error([index, 'number'], 'bad-number', `${name} is numbered 1 to ${size}, so it has no ${number}.`, remedy);
    } else if (first !== undefined) {
      const message = `${name} ${number} is used twice: it is already on line ${file.locate([first]).line}.`;
      file.error([index, 'number'], 'duplicate-number', message, remedy);
    } else {
      firstUses.set(number, index);
    }
  }
  const [gap] = gaps;
  if (gap !== undefined && own.length + listed.filter(({ category }) => !category).length < size) {
    const neighbour = firstUses.get(gap - 1) ?? own[0]?.index;
    const message = `${name} has ${counted(own.length, 'card')} of its ${size}: there is no ${shortList(gaps, 'or')}.`;
    const hint = `Add a card with \`category: ${id}\` and \`number: ${gap}\`.`;
    file.error(neighbour === undefined ? [] : [neighbour], 'numbering-gap', message, hint);
  }
}

function checkHands(file: Reporter, deck: BibleCardsDeck): void {
  const red = deck.cards.filter(({ redLetter }) => redLetter).map(({ id }) => id);
  const hint =
    `The deck has ${counted(red.length, 'red-letter card')}${red.length > 0 ? `: ${shortList(red)}` : ''}. ` +
    'It needs at least six, five of them with consecutive numbers.';
  for (const { rank, name, cards } of exampleHands(deck)) {
    if (cards) continue;
    const description = handsOf(deck).find((hand) => hand.rank === rank)?.description;
    file.error([], 'undealable-hand', `A ${name} can never be dealt from these cards. ${description}`, hint);
  }
}
