// Finding, dealing and giving up cards, in any game.
import { Foul, insist, insistOnList, quote, unknownCard } from './errors.js';
import { at, range } from './lists.js';

export function findCard<Card>(cards: ReadonlyMap<string, Card>, id: string): Card {
  const card = cards.get(id);
  if (card === undefined) throw unknownCard(id);
  return card;
}

export function insistOnDeckSize(cards: readonly unknown[], needed: number): void {
  insist(cards.length >= needed, 'deck-size', `This game needs ${needed} cards, and the deck has ${cards.length}.`);
}

/** Takes the hands off the top of the pile, which is its start. */
export function dealHands<Card>(pile: Card[], players: number, size: number): Card[][] {
  return range(players).map(() => pile.splice(0, size));
}

/** A spectator holds no cards. */
export function handOf<Card>(hands: readonly Card[][], player: number | null): Card[] {
  return player === null ? [] : at(hands, player);
}

export function removeCards<Card>(hand: Card[], cards: readonly Card[], holder: 'hand' | 'centre' = 'hand'): void {
  insistOnList(cards, 'The cards');
  for (const card of cards) {
    const index = hand.indexOf(card);
    if (index < 0) throw new Foul('card-not-held', 'rules.errors.notHeld', { holder, card: quote(card) });
    hand.splice(index, 1);
  }
}
