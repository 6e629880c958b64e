import type { Card } from '../layout/faces.js';

/** Each card as many times as it is printed. */
export function copiesOf(cards: readonly Card[]): Card[] {
  return cards.flatMap((card): Card[] => new Array(card.copies).fill(card));
}

export function inBatchesOf<Item>(size: number, items: readonly Item[]): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}
