export interface Word {
  /** What is compared: see `plain`. */
  readonly key: string;
  /** Where `key` had hyphens. */
  readonly joints: readonly number[];
  readonly start: number;
  readonly end: number;
}

/** Lower case without accents, and with æ as ae. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('æ', 'ae');
}

/** Folded, with nothing but letters and digits. */
export function plain(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

// Apostrophes, hyphens and invisible characters stay inside a word: "LORD’s", "Beth-lehem".
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’‘`´\-‐‑\p{Cf}][\p{L}\p{M}\p{N}]+)*/gu;

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: plain(word),
    joints: Array.from(word.matchAll(/[-‐‑]/g), (hyphen) => plain(word.slice(0, hyphen.index)).length),
    start: index,
    end: index + word.length,
  }));
}
