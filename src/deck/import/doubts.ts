// Lists that could be read in two ways. Each is refused, since either guess would print a wrong card for someone.

import { quote } from '../../core/wording.js';
import { comparePositions } from '../../rules/references.js';
import { closest } from '../../rules/suggest.js';
import { nameKey } from '../edit/names.js';
import type { References } from '../edit/references.js';
import { isEntry, isLikeTranslation, type Listing } from './columns.js';
import { startOf } from './entries.js';
import { FIELDS, type Field, headingKey, isVerseNumber, namesOf } from './headings.js';
import { NUMBERS_ONLY, wordedColumns } from './plain-list.js';
import { columnName, type Row, RowRefusal, type Table } from './table.js';

export interface Reading extends Listing {
  readonly table: Table;
  readonly references: References;
  /** The columns that hold something, and from which nothing is taken. */
  readonly unread: readonly number[];
  /** The fields that the deck has no use for, or that the user has asked to be passed over. */
  readonly idle: readonly Field[];
  /** Whether words that stand under no heading can be trusted to be a category. */
  isCategory(words: string): boolean;
}

type Doubt = (reading: Reading) => RowRefusal | undefined;
type ColumnDoubt = (column: number, reading: Reading) => RowRefusal | undefined;

const LONGEST_CHAPTER = 176;
const ASIDE = /note|comment|remark|also|cross|related|compare|context|parallel|nota/;
const TRANSLATION = /^(?:bible)?(?:translation|version|traduccion)$|^bible$/;
/** A reference, a comma or a semicolon, and a number or nothing, as a spreadsheet would save two cells. */
const TWO_CELLS = /^("[^"]*"|[^",;\t|]*)([,;])( ?)"?(\d*)"? *(?:\2|$)/;
const ADD_HEADINGS = 'Add a first row that heads each column, such as Reference, Category, Text or Notes.';
const OR_REMOVE = 'If it is not for the cards, head it Notes.';

export function findDoubt(reading: Reading): RowRefusal | undefined {
  const doubts: Doubt[] = reading.headings
    ? [entryAboveHeadings, numberAmongCategories, otherTranslation]
    : [rangeOrTwoCells, rangeOrTwoCards];
  for (const column of reading.unread) {
    for (const doubt of COLUMN_DOUBTS) doubts.push(() => doubt(column, reading));
  }
  if (!reading.headings) doubts.push(categoryOrNote);
  return doubts.reduce<RowRefusal | undefined>((found, doubt) => found ?? doubt(reading), undefined);
}

function refusal(row: Row | undefined, message: string, hint: string): RowRefusal | undefined {
  return row && new RowRefusal(row.number, 'ambiguous-list', message, hint);
}

/** `Psalm 23:1,2`. One line with no cell for such a number shows that this is no table. */
const rangeOrTwoCells: Doubt = ({ rows, references }) => {
  const splits = rows.map(({ line = '' }) => TWO_CELLS.exec(line));
  if (splits.includes(null)) return undefined;
  const index = splits.findIndex((split) => split?.[4] && !split[3] && references.passageOf(split[1]));
  const [, cell = '', mark, , number] = splits[index] ?? [];
  const ref = cell.replaceAll('"', '').trim();
  const message = `${quote(`${ref}${mark}${number}`)} may be two verses, or ${ref} and a column with ${number} in it.`;
  return refusal(rows[index], message, 'Add a first row of headings: Reference alone, or Reference and Number.');
};

/** `John 3:16 | John 3:18`, and every row so. */
const rangeOrTwoCards: Doubt = ({ table, rows, references }) => {
  const passages = rows.map(({ cells }) => references.passageOf(cells[0]));
  const mayBeRange = (index: number): boolean => {
    const [from, to] = [passages[index], passages[index + 1]];
    if (!from || !to || rows[index]?.number !== rows[index + 1]?.number) return false;
    return from.book === to.book && from.end.chapter === to.start.chapter && comparePositions(from.end, to.start) <= 0;
  };
  const isTable = rows.length > 2 || table.delimiter === undefined || table.delimiter === '\t';
  if (!isTable || !rows.every((_, index) => index % 2 === 1 || mayBeRange(index))) return undefined;
  const hint = 'For ranges, add a first row with From and To. For separate cards, give each verse a row.';
  return refusal(rows[0], 'These two references may be two cards, or the ends of one range.', hint);
};

const categoryOrNote: Doubt = ({ columns, rows, idle, references, isCategory }) => {
  const worded = wordedColumns(rows).filter((column) => column !== columns.reference);
  const isSure = (words: string): boolean => !idle.includes('category') && worded.length === 1 && isCategory(words);
  for (const row of rows) {
    const words = worded.map((column) => row.cells[column]).find((cell) => cell && !isSure(cell));
    if (!words || !isEntry(row, columns, references)) continue;
    return refusal(
      row,
      `Nothing says whether ${quote(words)} is a category, the card's words or a note.`,
      ADD_HEADINGS,
    );
  }
  return undefined;
};

const entryAboveHeadings: Doubt = ({ titles, columns, references }) =>
  refusal(
    titles.find(
      (row) => columns.book !== undefined && isEntry(row, columns, references) && startOf(row, columns, references),
    ),
    'This verse stands above the headings, where it would not be read.',
    'Move the headings to the top.',
  );

/** `John 3:16,17,Love` slips through where there is a heading to spare. */
const numberAmongCategories: Doubt = ({ table, rows, columns: { reference = -1, category }, isCategory }) => {
  if (table.delimiter !== ',' || category !== reference + 1) return undefined;
  if (rows.every(({ cells }) => NUMBERS_ONLY.test(cells[category] || '0'))) return undefined;
  const row = rows.find(({ cells }) => isVerseNumber(cells[category]) && !isCategory(cells[category] ?? ''));
  const message = `${quote(row?.cells[category])} stands under the categories, but may be a verse of the reference.`;
  return refusal(row, message, 'Write a range with a hyphen: John 3:16-17.');
};

/** `Reference (NIV)`, or a column that names each verse's translation. */
const otherTranslation: Doubt = ({ headings, rows, columns, unread, idle, references }) => {
  if (!headings || idle.includes('text')) return undefined;
  const isOther = (name = ''): boolean => isLikeTranslation(name) && !references.isOwnTag(name);
  const tag = /\((.*)\)/.exec(headings.cells[columns.reference ?? -1] ?? '')?.[1];
  const column = unread.find((index) => TRANSLATION.test(headingKey(headings.cells[index] ?? ''))) ?? -1;
  const row = isOther(tag) ? headings : rows.find(({ cells }) => isOther(cells[column]));
  if (!row) return undefined;
  const asked = row === headings ? tag : row.cells[column];
  const message = `This asks for ${quote(asked)}, but the deck's translation is ${quote(references.bible?.credit.translation)}.`;
  const hint = "Change `translation` in deck.yaml, or use --ignore-text to print the deck's own words.";
  return new RowRefusal(row.number, 'translation-mismatch', message, hint);
};

/** Numbers that follow the verse's, and never fall below it. */
const endOfRange: ColumnDoubt = (column, { columns, headings, rows, references }) => {
  const heading = headings?.cells[column];
  const isNext = column === (columns.reference ?? columns.verse ?? -2) + 1 && columns.lastVerse === undefined;
  if (!isNext || (heading && (columns.book === undefined || ASIDE.test(nameKey(heading))))) return undefined;
  const filled = rows.filter(({ cells }) => cells[column]);
  const lengths = filled.map((row) => Number(row.cells[column]) - (startOf(row, columns, references)?.verse ?? 0));
  const mayEnd =
    filled.every(({ cells }) => Number(cells[column]) <= LONGEST_CHAPTER) && lengths.every((each) => each >= 0);
  if (!mayEnd) return undefined;
  const message = `The numbers in ${columnName(column, headings)} may be the last verses of ranges.`;
  const hint = headings
    ? `If they are, head it End Verse. ${OR_REMOVE}`
    : 'Add a first row of headings: Reference, and End Verse or Number.';
  return refusal(filled[lengths.findIndex((each) => each > 0)], message, hint);
};

/** Two lists side by side. A column of cross-references is a note, and says so in its heading. */
const moreReferences: ColumnDoubt = (column, { columns, headings, rows, references }) => {
  if (ASIDE.test(nameKey(headings?.cells[column] ?? ''))) return undefined;
  const row = rows.find((each) => {
    const [other, own] = [references.passageOf(each.cells[column]), startOf(each, columns, references)];
    return other && !(own && own.book === other.book && comparePositions(own, other.start) === 0);
  });
  const message = `${quote(row?.cells[column])} stands in a second column of references, which would not be read.`;
  return refusal(row, message, `Give each verse a row, with all of the references in one column. ${OR_REMOVE}`);
};

/** `Theme` and `Topic`, or `Text` and `Excerpt`. Only a field's own name outranks its other names. */
const rivalHeading: ColumnDoubt = (column, { columns, headings, rows, idle }) => {
  const keyAt = (index = -1): string => headingKey(headings?.cells[index] ?? '');
  const field = FIELDS.find((each) => namesOf(each).includes(keyAt(column)));
  const chosen = field && field !== 'reference' && !idle.includes(field) ? columns[field] : undefined;
  if (!field || chosen === undefined) return undefined;
  if (field === 'category' && keyAt(chosen).startsWith('categor') && !keyAt(column).startsWith('categor'))
    return undefined;
  const differs = ({ cells: { [column]: cell, [chosen]: other = '' } }: Row): boolean =>
    !!cell && nameKey(cell) !== nameKey(other) && (field !== 'verse' || /^\d/.test(cell));
  const names = [chosen, column].sort((a, b) => a - b).map((index) => columnName(index, headings));
  const message = `Only one of ${names.join(' and ')} can be read, and they differ here.`;
  const hint = /verse|chapter/.test(field)
    ? 'Head the end of a range End Chapter and End Verse.'
    : 'Head the other Notes, or delete it.';
  return refusal(rows.find(differs), message, hint);
};

/** Short names are left out, since many other words are one letter from them. */
const misspeltHeading: ColumnDoubt = (column, { columns, headings, idle }) => {
  const absent = FIELDS.filter((field) => columns[field] === undefined && !idle.includes(field));
  const wanted = Object.entries(LONG_HEADINGS).flatMap(([name, field]) => (absent.includes(field) ? name : []));
  const meant = closest(headings?.cells[column] ?? '', wanted);
  if (!meant || Math.abs(meant.length - (headings?.cells[column] ?? '').length) > 1) return undefined;
  return refusal(
    headings,
    `Nothing is read from ${columnName(column, headings)}.`,
    `Did you mean ${meant}? ${OR_REMOVE}`,
  );
};

const LONG_HEADINGS: Readonly<Record<string, Field>> = {
  Category: 'category',
  Categories: 'category',
  Excerpt: 'text',
  'End Verse': 'lastVerse',
  'Red letter': 'redLetter',
  Description: 'description',
};

const COLUMN_DOUBTS = [moreReferences, rivalHeading, misspeltHeading, endOfRange];
