export interface Word {
  /** What is compared: see `plain`. */
  readonly key: string;
  /** Where `key` had hyphens. */
  readonly joints: readonly number[];
  readonly start: number;
  readonly end: number;
}

/** Accents, the points of Hebrew and Arabic, and the stroke that draws an Arabic word out. */
const SELDOM_TYPED = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|\u0640|[^\p{L}\p{M}\p{N}]/gu;

/** Nothing but letters and digits, in lower case, without accents or points, with æ as ae, and with a plain alef. */
export function plain(text: string): string {
  const folded = text.toLowerCase().normalize('NFKD').replaceAll('æ', 'ae').replaceAll('ٱ', 'ا');
  return folded.replace(SELDOM_TYPED, '');
}

// Apostrophes, hyphens and invisible characters stay inside a word: "LORD’s", "Beth-lehem".
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’‘`´\-‐‑\p{Cf}][\p{L}\p{M}\p{N}]+)*/gu;

/** A letter of Thai, Lao, Burmese, Khmer, Japanese or Chinese, with its marks and any letter stacked under it. */
export const UNSPACED_LETTER: RegExp =
  /[\u0e01-\u0edf\u1000-\u109f\u1780-\u17dc\u3005-\u30ff\u3400-\u9fff\u{20000}-\u{3ffff}](?<=\p{L})(?:[\u1039\u17d2]\p{L}|\p{M})*/gu;

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => wordAt(index, word));
}

/** What can be quoted alone: a word or, in a script that does not show where its words end, a letter. */
export function quotablesOf(text: string): Word[] {
  const letters = Array.from(text.matchAll(UNSPACED_LETTER), ({ 0: letter, index }) => wordAt(index, letter));
  const words = wordsOf(text.replace(UNSPACED_LETTER, (letter) => ' '.repeat(letter.length)));
  return [...words, ...letters].sort((a, b) => a.start - b.start);
}

function wordAt(start: number, word: string): Word {
  const joints = Array.from(word.matchAll(/[-‐‑]/g), (hyphen) => plain(word.slice(0, hyphen.index)).length);
  return { key: plain(word), joints, start, end: start + word.length };
}
