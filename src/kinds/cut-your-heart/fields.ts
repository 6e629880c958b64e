import { ID, NAME, VERSE } from '../../deck/common-fields.js';
import { type FieldTable, field, type List } from '../../deck/fields.js';

const QUOTATION = { ref: VERSE.ref, text: VERSE.text, label: VERSE.label };

export const TIE_BREAKER = {
  name: NAME,
  text: field('text', 'Text', 'What the card means, as printed.', { required: true, max: 500 }),
} satisfies FieldTable;

export const SETTINGS = {
  motto: field('record', 'Motto', 'The verse that gives the game its name.', {
    fields: QUOTATION,
    help: 'It is printed in the rulebook.',
  }),
  guide: field('choice', 'Counsel Guide', 'Whether its answers are on both sides of a card, or on one (the default).', {
    choices: ['one-sided', 'two-sided'],
    choiceLabels: {
      'one-sided': ['One side', 'Nine answers a card, and a patterned back.'],
      'two-sided': ['Both sides', 'A card for each heart, and one on caring for the players.'],
    },
  }),
  tieBreakers: field('record', 'Tie-breakers', 'The cards that are drawn to settle a tie.', {
    required: true,
    noForm: true,
    fields: {
      sun: field('record', 'Sun', 'The one card that wins the draw.', { required: true, fields: TIE_BREAKER }),
      moon: field('record', 'Moon', 'The five cards that lose it.', { required: true, fields: TIE_BREAKER }),
    },
  }),
} satisfies FieldTable;

export const HEARTS = {
  name: 'hearts',
  noun: 'heart',
  label: 'Hearts',
  about: 'The Heart Cards.',
  fields: {
    id: { ...ID, about: 'The word by which swords refer to this heart: pride.' },
    name: NAME,
    symbol: field(
      'symbol',
      'Picture',
      'The name of its picture, such as pride. Left out, it is a heart among thorns.',
      {
        isIllustration: true,
        whenLeftOut: 'None: a heart among thorns',
      },
    ),
    description: field('text', 'Description', 'The condition of the heart, as printed.', {
      required: true,
      max: 1000,
      help: 'In the first person, and unlike that of any other heart.',
    }),
  },
} satisfies List;

export const ANSWER = {
  heart: field('link', 'Heart', 'The id of a heart in hearts.yaml.', { required: true, to: 'hearts' }),
  reason: field('text', 'Reason', 'Why, in one line.', { required: true, max: 500, headings: ['Why'] }),
} satisfies FieldTable;

export const SWORDS = {
  name: 'swords',
  noun: 'sword',
  label: 'Swords',
  about: 'The Sword Cards.',
  fields: {
    ...VERSE,
    answers: field('list', 'Hearts', 'The hearts that this verse answers. The Counsel Guide is made from these.', {
      required: true,
      synonyms: ['hearts'],
      of: field('record', 'Answer', 'A heart that it answers.', { fields: ANSWER }),
    }),
  },
} satisfies List;

export const GOLD = {
  name: 'gold',
  noun: 'Gold Card',
  label: 'Gold Cards',
  about: 'The six Gold Cards.',
  bare: true,
  fields: QUOTATION,
} satisfies List;
