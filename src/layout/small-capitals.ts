// The names of God that Bibles print in capital and small capitals.
import { bundledFont } from './fonts.js';
import type { Span } from './paragraph.js';

/** Characters of a text, from `start` up to `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A little taller than the lower case, as a type designer draws them. */
export const SMALL_CAPITALS_SCALE = 0.75;
const TRACKING = 0.03;
/** Scaling thins a letter's strokes, and the next weight makes that good. By PostScript name. */
const HEAVIER: ReadonlyMap<string, string> = new Map([
  ['CrimsonPro-Regular', 'CrimsonPro-SemiBold'],
  ['CrimsonPro-SemiBold', 'CrimsonPro-Bold'],
]);

const NAMES: ReadonlySet<string> = new Set(
  [
    'LORD GOD JEHOVAH JAH YAH YAHWEH',
    'SEÑOR DIOS JEHOVÁ SENHOR DEUS SIGNORE ETERNO SEIGNEUR ÉTERNEL DIEU DOMNUL',
    'HERR HERRN HERRE HERREN HERRENS HERRA HERRAN GOTT HEER HEERE HEEREN',
    'ГОСПОДЬ ГОСПОДА ГОСПОДУ ГОСПОДОМ ГОСПОДЕ ГОСПОДИ TUHAN BWANA',
  ].flatMap((names) => names.split(' ')),
);

const TWO_CAPITALS = /\p{Lu}\p{Lu}/u;
/** A possessive's s goes with its word, and is scaled only if it is a capital. */
const WORD = /([\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\p{M}]*(?:[’']S(?!\p{L}))?)(?:[’']s(?!\p{L}))?/gu;
const INITIAL = /^\p{Lu}\p{M}*/u;
const WITHIN_A_PHRASE = /^[\s,’'-]*$/;

interface CasedWord extends Stretch {
  readonly text: string;
  readonly isName: boolean;
}

/** The letters to set small: all but the initial of each name, be it known or `marked`, outside inscriptions. */
export function smallCapitalsIn(text: string, marked: readonly Stretch[] = []): Stretch[] {
  if (marked.length === 0 && !TWO_CAPITALS.test(text)) return [];
  let next = 0;
  const words: CasedWord[] = [];
  for (const { index: start, 1: word = '' } of text.matchAll(WORD)) {
    while ((marked[next]?.end ?? Infinity) <= start) next++;
    const isMarked = (marked[next]?.start ?? Infinity) <= start;
    // Any other word still parts two phrases, by standing between them.
    if (!isMarked && word !== word.toUpperCase()) continue;
    const isName = isMarked || NAMES.has(word.replace(/[’']S$/, ''));
    words.push({ text: word, start, end: start + word.length, isName });
  }
  return phrasesOf(words, text)
    .flatMap((phrase) => (isInscription(phrase) ? [] : phrase.filter(({ isName }) => isName)))
    .map(({ text, start, end }) => ({ start: start + (INITIAL.exec(text)?.[0].length ?? 0), end }))
    .filter(({ start, end }) => start < end);
}

/** Words in capitals that follow one another are one phrase. Any other word is a phrase to itself. */
function phrasesOf(words: readonly CasedWord[], text: string): CasedWord[][] {
  const phrases: CasedWord[][] = [];
  for (const [index, word] of words.entries()) {
    const last = words[index - 1];
    const goesOn =
      last && isCapitals(last) && isCapitals(word) && WITHIN_A_PHRASE.test(text.slice(last.end, word.start));
    if (goesOn) phrases.at(-1)?.push(word);
    else phrases.push([word]);
  }
  return phrases;
}

function isCapitals({ text }: CasedWord): boolean {
  return text === text.toUpperCase();
}

/** As TO THE UNKNOWN GOD is, and O LORD is not. */
function isInscription(phrase: readonly CasedWord[]): boolean {
  return phrase.some(({ text, isName }) => !isName && TWO_CAPITALS.test(text));
}

/** `stretches` are in order, and count from the start of the first span. */
export function withSmallCapitals(spans: readonly Span[], stretches: readonly Stretch[]): readonly Span[] {
  if (stretches.length === 0) return spans;
  const set: Span[] = [];
  let [offset, next] = [0, 0];
  for (const span of spans) {
    const spanEnd = offset + span.text.length;
    for (let at = offset; at < spanEnd; ) {
      while ((stretches[next]?.end ?? Infinity) <= at) next++;
      const { start = Infinity, end = Infinity } = stretches[next] ?? {};
      const until = Math.min(spanEnd, start <= at ? end : start);
      const piece = { ...span, text: span.text.slice(at - offset, until - offset) };
      set.push(start <= at ? scaledDown(piece) : piece);
      at = until;
    }
    offset = spanEnd;
  }
  return set;
}

function scaledDown(span: Span): Span {
  const { text, font, scale = 1, tracking = 0 } = span;
  const heavier = HEAVIER.get(font.postscriptName);
  return {
    ...span,
    text: text.toUpperCase(),
    font: heavier ? bundledFont(heavier) : font,
    scale: scale * SMALL_CAPITALS_SCALE,
    tracking: tracking + TRACKING,
    isSmallCapitals: true,
  };
}

/** For words that carry no marks. */
export function withKnownNames(spans: readonly Span[]): readonly Span[] {
  return withSmallCapitals(spans, smallCapitalsIn(spans.map(({ text }) => text).join('')));
}
