import type { VerseSpan } from '../rules/decks.js';

export function textOf(spans: readonly VerseSpan[]): string {
  return spans.map(({ text }) => text).join('');
}

/** The characters from `start` up to `end`, in their styles. */
export function sliceSpans(spans: readonly VerseSpan[], start: number, end = Infinity): VerseSpan[] {
  let offset = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += span.text.length;
    return text ? [{ ...span, text }] : [];
  });
}

/**
 * The one form in which spans are kept: single spaces, none at the ends, and no two neighbours in the same style.
 * A space has a style only when the words on both sides have it.
 */
export function tidySpans(spans: readonly VerseSpan[]): VerseSpan[] {
  const tidy: { text: string; red: boolean; supplied: boolean }[] = [];
  const append = (text: string, red: boolean, supplied: boolean): void => {
    const last = tidy.at(-1);
    if (last?.red === red && last.supplied === supplied) last.text += text;
    else tidy.push({ text, red, supplied });
  };
  let spaceDue = false;
  for (const { text, red, supplied } of spans) {
    const spaced = text.replace(/[ \t\r\n]+/g, ' ');
    const words = spaced.replace(/^ | $/g, '');
    spaceDue ||= spaced.startsWith(' ');
    if (!words) continue;
    const last = tidy.at(-1);
    if (spaceDue && last) append(' ', last.red && red, last.supplied && supplied);
    append(words, red, supplied);
    spaceDue = spaced.endsWith(' ');
  }
  return tidy;
}

export const SPACE: VerseSpan = { text: ' ', red: false, supplied: false };

/** Reads a verse as translations/ stores it: `<words of Christ>` and `{supplied words}`. */
export function parseMarked(marked: string): VerseSpan[] {
  const spans: VerseSpan[] = [];
  let red = false;
  let supplied = false;
  for (const text of marked.split(/([<>{}])/)) {
    if (text === '<' || text === '>') red = text === '<';
    else if (text === '{' || text === '}') supplied = text === '{';
    else if (text) spans.push({ text, red, supplied });
  }
  return spans;
}
