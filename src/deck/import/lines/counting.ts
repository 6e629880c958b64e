// Whether the 1 of `1. John 3:16` is the list's or the book's. The lines around it settle that, or nothing does.
import type { References } from '../../edit/references.js';
import { type Citation, isBook } from './citations.js';
import { COUNTER, MONTH } from './markup.js';

/** A line's first reference, and what stands before it. */
export interface Opener {
  readonly lead: string;
  readonly citation: Citation;
}

export type Owner = 'list' | 'book' | 'either';

/** The number that stands last before a book's name. */
interface Count {
  readonly value: number;
  /** How it is set out, with # for any number and @ for a month: `week #:`. */
  readonly style: string;
  /** Whether the book could have it. */
  readonly isOrdinal: boolean;
}

const ROMAN = 'I II III IV V VI VII VIII IX X'.split(' ');
const LAST_NUMBER = /^(.*?)(?<![\p{L}\d])(\d{1,5}|[IVX]{1,4})([^\p{L}\d]*)$/su;
const MONTHS = new RegExp(String.raw`\b${MONTH}\b\.?`, 'giu');
const LABELLED = new RegExp(String.raw`(?:\b${COUNTER}\.? ?|\b[a-z]-|#)#`, 'iu');
const DATED = /(?:@ |#[-–/.:])#/;

/** For each line, in order. A line whose reference has no ordinal is given `book`. */
export function ownersOfNumbers(openers: readonly Opener[], references: References): Owner[] {
  const counts = openers.map(({ lead, citation }) => countOf(lead, citation.ordinal));
  const sureStyles = new Set(counts.flatMap((count) => (count && !count.isOrdinal ? count.style : [])));
  const hasBareMonths = openers.some(({ lead, citation }) => !citation.ordinal && /@ $/.test(styleOf(lead)));
  const runs = runsOf(counts);
  return openers.map(({ lead, citation: { ordinal, name } }, index): Owner => {
    const count = counts[index];
    const { length, isSure } = runs[index] as Run;
    // `4 John`, with no list to count in, is a slip.
    if (!count?.isOrdinal) return !ordinal && length === 1 && /^\d $/.test(lead) ? 'either' : 'book';
    if (isSure || LABELLED.test(count.style)) return 'list';
    if (DATED.test(count.style)) return sureStyles.has(count.style) ? 'list' : hasBareMonths ? 'book' : 'either';
    // The parser refuses `1. John` unless the language writes its names so.
    const isUnclear = !references.parse(`${ordinal}${name} 1:1`).ok && isBook(name, references);
    return isUnclear && length > 1 ? 'list' : 'book';
  });
}

function countOf(lead: string, ordinal: string): Count | undefined {
  // In `2. 1 John`, the line has a number of its own.
  if (ordinal && /(?:\d[.):\]]*|[IVX][.)]) [-–— ]*$|\d\t$/.test(lead.slice(-30))) return countOf(lead, '');
  const [, before = '', number, after] = LAST_NUMBER.exec(lead.slice(-30) + ordinal) ?? [];
  if (!number) return undefined;
  const value = ROMAN.indexOf(number) + 1 || Number(number);
  return { value, style: `${styleOf(before)}#${after?.trim()}`, isOrdinal: ordinal !== '' };
}

function styleOf(text: string): string {
  return text.toLowerCase().replace(MONTHS, '@').replace(/\d+/g, '#');
}

interface Run {
  length: number;
  /** Whether one of its numbers can only be the list's. */
  isSure: boolean;
}

/** For each line, the lines that count up with it. Markdown lets every item be `1.`. */
function runsOf(counts: readonly (Count | undefined)[]): Run[] {
  const runs: Run[] = [];
  for (const [index, count] of counts.entries()) {
    const last = counts[index - 1];
    const step = count && last && count.style === last.style ? count.value - last.value : undefined;
    const isRepeat = step === 0 && count?.value === 1 && /[.)]$/.test(count.style);
    const run = step === 1 || isRepeat ? (runs[index - 1] as Run) : { length: 0, isSure: false };
    if (!isRepeat) run.length++;
    if (count && !count.isOrdinal) run.isSure = true;
    runs.push(run);
  }
  return runs;
}
