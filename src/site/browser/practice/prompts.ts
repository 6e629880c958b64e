// A verse with its words held back, in any script.

import { sum } from '../../../rules/lists.js';
import { seeded, shuffled } from '../../../rules/random.js';
import { baseLanguage } from '../../../rules/wording.js';

/** A stretch of the verse: what is shown, and then what is held back. Joined in order, they are its text. */
export interface Piece {
  readonly shown: string;
  readonly hidden: string;
}

/** Most words in these are a character or two, so the first of each would give the verse away. */
const BY_PHRASE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
/** In Thai and Lao, a vowel may be written before the consonant that its word starts with. */
const LEADING_VOWEL = /^\p{Logical_Order_Exception}$/u;
/** In these languages `l’Éternel` is two words, where in English `o’er` is one. */
const ELIDING = ['fr', 'it', 'ca'];
const ELISION = /^\p{L}{1,6}['’](?=\p{L})/u;

const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

export function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Every word hidden, and all between them shown. */
function wordsOf(text: string, language: string): Piece[] {
  return Array.from(new Intl.Segmenter(language, { granularity: 'word' }).segment(text), ({ segment, isWordLike }) =>
    isWordLike ? { shown: '', hidden: segment } : { shown: segment, hidden: '' },
  );
}

export function firstLetters(text: string, language: string): Piece[] {
  const elides = ELIDING.includes(baseLanguage(language));
  const phrases: Piece[] = [];
  for (const word of wordsOf(text, language)) {
    const before = phrases.at(-1)?.hidden ?? '';
    if (!BY_PHRASE.test(before) || !BY_PHRASE.test(word.hidden)) phrases.push(word);
    else phrases[phrases.length - 1] = { shown: '', hidden: before + word.hidden };
  }
  return phrases.map((piece) => {
    if (!piece.hidden) return piece;
    const article = (elides && ELISION.exec(piece.hidden)?.[0]) || '';
    const letters = lettersOf(piece.hidden.slice(article.length));
    const count = LEADING_VOWEL.test(letters[0] ?? '') ? 2 : 1;
    return { shown: article + letters.slice(0, count).join(''), hidden: letters.slice(count).join('') };
  });
}

/** Hides about `share` of the words, and at least one. */
export function hiddenWords(text: string, language: string, share: number, seed: number): Piece[] {
  const pieces = wordsOf(text, language);
  const words = pieces.filter(({ hidden }) => hidden);
  const chosen = new Set(shuffled(words, seeded(seed)).slice(0, Math.max(1, Math.round(words.length * share))));
  return pieces.map((piece) => (chosen.has(piece) ? piece : { shown: piece.shown + piece.hidden, hidden: '' }));
}

/** About how wide some text is, in ems. */
export function widthOf(text: string): number {
  return sum(lettersOf(text).map((letter) => (BY_PHRASE.test(letter) ? 1 : 0.45)));
}
