// A verse as translations/ stores it: `<words of Christ>`, `{supplied words}`, and `|2` where a line with that indent
// begins. `^2` is for a line that began in the verse before.
import type { VerseSpan } from '../rules/decks.js';
import type { Mark } from './marks.js';
import { parseMarked } from './spans.js';

const SIGNS = /[<>{}]|[|^]\d/g;

export function storedText(stored: string): string {
  return stored.replace(SIGNS, '');
}

export function storedSpans(stored: string): VerseSpan[] {
  return parseMarked(stored.replace(/[|^]\d/g, ''));
}

export function storedMarks(stored: string): Mark[] | undefined {
  if (!/[|^]\d/.test(stored)) return undefined;
  return Array.from(stored.matchAll(/([|^])(\d)/g), ({ 1: sign, 2: indent, index }): Mark => {
    const at = storedText(stored.slice(0, index)).length;
    return { kind: 'line', indent: Number(indent), ...(sign === '^' && { isResumed: true }), at };
  });
}
