import type { Verse } from '../rules/decks.js';
import { type Failure, failure } from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import type { Word } from './words.js';

/** Words that differ: `[from, to)` in the verse, and in what was typed. */
interface Difference {
  verse: [number, number];
  typed: [number, number];
}

// Aligning costs the product of the two lengths. No card holds as many words as this allows.
const MOST_PAIRS = 1_000_000;
const MOST_SHOWN = 3;

/** Says how a typed text differs from the stretch of the verse that is most like it. */
export function misquotation(verse: Verse, words: readonly Word[], typed: string, quoted: readonly Word[]): Failure {
  const differences = words.length * quoted.length > MOST_PAIRS ? [] : align(words, quoted);
  const wrong = differences.reduce((sum, { typed: [from, to] }) => sum + to - from, 0);
  const reads = `${verse.reference} reads: "${shortened(verse.text, 600)}"`;
  if (!differences.length || wrong > Math.max(1, quoted.length * 0.6)) {
    return failure('misquotation', `the text is not in ${verse.reference}`, reads);
  }
  const told = differences.slice(0, MOST_SHOWN).map((difference) => {
    const right = quote(verse.text, words, difference.verse);
    const given = quote(typed, quoted, difference.typed);
    if (right && given) return `${given} should be ${right}`;
    if (given) return `${given} is not in the verse there`;
    return `${right} is missing after ${quote(typed, quoted, [difference.typed[0] - 1, difference.typed[0]])}`;
  });
  if (differences.length > MOST_SHOWN) told.push(`and ${differences.length - MOST_SHOWN} more`);
  const rule = /\p{L}\P{L}*(?:…|\. ?\. ?\.)\P{L}*\p{L}/u.test(typed) ? 'An excerpt cannot skip words. ' : '';
  return failure('misquotation', `the text differs from ${verse.reference}: ${told.join('; ')}`, rule + reads);
}

function quote(text: string, words: readonly Word[], [from, to]: [number, number]): string {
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
