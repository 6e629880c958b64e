// Lists that could be read in two ways. Each is refused, since either guess would print a wrong card for someone.

import { quote } from '../../core/wording.js';
import { comparePositions } from '../../rules/references.js';
import { closest } from '../../rules/suggest.js';
import { nameKey } from '../edit/names.js';
import { firstVerseOf } from './cells.js';
import { isVerseNumber } from './headings.js';
import type { Item } from './items.js';
import { isEntry, type Listing } from './listing.js';
import { columnName, NUMBERS_ONLY, type Row, refuse } from './table.js';

interface DoubtedListing extends Listing {
  /** The columns that hold something, and from which nothing is taken. */
  readonly unread: readonly number[];
  readonly items: readonly Item[];
  isCategory(words: string): boolean;
}

const LONGEST_CHAPTER = 176;
const ASIDE = /note|comment|remark|also|cross|related|compare|context|parallel|nota/;
const TRANSLATION = /^(?:bible)?(?:translation|version|traduccion)$|^bible$/;
/** A reference, a comma or a semicolon, and a number or nothing, as a spreadsheet would save two cells. */
const TWO_CELLS = /^("[^"]*"|[^",;\t|]*)([,;])( ?)"?(\d*)"? *(?:\2|$)/;
const OR_REMOVE = 'If it is not for the cards, head it Notes.';

export function refuseDoubts(listing: DoubtedListing): void {
  const doubts = listing.headings
    ? [entryAboveHeadings, numberAmongCategories, otherTranslation]
    : [rangeOrTwoCells, rangeOrTwoCards];
  for (const doubt of doubts) doubt(listing);
  for (const column of listing.unread) {
    for (const doubt of [moreReferences, rivalHeading, misspeltHeading, endOfRange]) doubt(column, listing);
  }
}

/** If there is such a row. */
function refuseAt(row: Row | undefined, message: string, hint: string): void {
  if (row) refuse('ambiguous-list', message, hint, row.number);
}

/** `Psalm 23:1,2` is two verses, unless every line has a cell for the 2 and one shows that this is a table. */
function rangeOrTwoCells({ rows, vocabulary }: DoubtedListing): void {
  const splits = rows.map(({ line = '' }) => TWO_CELLS.exec(line));
  const showsTable = (split: RegExpExecArray | null): boolean => !!split && /[";]|,$/.test(split[0]);
  if (splits.includes(null) || !splits.some(showsTable)) return;
  // In German, `Joh 3,16` is one verse.
  const hasCommas = vocabulary.references.bible?.bookNames.punctuation?.verse === ',';
  const isVerse = (cells: string): boolean => hasCommas && /^[^":;]+,\d/.test(cells);
  const index = splits.findIndex(
    (split) => split?.[4] && !split[3] && vocabulary.isReference(split[1]) && !isVerse(split[0]),
  );
  const [, cell = '', mark, , number] = splits[index] ?? [];
  const ref = cell.replaceAll('"', '').trim();
  const message = `${quote(`${ref}${mark}${number}`)} may be two verses, or ${ref} and a column with ${number} in it.`;
  refuseAt(rows[index], message, 'Add a first row of headings: Reference alone, or Reference and Number.');
}

/** `John 3:16 | John 3:18`, and every row so. */
function rangeOrTwoCards({ items, vocabulary: { references } }: DoubtedListing): void {
  const mayBeRange = (first: Item, second: Item | undefined): boolean => {
    const [from, to] = [references.passageOf(first.ref), references.passageOf(second?.ref)];
    if (!from || !to || first.row !== second?.row || first.columns[0] === second.columns[0]) return false;
    return from.book === to.book && from.end.chapter === to.start.chapter && comparePositions(from.end, to.start) <= 0;
  };
  if (!items.every((item, index) => index % 2 === 1 || mayBeRange(item, items[index + 1]))) return;
  const hint = 'For ranges, add a first row with From and To. For separate cards, give each verse a row.';
  refuseAt(items[0]?.row, 'These two references may be two cards, or the ends of one range.', hint);
}

function entryAboveHeadings(listing: Listing): void {
  const verses = listing.titles.filter((title) => isEntry(title, listing) && firstVerseOf(title, listing));
  // One reference with nothing beside it is a title.
  const row = verses.find(({ cells }) => verses.length > 1 || cells.filter(Boolean).length > 1);
  refuseAt(row, 'This verse stands above the headings, where it would not be read.', 'Move the headings to the top.');
}

/** `John 3:16,17,Love` slips through where there is a heading to spare. */
function numberAmongCategories({ table, rows, columns: { ref = -1, category }, isCategory }: DoubtedListing): void {
  if (table.delimiter !== ',' || category !== ref + 1) return;
  if (rows.every(({ cells }) => NUMBERS_ONLY.test(cells[category] || '0'))) return;
  const row = rows.find(({ cells }) => isVerseNumber(cells[category]) && !isCategory(cells[category] ?? ''));
  const message = `${quote(row?.cells[category])} stands under the categories, but may be a verse of the reference.`;
  refuseAt(row, message, 'Write a range with a hyphen: John 3:16-17.');
}

/** `Reference (NIV)`, or a column that names each verse's translation. */
function otherTranslation({ headings, rows, columns, unread, vocabulary }: DoubtedListing): void {
  const { references, ignoresText } = vocabulary;
  if (!headings || ignoresText) return;
  const isOther = (name = ''): boolean => vocabulary.isTranslation(name) && !references.isOwnTag(name);
  const tag = /\((.*)\)/.exec(headings.cells[columns.ref ?? -1] ?? '')?.[1];
  const column = unread.find((index) => TRANSLATION.test(vocabulary.keyOf(headings.cells[index]))) ?? -1;
  const row = isOther(tag)
    ? headings
    : rows.find(({ cells }) => /\p{L}/u.test(cells[column] ?? '') && !references.isOwnTag(cells[column] ?? ''));
  if (!row) return;
  const asked = row === headings ? tag : row.cells[column];
  const message = `This asks for ${quote(asked)}, but the deck's translation is ${quote(references.bible?.credit.translation)}.`;
  const hint = "Change `translation` in deck.yaml, or use --ignore-text to print the deck's own words.";
  refuse('translation-mismatch', message, hint, row.number);
}

/** Numbers that follow the verse's, and never fall below it. */
function endOfRange(column: number, listing: Listing): void {
  const { columns, headings, rows } = listing;
  const heading = headings?.cells[column];
  const isNext = column === (columns.ref ?? columns.startVerse ?? -2) + 1 && columns.endVerse === undefined;
  if (!isNext || (heading && (columns.startBook === undefined || ASIDE.test(nameKey(heading))))) return;
  const filled = rows.filter(({ cells }) => cells[column]);
  const lengths = filled.map((row) => Number(row.cells[column]) - (firstVerseOf(row, listing)?.verse ?? 0));
  const mayEnd =
    filled.every(({ cells }) => Number(cells[column]) <= LONGEST_CHAPTER) && lengths.every((each) => each >= 0);
  if (!mayEnd) return;
  const message = `The numbers in ${columnName(column, headings)} may be the last verses of ranges.`;
  const hint = headings
    ? `If they are, head it End Verse. ${OR_REMOVE}`
    : 'Add a first row of headings: Reference, and End Verse or Number.';
  refuseAt(filled[lengths.findIndex((each) => each > 0)], message, hint);
}

/** Two lists side by side. A column of cross-references is a note, and says so in its heading. */
function moreReferences(column: number, listing: Listing): void {
  const { headings, rows, vocabulary } = listing;
  if (ASIDE.test(nameKey(headings?.cells[column] ?? ''))) return;
  const row = rows.find((each) => {
    const [other, own] = [vocabulary.references.passageOf(each.cells[column]), firstVerseOf(each, listing)];
    return (
      other &&
      vocabulary.namesVerses(each.cells[column]) &&
      !(own && own.book === other.book && comparePositions(own, other.start) === 0)
    );
  });
  const message = `${quote(row?.cells[column])} stands in a second column of references, which would not be read.`;
  refuseAt(row, message, `Give each verse a row, with all of the references in one column. ${OR_REMOVE}`);
}

/** `Theme` and `Topic`, or `Text` and `Excerpt`. Only a field's own name outranks its other names. */
function rivalHeading(column: number, { columns, headings, rows, vocabulary }: Listing): void {
  const keyAt = (index: number): string => vocabulary.keyOf(headings?.cells[index]);
  const field = vocabulary.headedBy(keyAt(column)) ?? 'ref';
  const chosen = columns[field];
  if (chosen === undefined || field === 'ref' || (field === 'text' && vocabulary.ignoresText)) return;
  if (field === 'category' && keyAt(chosen).startsWith('categor') && !keyAt(column).startsWith('categor')) return;
  const differs = ({ cells: { [column]: cell, [chosen]: other = '' } }: Row): boolean =>
    !!cell && nameKey(cell) !== nameKey(other) && (field !== 'startVerse' || /^\d/.test(cell));
  const names = [chosen, column].sort((a, b) => a - b).map((index) => columnName(index, headings));
  const message = `Only one of ${names.join(' and ')} can be read, and they differ here.`;
  const hint = /^(?:start|end)(?:Verse|Chapter)$/.test(field)
    ? 'Head the end of a range End Chapter and End Verse.'
    : 'Head the other Notes, or delete it.';
  refuseAt(rows.find(differs), message, hint);
}

/** Short names are left out, since many other words are one letter from them. */
function misspeltHeading(column: number, { columns, headings, vocabulary }: Listing): void {
  const typed = headings?.cells[column] ?? '';
  const absent = Object.entries({ ...vocabulary.fields, endVerse: { label: 'End Verse', headings: [] } })
    .filter(([name]) => columns[name] === undefined && name !== 'ref' && !(name === 'text' && vocabulary.ignoresText))
    .flatMap(([, { label, headings = [] }]) => [label, ...headings.slice(0, 1)]);
  const meant = closest(
    typed,
    absent.filter(({ length }) => length > 6),
  );
  if (!meant || Math.abs(meant.length - typed.length) > 1) return;
  refuseAt(headings, `Nothing is read from ${columnName(column, headings)}.`, `Did you mean ${meant}? ${OR_REMOVE}`);
}
