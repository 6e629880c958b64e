// Adds to and takes from a list or a mapping in brackets, on one line or on many.
import { columnOf, lineStart, type Span, type Splice } from './syntax.js';

/** What is to stand between two commas. */
export interface Part {
  readonly text: string;
  /** The old part whose place it takes. */
  readonly slot?: number;
}

/** What stands after a part, without the comma. */
interface Gap {
  readonly whole: string;
  readonly comments: string;
  readonly space: string;
}

export function rewriteBrackets(text: string, whole: Span, old: readonly Span[], parts: readonly Part[]): Splice {
  const inside = { start: whole.start + 1, end: whole.end - 1 };
  const [first] = old;
  if (!first || parts.length === 0) {
    const joined = parts.map((part) => part.text).join(', ');
    return { ...inside, text: joined + (first ? '' : text.slice(inside.start, inside.end)) };
  }
  const gaps = old.map(({ end }, index) => gapOf(text.slice(end, old[index + 1]?.start ?? inside.end)));
  const closing = gaps.at(-1) as Gap;
  const isOnItsOwnLine = text.slice(lineStart(text, first.start), first.start).trim() === '';
  const usualSpace = isOnItsOwnLine ? `\n${' '.repeat(columnOf(text, first.start))}` : ' ';
  const written = parts.map(({ text: part, slot = -1 }, index) => {
    const next = parts[index + 1];
    const own = gaps[slot];
    if (own && slot + 1 === (next ? next.slot : old.length)) return part + own.whole;
    const space = next ? usualSpace : closing.space;
    const comma = next || /^\s*,/.test(closing.whole) ? ',' : '';
    if (!own?.comments) return part + comma + space;
    // What follows a comment must start a new line.
    return part + comma + own.comments + (space.includes('\n') ? space : own.space);
  });
  return { start: first.start, end: inside.end, text: written.join('') };
}

function gapOf(whole: string): Gap {
  const rest = whole.replace(/^\s*,/, '');
  const comments = rest.trimEnd();
  return { whole, comments, space: rest.slice(comments.length) };
}
