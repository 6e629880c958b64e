// Finds where the references in a line begin and end. What they mean, and whether they are right, is the parser's to say.
import { closest } from '../../../rules/suggest.js';
import type { References } from '../../edit/references.js';
import { COUNTER, MONTH } from './markup.js';
import { notationOf } from './notation.js';

export interface Citation {
  /** Offsets in the line. */
  readonly start: number;
  readonly end: number;
  /** A number before the name, with what parts them: `1 `, `II. `. It is the book's, unless the list counts with it. */
  readonly ordinal: string;
  readonly name: string;
  readonly numbers: string;
  /** Whether its ordinal could as well end the reference before it. */
  readonly isEntangled?: boolean;
}

export function referenceOf({ ordinal, name, numbers }: Citation): string {
  return ordinal + name + numbers;
}

const AFTER_A_WORD = /(?<=[\p{L}\p{M}][.,'’΄׳]? ?)\p{Nd}+(?!서)/gu;
const ORDINAL = /(?<![\p{L}\d])(?:\p{N}(?:\p{L}{1,3}\.? |[.):\]°]? ?\p{Pd}? ?)|I{1,3}[.)]? )$/u;
const BRACKETS = /[([][^()[\]\t]*[)\]]/g;
/** After these, `7:30` is a time, a section, or more of the reference before. */
const NO_BOOK = new RegExp(`^(?:${COUNTER}|${MONTH}|and|y|to|through|thru|al?|at|by|from|until|v+s?)$`, 'iu');
const COUNTS = new RegExp(String.raw`^(?:${MONTH}|${COUNTER})\.? ?$`, 'iu');
const LONGEST_NAME = 60;

/** A reference in brackets is only a note, if the line has others. */
export function findCitations(line: string, references: References): Citation[] {
  const outside = line.replace(BRACKETS, (note) => '('.padEnd(note.length, ')'));
  const found = citationsIn(outside, references);
  return found.length > 0 || outside === line ? found : citationsIn(line, references);
}

type Opening = Omit<Citation, 'end' | 'numbers'> & { readonly numbersAt: number };

function citationsIn(line: string, references: References): Citation[] {
  const openings: Opening[] = [];
  for (const { index } of line.matchAll(AFTER_A_WORD)) {
    const opening = openingAt(line, index, openings.at(-1), references);
    if (opening) openings.push(opening);
  }
  const citations: Citation[] = [];
  for (const [index, { numbersAt, ...opening }] of openings.entries()) {
    const numbers = numbersIn(line.slice(numbersAt, openings[index + 1]?.start), references);
    const [end, last] = [numbersAt + numbers.length, citations.at(-1)];
    // A range may name its book again, but `Luke 2 - Luke 2:11` may be a heading and its verse.
    if (
      last &&
      !numbers.startsWith(`${last.numbers}:`) &&
      /^ ?(?:\p{Pd}|to|through) ?$/u.test(line.slice(last.end, opening.start))
    ) {
      citations.splice(-1, 1, { ...last, end, numbers: line.slice(last.end - last.numbers.length, end) });
    } else citations.push({ ...opening, end, numbers });
  }
  return citations;
}

function numbersIn(text: string, references: References): string {
  const numbers = notationOf(references).numbersIn(text);
  // Pasted words begin with the number of their first verse: `John 3:16 – 16 For God`.
  const [, own] = /^(\d+:(\d+).*?) ?[-–—:] \2$/.exec(numbers.slice(0, 120)) ?? [];
  return own ?? numbers;
}

/** The book that is named before the number at `numbersAt`, if one is, or if only a book could be. */
function openingAt(
  line: string,
  numbersAt: number,
  last: Opening | undefined,
  references: References,
): Opening | undefined {
  const from = Math.max(numbersAt - LONGEST_NAME, last ? last.numbersAt + 1 : 0);
  const notation = notationOf(references);
  const words = notation.lastWords.exec(line.slice(from, numbersAt))?.[0] ?? '';
  const starts = Array.from(words.matchAll(/[\p{L}\p{M}]+/gu), ({ index }) => numbersAt - words.length + index);
  const rest = line.slice(numbersAt, numbersAt + 200);
  const hasVerse = notation.hasVerse(rest);
  const openings = starts.map((start) => withOrdinal(line, start, numbersAt, last, references));
  const named = openings.find(({ ordinal, name }) => !/^I+\b/.test(name) && isBook(ordinal + name, references));
  const lastWord = openings.at(-1);
  if (!named) {
    const isOther = NO_BOOK.test(lastWord?.name.replace(/[., ]+$/, '') ?? '') || /^[\d:]+ ?[ap]\.?m\b/i.test(rest);
    return notation.isCitedVerse(rest) && !isOther ? lastWord : undefined;
  }
  const after = rest.slice(notation.numbersIn(rest).length);
  if (!hasVerse && !mayBeChapter(line.slice(0, named.start), named.name, after)) return undefined;
  // "Frist John" is not the Gospel under the topic Frist.
  const before = openings[openings.indexOf(named) - 1];
  const word = before?.name.slice(0, -named.name.length).trim() ?? '';
  // Nor is "Первое письмо Иоанна", whose second word is not known.
  const earlier = openings.slice(0, openings.indexOf(named)).slice(-3);
  const counted = isLikeOrdinal(word) ? before : earlier.find(({ name }) => notation.beginsWithOrdinal(name));
  return !named.ordinal && counted && isBook(`1 ${named.name}`, references) ? counted : named;
}

function withOrdinal(
  line: string,
  start: number,
  numbersAt: number,
  last: Opening | undefined,
  references: References,
): Opening {
  const name = line.slice(start, numbersAt);
  const bare = { start, ordinal: '', name, numbersAt };
  const ordinal = ORDINAL.exec(line.slice(Math.max(0, start - 12), start))?.[0];
  if (!ordinal || !isBook(ordinal + name, references)) return bare;
  const at = start - ordinal.length;
  if (!last) return { ...bare, start: at, ordinal };
  if (at <= last.numbersAt) return { ...bare, isEntangled: true };
  const between = line.slice(last.numbersAt, at);
  if (/\d[-–:.]$/.test(between)) return bare;
  // In `Gen 1:1,2 John 1:1`, the 2 may be a verse.
  const verse = Number(/:(\d+),$/.exec(between)?.[1]);
  return { ...bare, start: at, ordinal, isEntangled: verse < Number.parseInt(ordinal, 10) && /^j/i.test(name) };
}

/** Also if it may be one of several. */
export function isBook(name: string, references: References): boolean {
  const parsed = references.parse(`${name} 1:1`);
  return parsed.ok || parsed.code === 'ambiguous-book';
}

function isLikeOrdinal(word: string): boolean {
  const ordinals = ['first', 'second', 'third'];
  return (
    /^(?:l{1,3}|ist|iv|one|two|three)$/i.test(word) || (word.length > 3 && !!closest(word.toLowerCase(), ordinals))
  );
}

/** Among other words, "so 6" and "John. 7 The same" are none, and "Mar 5" and "Number 1" are none anywhere. */
function mayBeChapter(before: string, name: string, after: string): boolean {
  if (COUNTS.test(name) || name.includes(',')) return false;
  if (!/\p{L}/u.test(before)) return true;
  return !/^\p{Ll}/u.test(name) && (!/^ ?\p{L}/u.test(after) || /^ (?:and |[A-Z]{3}|\S+ \d)/.test(after));
}
