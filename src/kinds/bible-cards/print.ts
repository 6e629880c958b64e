import {
  categoriesOf,
  deckFields,
  extend,
  splitEvenly,
  translationFields,
  verseFields,
} from '../../deck/printed-cards/common.js';
import type { Fields, PrintedCard, PrintedDeck } from '../../deck/printed-cards/types.js';
import type { BibleCardsDeck } from '../../rules/decks.js';
import { handsOf } from '../../rules/promise-hands/hands.js';

function handsCard(deck: BibleCardsDeck): PrintedCard {
  const hands = handsOf(deck)
    .toReversed()
    .map(({ rank, name, description }): Fields => ({ values: { rank: String(rank), name, description }, path: [] }));
  const [highHands = [], lowHands = []] = splitEvenly(hands, Math.ceil(hands.length / 2));
  const fields = { values: { highHands, lowHands }, path: [] };
  return { id: 'hands', label: 'The hands', copies: 3, front: 'high-hands', back: 'low-hands', fields };
}

export function printBibleCards(deck: BibleCardsDeck): PrintedDeck {
  const categories = categoriesOf(deck.categories);
  const cards = deck.cards.flatMap((card, index): PrintedCard[] => {
    const category = categories.get(card.category);
    // A card of an unknown category has been reported already.
    if (!category) return [];
    const fields = extend(verseFields(card, ['cards', index]), { number: String(card.number) }, category);
    const label = `${category.values.category} ${card.number}`;
    return [{ id: card.id, label, copies: 1, front: 'front', back: 'back', fields }];
  });
  const fields = deckFields(deck, { categories: [...categories.values()], ...translationFields(deck) });
  return { fields, cards, references: [handsCard(deck)] };
}
