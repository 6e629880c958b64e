// Separate verses are printed with an ellipsis at each gap.
import type { VerseSpan } from '../rules/decks.js';
import { sum } from '../rules/lists.js';
import { joinWordings, type MarkedVerse, sliceWording } from './marks.js';
import { textOf } from './spans.js';

export const GAP: VerseSpan = { text: ' … ', red: false, supplied: false };

/** As people type one. The full stop of a sentence before it is not part of it. */
export const ELLIPSIS = /\s*(?:\[(?:…|\.\.\.)\]|…|\.\.\.(?!\.)|\. \. \.(?! \.))\s*/;

/** The words between the gaps. Each piece keeps the reference of the whole. */
export function piecesOf(verse: MarkedVerse): MarkedVerse[] {
  const { text, marks = [] } = verse;
  const afterGaps = marks.filter(({ kind, at }) => kind === 'verse' && text.endsWith(GAP.text, at));
  const starts = [0, ...afterGaps.map(({ at }) => at)];
  return starts.map((start, index) => {
    const next = starts[index + 1];
    const { spans, marks } = sliceWording(verse, start, next && next - GAP.text.length);
    return { ...verse, text: textOf(spans), spans, marks };
  });
}

/** The verse with only these of its words. */
export function joinAtGaps(whole: MarkedVerse, pieces: readonly MarkedVerse[]): MarkedVerse {
  const { spans, marks } = joinWordings(pieces, GAP);
  const hasRed = (verse: MarkedVerse): boolean => verse.spans.some(({ red }) => red);
  const redLetter = hasRed(whole) ? pieces.some(hasRed) : whole.redLetter;
  const cut = { start: !!pieces[0]?.cut.start, end: !!pieces.at(-1)?.cut.end };
  return { ...whole, text: textOf(spans), redLetter, spans, marks, cut };
}

/**
 * Typed verses, in a group for each stretch, by their count or at their ellipses. `sizes` counts each stretch's verses.
 * Undefined if a gap cannot be found. Text with more ellipses than gaps is one group, and so is printed as typed.
 */
export function dividedAtGaps(verses: readonly string[], sizes: readonly number[]): (readonly string[])[] | undefined {
  if (sizes.length === 1) return [verses];
  const parts = verses.map((verse) => verse.split(ELLIPSIS));
  const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
  if (verses.length === sum(sizes)) {
    const bare = parts.map((each) => each.filter(hasWords).join(GAP.text));
    return sizes.map((size) => bare.splice(0, size));
  }
  const groups: string[][] = [[]];
  for (const [first = '', ...rest] of parts) {
    groups.at(-1)?.push(first);
    groups.push(...rest.map((part) => [part]));
  }
  const found = groups.map((group) => group.filter(hasWords)).filter((group) => group.length > 0);
  if (found.length < sizes.length) return undefined;
  return groups.length === sizes.length ? found : [verses];
}
