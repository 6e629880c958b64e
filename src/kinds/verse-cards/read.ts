import { CATEGORIES } from '../../deck/common-fields.js';
import { categoriesFrom } from '../../deck/entries.js';
import type { DeckSource } from '../../deck/load.js';
import { carriedBy } from '../../deck/translation.js';
import type { VerseCardsDeck } from '../../rules/decks.js';
import { type SETTINGS, VERSE_CARDS } from './fields.js';

export function readVerseCards(source: DeckSource<typeof SETTINGS>): VerseCardsDeck {
  const { head, settings, fields, list, bible } = source;
  const categories = categoriesFrom(list(CATEGORIES).all);
  let back = settings.value?.back ?? 'plain';
  if (back === 'category' && categories.length === 0) {
    const message = 'The backs are to show a category, but the deck has none.';
    const hint = 'Add `categories`, or choose `plain` or `reference`.';
    if (!list(CATEGORIES).isFaulty) settings.at('back').error('no-categories', message, hint);
    back = 'plain';
  }
  // A card with a wrong category takes the first, so that the same run can tell whether its verse fits.
  const first = categories[0] && { category: categories[0].id };
  const cards = list(VERSE_CARDS).give(
    ({ verse, cardId, sound: { variant, ...sound } }) =>
      verse && { id: cardId ?? verse.osis, ...first, ...sound, ...verse },
  );
  return { ...head, kind: 'verse-cards', ...carriedBy(bible()), back, categories, ...(fields && { fields }), cards };
}
