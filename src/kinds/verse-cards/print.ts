import type { DataPath } from '../../core/problem.js';
import { declaredFields } from '../../deck/declared-fields.js';
import type { FieldTable } from '../../deck/fields.js';
import { deckFields, fieldsOf, type PrintedCard, type PrintedDeck, type Quiz } from '../../deck/template-fields.js';
import type { Verse, VerseCard, VerseCardsDeck } from '../../rules/decks.js';
import { VERSE_CARDS } from './fields.js';

// For a card without a category. `house` is a colour of the template.
const UNSORTED = { category: '', colour: 'house', symbol: 'book' };
const FLASH_CARD: Quiz = { faces: ['front', 'reference-back'], question: 'verse', answer: 'reference' };

function tableOf(deck: VerseCardsDeck): FieldTable {
  return { ...VERSE_CARDS.fields, ...declaredFields(deck) };
}

function printCard(deck: VerseCardsDeck, table: FieldTable, card: VerseCard, path: DataPath): PrintedCard {
  const { back, categories } = deck;
  const fields = { ...fieldsOf(table, card, path, categories), ...(deck.fields && { declared: declaredFields(deck) }) };
  return {
    id: card.id,
    label: card.reference,
    copies: card.copies ?? 1,
    mayRunOn: true,
    front: 'front',
    back: `${back}-back`,
    backName: back === 'category' ? card.category : undefined,
    fields: back === 'reference' ? { ...fields, quiz: FLASH_CARD } : fields,
  };
}

export function printVerseCards(deck: VerseCardsDeck): PrintedDeck {
  const table = tableOf(deck);
  const cards = deck.cards.map((card, index) => printCard(deck, table, card, ['cards', index]));
  return { fields: deckFields(deck, UNSORTED), cards, references: [] };
}

export function printSample(deck: VerseCardsDeck, verse: Verse, path: DataPath): PrintedCard {
  return printCard(deck, tableOf(deck), { ...verse, id: verse.osis, category: deck.categories[0]?.id }, path);
}
