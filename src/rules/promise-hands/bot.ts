import type { RankedCard, RankedCards } from '../bible-cards.js';
import { type BotOptions, lapseOf } from '../bots.js';
import { findCard } from '../cards.js';
import { at, best, subsets, unique } from '../lists.js';
import { pick } from '../random.js';
import { rankHand } from './hands.js';
import { compare } from './order.js';
import type { PromiseHandsMove, PromiseHandsView } from './types.js';

const LINEAGE = 6;

/**
 * Stands on a Lineage or better, draws to the likeliest strong hand, and makes the best swap that it sees.
 * Careless, it exchanges any cards, or overlooks the centre.
 */
export function bot<Id extends string>(
  cards: RankedCards<Id>,
  view: PromiseHandsView<Id>,
  options?: BotOptions,
): PromiseHandsMove<Id> {
  const { phase, hand, centre } = view;
  const lapse = lapseOf([phase, ...hand], options);
  if (phase === 'round-over') return { type: 'deal' };
  if (lapse) return phase === 'swap' ? { type: 'keep' } : { type: 'exchange', cards: pick(subsets(hand), lapse) };
  if (phase === 'exchange') {
    if (rankHand(cards, hand) >= LINEAGE) return { type: 'exchange', cards: [] };
    const kept = best(subsets(hand), (ids) => prospects(ids.map((id) => findCard(cards, id))));
    return { type: 'exchange', cards: hand.filter((card) => !kept.includes(card)) };
  }
  let chosen: PromiseHandsMove<Id> = { type: 'keep' };
  let strongest = hand;
  for (const [place, give] of hand.entries()) {
    for (const take of centre) {
      const swapped = hand.with(place, take);
      const gain = rankHand(cards, swapped) - rankHand(cards, strongest);
      if ((gain || compare(cards, swapped, strongest)) <= 0) continue;
      strongest = swapped;
      chosen = { type: 'swap', give, take };
    }
  }
  return chosen;
}

/** How much some cards are worth keeping, on a scale where each Promise card is worth 1. */
function prospects(kept: readonly RankedCard[]): number {
  if (kept.every((card) => card.promise)) return kept.length;
  if (kept.length !== 4) return 0;
  const numbers = unique(kept.map((card) => card.number));
  if (kept.every((card) => card.redLetter)) return 1.5;
  if (kept.every((card) => card.categoryRank === at(kept, 0).categoryRank)) return 2.7;
  if (numbers.length === 2) return 1.8;
  return numbers.length === 4 && Math.max(...numbers) - Math.min(...numbers) === 3 ? 2.5 : 0;
}
