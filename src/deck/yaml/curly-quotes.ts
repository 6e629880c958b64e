import type { Flaw } from './tree.js';

// A verse or a reason may well be a quotation, so only names and titles are suspected.
const IN_CURLY_QUOTES = /^([ -]{0,40}(?:title|subtitle|blurb|name|description): {1,40})[“„‘][^“”\n]{0,1000}[”“’] *$/gm;

/** Finds texts in quotes that a word processor has curled. YAML keeps those, and they would be printed. */
export function findCurlyQuotes(text: string): Flaw[] {
  return Array.from(text.matchAll(IN_CURLY_QUOTES), ({ index, 1: key = '' }) => ({
    offset: index + key.length,
    severity: 'warning',
    code: 'curly-quotes',
    message: 'These curly quotes are part of the text, and will be printed.',
    hint: 'Delete them. To keep them, put straight quotes (") round the whole.',
  }));
}
