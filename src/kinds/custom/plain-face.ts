// Sorts a card's declared fields into the places that the bundled front has for them.
import type { DataPath } from '../../core/problem.js';
import { plainWords } from '../../core/rich-text.js';
import { type Field, type FieldTable, field } from '../../deck/fields.js';
import { besideVerse, type Fields } from '../../deck/template-fields.js';
import type { CustomDeck } from '../../rules/decks.js';

/** What the band at the top holds on two lines of the narrowest card. A letter of East Asia counts twice. */
const LONGEST_HEADING = 48;
/** Colours of the template, which the choices of a field take in turn. */
const TONES = ['tone1', 'tone2', 'tone3', 'tone4', 'tone5', 'tone6', 'tone7', 'tone8'];
const RICH = { value: field('text', 'Value', 'What the card gives for one field.') };

function isHeading(value: unknown): boolean {
  const text = String(value ?? '');
  const width = plainWords(text).replace(/[\u2e80-\uffef]/g, 'xx').length;
  return width <= LONGEST_HEADING && text.trim().split(/\n|\\n/).length <= 2;
}

/** `name` or `title`, or else the first text, if it is short on every card. */
function headingOf(table: FieldTable, { cards }: CustomDeck): string | undefined {
  const texts = Object.keys(table).filter((name) => table[name]?.type === 'text');
  const [first] = texts;
  const named = texts.find((name) => /^(?:name|title)$/i.test(name));
  return named ?? (first && cards.every((card) => isHeading(card[first])) ? first : undefined);
}

export class PlainFace {
  private readonly heading: string | undefined;
  private readonly colour: string | undefined;
  /** A deck's one text needs no label to tell it from another. */
  private readonly labelsTexts: boolean;

  constructor(
    private readonly table: FieldTable,
    deck: CustomDeck,
    /** The deck's, which a field of that name would otherwise hide. */
    private readonly version: string,
  ) {
    const names = Object.keys(table);
    this.heading = headingOf(table, deck);
    this.colour = names.find((name) => table[name]?.type === 'colour');
    this.labelsTexts = names.filter((name) => table[name]?.type === 'text' && name !== this.heading).length > 1;
  }

  /** The one entry of `everyField`. Its names hide the card's own, and so cannot clash with them. */
  of(card: Fields): Fields {
    const { values, path } = card;
    const given = Object.entries(this.table).filter(([name]) => values[name] && name !== this.colour);
    const heading = given.find(([name]) => name === this.heading && isHeading(values[name]))?.[0];
    const entries = (...types: Field['type'][]): Fields[] =>
      given.flatMap(([name, each]) =>
        name !== heading && types.includes(each.type) ? this.entry(card, name, each) : [],
      );
    const [pictures, words] = [entries('picture'), entries('text', 'verse')];
    const facts = entries('number', 'choice', 'flag', 'colour', 'symbol');
    return {
      values: {
        heading: heading ? String(values[heading]) : '',
        colour: (this.colour && values[this.colour]) || 'house',
        pictures,
        facts,
        words,
        hasText: facts.length + words.length > 0,
        hasBody: pictures.length + facts.length + words.length > 0,
        isSparse: pictures.length === 0 && facts.length + words.length === 1,
      },
      path,
      paths: heading ? { heading: [...path, heading] } : {},
      declared: { heading: RICH.value },
    };
  }

  private entry({ values, path, paths }: Fields, name: string, { type, label, choices = [] }: Field): Fields {
    const value = values[name] ?? '';
    const [at, declaration]: [DataPath, DataPath] = [
      [...path, name],
      ['fields', name],
    ];
    const located = { path, paths: { value: paths?.[name] ?? at, label: declaration, reference: at, tone: at } };
    if (type === 'verse') {
      const reference = values[besideVerse(name).reference] ?? '';
      return { ...located, values: { value, reference, version: this.version, isVerse: true } };
    }
    const tones = { choice: TONES[choices.map(String).indexOf(String(value)) % TONES.length], colour: value };
    return {
      ...located,
      values: {
        label: type === 'text' && !this.labelsTexts ? '' : label,
        value: type === 'flag' || type === 'colour' ? '' : value,
        tone: (type === 'choice' || type === 'colour' ? tones[type] : undefined) ?? '',
        type,
        isVerse: false,
      },
      ...(type === 'text' && { declared: RICH }),
    };
  }
}
