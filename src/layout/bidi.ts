// The order of text that runs both ways, by the Unicode bidirectional algorithm.
import { createRequire } from 'node:module';
import type { Bidi } from 'bidi-js';
import type { Direction } from './writing.js';

let library: Bidi | undefined;

function bidi(): Bidi {
  library ??= createRequire(import.meta.url)('bidi-js')() as Bidi;
  return library;
}

/** The blocks that Unicode keeps for right-to-left scripts, and the marks that ask for that direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e\u2067]/u;
const VERSE_RANGE = /(?<!\p{Nd})\p{Nd}+[:.]\p{Nd}+(?:[–-]\p{Nd}+(?:[:.]\p{Nd}+)?)+/gu;

/** What stands between these has no bearing on the words round it. After `open`, its first letter gives its direction. */
export const ISOLATE = { open: '\u2068', ltr: '\u2066', rtl: '\u2067', close: '\u2069' } as const;
const ISOLATE_MARKS = /[\u2066-\u2069]/g;
const ISOLATED = /[\u2066-\u2068][^\u2066-\u2069]*\u2069/g;

/** Whether its first letter runs the other way. */
export function runsAgainst(text: string, direction: Direction): boolean {
  if (direction === 'ltr' && !RIGHT_TO_LEFT.test(text)) return false;
  const letter = /\p{L}/u.exec(text.replace(ISOLATED, ''))?.[0];
  return letter !== undefined && RIGHT_TO_LEFT.test(letter) !== (direction === 'rtl');
}

/** A name, ready to stand among words that run in `direction`. */
export function isolatedIn(direction: Direction, name: string): string {
  return runsAgainst(name, direction) ? ISOLATE.open + name + ISOLATE.close : name;
}

export function withoutIsolates(text: string): string {
  return text.replace(ISOLATE_MARKS, '');
}

/** That of the language, unless every letter runs the other way, as an English line in a Hebrew deck does. */
export function directionOfText(text: string, usual: Direction): Direction {
  if (usual === 'ltr' && !RIGHT_TO_LEFT.test(text)) return usual;
  const letters = text.replace(ISOLATED, '').match(/\p{L}/gu) ?? text.match(/\p{L}/gu) ?? [];
  if (letters.length === 0 || letters.some((letter) => RIGHT_TO_LEFT.test(letter) === (usual === 'rtl'))) return usual;
  return usual === 'rtl' ? 'ltr' : 'rtl';
}

/**
 * The level of each code unit but the marks of isolates, which is odd where text runs right to left.
 * Undefined if it all runs left to right.
 */
export function levelsOf(text: string, usual: Direction): Uint8Array | undefined {
  if (usual === 'ltr' && !RIGHT_TO_LEFT.test(text)) return undefined;
  const tailored = text
    // 3:16–18 is one number. The algorithm would part it at the dash, and give 18–3:16.
    .replace(VERSE_RANGE, (range) => range.replace(/[–-]/g, '.'))
    // The library reads code units, so a letter beyond them is given as two of its direction.
    .replace(/[\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu, (letter) => (/\p{Nd}/u.test(letter) ? '00' : 'אא'));
  const { levels } = bidi().getEmbeddingLevels(tailored, directionOfText(text, usual));
  return withoutIsolates(text) === text ? levels : levels.filter((_, at) => withoutIsolates(text.charAt(at)) !== '');
}

/** The parts of one line, from left to right. */
export function inVisualOrder<Part extends { readonly level: number }>(parts: readonly Part[]): readonly Part[] {
  if (parts.every(({ level }) => level === 0)) return parts;
  const levels = Uint8Array.from(parts, ({ level }) => level);
  const paragraphs = [{ start: 0, end: parts.length - 1, level: 0 }];
  const order = bidi().getReorderedIndices('x'.repeat(parts.length), { levels, paragraphs });
  return order.map((index) => parts[index] as Part);
}
