export interface Word {
  /** What is compared: see `plain`. */
  readonly key: string;
  /** Where `key` had hyphens. */
  readonly joints: readonly number[];
  readonly start: number;
  readonly end: number;
}

/** Nothing but letters and digits, in lower case, without accents, and with æ as ae. */
export function plain(text: string): string {
  const folded = text.toLowerCase().normalize('NFKD').replaceAll('æ', 'ae');
  return folded.replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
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
