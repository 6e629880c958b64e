// Where a line may break, by the Unicode rules. Between two letters of the European alphabets, words.ts decides.
import { createRequire } from 'node:module';
import { memoize } from '../core/memoize.js';
import { isSimple } from './scripts.js';

/** What it costs to break before an offset, in squared ems of unevenness. */
export type Breaks = ReadonlyMap<number, number>;

const COST = { atSpace: 0, betweenWords: 3, insideWord: 20 };

/** French sets a space before some marks, and no line may start with them. */
const SPACED_PUNCTUATION = / [!?:;»]|« /;
/** Hindi and Hebrew may do so too, and Unicode does not allow for that. */
const CLINGS = /[।॥׀׃]/;
/** Scripts whose words only a dictionary can find. The length is capped, since the segmenter slows on long text. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,1000}/gu;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,1000}/gu;
/** A Japanese word's ending or particle, which belongs with it. */
const ENDING = /\p{sc=Hiragana}/u;
/** Korean has spaces, and reads better when only a long word is broken. */
const KOREAN_WORD = /(?<!\p{sc=Hangul})\p{sc=Hangul}{2,8}(?!\p{sc=Hangul})/gu;
/** Marks that repeat or shorten the word before. */
const ENDS_A_WORD = /[ๆฯໆຯៗ។៕៖၊။]/;

const segmenter = memoize((language: string) => new Intl.Segmenter(language, { granularity: 'word' }));
const load = memoize(createRequire(import.meta.url));

/** Where words start inside each match. The dictionary goes by the script, and not by the language. */
function wordStarts(text: string, stretches: RegExp): number[] {
  return [...text.matchAll(stretches)].flatMap(({ 0: stretch, index: start }) =>
    Array.from(segmenter('en').segment(stretch), ({ index }) => start + index).slice(1),
  );
}

/** Undefined where the spaces and dashes say it all, as they do in English. */
export function breaksOf(text: string, language: string): Breaks | undefined {
  if (isSimple(text) && (language === 'en' || !SPACED_PUNCTUATION.test(text))) return undefined;
  const { LineBreaker } = load('linebreak') as typeof import('linebreak');
  const breaks = new Map<number, number>();
  const [squareWords, isSquare] = [new Set(wordStarts(text, SQUARE)), new RegExp(`^${SQUARE.source}$`, 'u')];
  for (const { position } of new LineBreaker(text)) {
    const around = text.slice(position - 1, position + 1);
    if (CLINGS.test(text.charAt(position))) continue;
    if (/^\s/.test(around)) breaks.set(position, COST.atSpace);
    else if (isSquare.test(around) && (!squareWords.has(position) || ENDING.test(text.charAt(position))))
      breaks.set(position, COST.insideWord);
    else if (!/^[\0-\u052f\u1e00-\u1fff\u2010-\u2bff]*$/.test(around)) breaks.set(position, COST.betweenWords);
  }
  for (const start of wordStarts(text, UNSPACED)) {
    if (!ENDS_A_WORD.test(text.charAt(start))) breaks.set(start, COST.betweenWords);
  }
  for (const { 0: word, index } of text.matchAll(KOREAN_WORD)) {
    for (let inside = 1; inside < word.length; inside++) breaks.delete(index + inside);
  }
  return breaks;
}
