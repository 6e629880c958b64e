import { COPIES, FIELDS } from '../../deck/common-fields.js';
import { type FieldTable, field, type List } from '../../deck/fields.js';

export const SETTINGS = { fields: FIELDS } satisfies FieldTable;

/** What the bundled faces ask for, and so no field of a card may hide. */
const RESERVED = ['deckTitle', 'deckSubtitle', 'everyField', 'hasLogo', 'saving', 'rightToLeft', 'wide'];

export const CUSTOM_CARDS = {
  name: 'cards',
  noun: 'card',
  label: 'Cards',
  about: 'The cards of the deck, each with any of the fields that deck.yaml declares.',
  declarable: { reserved: RESERVED },
  fields: {
    id: field('id', 'Id', 'What commands and apps call this card. Left out, it is made from its first text.', {
      headings: ['Card id'],
      schema: {
        pattern: '^[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_-]*$',
        patternErrorMessage: 'An id is letters, digits and hyphens, such as good-soil.',
      },
    }),
    copies: COPIES,
    front: field('text', 'Front', 'The name of a face in templates/cards.yaml. Left out, it is front.', {
      max: 60,
      whenLeftOut: 'The usual one',
    }),
    back: field('text', 'Back', 'The name of a face in templates/cards.yaml. Left out, it is back.', {
      max: 60,
      whenLeftOut: 'The usual one',
    }),
  },
} satisfies List;
