import type { Say } from '../../core/messages.js';
import type { DataPath } from '../../core/problem.js';
import {
  categoryList,
  deckFields,
  type Fields,
  fieldsOf,
  type PrintedCard,
  type PrintedDeck,
  splitEvenly,
} from '../../deck/template-fields.js';
import type { BibleCard, BibleCardsDeck, Verse } from '../../rules/decks.js';
import { handsOf } from '../../rules/promise-hands/hands.js';
import { BIBLE_CARDS } from './fields.js';

function handsCard(say: Say): PrintedCard {
  const hands = handsOf(say)
    .toReversed()
    .map(({ rank, name, description }): Fields => ({ values: { rank: String(rank), name, description }, path: [] }));
  const [highHands = [], lowHands = []] = splitEvenly(hands, Math.ceil(hands.length / 2));
  const fields = { values: { highHands, lowHands }, path: [] };
  return { id: 'hands', label: say('labels.hands'), copies: 3, front: 'high-hands', back: 'low-hands', fields };
}

function printCard({ categories }: BibleCardsDeck, card: BibleCard, path: DataPath): PrintedCard {
  const fields = fieldsOf(BIBLE_CARDS.fields, card, path, categories);
  const label = `${fields.values.category} ${card.number}`;
  return { id: card.id, label, copies: 1, front: 'front', back: 'back', fields };
}

export function printBibleCards(deck: BibleCardsDeck, say: Say): PrintedDeck {
  return {
    fields: deckFields(deck, { categories: categoryList(deck.categories) }),
    cards: deck.cards.map((card, index) => printCard(deck, card, ['cards', index])),
    references: [handsCard(say)],
  };
}

export function printSample(deck: BibleCardsDeck, verse: Verse, path: DataPath): PrintedCard {
  return printCard(deck, { ...verse, id: verse.osis, category: deck.categories[0]?.id ?? '', number: 1 }, path);
}
