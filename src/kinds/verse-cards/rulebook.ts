import type { Subject } from '../../rulebook/examples.js';
import type { VerseCardsDeck } from '../../rules/decks.js';

/** A chart of more verses than this would be a book of its own. */
const MOST_CHARTED = 60;
const SAMPLES = 3;

export function data({ deck: { cards, categories, back } }: Subject<VerseCardsDeck>): object {
  const count = Math.min(SAMPLES, cards.length);
  return {
    categories,
    verses: cards,
    flashCards: back === 'reference',
    samples: Array.from({ length: count }, (_, index) => cards[Math.floor((index * cards.length) / count)]),
    chart: (cards.length <= MOST_CHARTED ? cards : []).map((card) => ({
      ...card,
      category: categories.find(({ id }) => id === card.category) ?? null,
    })),
  };
}
