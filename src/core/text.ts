import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Iconv from 'iconv-lite';
import type { Problem } from './problem.js';

/** It takes 45 ms to load, and most files are in UTF-8, which Node converts itself. */
const iconv = (): typeof Iconv => createRequire(import.meta.url)('iconv-lite');

/** Only the documented encodings are told apart: a detector that knows them all guesses wrong at short files. */
function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  const start = bytes.toString('latin1', 0, 4);
  if (/^(?:\xff\xfe|[^\0]\0[^\0]\0)/.test(start)) return 'utf-16le';
  if (/^(?:\xfe\xff|\0[^\0]\0[^\0])/.test(start)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/**
 * The text of a file as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a byte order mark, or
 * Windows-1252. The result is in NFC, and its lines end in `\n`.
 */
export function decodeText(bytes: Buffer): string {
  return tidyText(decodeVerbatim(bytes));
}

/** Like `decodeText`, but keeps the line ends and the spelling of accents, for those who write the file back. */
export function decodeVerbatim(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8') return bytes.toString().replace(/^\ufeff+/, '');
  const { decode } = iconv();
  if (encoding !== 'windows-1252') return decode(bytes, encoding);
  // A file that two editors have added to has lines in UTF-8 as well.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (each) => {
    const line = Buffer.from(each, 'latin1');
    return decode(line, isUtf8(line) ? 'utf-8' : encoding);
  });
}

/**
 * What Windows-1252 makes of other encodings, and no language writes: a byte that it lacks, a Cyrillic or Greek word as
 * accented letters alone, and a Mac's é or apostrophe as a capital inside a word. A detector needs a page of text.
 */
const MISREAD = /\ufffd|(?<![a-zÀ-ÿ])[À-ÖØ-öø-ÿ]{4}|[a-z]{2}[ÕÓŽŠŸ]|[A-Za-z][Ž‡][a-z]/;

/** For a file that is in none of the encodings that are read, if its words show that. Comments do not count. */
export function otherEncoding(bytes: Buffer): (Problem & { readonly line: number }) | undefined {
  if (encodingOf(bytes) !== 'windows-1252') return undefined;
  const words = decodeVerbatim(bytes)
    .split(/\r\r?\n|\r|\n/)
    .map((line) => line.replace(/(?:^|\s)# .*/, ''));
  const index = words.findIndex((line) => MISREAD.test(line));
  if (index < 0) return undefined;
  const message = 'This is saved in an old encoding, such as Windows-1251 or Mac Roman, and would print wrong letters.';
  return { code: 'unknown-encoding', message, hint: 'Open the file, and save it as UTF-8.', line: index + 1 };
}

/** `text` in the encoding of `original`. Undefined if that cannot hold it, or is a mixture. */
export function encodeLike(original: Buffer, text: string): Buffer | undefined {
  const encoding = encodingOf(original);
  const mark = /^(?:efbbbf|fffe|feff)/.test(original.toString('hex', 0, 3)) ? '\ufeff' : '';
  if (encoding === 'utf-8') return Buffer.from(mark + text);
  const encode = (each: string): Buffer => iconv().encode(mark + each, encoding);
  const bytes = encode(text);
  return decodeVerbatim(bytes) === text && encode(decodeVerbatim(original)).equals(original) ? bytes : undefined;
}

/** Text in NFC, without byte order marks or an old end-of-file mark, and with `\n` at the end of its lines. */
export function tidyText(text: string): string {
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const tidy = whole.replaceAll('\ufeff', '').replace(/\r\r?\n|\r/g, '\n');
  // Sorting a pile of accents takes quadratic time, and no language has such a pile.
  return /\p{M}{64}/u.test(tidy) ? tidy : tidy.normalize('NFC');
}
