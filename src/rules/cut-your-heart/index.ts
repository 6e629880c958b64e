import type { CutYourHeartDeck } from '../decks.js';
import { counselGuide } from './guide.js';

export interface CutYourHeart<HeartId extends string = string, SwordId extends string = string> {
  /** Whether the Counsel Guide lists the sword against the heart. */
  applies(sword: SwordId, heart: HeartId): boolean;
  /** Why it does, or null when it does not. */
  reason(sword: SwordId, heart: HeartId): string | null;
}

export function cutYourHeart<HeartId extends string, SwordId extends string>(
  deck: CutYourHeartDeck<HeartId, SwordId>,
): CutYourHeart<HeartId, SwordId> {
  const guide = counselGuide(deck);
  return { applies: (sword, heart) => guide(sword, heart) !== null, reason: guide };
}
