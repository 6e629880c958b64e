import type { Verse } from '../rules/decks.js';
import { failure, type Parsed } from '../rules/references.js';
import { misquotation } from './misquotation.js';
import { sliceSpans, textOf } from './spans.js';
import { type Word, wordsOf } from './words.js';

const ENDS_SENTENCE = /[.!?。！？।]/;

/**
 * The part of a verse that `typed` quotes, in the translation's own spelling, punctuation and colours.
 * It must be one unbroken run of whole words; letter case, accents, punctuation and ellipses may differ.
 */
export function excerpt(verse: Verse, typed: string): Parsed<Verse> {
  const { text } = verse;
  const words = wordsOf(text);
  if (typed.length > 2 * text.length + 1000) {
    const hint = 'Widen the reference, or leave `text` out to print the whole verse.';
    return failure('misquotation', `the text is much longer than ${verse.reference}`, hint);
  }
  const quoted = wordsOf(typed);
  if (!quoted.length) {
    return failure('empty-excerpt', 'the text has no words', 'Leave `text` out to print the whole verse.');
  }
  const runs = findRuns(words, typed, quoted);
  // Words that come twice: the capitals tell "Lord" from "LORD".
  const asTyped = typed.slice(quoted[0]?.start, quoted.at(-1)?.end);
  const run = runs.find(([from, to]) => text.slice(words[from]?.start, words[to]?.end) === asTyped) ?? runs[0];
  if (!run) return misquotation(verse, words, typed, quoted);

  const [from, to] = run;
  const before = from > 0 ? gapAfter(text, words, from - 1) : undefined;
  const after = to < words.length - 1 ? gapAfter(text, words, to) : undefined;
  const cut = {
    start: before ? !ENDS_SENTENCE.test(before.closing) : verse.cut.start,
    end: after ? !ENDS_SENTENCE.test(after.closing) : verse.cut.end,
  };
  const start = before ? before.end - before.opening.length : 0;
  // The ellipsis takes the place of a comma or a colon.
  const kept = after && cut.end ? after.closing.replace(/[,;:—–\s]+$/, '') : after?.closing;
  const spans = sliceSpans(verse.spans, start, after && after.start + (kept?.length ?? 0));
  // A flag that no red word accounts for came from the KJV, and cannot be traced to some words and not others.
  const redLetter = verse.spans.some(({ red }) => red) ? spans.some(({ red }) => red) : verse.redLetter;
  return { ok: true, value: { ...verse, text: textOf(spans), redLetter, spans, cut } };
}

/** The punctuation between two words, shared out between them. */
function gapAfter(
  text: string,
  words: readonly Word[],
  index: number,
): { start: number; end: number; closing: string; opening: string } {
  const start = words[index]?.end ?? 0;
  const end = words[index + 1]?.start ?? 0;
  const gap = text.slice(start, end);
  const opens = gap.search(/[([“‘«¿¡]|(?<=\s)["']/);
  const split = opens < 0 ? gap.length : opens;
  return { start, end, closing: gap.slice(0, split).trimEnd(), opening: gap.slice(split) };
}

/** The first and last word of each run that says what was typed. */
function findRuns(words: readonly Word[], typed: string, quoted: readonly Word[]): [number, number][] {
  const wanted = quoted.map(({ key }) => key).join('');
  // A hyphen may be typed or not, so it allows a break between words and does not demand one.
  const demanded = breaks(quoted.map(({ key }) => key));
  const allowed = breaks(wordsOf(typed.replace(/[-‐‑]/g, ' ')).map(({ key }) => key));
  const runs: [number, number][] = [];
  for (let from = 0; from < words.length; from++) {
    let offset = 0;
    let met = 0;
    for (let to = from; to < words.length; to++) {
      const { key, joints } = words[to] as Word;
      if (!wanted.startsWith(key, offset)) break;
      for (const joint of [...joints, key.length]) if (demanded.has(offset + joint)) met++;
      offset += key.length;
      if (!allowed.has(offset)) break;
      if (offset === wanted.length && met === demanded.size) runs.push([from, to]);
    }
  }
  return runs;
}

/** Where each word ends, counted in letters. */
function breaks(keys: readonly string[]): Set<number> {
  let offset = 0;
  return new Set(
    keys.map(({ length }) => {
      offset += length;
      return offset;
    }),
  );
}
