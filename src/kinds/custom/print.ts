import { cardName } from '../../deck/card-ids.js';
import { declaredFields } from '../../deck/declared-fields.js';
import { deckFields, extend, fieldsOf, type PrintedCard, type PrintedDeck } from '../../deck/template-fields.js';
import type { CustomDeck } from '../../rules/decks.js';

export function printCustom(deck: CustomDeck): PrintedDeck {
  const table = declaredFields(deck);
  const cards = deck.cards.map((card, index): PrintedCard => {
    const { id, copies, front, back } = card;
    const fields = extend(fieldsOf(table, card, ['cards', index]), { id, copies: String(copies) });
    return { id, label: cardName(table, card) ?? id, copies, front, back, fields: { ...fields, declared: table } };
  });
  const titles = { deckTitle: deck.title, deckSubtitle: deck.subtitle ?? '' };
  const fields = extend(deckFields(deck), titles, { deckTitle: ['title'], deckSubtitle: ['subtitle'] });
  return { fields, cards, references: [] };
}
