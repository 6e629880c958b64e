import type { RankedCards } from '../bible-cards.js';
import type { Sentences } from '../describe.js';
import { at } from '../lists.js';
import { handName } from './hands.js';
import { explain } from './order.js';
import type { PromiseHandsEvent, PromiseHandsMove } from './types.js';

export function sentencesOf(ranked: RankedCards): Sentences<PromiseHandsMove | PromiseHandsEvent> {
  return {
    exchange: (move, { say, cards }) =>
      say('rules.promiseHands.exchange', { cards: cards(move.cards), count: move.cards.length }),
    swap: ({ give, take }, { say, card }) => say('rules.promiseHands.swap', { give: card(give), take: card(take) }),
    keep: (_, { say }) => say('rules.promiseHands.keep'),
    deal: (_, { say }) => say('rules.describe.deal'),

    dealt: ({ round, order, tieBreak }, { say, by }) => [
      tieBreak ? say('rules.promiseHands.tieBreak', by(...order)) : say('rules.describe.round', { round }),
      say('rules.describe.starts', by(at(order, 0))),
    ],
    exchanged: ({ player, count, gave, drew }, { say, by, cards }) =>
      gave?.length && drew
        ? say('rules.promiseHands.exchanged', { ...by(player), gave: cards(gave), drew: cards(drew) })
        : say('rules.promiseHands.exchangedUnseen', { ...by(player), count }),
    'centre-dealt': (event, { say, cards }) => say('rules.promiseHands.centreDealt', { cards: cards(event.cards) }),
    swapped: ({ player, gave, took }, { say, by, card }) =>
      say('rules.promiseHands.swapped', { ...by(player), gave: card(gave), took: card(took) }),
    kept: ({ player }, { say, by }) => say('rules.promiseHands.kept', by(player)),
    // The event's own names and reason are in the language of the game, which may not be the reader's.
    'round-won': ({ player, hands }, { say, by }) => [
      ...hands.map((hand) => say('rules.promiseHands.shown', { ...by(hand.player), hand: handName(hand.rank, say) })),
      explain(ranked, at(hands, 0).cards, at(hands, 1).cards, say).reason,
      say('rules.promiseHands.roundWon', by(player)),
    ],
  };
}
