import { findCard } from './cards.js';
import type { BibleCardsDeck } from './decks.js';
import { insistOnKind, insistOnList, tooManyCopies } from './errors.js';

/** What play needs to know of a Bible Card. */
export interface RankedCard {
  readonly id: string;
  /** As a player would say it: `Promise 5`. */
  readonly name: string;
  readonly number: number;
  /** Higher for a higher category. */
  readonly categoryRank: number;
  readonly promise: boolean;
  readonly redLetter: boolean;
}

export type RankedCards<Id extends string = string> = ReadonlyMap<Id, RankedCard>;

export function rankCards<Id extends string>(deck: BibleCardsDeck<Id>): RankedCards<Id> {
  insistOnKind(deck, 'bible-cards');
  const lowestFirst = deck.categories.toReversed();
  return new Map(
    deck.cards.map(({ id, number, category, redLetter }) => {
      const categoryRank = lowestFirst.findIndex((each) => each.id === category);
      const name = `${lowestFirst[categoryRank]?.name ?? category} ${number}`;
      return [id, { id, name, number, categoryRank, promise: categoryRank === lowestFirst.length - 1, redLetter }];
    }),
  );
}

/** Looks up cards that must all be different. */
export function findCards(cards: RankedCards, ids: readonly string[]): RankedCard[] {
  insistOnList(ids, 'The cards');
  return Array.from(ids, (id, index) => {
    const card = findCard(cards, id);
    if (ids.indexOf(id) < index) throw tooManyCopies(id, 1);
    return card;
  });
}

export function namesOf(cards: RankedCards): Map<string, string> {
  return new Map([...cards].map(([id, { name }]) => [id, name]));
}
