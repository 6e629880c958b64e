// Which line breaks in typed text are those of a poem.
import { type Mark, type Wording, type WordingPiece, wordingOf } from './marks.js';
import { textOf } from './spans.js';

/** Longer than any line of a psalm, and about where an editor or an e-mail wraps prose. */
const LONGEST_LINE = 90;
const WRAPS_AT = 60;

/** `verses` are typed text, divided where each verse is known to begin. */
export function typedWording(verses: readonly string[]): Wording {
  const keepsLines = isPoetry(verses);
  const pieces: WordingPiece[] = [];
  let opensLine = true;
  for (const [index, verse] of verses.entries()) {
    if (index > 0) pieces.push({ kind: 'verse' });
    for (const [place, line] of verse.split('\n').entries()) {
      if (keepsLines && (place > 0 || opensLine)) pieces.push({ kind: 'line', indent: indentOf(line) });
      pieces.push({ text: ` ${line.trim()}`, red: false, supplied: false });
    }
    opensLine = /\n\s*$/.test(verse);
  }
  return wordingOf(pieces);
}

/** Typed verses as one text, with only the spaces and the line breaks that a card keeps. */
export function tidyTyped(verses: readonly string[]): string {
  const { spans, marks } = typedWording(verses);
  return withLineBreaks(textOf(spans), marks);
}

/** The text as it would be typed to give these lines. */
export function withLineBreaks(text: string, marks: readonly Mark[] = []): string {
  const lines = marks.filter((mark) => mark.kind === 'line');
  const typed = lines.map(
    ({ at, indent }, index) => (indent > 1 ? '  ' : '') + text.slice(at, lines[index + 1]?.at).trim(),
  );
  return lines.length > 1 ? typed.join('\n') : text;
}

/** Not a verse to each line, and not prose that was wrapped to the width of a window. */
function isPoetry(verses: readonly string[]): boolean {
  const ended = verses.flatMap((verse) =>
    verse
      .trim()
      .split(/\s*\n\s*/)
      .slice(0, -1),
  );
  const isWrapped = ended.every(({ length }) => length >= WRAPS_AT) && ended.some((line) => /\p{L}$/u.test(line));
  return !isWrapped && ended.some(({ length }) => length <= LONGEST_LINE);
}

function indentOf(line: string): number {
  if (line.length > LONGEST_LINE) return 0;
  return /^(?:\t|\s\s)/.test(line) ? 2 : 1;
}
