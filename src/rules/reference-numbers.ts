// Reads what follows the book's name in a reference.
import type { BookNames } from './books.js';
import { comparePositions, isChapters, isOneVerse, type Position, type Stretch, wholeChapters } from './passage.js';

/** Why the numbers cannot be read: the end of a sentence about the reference, and a hint. */
export interface Unreadable {
  readonly why: string;
  readonly hint?: string;
}

/** What the words before the numbers have told. */
export interface Opening {
  /** The book's name, for hints. */
  readonly book: string;
  /** What a number that stands alone is known to be. */
  readonly counts?: 'chapters' | 'verses';
  readonly hasChapters: boolean;
}

const VERSE_WORD = /(?<=\d)[,.:]? ?(?:verses?|versiculos?|ver|vv|vs|v)\.? ?(?=\d)/g;
const CHAPTER_AND_COMMA = /^\d+(?: ?[-;] ?\d+)*,\d/;
const LETTERS = /(?<=\d)(?:[a-e]-[b-e]|ab|bc|cd|[a-e])(?![\p{L}\d])|(?<=\d) [a-e](?=$|[-,;.)&]| \()/gu;

/**
 * The one spelling that `readStretches` reads, whatever the language's: `:` before a verse, `-` in a range, `,` `;` or
 * `&` in a list, and the letters of verses in capitals. `folded` is in lower case.
 */
export function standardised(folded: string, names: BookNames, opening: Opening): string | Unreadable {
  const text = folded
    .replace(VERSE_WORD, ':')
    .replace(/ (?:to|through|thru|al?) (?=\d)/g, '-')
    .replace(/[,;]? (?:and|y) | ?& ?/g, '&')
    .replace(LETTERS, (letters) =>
      letters
        .trim()
        .toUpperCase()
        .replace(/^(.)(.)$/, '$1-$2'),
    );
  if (!names.commaBeforeVerse) return text;
  const isUsual = names.punctuation?.verse === ',';
  const close = isUsual ? text.replace(/, (?=\d)/g, ',') : text;
  if (!(opening.hasChapters ? CHAPTER_AND_COMMA : /^1,\d/).test(close)) return text;
  if (!opening.hasChapters && /^1,2(?![\d.A-E-])/.test(close)) {
    const hint = `Write ${opening.book} 2 for the second verse, or ${opening.book} 1-2 for both.`;
    return isUsual ? { why: 'may be one verse or two', hint } : text;
  }
  // Where a comma stands before the verse, a full stop parts verses: 3,16.18.
  return close.replace(/(?<=[\dA-E]) ?[.+] ?(?=\d)/g, '&').replace(/(?<=(?:^|[-;] ?)\d+),(?=\d)/g, ':');
}

const ITEM = /^(?:(\d+):)?(\d+)([A-E])?(?:-(?:(?:(\d+):)?(\d+))?([A-E])?(?<!-))?$/;

/** `3:16`, `3 16-18`, `5:48-6:1`, `23-24`, `1:1, 14; 3:16A`. They are in order, and may touch. */
export function readStretches(standard: string, opening: Opening): Stretch[] | Unreadable {
  const items = standard
    .replace(/[ .,;)\]"'”’]+$/, '')
    .replace(/ ?[:.]+ ?/g, ':')
    .replace(/ ?([-,;]) ?/g, '$1')
    .replace(/^(\d+) /, '$1:')
    .split(/(?=[,;&])/);
  const stretches: Stretch[] = [];
  for (const item of items) {
    const before = stretches.at(-1);
    const stretch = readItem(item, before, opening);
    if ('why' in stretch) return stretch;
    if (before && comparePositions(stretch.start, before.end) <= 0) {
      return { why: 'has verses out of order, or names one twice', hint: "List each once, in the Bible's order." };
    }
    stretches.push(stretch);
  }
  return stretches;
}

function readItem(item: string, before: Stretch | undefined, opening: Opening): Stretch | Unreadable {
  const joint = before ? item.charAt(0) : '';
  const parts = ITEM.exec(item.slice(joint.length));
  if (!parts) return { why: 'does not name a chapter or verses' };
  const [, chapter, first = '', letter, lastChapter, last, lastLetter] = parts;
  if ([chapter, first, lastChapter, last].some((number) => number && (+number < 1 || +number > 999))) {
    return { why: 'names a chapter or verse that cannot exist', hint: 'Chapters and verses count from 1.' };
  }
  const counts = chapter ? 'verses' : countedBy(first, joint, before, opening);
  if (typeof counts === 'object') return counts;

  let stretch: Stretch;
  if (counts === 'verses') {
    const start = position(chapter ?? before?.end.chapter ?? 1, first, letter);
    stretch = {
      start,
      end: position(lastChapter ?? start.chapter, last ?? first, last || lastLetter ? lastLetter : letter),
    };
  } else if (letter || (!lastChapter && (lastLetter || Number(last) === Number(first)))) {
    return {
      why: 'names no verse',
      hint: `Put the verse after a colon, such as ${opening.book} ${first}:${last ?? 1}.`,
    };
  } else {
    const chapters = wholeChapters(Number(first), Number(last ?? first));
    stretch = lastChapter && last ? { ...chapters, end: position(lastChapter, last, lastLetter) } : chapters;
  }
  if (!isBackward(stretch)) return stretch;
  return { why: 'ends before it starts', hint: 'Put the earlier verse first, and write both numbers in full.' };
}

/** What a number with no colon is, by what it follows. */
function countedBy(
  number: string,
  joint: string,
  before: Stretch | undefined,
  { book, counts, hasChapters }: Opening,
): 'chapters' | 'verses' | Unreadable {
  if (!before) {
    if (counts !== 'verses' || !hasChapters) return counts ?? (hasChapters ? 'chapters' : 'verses');
    return { why: 'names no chapter', hint: `Put the chapter first, in figures, such as ${book} 1:${number}.` };
  }
  const why = `does not say whether ${number} is a chapter or a verse`;
  const { chapter } = before.end;
  if (isChapters(before)) {
    if (joint !== ',' || counts === 'chapters') return 'chapters';
    const hint = `Write ${book} ${chapter}:${number} for a verse, or ${book} ${chapter}; ${number} for two chapters.`;
    return { why, hint };
  }
  if (joint !== ';' || !hasChapters) return 'verses';
  return { why, hint: `Put a comma before a verse. For a chapter, name its verses: ${number}:1-2.` };
}

function position(chapter: string | number, verse: string, letter: string | undefined): Position {
  return { chapter: Number(chapter), verse: Number(verse), ...(letter && { letter: letter.toLowerCase() }) };
}

function isBackward(stretch: Stretch): boolean {
  const { start, end } = stretch;
  if (!isOneVerse(stretch)) return comparePositions(end, start) < 0;
  return start.letter !== end.letter && !(start.letter && end.letter && start.letter < end.letter);
}
