// Puts a book's verses in order: joins the parts of a verse, and finds how far a wrong number reaches.
import type { BookId } from '../../rules/books.js';
import { comparePositions } from '../../rules/references.js';
import { joinWordings, type Wording } from '../marks.js';
import { textOf } from '../spans.js';
import type { Flaw, StoredVerse } from '../translation.js';
import { chapterLengths } from './codes.js';
import { FAULTS, type Report } from './faults.js';
import type { VerseNumber } from './numbers.js';

export interface ReadVerse extends VerseNumber {
  readonly chapter: number;
  /** Where its `\c` and its `\v` are. */
  readonly chapterOffset: number;
  readonly offset: number;
  readonly wording: Wording;
  readonly flaw?: Flaw;
}

/** A verse in doubt is kept though its words are lost, so that a card which quotes it is told why. */
export function lostVerse(flaw: Flaw, chapter = 1, verse = 1, through = verse): StoredVerse {
  return { chapter, verse, through, text: '…', spans: [{ text: '…', red: false, supplied: false }], flaw };
}

export function orderVerses(read: readonly ReadVerse[], book: BookId, report: Report): StoredVerse[] {
  const chapters = new Map<number, ReadVerse[]>();
  for (const verse of read) {
    if (verse.wording.spans.length === 0 && !verse.flaw) continue;
    if (!chapters.get(verse.chapter)?.push(verse)) chapters.set(verse.chapter, [verse]);
  }
  return [...chapters]
    .flatMap(([chapter, verses]) => withoutRepeats(joinSegments(verses), chapterLengths(book)[chapter - 1], report))
    .sort(comparePositions)
    .map((verse, index, all) => toStored(verse, verse.flaw ?? damageIn(verse, all[index + 1], report)));
}

/** `1-2a` and `2b-3` become `1-3`. So do `1a`, `2`, `3` and `1b`, in the order that the translators chose. */
function joinSegments(verses: readonly ReadVerse[]): ReadVerse[] {
  const groups: ReadVerse[][] = [];
  const seen = new Set<string>();
  const ends = ({ verse, through }: ReadVerse): number[] => [verse, through];
  const isPart = ({ segments }: ReadVerse, number: number): boolean =>
    segments.some((segment) => Number.parseInt(segment, 10) === number);
  for (const verse of verses) {
    const shares = (other: ReadVerse): boolean =>
      other.chapterOffset === verse.chapterOffset &&
      ends(verse).some((number) => isPart(verse, number) && ends(other).includes(number));
    const isNewPart = verse.segments.length > 0 && !verse.segments.some((segment) => seen.has(segment));
    const first = isNewPart ? groups.findLastIndex((group) => group.some(shares)) : -1;
    groups.push([...(first < 0 ? [] : groups.splice(first).flat()), verse]);
    for (const segment of verse.segments) seen.add(segment);
  }
  return groups.map(joinGroup);
}

function joinGroup(group: readonly ReadVerse[]): ReadVerse {
  const first = group[0] as ReadVerse;
  if (group.length === 1) return first;
  return {
    ...first,
    verse: group.reduce((least, { verse }) => Math.min(least, verse), first.verse),
    through: group.reduce((most, { through }) => Math.max(most, through), first.through),
    wording: joinWordings(group.map(({ wording }) => wording).filter(({ spans }) => spans.length > 0)),
    flaw: group.find(({ flaw }) => flaw)?.flaw,
  };
}

/** The verses of one chapter, each number once. `usualLength` is that of the chapter in the KJV. */
function withoutRepeats(verses: readonly ReadVerse[], usualLength: number | undefined, report: Report): ReadVerse[] {
  const holders = new Map<number, ReadVerse>();
  const flaws = new Map<number, Flaw>();
  const isOneShort = verses.at(-1)?.through === (usualLength ?? 0) - 1;
  let onward: { readonly from: number; readonly flaw: Flaw } | undefined;
  const kept = verses.filter((verse, index) => {
    // A bridge that is in doubt already.
    if (verse.through > verse.verse && flaws.has(verse.verse) && flaws.has(verse.through)) return false;
    const numbers = numbersOf(verse);
    const first = numbers.map((number) => holders.get(number)).find(Boolean);
    if (!first) return numbers.every((number) => holders.set(number, verse));
    if (onward && onward.from <= verse.verse) return false;
    const flaw = report(verse.offset, FAULTS.verseTwice(`${verse.chapter}:${verse.verse}`));
    if (isCopy(verse, first)) return false;
    for (const number of numbers) flaws.set(number, flaw);
    const isAdjacent = verses[index - 1] === first;
    const countsOn = verses[index + 1]?.verse === verse.through + 1;
    // A \c is missing or wrong, so either run of verses may be another chapter's.
    if (verse.chapterOffset !== first.chapterOffset || (verse.verse === 1 && !isAdjacent)) onward = { from: 1, flaw };
    // The count has slipped, and each verse from here on may have another's number.
    else if (countsOn && (!isAdjacent || isOneShort)) onward = { from: verse.verse, flaw };
    return false;
  });
  return kept.map((verse) => {
    const twice = numbersOf(verse).map((number) => flaws.get(number));
    const flaw =
      verse.flaw ?? twice.find(Boolean) ?? (onward && verse.through >= onward.from ? onward.flaw : undefined);
    return flaw ? { ...verse, flaw } : verse;
  });
}

function numbersOf({ verse, through }: VerseNumber): number[] {
  return Array.from({ length: through - verse + 1 }, (_, index) => verse + index);
}

function isCopy(a: ReadVerse, b: ReadVerse): boolean {
  const keyOf = ({ verse, through, wording }: ReadVerse): string => JSON.stringify([verse, through, wording.spans]);
  return !a.flaw && keyOf(a) === keyOf(b);
}

/** A letter that was lost, UTF-8 that was read as Windows-1252, a marker with two backslashes, or an unfinished merge. */
const DAMAGE =
  /\ufffd|[ÃÐÑ×ØÙÎÏ][\u00a1-\u00aa\u00ac-\u00b6\u00b8-\u00ba\u00bc-\u00be]|â€|à[¤¥¸¹]|\\[a-z]|<{7}|={7}|>{7}/;

function damageIn(verse: ReadVerse, next: ReadVerse | undefined, report: Report): Flaw | undefined {
  const text = textOf(verse.wording.spans);
  const sign = DAMAGE.exec(text)?.[0];
  if (sign) return report(verse.offset, FAULTS.damaged(sign));
  const due = verse.through + 1;
  if (next?.chapter === verse.chapter && next.verse === due) return undefined;
  // The next verse is missing, and its number stands in this one: its backslash was lost.
  const label = next?.chapter === verse.chapter && next.verse === due + 1 ? '(?:/?v ?)?' : '/?v ?';
  return new RegExp(`(?:^| )${label}${due} `).test(text) ? report(verse.offset, FAULTS.swallowed(due)) : undefined;
}

function toStored({ chapter, verse, through, wording }: ReadVerse, flaw: Flaw | undefined): StoredVerse {
  const text = textOf(wording.spans);
  if (flaw && !text) return lostVerse(flaw, chapter, verse, through);
  return { chapter, verse, through, text, ...wording, ...(flaw && { flaw }) };
}
