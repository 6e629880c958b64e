import type { CutYourHeartDeck } from '../decks.js';
import type { BotOptions } from '../game.js';
import { cutYourHeartBot } from './bot.js';
import { type CutYourHeartGame, cutYourHeartGame } from './game.js';
import { counselGuide } from './guide.js';
import type { CutYourHeartMove, CutYourHeartView } from './types.js';

export interface CutYourHeart<HeartId extends string = string, SwordId extends string = string>
  extends CutYourHeartGame<HeartId, SwordId> {
  /** Whether the Counsel Guide lists the sword against the heart. */
  applies(sword: SwordId, heart: HeartId): boolean;
  /** Why it does, or null when it does not. */
  reason(sword: SwordId, heart: HeartId): string | null;
  /** A move for the player who must act, from their view. */
  bot(view: CutYourHeartView<HeartId, SwordId>, options?: BotOptions): CutYourHeartMove<SwordId>;
}

export function cutYourHeart<HeartId extends string, SwordId extends string>(
  deck: CutYourHeartDeck<HeartId, SwordId>,
): CutYourHeart<HeartId, SwordId> {
  const guide = counselGuide(deck);
  return {
    ...cutYourHeartGame(deck, guide),
    applies: (sword, heart) => guide(sword, heart) !== null,
    reason: guide,
    bot: cutYourHeartBot(deck),
  };
}
