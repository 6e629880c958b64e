import { categoriesOf, deckFields, extend, translationFields, verseFields } from '../../deck/printed-cards/common.js';
import type { PrintedCard, PrintedDeck, Quiz } from '../../deck/printed-cards/types.js';
import type { VerseCardsDeck } from '../../rules/decks.js';

// For a card without a category. `house` is a colour of the template.
const UNSORTED = { category: '', colour: 'house', symbol: 'book' };
const FLASH_CARD: Quiz = { faces: ['front', 'reference-back'], question: 'verse', answer: 'reference' };

export function printVerseCards(deck: VerseCardsDeck): PrintedDeck {
  const categories = categoriesOf(deck.categories);
  const cards = deck.cards.map((card, index): PrintedCard => {
    const category = categories.get(card.category ?? '');
    const number = card.number?.toString() ?? '';
    const fields = extend(verseFields(card, ['cards', index]), { number }, category);
    return {
      id: card.id,
      label: card.reference,
      copies: 1,
      front: 'front',
      back: deck.back === 'category' && !category ? 'plain-back' : `${deck.back}-back`,
      backName: deck.back === 'category' ? card.category : undefined,
      fields: deck.back === 'reference' ? { ...fields, quiz: FLASH_CARD } : fields,
    };
  });
  return { fields: deckFields(deck, { ...UNSORTED, ...translationFields(deck) }), cards, references: [] };
}
