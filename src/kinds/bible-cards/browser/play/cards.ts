import type { BibleCardsDeck } from '../../../../rules/index.js';

interface BibleCards {
  /** The highest card of each category. */
  readonly tops: readonly string[];
  /** By category, and highest first within each. */
  sorted(hand: readonly string[]): string[];
  textOf(card: string): string | undefined;
}

export function bibleCardsOf({ cards, categories }: BibleCardsDeck): BibleCards {
  const inOrder = categories.map(({ id }) =>
    cards.filter(({ category }) => category === id).sort((a, b) => b.number - a.number),
  );
  const ids = inOrder.flat().map(({ id }) => id);
  return {
    tops: inOrder.flatMap(([top]) => top?.id ?? []),
    sorted: (hand) => ids.filter((id) => hand.includes(id)),
    textOf: (id) => cards.flatMap((card) => (card.id === id ? `${card.text} ${card.reference}` : []))[0],
  };
}
