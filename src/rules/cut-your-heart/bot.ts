import { type BotOptions, knowledgeOf } from '../bots.js';
import { findCard } from '../cards.js';
import type { CutYourHeartDeck } from '../decks.js';
import { best } from '../lists.js';
import type { CutYourHeartMove, CutYourHeartView } from './types.js';

/** Redraws the sword with the least use against the hearts to come, then plays those that it knows to apply. */
export function botFor<Heart extends string, Sword extends string>(
  deck: CutYourHeartDeck<Heart, Sword>,
): (view: CutYourHeartView<Heart, Sword>, options?: BotOptions) => CutYourHeartMove<Sword> {
  const verses = new Map<string, { place: number; hearts: string[] }>(
    deck.swords.map(({ id, answers }, place) => [id, { place, hearts: answers.map(({ heart }) => heart) }]),
  );
  return (view, options) => {
    const knows = knowledgeOf(view.player, options);
    const defeated: string[] = view.defeated;
    const knownAnswers = (sword: Sword): string[] => {
      const { place, hearts } = findCard(verses, sword);
      return knows(place) ? hearts : [];
    };
    const swords = view.hand.filter((sword) => knownAnswers(sword).some((heart) => heart === view.heart));
    const idle = view.hand.filter((sword) => !swords.includes(sword));
    if (!view.hasRedrawn && idle.length > 0) {
      const uses = (sword: Sword): number => knownAnswers(sword).filter((heart) => !defeated.includes(heart)).length;
      return { type: 'redraw', sword: best(idle, (sword) => -uses(sword)) };
    }
    return swords.length > 0 ? { type: 'play', swords } : { type: 'pass' };
  };
}
