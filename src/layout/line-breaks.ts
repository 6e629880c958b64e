import type { Word } from './words.js';

// Lines are given as the index of the first word of each. Widths are in ems.

/** How few lines the words can take. Where each begins is added to `starts`. */
export function countLines(words: readonly Word[], measure: number, starts?: number[]): number {
  let lines = 0;
  let used = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    used += word.gap + word.width;
    if (index === 0 || used > measure || word.startsLine) {
      starts?.push(index);
      lines++;
      used = word.width;
    }
  }
  return lines;
}

/** As few lines as can be. A word wider than the measure stands alone, and overhangs. */
export function fillLines(words: readonly Word[], measure: number): number[] {
  const starts: number[] = [];
  countLines(words, measure, starts);
  return starts;
}

const PAUSES = new Map([...[...'.:;?!'].map((mark) => [mark, -5] as const), [',', -2.5]]);
const isCloser = (mark: string): boolean => mark === '’' || mark === '”' || mark === ')';

/** What it costs to end a line between two words, in squared ems of unevenness. */
function breakCost(before: Word, after: Word): number {
  if (!after.space) return 40;
  const ending = before.pieces[before.pieces.length - 1]?.text ?? '';
  let last = ending.length - 1;
  while (last > 0 && isCloser(ending.charAt(last))) last--;
  return PAUSES.get(ending.charAt(last)) ?? (ending.length <= 2 ? 1.5 : 0);
}

// Far above any sum of unevenness, so that no line is added for the sake of looks.
const COST_OF_A_LINE = 1e7;

/** As few lines as can be, as even as can be, ending where the sense pauses when that costs little. */
export function balanceLines(words: readonly Word[], measure: number): number[] {
  const lines = countLines(words, measure);
  if (lines < 2) return lines === 0 ? [] : [0];
  const ideal = words.reduce((sum, { width, gap }) => sum + width + gap, 0) / lines;
  // For the words from each index on: the least cost, and where the second line then starts.
  const costs = new Array<number>(words.length + 1).fill(0);
  const nexts = new Array<number>(words.length).fill(0);
  const breaks = words.map((word, index) => (index > 0 ? breakCost(words[index - 1] as Word, word) : 0));
  for (let start = words.length - 1; start >= 0; start--) {
    let best = Number.POSITIVE_INFINITY;
    let width = 0;
    for (let end = start; end < words.length; end++) {
      const word = words[end] as Word;
      width += (end > start ? word.gap : 0) + word.width;
      if (end > start && (width > measure || word.startsLine)) break;
      const cost = COST_OF_A_LINE + (width - ideal) * (width - ideal) + (breaks[end + 1] ?? 0) + (costs[end + 1] ?? 0);
      if (cost < best) {
        best = cost;
        nexts[start] = end + 1;
      }
    }
    costs[start] = best;
  }
  const starts: number[] = [];
  for (let start = 0; start < words.length; start = nexts[start] as number) starts.push(start);
  return starts;
}
