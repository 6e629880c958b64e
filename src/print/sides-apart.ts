import type { Card } from '../layout/faces.js';

/** For where backs are not printed, or all can see them: a card that is read on both sides becomes two. */
export function withSidesApart(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) =>
    card.cover ? [card.front, card.back].map((front) => ({ ...card, ...card.cover, front, cover: undefined })) : card,
  );
}
