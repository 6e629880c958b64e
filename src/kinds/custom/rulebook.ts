import { plainWords, readRichText } from '../../core/rich-text.js';
import { declaredFields } from '../../deck/declared-fields.js';
import type { FieldTable } from '../../deck/fields.js';
import { asText, type Helpers } from '../../handlebars/helpers.js';
import { toHex } from '../../layout/colour.js';
import { type Inline, words } from '../../rulebook/document.js';
import type { Subject } from '../../rulebook/examples.js';
import { insertWords } from '../../rulebook/markdown/source.js';
import type { CustomCard, CustomDeck, Verse } from '../../rules/decks.js';
import { sum, unique } from '../../rules/lists.js';

/** A list of more cards than this would be a book of its own. */
const MOST_CHARTED = 120;
const SAMPLES = 3;
/** With a card's name and its copies, no more fit across a booklet's page. */
const MOST_COLUMNS = 2;
const LONGEST_CELL = 24;

export function data({ deck, cards: printed }: Subject<CustomDeck>): object {
  const [table, { cards }] = [declaredFields(deck), deck];
  const leftOut = Object.fromEntries(Object.keys(table).map((name) => [name, null]));
  const designs = cards.map((card) => ({ ...leftOut, ...card }));
  const count = Math.min(SAMPLES, cards.length);
  const charted = cards.length <= MOST_CHARTED ? cards : [];
  const columns = columnsOf(table, charted);
  const [choices, numbers] = [talliesOf(table, cards), rangesOf(table, cards)];
  return {
    designs,
    samples: Array.from({ length: count }, (_, index) => designs[Math.floor((index * cards.length) / count)]),
    hasCopies: cards.some(({ copies }) => copies !== 1),
    hasVerses: deck.translation !== undefined,
    choices,
    numbers,
    hasFigures: choices.length + numbers.length > 0,
    columns: columns.map((name) => table[name]?.label),
    chart: charted.map((card) => ({
      label: printed.get(card.id)?.label ?? card.id,
      copies: card.copies,
      cells: columns.map((name) => cellOf(card[name])),
    })),
  };
}

function cellOf(value: CustomCard[string]): string {
  return typeof value === 'object' ? (value as Verse).reference : String(value ?? '');
}

/** The first fields whose values are short, and tell the cards apart. */
function columnsOf(table: FieldTable, cards: readonly CustomCard[]): string[] {
  const names = Object.entries(table).flatMap(([name, { type, label }]) => {
    if (type !== 'number' && type !== 'choice' && type !== 'verse') return [];
    const cells = unique(cards.map((card) => cellOf(card[name])));
    return cells.length > 1 && [label, ...cells].every(({ length }) => length <= LONGEST_CELL) ? name : [];
  });
  return names.slice(0, MOST_COLUMNS);
}

/** For each field of choices, how many cards of the deck have each, with their copies. */
function talliesOf(table: FieldTable, cards: readonly CustomCard[]): object[] {
  return Object.entries(table).flatMap(([name, { label, choices = [] }]) => {
    const countOf = (choice: string | number): number =>
      sum(cards.map((card) => (String(card[name]) === String(choice) ? card.copies : 0)));
    const counts = choices.map((choice) => ({ choice, total: countOf(choice) })).filter(({ total }) => total > 0);
    return counts.length > 0 ? { label, counts } : [];
  });
}

function rangesOf(table: FieldTable, cards: readonly CustomCard[]): object[] {
  return Object.entries(table).flatMap(([name, { label }]) => {
    const values = cards.map((card) => card[name]).filter((value) => typeof value === 'number');
    const sorted = values.toSorted((a, b) => a - b);
    return sorted.length > 0 ? { label, least: sorted[0], most: sorted.at(-1) } : [];
  });
}

export function helpers({ look }: Subject<CustomDeck>): Helpers {
  return {
    rich: {
      usage: '{{rich effect}}',
      takes: [1, 1],
      run: ({ args: [text], line }) =>
        insertWords(
          readRichText(asText(text)).flatMap(({ text, isIcon, isBold: bold, isItalic: italic }): Inline[] => {
            if (isIcon) return [{ kind: 'tag', text: '', colour: toHex(look.dark), symbol: text, line }];
            const lines = text.split('\n').map((each) => words(each, line, { bold, italic }));
            return lines.flatMap((each, index): Inline[] => (index > 0 ? [{ kind: 'break' }, each] : [each]));
          }),
        ),
    },
    plain: { usage: '{{plain effect}}', takes: [1, 1], run: ({ args: [text] }) => plainWords(asText(text)) },
  };
}
