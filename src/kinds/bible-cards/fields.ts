import { CARDS, CATEGORIES } from '../../deck/common-fields.js';
import type { List } from '../../deck/fields.js';

/** The cards in each category, highest first. */
export const CATEGORY_SIZES: readonly number[] = [18, 16, 16, 16];

export const RANKED_CATEGORIES = {
  ...CATEGORIES,
  about: 'The four categories, highest first.',
  required: true,
} satisfies List;

export const BIBLE_CARDS = {
  ...CARDS,
  fields: {
    ...CARDS.fields,
    number: { ...CARDS.fields.number, about: "It is the card's place in its category.", required: true },
  },
} satisfies List;
