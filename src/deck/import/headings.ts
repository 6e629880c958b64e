// What each column holds, by its heading and by what stands under it.
import { nameKey } from '../edit/names.js';
import type { Row } from './table.js';

const STARTS = 'start starting first from begin beginning desde';
const ENDS = 'end ending last final to through thru until till stop hasta';

/** `end` and `verse` as `endverse verseend`. */
function paired(words: string, nouns: string): string {
  const pairs = nouns.split(' ').flatMap((noun) => words.split(' ').map((word) => `${word}${noun} ${noun}${word}`));
  return pairs.join(' ');
}

// Written as `nameKey` gives them. Where several columns fit, the earlier name wins.
const HEADINGS = {
  reference:
    'reference ref references refs biblereference bibleref scripturereference versereference verseref referencia ' +
    `cita passage biblepassage pasaje scripture bibleverse memoryverse sword ${paired(STARTS, 'reference ref')}`,
  book: 'book bookname libro',
  chapter: `chapter chap ch capitulo ${paired(STARTS, 'chapter')}`,
  verse: `verse verses vs v vv versenumber versiculo versiculos ${paired(STARTS, 'verse')}`,
  lastChapter: paired(ENDS, 'chapter chap ch capitulo'),
  lastVerse: paired(ENDS, 'verse vs v versiculo reference ref'),
  category: 'category categories categoryid categoryname cat categoria theme topic tema',
  number: 'number cardnumber numero',
  text: 'text excerpt versetext texto',
  redLetter: 'redletter redletters',
  card: 'card',
  heart: 'heart',
  reason: 'reason why',
  description: 'description',
} as const;

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;
export type CellTest = (cell?: string) => boolean;

export const FIELDS = Object.keys(HEADINGS) as Field[];
const NAMES = new Map(FIELDS.map((field) => [field, HEADINGS[field].split(' ')]));
/** These head the words only where sentences stand under them. */
const MAY_HEAD_WORDS = 'verse verses scripture passage bibleverse memoryverse words quote quotation versiculo'.split(
  ' ',
);

const beginsWithNumber: CellTest = (cell = '') => /^\d.{0,20}$/.test(cell);
export const isVerseNumber: CellTest = (cell = '') => /^\d{1,3}(?:[.,]0+)?$/.test(cell);
const isSentence: CellTest = (cell = '') => /^\D+(?: \D+){3}/.test(cell.slice(0, 40));

export function namesOf(field: Field): readonly string[] {
  return NAMES.get(field) ?? [];
}

/** `Reference (KJV)` is a reference, but `Verse (to)` is no first verse. */
export function headingKey(cell: string): string {
  if (cell.length > 60) return '';
  const whole = nameKey(cell);
  return FIELDS.some((field) => namesOf(field).includes(whole)) ? whole : nameKey(cell.replace(/\(.*\)/, ''));
}

/** Undefined if the row is not one of headings. */
export function columnsOf({ cells }: Row, below: readonly Row[], isReference: CellTest): Columns | undefined {
  const keys = cells.map(headingKey);
  const called = (names: readonly string[]): number[] =>
    names.flatMap((name) => keys.flatMap((key, index) => (key === name ? index : [])));
  const headed = definedIn(Object.fromEntries(FIELDS.map((field) => [field, called(namesOf(field))[0]])));
  const { reference, book, chapter, verse, lastChapter, lastVerse, ...others } = headed;
  const start = startOfReference(keys, called, headed, below, isReference);
  if (!start) return others.heart !== undefined && others.description !== undefined ? others : undefined;

  // "To" may as well head a date or a name, so it ends a range only where it holds what could.
  const after = (start.reference ?? start.verse ?? start.chapter ?? 0) + 1;
  const ends = called(ENDS.split(' '));
  const end =
    mostOften(ends, below, isReference) ??
    mostOften(
      ends.filter((index) => start.book !== undefined || index === after),
      below,
      isVerseNumber,
    ) ??
    mostOften(
      ends.filter((index) => index === after),
      below,
      (cell = '') => /^\d{1,3}:\d/.test(cell),
    );
  const taken = Object.values(start);
  const free = (index: number): boolean => !taken.includes(index);
  const text = others.text ?? mostOften(called(MAY_HEAD_WORDS).filter(free), below, isSentence);
  const rest = definedIn({ ...others, text, lastChapter, lastVerse: lastVerse ?? end });
  return { ...Object.fromEntries(Object.entries(rest).filter(([, index]) => free(index))), ...start };
}

/** The column of references, or those of book, chapter and verse. */
function startOfReference(
  keys: readonly string[],
  called: (names: readonly string[]) => number[],
  { book, chapter, verse, heart, description, ...others }: Columns,
  below: readonly Row[],
  isReference: CellTest,
): Columns | undefined {
  const [references, verses, starts] = [
    called(namesOf('reference')),
    called(namesOf('verse')),
    called(STARTS.split(' ')),
  ];
  // "Verse" and "Scripture" may head the references, the words, or only the numbers.
  const whole = mostOften([...references, ...verses], below, isReference) ?? mostOften(starts, below, isReference);
  if (whole !== undefined) return { reference: whole };
  const joint = keys.findIndex((key) => /^ch(?:apter)?(?:and)?v(?:erses?|s)?$/.test(key));
  const numbered = [verses, starts, references].map((indexes) => mostOften(indexes, below, beginsWithNumber));
  const numbers = joint >= 0 ? joint : (numbered.find((index) => index !== undefined) ?? verse);
  if (book !== undefined && (numbers ?? chapter) !== undefined) return definedIn({ book, chapter, verse: numbers });
  const named = references[0] ?? verse;
  if (named !== undefined) return { reference: named };
  // Beside a known heading, the references may stand under any.
  const isKnown = Object.keys(others).length > 0 || (heart ?? description) !== undefined;
  const unnamed = isKnown ? mostOften([...keys.keys()], below, isReference) : undefined;
  return unnamed === undefined ? undefined : { reference: unnamed };
}

function definedIn(columns: Columns): Columns {
  return Object.fromEntries(Object.entries(columns).filter(([, index]) => index !== undefined));
}

/** The column in which most cells pass the test, if any does. */
export function mostOften(indexes: readonly number[], rows: readonly Row[], test: CellTest): number | undefined {
  const counts = indexes.map((index) => rows.filter(({ cells }) => test(cells[index])).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? indexes[counts.indexOf(most)] : undefined;
}
