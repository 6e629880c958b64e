// Combinations as fans: those on the table, and those that the reader is still collecting.
import type { Logos66, Logos66Deck, Logos66View, Need, PlayedCard } from '../../../../rules/index.js';
import { type Spot, type Who, wordsOf, type Zone } from '../../../../site/browser/play/adapter.js';
import { sayList } from '../../../../site/browser/tool.js';
import { bookOf } from './moves.js';

/** One need of an objective, with the cards held towards it, and the books that would fill each gap. */
export interface Progress {
  readonly need: Need;
  readonly cards: readonly PlayedCard[];
  readonly wanted: readonly (readonly string[])[];
}

interface Fans {
  needed(progress: Progress): Zone<never>;
  laid(table: Logos66View['table'], who: Who): Zone<never>[];
}

const words = wordsOf('logos-66');
/** How many books there is room for under a fan. */
const ROOM = { names: 3, abbreviations: 5 };

export function fansOf(deck: Logos66Deck, game: Logos66): Fans {
  const shortName = (id: string): string => deck.books.find((book) => book.id === id)?.abbreviation ?? id;
  const unbrokenName = (id: string): string => game.cardName(id).replace(/^(\d) /, '$1\u00a0');
  const spotOf = (played: PlayedCard): Spot<never> =>
    typeof played === 'string'
      ? { card: played }
      : { card: 'wild', caption: words('wildAs', { books: game.cardName(played.wild) }) };

  function fan(title: string, { need, cards }: Omit<Progress, 'wanted'>): Zone<never> {
    const books = [...new Set(cards.map(bookOf))].map(shortName);
    const note = need.kind === 'run' ? `${books[0]}–${books.at(-1)}` : books.join(' · ');
    return { title, layout: 'fan', spots: cards.map(spotOf), note };
  }

  function lacking({ need, wanted }: Progress): string {
    const [count, books] = [wanted.length, [...new Set(wanted.flat())]];
    if (wanted.flat().length <= ROOM.names) {
      const gaps = wanted.map((gap) => sayList(gap.map(unbrokenName), 'or'));
      return words('missing', { books: gaps.join(', ') });
    }
    const anyWillDo = need.kind !== 'run' && books.length <= ROOM.abbreviations;
    return anyWillDo
      ? words('moreOf', { count, books: sayList(books.map(shortName), 'or') })
      : words('more', { count });
  }

  return {
    needed(progress) {
      const gaps = progress.wanted.length;
      const zone = fan(words('need', { need: game.describeNeed(progress.need), met: gaps === 0 }), progress);
      return gaps === 0 ? { ...zone, mark: 'good' } : { ...zone, gaps, note: lacking(progress) };
    },
    laid: (table, who) =>
      table.map((laid, to) => fan(words('combination', { number: to + 1, ...who(laid.owner) }), laid)),
  };
}
