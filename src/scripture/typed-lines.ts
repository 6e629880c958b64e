// Which line breaks in typed text are those of a poem.
import { type Wording, type WordingPiece, wordingOf } from './marks.js';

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
