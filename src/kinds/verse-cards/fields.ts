import { CARDS, VARIANT } from '../../deck/common-fields.js';
import { type FieldTable, field, type List } from '../../deck/fields.js';

export const SETTINGS = {
  back: field(
    'choice',
    'On the back',
    'What the backs show: one pattern for all (plain, the default), the category, or the reference, for flash cards.',
    {
      choices: ['plain', 'category', 'reference'],
      choiceLabels: {
        plain: ['Plain', 'The same on every card, for games.'],
        category: ['The category', 'For sorting the cards face down.'],
        reference: ['The reference', 'For flash cards.'],
      },
    },
  ),
} satisfies FieldTable;

export const VERSE_CARDS = {
  ...CARDS,
  sharesVerses: true,
  fields: { ...CARDS.fields, variant: VARIANT },
} satisfies List;
