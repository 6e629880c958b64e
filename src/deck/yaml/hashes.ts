// An unquoted # begins a comment, so YAML drops a colour without a word. These are found beforehand.
import type { Flaw } from './tree.js';

const COLOUR = /(?<=: {1,40})#(?:[0-9a-f]{3}){1,2}(?= *(?:[,}]|#|$))|(?<= )#(?:[0-9a-f]{3}){1,2}(?=: *\[ *\d)/gim;
const QUOTED = /(?<=[:,[{-] *)(?:'(?:[^']|'')*'|"[^"]*")/g;
const COMMENT_OR_OPEN_QUOTE = /(?:^| )#|(?:^|[:,[{-]) *['"]/;
const LONGEST_LINE_EXAMINED = 500;

/** Finds each colour that would be taken for a comment. In the returned text they are masked, so that the rest parses. */
export function findStrayHashes(text: string): { text: string; flaws: Flaw[] } {
  const flaws: Flaw[] = [];
  const masked = text.replace(COLOUR, (found, offset: number) => {
    const nearby = text.slice(Math.max(0, offset - LONGEST_LINE_EXAMINED), offset);
    if (offset > LONGEST_LINE_EXAMINED && !nearby.includes('\n')) return found;
    const before = nearby.slice(nearby.lastIndexOf('\n') + 1).replace(QUOTED, 'x');
    if (COMMENT_OR_OPEN_QUOTE.test(before.replace(/: +#[0-9a-f]{3,6},/gi, ': x,'))) return found;
    const message = `YAML takes ${found} for a comment, because of the #.`;
    flaws.push({ offset, code: 'unquoted-colour', message, hint: `Put the colour in quotes: '${found}'.` });
    return `x${found.slice(1)}`;
  });
  return { text: masked, flaws };
}
