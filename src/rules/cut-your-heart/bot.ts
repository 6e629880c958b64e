import type { CutYourHeartDeck } from '../decks.js';
import { insistOnTurn } from '../engine.js';
import type { BotOptions } from '../game.js';
import { knowsVerse } from '../knowledge.js';
import { at, best } from '../lists.js';
import type { CutYourHeartMove, CutYourHeartView } from './types.js';

/** Redraws the sword with the least use against the hearts to come, then plays those that it knows to apply. */
export function cutYourHeartBot<Heart extends string, Sword extends string>(
  deck: CutYourHeartDeck<Heart, Sword>,
  view: CutYourHeartView<Heart, Sword>,
  options?: BotOptions,
): CutYourHeartMove<Sword> {
  insistOnTurn(view);
  const knownAnswers = (sword: Sword): Heart[] => {
    const place = deck.swords.findIndex(({ id }) => id === sword);
    return knowsVerse(place, view.player, options) ? at(deck.swords, place).answers.map(({ heart }) => heart) : [];
  };
  const swords = view.hand.filter((sword) => knownAnswers(sword).some((heart) => heart === view.heart));
  const idle = view.hand.filter((sword) => !swords.includes(sword));
  if (!view.hasRedrawn && idle.length > 0) {
    const uses = (sword: Sword): number => knownAnswers(sword).filter((heart) => !view.defeated.includes(heart)).length;
    return { type: 'redraw', sword: best(idle, (sword) => -uses(sword)) };
  }
  return swords.length > 0 ? { type: 'play', swords } : { type: 'pass' };
}
