import { LIMITS } from '../../core/limits.js';
import { yaml } from './library.js';
import { LimitError, type Piece } from './tree.js';

/** A value is seldom more than a key, a colon, itself and a comma. Counting tokens too bounds a file of mere noise. */
const TOKENS_PER_VALUE = 6;

/** Counts the values in a piece without building them, and throws as soon as a limit is passed. */
export function countValues({ text, offset }: Piece, valuesLeft: number): number {
  const { Lexer, CST } = yaml();
  const commasInOpenBrackets: number[] = [];
  const blockLists = new BlockLists();
  let [values, tokens, position] = [0, 0, offset];
  for (const token of new Lexer().lex(text)) {
    if (token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END) continue;
    if (blockLists.count(token) > LIMITS.cards) throw new LimitError('cards', position);
    if (token === '[' || token === '{') {
      if (commasInOpenBrackets.push(0) > LIMITS.depth) throw new LimitError('depth', position);
    } else if (token === ']' || token === '}') {
      commasInOpenBrackets.pop();
    } else if (token === ',') {
      const commas = (commasInOpenBrackets.pop() ?? 0) + 1;
      if (commas > LIMITS.cards) throw new LimitError('cards', position);
      commasInOpenBrackets.push(commas);
    }
    if (token === '-' || token === ',' || (token === ':' && commasInOpenBrackets.length === 0)) values++;
    if (token !== '\n' && token[0] !== ' ') tokens++;
    if (values > valuesLeft || tokens > valuesLeft * TOKENS_PER_VALUE) throw new LimitError('values', position);
    position += token.length;
  }
  return Math.max(values, Math.floor(tokens / TOKENS_PER_VALUE));
}

/** Counts the hyphens that begin lines, list by list. */
class BlockLists {
  private readonly open: { indent: number; entries: number }[] = [];
  /** Undefined once the line has had its first word. */
  private indent: number | undefined = 0;

  /** The entries so far of the list that this token adds to, or 0. */
  count(token: string): number {
    const { indent, open } = this;
    if (token.endsWith('\n')) this.indent = 0;
    else if (indent !== undefined && token[0] === ' ') this.indent = token.length;
    else if (indent !== undefined && token[0] !== '#') {
      this.indent = undefined;
      while ((open.at(-1)?.indent ?? -1) >= indent + Number(token === '-')) open.pop();
      if (token !== '-') return 0;
      const list = open.at(-1);
      if (list?.indent === indent) return ++list.entries;
      open.push({ indent, entries: 1 });
    }
    return 0;
  }
}
