// The fields and lists that several kinds declare.
import { SIZE_NAMES } from '../core/card-size.js';
import { type FieldTable, field, type List } from './fields.js';

/** A category without an emblem takes the first of these that is free. */
// biome-ignore format: a table
export const DEFAULT_SYMBOLS = [
  'star', 'anchor', 'heart', 'drop', 'crown', 'flame', 'leaf', 'fish',
  'scroll', 'key', 'sun', 'moon', 'shield', 'book', 'diamond', 'circle',
] as const;

const TRANSLATIONS = ['kjv', 'bsb', 'web', 'rv1909'];

/** The keys of deck.yaml that every kind has, beside `kind`. */
export const SETTINGS = {
  format: field('number', 'Format', 'The version of the file format. Left out, it is 1.', { min: 1, fixed: true }),
  title: field('text', 'Title', 'The name of the deck, as printed on backs, box and rulebook.', {
    required: true,
    max: 100,
    synonyms: ['name'],
  }),
  subtitle: field('text', 'Subtitle', 'A line under the title.', { max: 200 }),
  blurb: field('text', 'Blurb', 'A few sentences for the back of the box.', {
    max: 300,
    help: 'A few sentences for the back of the box.',
  }),
  size: field('text', 'Card size', 'A name, or width and height, as in 70x120mm or 3x4in. Left out, it is poker.', {
    max: 60,
    schema: { examples: SIZE_NAMES },
  }),
  translation: field(
    'text',
    'Translation',
    'kjv (the default), bsb, web or rv1909. With any other name, give usfm, or a text on every card. In a deck ' +
      'without verses it sets the language of the book names.',
    {
      max: 60,
      help: 'Each card keeps its verse. One that prints part of it may need its words picked again.',
      synonyms: ['version'],
      schema: { examples: TRANSLATIONS },
    },
  ),
  language: field('text', 'Language', "The language of the verses and book names. Left out, it is the translation's.", {
    max: 35,
    schema: {
      pattern: '^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$',
      patternErrorMessage: 'Write a language tag, such as en, es or pt-BR.',
      examples: ['en', 'es'],
    },
  }),
  site: field('text', 'Web address', "The address at which you publish the deck's phone companion.", {
    max: 500,
    help: 'Where you publish the deck’s site, such as https://example.org/cards.',
    schema: {
      pattern: '^https?://[^\\s/?#]+\\S*$',
      patternErrorMessage: 'Write a whole web address, such as https://example.org/cards.',
    },
  }),
  logo: field(
    'text',
    'Logo',
    "An SVG, PNG, JPEG or WebP file in the deck's folder, for the backs, box, rulebook and site.",
    { max: 200 },
  ),
  font: field(
    'text',
    'Font',
    "A bundled family, such as EB Garamond, or a family or a font file in the deck's folder.",
    { max: 200, synonyms: ['typeface'] },
  ),
  colour: field(
    'colour',
    'Colour',
    "The deck's own colour, for the backs, box, rulebook and site, in quotes: '#1d4f91'.",
    { synonyms: ['color'], whenLeftOut: 'The usual colours' },
  ),
  inks: field('record', 'Inks', "For a press: the CMYK percentages of a colour, such as '#1d4f91': [100, 70, 0, 15].", {
    fixed: true,
    schema: {
      propertyNames: {
        pattern: '^#([0-9a-fA-F]{3}){1,2}$',
        patternErrorMessage: "Write # and six digits or letters a to f, in quotes: '#1d4f91'.",
      },
      additionalProperties: {
        description: 'Cyan, magenta, yellow and black, each from 0 to 100.',
        type: 'array',
        minItems: 4,
        maxItems: 4,
        items: { type: 'number', minimum: 0, maximum: 100 },
      },
    },
  }),
} satisfies FieldTable;

/** Those of a kind that has verses. */
export const VERSE_SETTINGS = {
  numbering: field(
    'text',
    'Verse numbers',
    'Whose verse numbers the references follow: kjv, bsb, web or rv1909, or own for the translation in use. A card ' +
      "prints the same words' reference in the deck's translation.",
    { max: 60, schema: { examples: [...TRANSLATIONS, 'own'] } },
  ),
  usfm: field(
    'text',
    'USFM files',
    "A folder or file, inside the deck's folder, that holds your own translation as USFM. Give its name as translation.",
    { max: 200, fixed: true },
  ),
  notice: field(
    'text',
    'Notice',
    "The credit that the translation's licence asks for. Bundled translations bring their own.",
    { max: 2000 },
  ),
} satisfies FieldTable;

export const VERSE = {
  ref: field('reference', 'Reference', 'The verses, as you would type them: Romans 15:13, Psalm 23, or Ps 119:9, 11.', {
    required: true,
    synonyms: ['reference', 'verse', 'passage'],
  }),
  text: field(
    'excerpt',
    'Text',
    'Leave it out to print the whole verse. Otherwise an unbroken excerpt, which is checked word for word, or the ' +
      'wording of a translation that is not bundled. To give one for each translation, put each under its name: kjv, web.',
    { headings: ['Excerpt', 'Verse text', 'Texto'] },
  ),
  redLetter: field(
    'flag',
    'Red letter',
    'Overrides the red-letter flag and mark. The colour of the words stays as the translation has it.',
    { synonyms: ['red'], headings: ['Red letters'], whenLeftOut: 'As the translation has it' },
  ),
  label: field('text', 'Printed as', 'Printed in place of the reference.', {
    max: 100,
    help: 'Printed in place of the reference. Most cards need none.',
    headings: ['Printed reference'],
  }),
} satisfies FieldTable;

/** For a list that `sharesVerses`. */
export const VARIANT = field(
  'number',
  'Variant',
  'Which of several cards of the same verses this is: 2 gives the id John.3.16_2. Edits write it where an id would change.',
  { min: 1, max: 99_999, fixed: true },
);

/** What a declared field may be, beside a list of choices. */
export const DECLARABLE_TYPES = ['text', 'number', 'verse', 'picture', 'colour', 'symbol', 'flag'] as const;

/** For a kind with a list that is `declarable`. What the schema cannot explain well is left to `readDeclarations`. */
export const FIELDS = field(
  'record',
  'Fields',
  'The fields of your own that a card may have, each with what it holds, such as cost: number.',
  {
    fixed: true,
    schema: {
      additionalProperties: {
        description: `One of ${DECLARABLE_TYPES.join(', ')}; or a list of choices, such as [path, rock, thorn].`,
        examples: DECLARABLE_TYPES,
      },
    },
  },
);

export const COPIES = field('number', 'Copies', 'How many of this card the deck has. Left out, it has one.', {
  min: 1,
  max: 1000,
  synonyms: ['count', 'quantity', 'qty'],
  headings: ['Quantity', 'Qty', 'Copias', 'Cantidad'],
});

export const PICTURE = field('picture', 'Picture', "A file in the deck's folder, such as photos/lamb.jpg.", {
  synonyms: ['image', 'photo'],
  headings: ['Image', 'Photo', 'Imagen', 'Foto'],
});

export const ID = field('id', 'Id', 'The short name by which other entries refer to it.', { required: true });
export const NAME = field('text', 'Name', 'The name, as printed.', { required: true, max: 60, synonyms: ['title'] });
export const COLOUR = field('colour', 'Colour', "A colour, in quotes: '#1d4f91'.", { required: true });
export const CATEGORY = field('link', 'Category', 'The id of one of the categories in deck.yaml.', {
  to: 'categories',
  headings: ['Categories', 'Category id', 'Category name', 'Cat', 'Categoría', 'Theme', 'Topic', 'Tema'],
});

export const CATEGORIES = {
  name: 'categories',
  noun: 'category',
  label: 'Categories',
  about: 'The categories of the cards.',
  in: 'deck',
  max: 200,
  fields: {
    id: ID,
    name: NAME,
    colour: COLOUR,
    symbol: field('symbol', 'Emblem', 'The emblem beside the colour. Left out, the next free one is taken.', {
      schema: { examples: [...DEFAULT_SYMBOLS, 'eye', 'crook', 'feather'] },
    }),
  },
} satisfies List;

export const CARDS = {
  name: 'cards',
  noun: 'card',
  label: 'Cards',
  about: 'The cards of the deck.',
  bare: true,
  fields: {
    ref: VERSE.ref,
    category: CATEGORY,
    number: field('number', 'Number', 'The number on the card.', {
      min: 1,
      max: 99_999,
      headings: ['Número', 'Card number'],
    }),
    text: VERSE.text,
    redLetter: VERSE.redLetter,
    label: VERSE.label,
  },
} satisfies List;
