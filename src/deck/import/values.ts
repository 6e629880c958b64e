// From what is typed in a cell, or after `--field`, to the value of its field.
import { quote, suggest } from '../../core/wording.js';
import { nameKey } from '../edit/names.js';
import type { Field } from '../fields.js';
import { type Row, refuse, verbatim } from './table.js';

const RETYPE = 'Format the column as text, and type it again.';
/** What a spreadsheet shows where a formula has failed, or a column is too narrow. */
const FAILURE = /^(?:#[A-Z/_0]{3,}[!?]|#N\/A|#{3,}|Err:\d{3})$/;
/** As many as a spreadsheet shows. Those after them are the dust of its arithmetic. */
const DIGITS = 15;

/** Refuses a cell whose text is not what was typed into it, or not what is still meant. */
export function soundCell(
  { cells, oddities }: Row,
  index: number,
  code: string,
  mayBeTime: boolean,
): string | undefined {
  const [cell, oddity] = [cells[index], oddities?.get(index)];
  if (!cell) return undefined;
  const stop = (why: string, hint: string): never => refuse(code, `${quote(cell)} ${why}.`, hint);
  if (oddity === 'formula') {
    stop('is a formula with no saved result', 'Open the file in a spreadsheet, and save it again.');
  }
  if (oddity === 'struck') {
    stop('is struck out', 'Delete or hide the row to leave it out, or take the line off to keep it.');
  }
  if (FAILURE.test(cell)) stop("is the spreadsheet's sign of an error", 'Mend the formula, or type the value itself.');
  return !oddity || mayBeTime ? cell : stop(`is saved as a ${oddity}, and not as the words that you see`, RETYPE);
}

/** A verse's words keep their lines, and a declared text all of its spacing. */
export function wordsIn(row: Row, index: number, { type, isDeclared }: Field): string | undefined {
  const cell = soundCell(row, index, 'bad-cell', false);
  if (cell && type === 'excerpt') return row.broken?.get(index) ?? cell;
  return cell && type === 'text' && isDeclared ? verbatim(row, index) : cell;
}

export function readValue(cell: string, field: Field): unknown {
  const { type, label, hasFractions } = field;
  if (type === 'number' && hasFractions) return anyNumber(cell, label);
  if (type === 'number') {
    const message = `${quote(cell)} is not a card's ${label.toLowerCase()}.`;
    return wholeNumber(cell) ?? refuse('bad-number', message, 'Write a whole number, or leave it empty.');
  }
  // A shell takes an unquoted # for a comment, so it may be left off.
  if (type === 'colour') return cell.replace(/^(?=[\da-f]{6}$)/i, '#').toLowerCase();
  if (type !== 'flag') return field.choices ? chosen(cell, field) : cell;
  if (/^(?:yes|y|true|1|x|s[ií]|verdadero)$/i.test(cell)) return true;
  if (/^(?:no|n|false|0|falso)$/i.test(cell)) return false;
  refuse('bad-flag', `${quote(cell)}, under ${label}, is neither yes nor no.`, 'Write yes or no.');
}

/** `+1` and `-1` differ in their punctuation alone, so that is passed over only where letters settle the choice. */
function chosen(cell: string, { choices = [], label, isDeclared }: Field): string | number {
  const exact = choices.find((choice) => String(choice).toLowerCase() === cell.toLowerCase());
  const alike = choices.filter((choice) =>
    typeof choice === 'number'
      ? Number(cell) === choice
      : /^\p{L}.*\p{L}$/u.test(choice) && nameKey(choice) === nameKey(cell),
  );
  const choice = exact ?? (alike.length === 1 ? alike[0] : undefined);
  if (choice !== undefined || !isDeclared) return choice ?? cell;
  refuse('bad-value', `${quote(cell)}, under ${label}, is none of its choices.`, suggest(cell, choices.map(String)));
}

/** With a point or a comma before its fraction. Where either might mark thousands, it is refused. */
function anyNumber(cell: string, label: string): number {
  const typed = cell.normalize('NFKC').replace(/^[−–]/, '-');
  if (/^[+-]?[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)$/.test(typed)) {
    const [whole, fraction] = [typed.replace(/[.,]/, ''), Number(typed.replace(',', '.'))];
    refuse(
      'bad-number',
      `${quote(cell)}, under ${label}, may be ${whole} or ${fraction}.`,
      'Write it as one of those.',
    );
  }
  const isGrouped = /^[+-]?[1-9]\d{0,2}(?:[, '’]\d{3})+(?:\.\d+)?$/.test(typed);
  const plain = isGrouped ? typed.replace(/[, '’]/g, '') : typed.replace(',', '.');
  const value = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(plain.slice(0, 100)) ? Number(plain) : NaN;
  if (Number.isFinite(value)) return Number(value.toPrecision(DIGITS)) + 0;
  refuse('bad-number', `${quote(cell)}, under ${label}, is not a number.`, 'Write one in digits, or leave it empty.');
}

/** In any of the formats that a spreadsheet gives one: `1200.00`, `1,200`, `1.2E+03`. */
export function wholeNumber(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').replace(/(?<=^\d{1,2})[,. '’](?=\d{3}(?:[.,]0+)?$)/, '');
  const value = /^\d+(?:[.,]\d*)?(?:e\+?\d+)?$/i.test(plain) ? Number(plain.replace(',', '.')) : undefined;
  return Number.isSafeInteger(value) ? value : undefined;
}
