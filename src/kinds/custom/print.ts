import { plainWords } from '../../core/rich-text.js';
import { cardName } from '../../deck/card-ids.js';
import { declaredFields } from '../../deck/declared-fields.js';
import { deckFields, extend, fieldsOf, type PrintedCard, type PrintedDeck } from '../../deck/template-fields.js';
import type { CustomDeck } from '../../rules/decks.js';
import { PlainFace } from './plain-face.js';

/** A card's first text may be a paragraph, and its label has to fit a list or a caption. */
const LONGEST_LABEL = 60;

function labelFrom(name: string): string {
  const letters = Array.from(plainWords(name));
  return letters.length > LONGEST_LABEL
    ? `${letters
        .slice(0, LONGEST_LABEL - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('');
}

export function printCustom(deck: CustomDeck): PrintedDeck {
  const table = declaredFields(deck);
  const common = deckFields(deck);
  // A deck has no translation until a card has a verse.
  const version = String(common.values.version ?? '');
  const plain = new PlainFace(table, deck, version);
  const cards = deck.cards.map((card, index): PrintedCard => {
    const { id, copies, front, back } = card;
    const own = { ...fieldsOf(table, card, ['cards', index]), declared: table };
    const fields = extend(own, { id, copies: String(copies), everyField: [plain.of(own)] });
    return { id, label: labelFrom(cardName(table, card) ?? '') || id, copies, front, back, fields };
  });
  const titles = { deckTitle: deck.title, deckSubtitle: deck.subtitle ?? '' };
  const fields = extend(common, { ...titles, version }, { deckTitle: ['title'], deckSubtitle: ['subtitle'] });
  return { fields, cards, references: [] };
}
