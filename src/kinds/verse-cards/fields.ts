import { CARDS, COPIES, FIELDS, PICTURE, VARIANT } from '../../deck/common-fields.js';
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
  fields: FIELDS,
} satisfies FieldTable;

/** What an exported card has beside its typed fields, and then what the bundled faces show. */
// biome-ignore format: a table
const RESERVED = [
  'id', 'book', 'osis', 'spans', 'cut', 'marks', 'uncurled',
  'verse', 'colour', 'symbol', 'part', 'parts', 'title', 'subtitle', 'translation', 'version',
  'hasLogo', 'saving', 'rightToLeft', 'upright', 'square', 'wide', 'tall',
];

export const VERSE_CARDS = {
  ...CARDS,
  sharesVerses: true,
  declarable: { reserved: RESERVED },
  fields: { ...CARDS.fields, picture: PICTURE, copies: COPIES, variant: VARIANT },
} satisfies List;
