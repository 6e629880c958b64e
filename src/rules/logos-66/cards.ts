import type { NewTestamentBookId } from '../books.js';
import type { Logos66Card, Logos66Deck } from '../decks.js';
import { flag, insistOnList, quote, RulesError, tooManyCopies, unknownCard } from '../errors.js';
import { at } from '../lists.js';

export type Book = NewTestamentBookId;

/** A card on the table: a book, or a Wild Card with the book that it was declared as. */
export type PlayedCard = Book | { readonly wild: Book };

export interface WildOptions {
  /** False under Persecution. True by default. */
  readonly wildsAllowed?: boolean;
}

export function allowsWilds(options?: WildOptions): boolean {
  return flag(options, 'wildsAllowed', true);
}

export function isWild(played: PlayedCard): played is { readonly wild: Book } {
  return typeof played === 'object' && played !== null && 'wild' in played;
}

/** The book that a played card counts as. */
export function bookOf(played: PlayedCard): Book {
  return isWild(played) ? played.wild : played;
}

/** The card that left the hand. */
export function cardOf(played: PlayedCard): Logos66Card {
  return isWild(played) ? 'wild' : played;
}

export function placeOf(deck: Logos66Deck, book: Logos66Card): number {
  return deck.books.findIndex(({ id }) => id === book);
}

export function nameOf(deck: Logos66Deck, book: Book): string {
  return at(deck.books, placeOf(deck, book)).name;
}

export function countCards(cards: readonly Logos66Card[]): Map<Logos66Card, number> {
  const counts = new Map<Logos66Card, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}

/** Throws unless all these cards could come from one copy of the deck. */
export function insistOnCards(deck: Logos66Deck, cards: readonly Logos66Card[]): void {
  insistOnList(cards, 'The cards');
  const inDeck = countCards(deck.cards);
  for (const [card, count] of countCards(cards)) {
    const copies = inDeck.get(card);
    if (copies === undefined) throw unknownCard(card);
    if (count > copies) throw tooManyCopies(card, copies);
  }
}

export function insistOnPlayed(deck: Logos66Deck, played: readonly PlayedCard[]): void {
  insistOnCards(deck, played.map(cardOf));
  for (const { wild } of played.filter(isWild)) {
    if (placeOf(deck, wild) < 0) {
      throw new RulesError('unknown-card', `A Wild Card is declared as one of the 27 books, not ${quote(wild)}.`);
    }
  }
}
