import type { Verse } from '../rules/decks.js';
import { type Failure, failure, type Parsed } from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { ELLIPSIS, GAP, joinAtGaps, piecesOf } from './gaps.js';
import { type MarkedVerse, sliceWording } from './marks.js';
import { textOf } from './spans.js';
import { quotablesOf, type Word } from './words.js';

const ENDS_SENTENCE = /[.!?。！？।؟۔׃]/;

/**
 * The part of a verse that `typed` quotes, in the translation's own spelling, punctuation and colours.
 * It must be one unbroken run of whole words; letter case, accents, punctuation and ellipses may differ.
 * Of separate verses, it may be such a run from each, with an ellipsis between.
 */
export function excerpt(verse: MarkedVerse, typed: string): Parsed<MarkedVerse> {
  const unbroken = unbrokenExcerpt(verse, typed);
  const pieces = unbroken.ok ? [] : piecesOf(verse);
  const quoted = typed.split(ELLIPSIS).filter((words) => /[\p{L}\p{N}]/u.test(words));
  if (pieces.length < 2 || pieces.length !== quoted.length) return unbroken;
  const parts: MarkedVerse[] = [];
  for (const [index, piece] of pieces.entries()) {
    const part = unbrokenExcerpt(piece, quoted[index] as string);
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return { ok: true, value: joinAtGaps(verse, parts) };
}

function unbrokenExcerpt(verse: MarkedVerse, typed: string): Parsed<MarkedVerse> {
  const { text } = verse;
  const words = quotablesOf(text);
  if (typed.length > 2 * text.length + 1000) {
    const hint = 'Widen the reference, or leave the text out to print the whole verse.';
    return failure('misquotation', `the text is much longer than ${verse.reference}`, hint);
  }
  const quoted = quotablesOf(typed);
  if (!quoted.length) {
    return failure('empty-excerpt', 'the text has no words', 'Leave `text` out to print the whole verse.');
  }
  const runs = findRuns(words, typed, quoted);
  // Words that come twice: the capitals tell "Lord" from "LORD".
  const asTyped = typed.slice(quoted[0]?.start, quoted.at(-1)?.end);
  const run = runs.find(([from, to]) => text.slice(words[from]?.start, words[to]?.end) === asTyped) ?? runs[0];
  if (!run) return misquotation(verse, words, typed, quoted);

  const [from, to] = run;
  const before = from > 0 ? pauseAfter(text, words, from - 1) : undefined;
  const after = to < words.length - 1 ? pauseAfter(text, words, to) : undefined;
  const cut = {
    start: before ? before.cutsSentence : verse.cut.start,
    end: after ? after.cutsSentence : verse.cut.end,
  };
  const start = before ? (words[from] as Word).start - before.opening.length : 0;
  // The ellipsis takes the place of a comma or a colon.
  const kept = after && cut.end ? after.closing.replace(/[,;:，；：、،؛—–\s]+$/, '') : after?.closing;
  const { spans, marks } = sliceWording(verse, start, after && (words[to] as Word).end + (kept?.length ?? 0));
  // A flag that no red word accounts for came from the KJV, and cannot be traced to some words and not others.
  const redLetter = verse.spans.some(({ red }) => red) ? spans.some(({ red }) => red) : verse.redLetter;
  return { ok: true, value: { ...verse, text: textOf(spans), redLetter, spans, cut, marks } };
}

interface Pause {
  readonly closing: string;
  readonly opening: string;
  readonly cutsSentence: boolean;
}

/** The punctuation between two words, shared out between them. The ellipsis between separate verses is neither's. */
function pauseAfter(text: string, words: readonly Word[], index: number): Pause {
  const gap = text.slice(words[index]?.end, words[index + 1]?.start);
  const [last = '', next] = gap.split(GAP.text);
  if (next !== undefined) return { closing: last, opening: next, cutsSentence: false };
  const opens = gap.search(/[([“‘«¿¡「『（]|(?<=\s)["']/);
  const split = opens < 0 ? gap.length : opens;
  const closing = gap.slice(0, split).trimEnd();
  return { closing, opening: gap.slice(split), cutsSentence: !ENDS_SENTENCE.test(closing) };
}

/** The first and last word of each run that says what was typed. */
function findRuns(words: readonly Word[], typed: string, quoted: readonly Word[]): [number, number][] {
  const wanted = quoted.map(({ key }) => key).join('');
  // A hyphen may be typed or not, so it allows a break between words and does not demand one.
  const demanded = breaks(quoted);
  const allowed = breaks(quotablesOf(typed.replace(/[-‐‑]/g, ' ')));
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
function breaks(words: readonly Word[]): Set<number> {
  const ends: number[] = [];
  for (const { key } of words) ends.push((ends.at(-1) ?? 0) + key.length);
  return new Set(ends);
}

/** Words that differ: `[from, to)` in the verse, and in what was typed. */
interface Difference {
  verse: [number, number];
  typed: [number, number];
}

// Aligning costs the product of the two lengths. No card holds as many words as this allows.
const MOST_PAIRS = 1_000_000;
const MOST_SHOWN = 3;

/** Says how a typed text differs from the stretch of the verse that is most like it. */
function misquotation(verse: Verse, words: readonly Word[], typed: string, quoted: readonly Word[]): Failure {
  const differences = words.length * quoted.length > MOST_PAIRS ? [] : align(words, quoted);
  const wrong = differences.reduce((sum, { typed: [from, to] }) => sum + to - from, 0);
  const reads = `${verse.reference} reads: "${shortened(verse.text, 600)}"`;
  if (!differences.length || wrong > Math.max(1, quoted.length * 0.6)) {
    return failure('misquotation', `the text is not in ${verse.reference}`, reads);
  }
  const told = differences.slice(0, MOST_SHOWN).map((difference) => {
    const right = wordsBetween(verse.text, words, difference.verse);
    const given = wordsBetween(typed, quoted, difference.typed);
    if (right && given) return `${given} should be ${right}`;
    if (given) return `${given} is not in the verse there`;
    return `${right} is missing after ${wordsBetween(typed, quoted, [difference.typed[0] - 1, difference.typed[0]])}`;
  });
  if (differences.length > MOST_SHOWN) told.push(`and ${differences.length - MOST_SHOWN} more`);
  const rule = /\p{L}\P{L}*(?:…|\. ?\. ?\.)\P{L}*\p{L}/u.test(typed) ? 'An excerpt cannot skip words. ' : '';
  return failure('misquotation', `the text differs from ${verse.reference}: ${told.join('; ')}`, rule + reads);
}

function wordsBetween(text: string, words: readonly Word[], [from, to]: [number, number]): string {
  return from < to ? `"${shortened(text.slice(words[from]?.start, words[to - 1]?.end).replace(/\s+/g, ' '), 80)}"` : '';
}

/** The cheapest edits that make the quotation a stretch of the verse. A skip costs little more for being long. */
function align(words: readonly Word[], quoted: readonly Word[]): Difference[] {
  const [CHANGE, ADD, SKIP, EACH_SKIPPED] = [100, 101, 70, 2];
  const width = words.length + 1;
  const costs = new Uint32Array((quoted.length + 1) * width);
  // Where in its row the skip that ends at a cell began, plus one; 0 when the cell is best reached otherwise.
  const skips = new Uint32Array(costs.length);
  const cost = (i: number, j: number): number => (j < 0 ? Infinity : (costs[i * width + j] ?? 0));
  const same = (i: number, j: number): boolean => quoted[i - 1]?.key === words[j - 1]?.key;
  const paired = (i: number, j: number): number => cost(i - 1, j - 1) + (same(i, j) ? 0 : CHANGE);
  for (let i = 1; i <= quoted.length; i++) {
    let from = -1;
    for (let j = 0; j < width; j++) {
      const direct = Math.min(paired(i, j), cost(i - 1, j) + ADD);
      const carried = cost(i, from) + (j - from) * EACH_SKIPPED;
      costs[i * width + j] = Math.min(direct, carried + SKIP);
      if (carried + SKIP < direct) skips[i * width + j] = from + 1;
      if (direct <= carried) from = j;
    }
  }
  let i = quoted.length;
  let j = 0;
  for (let end = 1; end < width; end++) if (cost(i, end) < cost(i, j)) j = end;

  const differences: Difference[] = [];
  let open: Difference | undefined;
  while (i > 0) {
    const skip = skips[i * width + j];
    const pairs = !skip && cost(i, j) === paired(i, j);
    if (pairs && same(i, j)) open = undefined;
    else if (!open) {
      open = { verse: [j, j], typed: [i, i] };
      differences.unshift(open);
    }
    if (skip) j = skip - 1;
    else [i, j] = [i - 1, pairs ? j - 1 : j];
    if (open) [open.typed[0], open.verse[0]] = [i, j];
  }
  return differences;
}
