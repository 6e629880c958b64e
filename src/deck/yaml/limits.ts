import { CST, Lexer } from 'yaml';
import { refusal } from '../../core/error.js';
import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../rules/wording.js';
import type { YamlSource } from './source.js';

const SPLIT = 'Split the deck into smaller decks.';
const EXCESSES = {
  cards: [`This list has more than ${withCommas(LIMITS.cards)} entries`, SPLIT],
  lines: [`This file has more than ${withCommas(LIMITS.lines)} lines`, SPLIT],
  values: [`This file has more than ${withCommas(LIMITS.values)} values`, SPLIT],
  depth: [`This is nested more than ${LIMITS.depth} levels deep`, 'Look for brackets or hyphens that are repeated.'],
  aliases: [
    `The aliases (*name) here expand to more than ${withCommas(LIMITS.values)} values or a file's size`,
    'Use fewer aliases, or write the values out.',
  ],
} as const;

/** A value is seldom more than a key, a colon, itself and a comma. Counting tokens too bounds a file of mere noise. */
const MOST_TOKENS = 6 * LIMITS.values;

export function pastLimit(limit: keyof typeof EXCESSES, source: YamlSource, offset: number): Error {
  const [excess, hint] = EXCESSES[limit];
  return refusal({ code: 'too-large', message: `${excess}, which is the limit.`, hint }, source.at(offset));
}

/** Refuses a long file by counting its tokens, which takes a quarter of the time of parsing it, and no memory. */
export function checkSize(source: YamlSource): void {
  if (source.lineCount > LIMITS.lines) throw pastLimit('lines', source, 0);
  // A shorter one cannot have too many values, and is soon parsed.
  if (source.text.length <= LIMITS.values) return;
  /** The entries so far of each list that is open: by its depth in brackets, and by the column of its hyphens. */
  const commas: number[] = [];
  const hyphens: number[] = [];
  let [values, tokens, offset, lineStart, isFirst] = [0, 0, 0, 0, true];
  for (const token of new Lexer().lex(source.text)) {
    if (token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END) continue;
    let entries = token === ',' ? (commas.pop() ?? 0) + 1 : 0;
    if (token === '[' || token === '{' || token === ',') commas.push(entries);
    if (token === ']' || token === '}') commas.pop();
    if (!/^[\s#]/.test(token) && isFirst) {
      const column = offset - lineStart;
      hyphens.length = token === '-' ? column + 1 : Math.min(column, hyphens.length);
      if (token === '-') entries = hyphens[column] = (hyphens[column] ?? 0) + 1;
      isFirst = false;
    }
    if (token === '-' || token === ',' || (token === ':' && commas.length === 0)) values++;
    // Each escape in a text may be an error of its own.
    if (token !== '\n' && token[0] !== ' ') tokens += token[0] === '"' ? token.split('\\').length : 1;
    if (entries > LIMITS.cards) throw pastLimit('cards', source, offset);
    if (commas.length > LIMITS.depth) throw pastLimit('depth', source, offset);
    if (values > LIMITS.values || tokens > MOST_TOKENS) throw pastLimit('values', source, offset);
    offset += token.length;
    if (token.endsWith('\n')) [lineStart, isFirst] = [offset, true];
  }
}
