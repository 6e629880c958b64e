// In a spreadsheet, a heart has a row, a sword has one for each heart that it answers, and a Gold Card has one.
import { refusal } from '../../core/error.js';
import { field } from '../../deck/fields.js';
import type { KindTable, RowMeaning } from '../../deck/import/columns.js';
import { type Mapping, mapValues } from '../../deck/yaml/values.js';
import { ANSWER, GOLD, HEARTS, SWORDS } from './fields.js';

const { id, name, symbol, ...DESCRIPTION } = HEARTS.fields;
const { answers, ...CARD } = { ...SWORDS.fields, ...GOLD.fields };
const { ref, ...WORDS } = CARD;

export const table: KindTable = {
  columns: {
    card: field('text', 'Card', 'Heart, Sword or Gold.'),
    ref: { ...ref, headings: ['Sword'] },
    ...ANSWER,
    ...DESCRIPTION,
    ...WORDS,
    symbol,
  },
  describing: ['heart', 'description'],
  rowsOf: (entriesOf) => [
    ...entriesOf(HEARTS).map((heart) => ({ ...heart, card: 'Heart', heart: heart.id })),
    ...entriesOf(SWORDS).flatMap((sword) =>
      (sword.answers as Mapping[]).map((answer) => ({ ...sword, ...answer, card: 'Sword' })),
    ),
    ...entriesOf(GOLD).map((gold) => ({ ...gold, card: 'Gold' })),
  ],
  meaningOf,
};

function meaningOf(row: Mapping): RowMeaning {
  const partFor = (fields: object): Mapping => mapValues(row, (value, key) => (key in fields ? value : undefined));
  const { heart, reason, description } = row;
  if (row.ref !== undefined && (heart === undefined) !== (reason === undefined)) {
    const message = 'An answer needs both a heart and a reason.';
    throw refusal({ code: 'missing-key', message, hint: 'Fill in the one that is missing.' });
  }
  return {
    described:
      heart && description
        ? { list: HEARTS, name: String(heart), fields: partFor({ ...DESCRIPTION, symbol }) }
        : undefined,
    list: /^gold/i.test(String(row.card)) ? GOLD : heart ? SWORDS : undefined,
    card: { ...partFor(CARD), answers: heart ? [partFor(ANSWER)] : undefined },
  };
}
