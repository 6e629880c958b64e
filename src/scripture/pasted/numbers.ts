// Tells the numbers of verses from the numbers in them.
import { quote } from '../../core/wording.js';
import { type Failure, failure, type Parsed, type Position } from '../../rules/references.js';
import { shortened } from '../../rules/wording.js';
import type { Quoted, Remove } from './index.js';

/** `5`, `3:5`, or `5-6` where a translation joins verses. */
const DIGITS = /(?:\d{1,3}:)?\d{1,3}(?:[-–]\d{1,3})?/.source;
const SET_APART = String.raw`[[(]${DIGITS}[\])]|[⁰¹²³⁴-⁹]+`;
// Not part of 144,000 or 144 000, of 3.5 or of 10th.
const NOTHING_BEFORE = String.raw`(?<!\d|\d[,.:]|\d\s(?=\d{3}))`;
const NOTHING_AFTER = String.raw`(?!\d|[,.:]\d|\s\d{3}\b|(?:st|nd|rd|th)\b|[½¼¾%])`;
// With no space on either side, a number in round brackets can head no verse and close no word.
const WITHIN_A_WORD = String.raw`(?<=\p{L})\(\d+\)(?=[^\s.,;:!?”’])`;
const NUMBER = new RegExp(`(${WITHIN_A_WORD})|(${SET_APART})|${NOTHING_BEFORE}${DIGITS}${NOTHING_AFTER}`, 'gu');

const IN_BRACKETS = 'If the number is to be printed, begin each verse with its own number in brackets, like [5].';

interface Numeral {
  readonly index: number;
  readonly typed: string;
  readonly verse: number;
  /** In brackets or raised, as no number in a sentence is. */
  readonly isSetApart: boolean;
  /** After punctuation or at the start of a line, where a verse mostly begins. */
  readonly followsPause: boolean;
}

/** The words of each verse whose number is in the text, without it. */
export function splitAtNumbers(text: string, quoted: Quoted, remove: Remove): Parsed<string[]> {
  const all = numeralsIn(inLatinDigits(text));
  const numerals = all.some(({ isSetApart }) => isSetApart) ? all.filter(({ isSetApart }) => isSetApart) : all;
  const places = placesOf(numerals, text, quoted.verses);
  const doubt = doubtIn(text, numerals, places, quoted) ?? lackIn(text, places, quoted);
  if (doubt) return doubt;

  const found = [...places.keys()];
  const [first] = found;
  if (!first) return { ok: true, value: [text] };
  const above = text.slice(0, first.index);
  // Before the first verse's number there can only be a heading, a Psalm's title or a quotation mark.
  const isTitle = places.get(first) === 0 && /\p{L}/u.test(above);
  const opening = isTitle ? remove(above) : above;
  const verses = found.map(({ typed, index }, place) => {
    remove(typed);
    return text.slice(index + typed.length, found[place + 1]?.index).replace(/^\.?[^\S\n]*/, '');
  });
  return { ok: true, value: /\p{L}/u.test(opening) ? [opening, ...verses] : verses.with(0, opening + verses[0]) };
}

/** Arabic, Persian, Devanagari, Bengali, Thai, Burmese and full-width ones, which each count up from their zero. */
function inLatinDigits(text: string): string {
  const zeros = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040, 0xff10];
  return text.replace(/[^\P{Nd}\d]/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = zeros.find((each) => each <= code && code < each + 10);
    return zero ? String(code - zero) : digit;
  });
}

function numeralsIn(text: string): Numeral[] {
  const found = [...text.matchAll(NUMBER)].filter(({ 1: withinWord }) => !withinWord);
  return found.map(({ 0: typed, 2: setApart, index }) => ({
    index,
    typed,
    verse: Number(/(?:\d+:)?(\d+)/.exec(typed.normalize('NFKC'))?.[1]),
    isSetApart: setApart !== undefined,
    followsPause: /(?:^|[\n\p{P}])\s*$/u.test(text.slice(Math.max(0, index - 20), index)),
  }));
}

/** The numerals that head the verses, in order, each with its verse's place in the passage. */
function placesOf(numerals: readonly Numeral[], text: string, verses: readonly Position[]): Map<Numeral, number> {
  const opensLine = ({ index }: Numeral): boolean =>
    !/\p{L}/u.test(text.slice(text.lastIndexOf('\n', index) + 1, index));
  const places = new Map<Numeral, number>();
  let rest = numerals;
  for (const [place, { chapter, verse }] of verses.entries()) {
    // Sites print the chapter's number in place of its first verse's.
    const wanted = verse === 1 ? [1, chapter] : [verse];
    const fitting = rest.filter((each) => wanted.includes(each.verse) && (place > 0 || opensLine(each)));
    const numeral = verse === 1 ? fitting[0] : (fitting.find(({ followsPause }) => followsPause) ?? fitting[0]);
    if (!numeral) continue;
    places.set(numeral, place);
    rest = rest.slice(rest.indexOf(numeral) + 1);
  }
  return places;
}

/** Where the verses are numbered, one without its number has not been copied. The first may have lost only that. */
function lackIn(text: string, places: Map<Numeral, number>, quoted: Quoted): Failure | undefined {
  const [first] = places.keys();
  if (!first) return undefined;
  const hasOpening = /\p{L}/u.test(text.slice(0, first.index));
  const numbered = new Set(hasOpening ? [0] : []);
  for (const [{ typed, verse }, place] of places) {
    const through = Number(/[-–](\d+)/.exec(typed)?.[1] ?? verse);
    for (let joined = 0; joined <= Math.max(0, through - verse); joined++) numbered.add(place + joined);
  }
  const lacking = quoted.verses.find((verse, place) => !numbered.has(place) && !quoted.isOptional(verse));
  if (!lacking) return undefined;
  const clause = `the text numbers its verses, but has no verse ${lacking.verse}, which is in ${quoted.reference}`;
  return failure('pasted-text', clause, 'Add that verse, or change the reference. If it is there, delete the numbers.');
}

function doubtIn(text: string, numerals: Numeral[], places: Map<Numeral, number>, quoted: Quoted): Failure | undefined {
  const from = ({ index }: Numeral): string => shortened(text.slice(index, index + 80).replace(/\s+/g, ' '), 30);
  const looksLikeVerse = (numeral: Numeral): boolean => {
    const opensSentence = /^\d[\d:–-]*\.? ?[“‘"'(]*\p{Lu}/u.test(from(numeral));
    const isNear = quoted.verses.some(({ verse }) => Math.abs(verse - numeral.verse) <= 2);
    return numeral.isSetApart || (numeral.followsPause && (opensSentence || isNear));
  };
  const stray = numerals.find((each) => !places.has(each) && looksLikeVerse(each));
  if (stray) {
    const clause = `the number in ${quote(from(stray))} looks like a verse's, but not one of ${quoted.reference}`;
    return failure('pasted-text', clause, `Change the reference, or keep only its words. ${IN_BRACKETS}`);
  }
  const [only] = places.size === 1 ? places.keys() : [];
  if (!only || only.followsPause || only.isSetApart) return undefined;
  const clause = `the number in ${quote(from(only))} may be the verse's, or one of its words`;
  return failure('pasted-text', clause, `If it is the verse's, delete it. ${IN_BRACKETS}`);
}
