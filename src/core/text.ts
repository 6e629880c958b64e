import { isUtf8 } from 'node:buffer';

/** Bytes 0x80 to 0x9f of Windows-1252. Some releases of Node decode them as Latin-1, so the table is here. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/;
const UTF8_SEQUENCE_OR_BYTE = new RegExp(`(?:${UTF8_SEQUENCE.source}){1,64}|[\\x80-\\xff]`, 'g');

/**
 * The text of a file as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a byte order mark, or
 * Windows-1252. The result is in NFC, and its lines end in `\n`.
 */
export function decodeText(bytes: Uint8Array): string {
  return tidyText(decodeVerbatim(bytes));
}

/** Like `decodeText`, but keeps the line ends and the spelling of accents, for those who write the file back. */
export function decodeVerbatim(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return decodeBuffer(buffer).replace(/^\ufeff+/, '');
}

/** Text in NFC, without byte order marks or an old end-of-file mark, and with `\n` at the end of its lines. */
export function tidyText(text: string): string {
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const tidy = whole.replaceAll('\ufeff', '').replace(/\r\r?\n|\r/g, '\n');
  // Sorting a pile of accents takes quadratic time, and no language has such a pile.
  return /\p{M}{64}/u.test(tidy) ? tidy : tidy.normalize('NFC');
}

function decodeBuffer(buffer: Buffer): string {
  const order = utf16Order(buffer);
  if (order === 'little') return buffer.toString('utf16le');
  if (order === 'big')
    return Buffer.from(buffer.subarray(0, buffer.length & ~1))
      .swap16()
      .toString('utf16le');
  if (isUtf8(buffer)) return buffer.toString('utf8');
  // A file that two editors have added to can hold both encodings, so what is valid UTF-8 is read as such.
  return buffer.toString('latin1').replace(UTF8_SEQUENCE_OR_BYTE, (found) => {
    if (found.length > 1) return Buffer.from(found, 'latin1').toString('utf8');
    return WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? found;
  });
}

function utf16Order([first, second, third, fourth]: Buffer): 'little' | 'big' | undefined {
  if (first === 0xff && second === 0xfe) return 'little';
  if (first === 0xfe && second === 0xff) return 'big';
  if (first && second === 0 && third && fourth === 0) return 'little';
  if (first === 0 && second && third === 0 && fourth) return 'big';
  return undefined;
}

function toWindows1252(text: string): Buffer {
  const upperHalf = Array.from({ length: 128 }, (_, index) => decodeVerbatim(Uint8Array.of(128 + index))).join('');
  const byteOf = (character: string): string => String.fromCharCode(128 + upperHalf.indexOf(character));
  return Buffer.from(text.replace(/\P{ASCII}/gu, byteOf), 'latin1');
}

const ENCODERS: readonly ((text: string) => Buffer)[] = [
  ...['', '\ufeff'].flatMap((mark) => [
    (text: string) => Buffer.from(mark + text),
    (text: string) => Buffer.from(mark + text, 'utf16le'),
    (text: string) => Buffer.from(mark + text, 'utf16le').swap16(),
  ]),
  toWindows1252,
];

/** `text` in the encoding of `original`. Undefined if that cannot hold it, or is a mixture. */
export function encodeLike(original: Buffer, text: string): Buffer | undefined {
  const old = decodeVerbatim(original);
  const bytes = ENCODERS.find((encode) => encode(old).equals(original))?.(text);
  return bytes && decodeVerbatim(bytes) === text ? bytes : undefined;
}
