// What a typesetter must know of a verse, beside its words. Exported data leaves it out.
import { curlQuotes } from '../core/quotes.js';
import type { Verse, VerseSpan } from '../rules/decks.js';
import { isSpacedBreak } from './spacing.js';
import { SPACE, sliceSpans, textOf, tidySpans } from './spans.js';

/** Where something begins in the text: another verse, a line, or a name of God that is set in small capitals. */
export type Mark = (Opening | { readonly kind: 'name'; readonly length: number }) & { readonly at: number };

/** A line's `indent` is 1 or more in poetry, and 0 where prose takes up again. Text with no line before it is prose. */
export type Opening =
  | { readonly kind: 'verse' }
  | {
      readonly kind: 'line';
      readonly indent: number;
      /** The line began in the verse before, so it is no new line when the two are joined. */
      readonly isResumed?: true;
    };

export interface Wording {
  readonly spans: readonly VerseSpan[];
  /** In order. Absent when there are none. */
  readonly marks?: readonly Mark[];
}

export interface MarkedVerse extends Verse, Wording {
  /** The text with the straight quotes that it came with, if it had any. */
  readonly uncurled?: string;
}

/** Words as a reader meets them, with any spacing, and what opens between them. */
export type WordingPiece = (VerseSpan & { readonly isName?: boolean }) | Opening;

const SPACES = /[ \t\r\n]+/g;

/** Tidies the spans, and marks each opening at the word that follows it. One that no word follows is dropped. */
export function wordingOf(pieces: readonly WordingPiece[]): Wording {
  const marks: Mark[] = [];
  const due = new Map<Opening['kind'], Opening>();
  let length = 0;
  let isSpaceDue = false;
  for (const piece of pieces) {
    if ('kind' in piece) {
      due.set(piece.kind, piece);
      continue;
    }
    const spaced = piece.text.replace(SPACES, ' ');
    const words = spaced.replace(/^ | $/g, '');
    isSpaceDue ||= spaced.startsWith(' ');
    if (!words) continue;
    const at = length > 0 && isSpaceDue ? length + 1 : length;
    for (const opening of due.values()) marks.push({ ...opening, at });
    if (piece.isName) marks.push({ kind: 'name', length: words.length, at });
    due.clear();
    length = at + words.length;
    isSpaceDue = spaced.endsWith(' ');
  }
  return withMarks(tidySpans(pieces.filter((piece) => 'text' in piece)), marks);
}

/** Verses, or passages, one after another. Each but the first is marked as a verse. */
export function joinWordings(wordings: readonly Wording[], between: VerseSpan = SPACE): Wording {
  const joined: VerseSpan[] = [];
  const marks: Mark[] = [];
  let before = '';
  let start = 0;
  for (const { spans, marks: own = [] } of wordings) {
    const text = textOf(spans);
    if (start > 0) {
      const isJoinedUp = between === SPACE && !isSpacedBreak(before, text);
      if (!isJoinedUp) joined.push(between);
      start += isJoinedUp ? 0 : between.text.length;
      marks.push({ kind: 'verse', at: start });
    }
    for (const mark of own) {
      const runsOn = mark.kind === 'line' && mark.isResumed && start > 0 && between === SPACE;
      if (!runsOn) marks.push({ ...mark, at: start + mark.at });
    }
    joined.push(...spans);
    start += text.length;
    before = text;
  }
  return withMarks(tidySpans(joined), marks);
}

/** The characters from `start` up to `end`. A line that they begin within is theirs too. */
export function sliceWording({ spans, marks = [] }: Wording, start: number, end = Infinity): Wording {
  const line = marks.findLast(({ kind, at }) => kind === 'line' && at <= start);
  const kept = marks.filter(({ kind, at }) => at < end && (at > start || (at === start && kind === 'name')));
  const moved = kept.map((mark) => ({ ...mark, at: mark.at - start }));
  return withMarks(sliceSpans(spans, start, end), line ? [{ ...line, at: 0 }, ...moved] : moved);
}

export function withCurledQuotes(verse: MarkedVerse, language: string): MarkedVerse {
  const text = curlQuotes(verse.text, language);
  if (text === verse.text) return verse;
  let end = 0;
  const spans = verse.spans.map((span) => {
    end += span.text.length;
    return { ...span, text: text.slice(end - span.text.length, end) };
  });
  return { ...verse, text, spans, uncurled: verse.text };
}

function withMarks(spans: readonly VerseSpan[], marks: readonly Mark[]): Wording {
  return marks.length > 0 ? { spans, marks } : { spans };
}

/** A verse, or a deck of them, as programs are given it. */
export function withoutMarks<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data, dropMarks));
}

function dropMarks(this: object, key: string, value: unknown): unknown {
  return (key === 'marks' || key === 'uncurled') && 'spans' in this ? undefined : value;
}
