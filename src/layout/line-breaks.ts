import type { Paragraph, Piece, Word } from './words.js';

// Lines are given as the index of the first word of each. Widths are in ems.

/** How few lines the words can take. Where each begins is added to `starts`. */
export function countLines({ words }: Paragraph, measure: number, starts?: number[]): number {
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
export function fillLines(paragraph: Paragraph, measure: number): number[] {
  const starts: number[] = [];
  countLines(paragraph, measure, starts);
  return starts;
}

/** What it costs to end a line before a word, in squared ems of unevenness. */
function breakCost(pieces: readonly Piece[], word: Word): number {
  if (!word.spaced) return 40;
  const { source, start, end } = pieces[word.start - 2] as Piece;
  let last = end - 1;
  while (last > start && (source[last] === '’' || source[last] === '”' || source[last] === ')')) last--;
  const mark = source[last];
  if (mark === '.' || mark === ':' || mark === ';' || mark === '?' || mark === '!') return -5;
  if (mark === ',') return -2.5;
  return end - start <= 2 ? 1.5 : 0;
}

// Far above any sum of unevenness, so that no line is added for the sake of looks.
const COST_OF_A_LINE = 1e7;

/** For the words from each index on: the least cost, that of the break before them, and where their second line starts. */
let tables = { costs: new Float64Array(), breaks: new Float64Array(), nexts: new Int32Array() };

/** Every paragraph uses the same tables, since making them would cost more than filling them. */
function tablesOf(length: number): typeof tables {
  if (tables.costs.length < length) {
    const room = 2 * length;
    tables = { costs: new Float64Array(room), breaks: new Float64Array(room), nexts: new Int32Array(room) };
  }
  return tables;
}

/** As few lines as can be, as even as can be, ending where the sense pauses when that costs little. */
export function balanceLines(paragraph: Paragraph, measure: number): number[] {
  const lines = countLines(paragraph, measure);
  if (lines < 2) return lines === 0 ? [] : [0];
  const { words, pieces } = paragraph;
  const { costs, breaks, nexts } = tablesOf(words.length + 1);
  let total = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    total = total + word.width + word.gap;
    if (index > 0) breaks[index] = breakCost(pieces, word);
  }
  const ideal = total / lines;
  costs[words.length] = breaks[words.length] = 0;
  for (let start = words.length - 1; start >= 0; start--) {
    let best = Number.POSITIVE_INFINITY;
    let width = 0;
    for (let end = start + 1; end <= words.length; end++) {
      const word = words[end - 1] as Word;
      const isFirst = end === start + 1;
      width += (isFirst ? 0 : word.gap) + word.width;
      if (!isFirst && (width > measure || word.startsLine)) break;
      const cost =
        COST_OF_A_LINE + (width - ideal) * (width - ideal) + (breaks[end] as number) + (costs[end] as number);
      if (cost < best) {
        best = cost;
        nexts[start] = end;
      }
    }
    costs[start] = best;
  }
  const starts: number[] = [];
  for (let start = 0; start < words.length; start = nexts[start] as number) starts.push(start);
  return starts;
}
