import type { BibleCardsDeck } from '../decks.js';
import { best } from '../lists.js';
import { census } from './census.js';
import { HANDS, type HandValue, rankOf } from './hands.js';

export interface ExampleHand extends HandValue {
  /** Lowest number first. Null when the deck cannot deal this hand. */
  readonly cards: string[] | null;
}

/** One hand of each rank, lowest first. It has the rank's commonest shape, so that it shows nothing by accident. */
export function exampleHands(deck: BibleCardsDeck): ExampleHand[] {
  const classes = census(deck).map((hands) => ({ ...hands, rank: rankOf(hands) }));
  return HANDS.map(({ rank, name }) => {
    const ofRank = classes.filter((hands) => hands.rank === rank);
    const typical = ofRank.length > 0 ? best(ofRank, (hands) => hands.count / (1 + 10 * hands.pairs)) : undefined;
    return { rank, name, cards: typical?.sample.map((card) => card.id) ?? null };
  });
}
