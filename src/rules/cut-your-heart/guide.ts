import { findCard } from '../bible-cards.js';
import type { CutYourHeartDeck } from '../decks.js';
import { insistOnKind, unknownCard } from '../errors.js';

/** The Counsel Guide: why a sword answers a heart, or null when it does not. */
export type Guide = (sword: string, heart: string) => string | null;

export function counselGuide(deck: CutYourHeartDeck): Guide {
  insistOnKind(deck, 'cut-your-heart');
  const swords = new Map(deck.swords.map((sword) => [sword.id, sword]));
  const hearts = new Set(deck.hearts.map((heart) => heart.id));
  return (sword, heart) => {
    const { answers } = findCard(swords, sword);
    if (!hearts.has(heart)) throw unknownCard(heart);
    return answers.find((answer) => answer.heart === heart)?.reason ?? null;
  };
}
