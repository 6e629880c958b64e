// An unquoted # begins a comment, so YAML drops the rest of the line without a word. These are found beforehand.
import type { Flaw } from './tree.js';

const SUSPECT =
  /(?<=: {1,40})#(?:[0-9a-f]{3}){1,2}(?= *(?:[,}]|#|$))|(?<= )#[0-9a-f]{6}(?=: *\[)|(?<=[^\s:] )#[^\s#]/gim;
const PRINTED_TEXT = /^[ -]*(?:title|subtitle|blurb|name|text|reason|description|notice): +[^\s'"|>[{]/;
const QUOTED = /(?<=[:,[{-] *)(?:'(?:[^']|'')*'|"[^"]*")/g;
const COMMENT_OR_OPEN_QUOTE = /(?:^| )#|(?:^|[:,[{-]) *['"]/;
const LONGEST_LINE_EXAMINED = 500;

/** Finds each # that was not meant as a comment. In the returned text, colours are masked so that the rest parses. */
export function findStrayHashes(text: string): { text: string; flaws: Flaw[] } {
  const flaws: Flaw[] = [];
  const masked = text.replace(SUSPECT, (found, offset: number) => {
    const nearby = text.slice(Math.max(0, offset - LONGEST_LINE_EXAMINED), offset);
    if (offset > LONGEST_LINE_EXAMINED && !nearby.includes('\n')) return found;
    const line = nearby.slice(nearby.lastIndexOf('\n') + 1);
    const before = line.replace(QUOTED, 'x');
    if (COMMENT_OR_OPEN_QUOTE.test(before.replace(/: +#[0-9a-f]{3,6},/gi, ': x,'))) return found;
    if (found.length === 2) {
      if (!PRINTED_TEXT.test(line)) return found;
      const message = 'YAML takes this # for the start of a comment, and leaves out the rest of the line.';
      const hint = 'Put the whole text in quotes. If it is a comment, put a space after the #.';
      flaws.push({ offset, severity: 'warning', code: 'text-after-hash', message, hint });
      return found;
    }
    const message = `YAML takes ${found} for a comment, because of the #.`;
    flaws.push({ offset, code: 'unquoted-colour', message, hint: `Put the colour in quotes: '${found}'.` });
    return `x${found.slice(1)}`;
  });
  return { text: masked, flaws };
}
