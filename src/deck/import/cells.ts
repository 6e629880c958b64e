// From a row's cells to what it asks for.

import { refusal } from '../../core/error.js';
import { quote } from '../../core/wording.js';
import type { BookId } from '../../rules/books.js';
import { comparePositions, type Position } from '../../rules/references.js';
import { bundledTranslations } from '../../scripture/bundled.js';
import { lookUp } from '../../scripture/look-up.js';
import type { References } from '../edit/references.js';
import type { Mapping } from '../yaml/values.js';
import type { Item } from './items.js';
import { withoutMarkdown } from './lines/markup.js';
import type { Listing } from './listing.js';
import { type Row, refuse, refuseExtraCells } from './table.js';
import { readValue, soundCell, wholeNumber, wordsIn } from './values.js';

const TIME = /^(\d{1,3}):(\d\d)(?::00(?:\.0+)?)? ?(?:([ap])\.? ?m\.?)?$/i;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|^\d{1,2}[-/. ]+\p{L}{3}|^\p{L}{3}[-/]\d\d?$|^\d\d?\/\d\d?$/u;
const AS_TEXT = 'Format the column as text and type it again, or put the whole reference in one cell: John 3:16.';
const NUMBERS = ['startChapter', 'startVerse', 'endChapter', 'endVerse'];

type Cells = (column: string) => string | undefined;

/** An empty cell says nothing. `wasTime` tells that a chapter and verse were read back from a time of day. */
export function readItem(item: Item, listing: Listing): { values: Mapping; wasTime: boolean } {
  const { row } = item;
  const { columns, headings, hasColumns, vocabulary, table } = listing;
  const { references, fields, ignoresText } = vocabulary;
  if (hasColumns) refuseExtraCells(row, headings);
  for (const column of item.columns) readCell(row, 'ref', column);
  if (item.doubt) throw refusal(item.doubt);
  const cell: Cells = (column) => {
    const typed = readCell(row, column, columns[column] ?? -1);
    return typed && table.delimiter === '|' ? withoutMarkdown(typed) : typed;
  };
  const start = columns.startBook === undefined ? (item.ref ?? uncited(row, cell, listing)) : joinedReference(cell);
  const times = NUMBERS.map((column) => cell(column) ?? '').filter((each) => TIME.test(each) && /:.*:|m/i.test(each));
  for (const time of times) refuseCarried(time, references.passageOf(start)?.book, references);
  const values: Mapping = { ref: withEnd(start, cell, references) };
  const found: Readonly<Record<string, string | undefined>> = { text: item.text, category: item.category };
  for (const [name, field] of Object.entries(fields)) {
    if (name === 'ref' || (field.type === 'excerpt' && ignoresText)) continue;
    const typed = field.isDeclared ? wordsIn(row, columns[name] ?? -1, field) : (cell(name) ?? found[name]);
    if (typed !== undefined) values[name] = readValue(typed, field);
  }
  return { values, wasTime: times.length > 0 };
}

/** The first verse of a row, if it can be read. */
export function firstVerseOf(
  { cells }: Row,
  { columns, vocabulary }: Listing,
): (Position & { book: BookId }) | undefined {
  const typed = [columns.ref, columns.startBook, columns.startChapter, columns.startVerse].map((at = -1) => cells[at]);
  const passage = vocabulary.references.passageOf(typed.filter(Boolean).join(' '));
  return passage && { book: passage.book, ...passage.start };
}

function readCell(row: Row, column: string, index: number): string | undefined {
  const isReference = column === 'ref';
  const cell = soundCell(
    row,
    index,
    isReference ? 'bad-reference' : 'bad-cell',
    isReference || NUMBERS.includes(column),
  );
  return cell && column === 'text' ? (row.broken?.get(index) ?? cell) : cell;
}

function badReference(message: string, hint: string): never {
  refuse('bad-reference', message, hint);
}

/** Where no reference was found, what stands in its place, for the parser to explain. */
function uncited(row: Row, cell: Cells, { hasColumns }: Listing): string | undefined {
  const ref = hasColumns ? cell('ref') : row.cells.filter(Boolean).join(' ');
  if (ref === undefined) return undefined;
  if (TIME.test(ref)) {
    const message = `${quote(ref)} names no book. The spreadsheet may have taken it for a time.`;
    badReference(message, AS_TEXT);
  }
  if (ref.startsWith('=')) {
    badReference(`${quote(ref)} is a formula, and is not calculated.`, 'Type the reference itself.');
  }
  return ref;
}

function joinedReference(cell: Cells): string | undefined {
  const [chapter, verse] = [cell('startChapter'), cell('startVerse')].map((each) => each && numbersOf(each));
  const book = cell('startBook');
  if (book === undefined && (chapter ?? verse) === undefined) return undefined;
  if (book === undefined) badReference('There is no book.', 'Name the book in every row.');
  if (!verse && !chapter?.includes(':')) badReference('There is no verse.', 'Fill in its number.');
  return `${book} ${verse?.startsWith(`${chapter}:`) ? verse : [chapter, verse].filter(Boolean).join(':')}`;
}

/** With the end of its range, if other columns hold that. */
function withEnd(start: string | undefined, cell: Cells, references: References): string | undefined {
  const [chapter, verse, passage] = [cell('endChapter'), cell('endVerse'), references.passageOf(start)];
  if (!passage || (chapter ?? verse) === undefined) return start;
  if (verse === undefined) {
    if (numbersOf(chapter ?? '') === String(passage.end.chapter)) return start;
    badReference('The range has a last chapter, but no last verse.', 'Fill in its number.');
  }
  const end = references.passageOf(verse)
    ? verse
    : [chapter, verse].flatMap((each) => (each ? numbersOf(each) : [])).join(':');
  const range = `${passage.book} ${passage.start.chapter}:${passage.start.verse}-${end}`;
  if (references.areSame(start, range)) return start;
  if (comparePositions(passage.start, passage.end) === 0) return `${start}-${end}`;
  badReference(`${quote(start)} does not end at ${quote(end)}.`, 'Give the end of the range once.');
}

/** A spreadsheet may carry sixty minutes into an hour, so that Luke 1:68 becomes 2:08. */
function refuseCarried(time: string, book: BookId | undefined, { bible }: References): void {
  const translation = bible?.numbering ?? bible?.translation ?? bundledTranslations()[0];
  const [chapter = 0, verse = 0] = numbersOf(time).split(':').map(Number);
  const typed = [1, 2].map((hours) => `${chapter - hours}:${verse + 60 * hours}`);
  const other = typed.find((numbers) => book && translation && lookUp(translation, `${book} ${numbers}`).ok);
  if (other === undefined) return;
  const message = `${quote(time)} is a time, in which ${chapter}:${verse} and ${other} look alike.`;
  badReference(message, AS_TEXT);
}

/** Chapter and verse as they were typed, before the spreadsheet made something else of them. */
function numbersOf(cell: string): string {
  const [, hours, minutes, half] = TIME.exec(cell) ?? [];
  if (hours) return `${half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)}:${Number(minutes)}`;
  if (DATE.test(cell)) badReference(`The spreadsheet has made a date of ${quote(cell)}.`, AS_TEXT);
  if (/^\d+\.\d*[1-9]\d*$/.test(cell.slice(0, 40))) {
    const message = `${quote(cell)} is a decimal number, in which verse 1 and verse 10 look alike.`;
    badReference(message, AS_TEXT);
  }
  // Two verses, and no thousands.
  if (/^\d\d,1\d\d$/.test(cell)) return cell;
  if (/^(?:vv?\.? ?)?\p{Nd}/iu.test(cell))
    return String(wholeNumber(cell.replace(/[.,]0+$/, '')) ?? cell.replace(/^v+\.? ?/i, ''));
  badReference(`${quote(cell)} is not the number of a chapter or a verse.`, 'Write it in digits.');
}
