import { readCardList } from '../../deck/card-list.js';
import { Items } from '../../deck/checked-file.js';
import type { VerseCard } from '../../rules/decks.js';
import type { DeckSource, ReadDeck } from '../kind.js';

export function readVerseCards(source: DeckSource): ReadDeck {
  const { file, bible, categories, listed } = readCardList(source);
  const { deckFile, head } = source;
  let back = deckFile.draft?.back ?? 'plain';
  if (back === 'category' && categories.length === 0) {
    const hint = 'Add `categories`, or choose `plain` or `reference`.';
    if (!deckFile.isFaulty(['categories'])) {
      deckFile.error(['back'], 'no-categories', 'The backs are to show a category, but the deck has none.', hint);
    }
    back = 'plain';
  }
  const cards = new Items<VerseCard>(file, 'ref');
  // A card with a wrong category takes the first, so that the same run can tell whether its verse fits.
  for (const { index, verse, category = categories[0]?.id, number } of listed) {
    if (verse) cards.add(index, { id: verse.osis, ...(category && { category }), ...(number && { number }), ...verse });
  }
  return {
    deck: { ...head, kind: 'verse-cards', ...bible.credit, back, categories, cards: cards.values },
    locators: { cards: cards.locate },
    bible,
  };
}
