// From a row's cells to what it asks for.
import { Refusal } from '../edit/types.js';
import { quote } from '../wording.js';
import type { Field, Listing } from './columns.js';
import type { Row } from './table.js';

/** What a row says. An empty cell says nothing. */
export interface Entry {
  readonly ref?: string;
  /** Whether the chapter and verse were read back from a time of day. */
  readonly wasTime: boolean;
  readonly category?: string;
  readonly number?: number;
  readonly text?: string;
  readonly redLetter?: boolean;
  readonly isGold: boolean;
  readonly heart?: string;
  readonly reason?: string;
  readonly description?: string;
}

const TIME = /^(\d{1,3}):(\d\d)(?::00(?:\.0+)?)? ?(?:([ap])\.? ?m\.?)?$/i;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|^\d{1,2}[-/. ]+\p{L}{3}|^\p{L}{3}[-/]\d\d?$|^\d\d?\/\d\d?$/u;
const AS_TEXT = 'Format the column as text and type it again, or put the whole reference in one cell: John 3:16.';

export function readEntry({ cells }: Row, { columns, headings }: Listing, isText: boolean): Entry {
  if (isText && headings && cells.slice(headings.cells.length).some(Boolean)) {
    const hint = 'Put quotes round a cell that holds a comma or a semicolon, or give the column a heading.';
    throw new Refusal('extra-cells', 'There are more cells than headings.', hint);
  }
  const cell = (field: Field): string | undefined => cells[columns[field] ?? -1] || undefined;
  return {
    ...(columns.book === undefined ? wholeReference(cell('reference')) : joinedReference(cell)),
    category: cell('category'),
    number: numberOf(cell('number')),
    text: cell('text'),
    redLetter: flagOf(cell('redLetter')),
    isGold: /^gold/i.test(cell('card') ?? ''),
    heart: cell('heart'),
    reason: cell('reason'),
    description: cell('description'),
  };
}

function wholeReference(ref: string | undefined): Pick<Entry, 'ref' | 'wasTime'> {
  if (ref !== undefined && TIME.test(ref)) {
    const message = `${quote(ref)} names no book. The spreadsheet may have taken it for a time.`;
    throw new Refusal('bad-reference', message, AS_TEXT);
  }
  if (ref?.startsWith('=')) {
    throw new Refusal(
      'bad-reference',
      `${quote(ref)} is a formula, and is not calculated.`,
      'Type the reference itself.',
    );
  }
  return { ref, wasTime: false };
}

function joinedReference(cell: (field: Field) => string | undefined): Pick<Entry, 'ref' | 'wasTime'> {
  const typed = [cell('chapter'), cell('verse'), cell('lastVerse')];
  const [chapter, verse, last] = typed.map((each) => each && numbersOf(each));
  const wasTime = typed.some((each) => TIME.test(each ?? '') && /:.*:|m/i.test(each ?? ''));
  const book = cell('book');
  if (book === undefined && (chapter ?? verse) === undefined) return { wasTime };
  if (book === undefined) throw new Refusal('bad-reference', 'There is no book.', 'Name the book in every row.');
  if (!verse && !chapter?.includes(':'))
    throw new Refusal('bad-reference', 'There is no verse.', 'Fill in its number.');
  const start = verse?.startsWith(`${chapter}:`) ? verse : [chapter, verse].filter(Boolean).join(':');
  return { ref: `${book} ${start}${last ? `-${last}` : ''}`.trim(), wasTime };
}

/** Chapter and verse as they were typed, before the spreadsheet made something else of them. */
function numbersOf(cell: string): string {
  const [, hours, minutes, half] = TIME.exec(cell) ?? [];
  if (hours) return `${half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)}:${Number(minutes)}`;
  if (DATE.test(cell))
    throw new Refusal('bad-reference', `The spreadsheet has made a date of ${quote(cell)}.`, AS_TEXT);
  if (/^\d+\.\d*[1-9]\d*$/.test(cell.slice(0, 40))) {
    const message = `${quote(cell)} is a decimal number, in which verse 1 and verse 10 look alike.`;
    throw new Refusal('bad-reference', message, AS_TEXT);
  }
  if (/^(?:vv?\.? ?)?\p{Nd}/iu.test(cell))
    return String(wholeNumber(cell.replace(/[.,]0+$/, '')) ?? cell.replace(/^v+\.? ?/i, ''));
  throw new Refusal(
    'bad-reference',
    `${quote(cell)} is not the number of a chapter or a verse.`,
    'Write it in digits.',
  );
}

/** In any of the formats that a spreadsheet gives one: `1200.00`, `1,200`, `1.2E+03`. */
function wholeNumber(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').replace(/(?<=^\d{1,2})[,. '’](?=\d{3}(?:[.,]0+)?$)/, '');
  const value = /^\d+(?:[.,]\d*)?(?:e\+?\d+)?$/i.test(plain) ? Number(plain.replace(',', '.')) : undefined;
  return Number.isSafeInteger(value) ? value : undefined;
}

function numberOf(cell: string | undefined): number | undefined {
  const number = cell === undefined ? undefined : wholeNumber(cell);
  if (cell === undefined || number !== undefined) return number;
  throw new Refusal('bad-number', `${quote(cell)} is not a card's number.`, 'Write a whole number, or leave it empty.');
}

function flagOf(cell: string | undefined): boolean | undefined {
  if (cell === undefined) return undefined;
  if (/^(?:yes|y|true|1|x|s[ií]|verdadero)$/i.test(cell)) return true;
  if (/^(?:no|n|false|0|falso)$/i.test(cell)) return false;
  throw new Refusal('bad-flag', `${quote(cell)} does not say whether the card is red-letter.`, 'Write yes or no.');
}
