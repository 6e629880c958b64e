import type { Card } from '../layout/faces.js';

/**
 * For where backs are not printed, or all can see them: a card that is read on both sides becomes two.
 * Those are the cards with a cover, and any of `references`.
 */
export function withSidesApart(cards: readonly Card[], references: readonly Card[] = []): Card[] {
  return cards.flatMap((card) =>
    card.cover || references.some(({ id }) => id === card.id)
      ? [card.front, card.back].map((front) => ({ ...card, ...card.cover, front, cover: undefined }))
      : card,
  );
}
