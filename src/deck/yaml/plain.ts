// Reads plainly written YAML some twenty times faster than the `yaml` package, which then need not even be loaded.
// It reports nothing: on anything doubtful it gives up, and `yaml` decides. A property test holds the two equal.
import { LIMITS } from '../../core/limits.js';
import { LimitError, type Piece, type Spot, type Tree } from './tree.js';

const UNUSUAL_CHARACTER = /[^\n\x20-\x7e\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]/;
const KEY = /([A-Za-z][\w-]{0,99}):(?= |\n|$)|'([\w#-]{1,99})':(?= |\n|$)|"([\w#-]{1,99})":(?= |\n|$)/y;
const JSON_KEY = /"([A-Za-z][\w-]{0,99})":/y;
const FLOW_SCALAR = /[^,[\]{}#\n]*/y;
const PLAIN_START = /^(?:[\w($/\u00a1-\uffff]|-\d)/;
const NUMBER = /^-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?$/;
const WORDS: ReadonlyMap<string, boolean | null> = new Map([
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
  ...['null', 'Null', 'NULL'].map((word) => [word, null] as const),
]);
const END = -1;
const NOT_PLAIN = Symbol('not plain');

/** The value of a piece and the number of values in it, or undefined if it is not plainly written. */
export function readPlain(piece: Piece, valuesLeft: number): { tree: Tree; values: number } | undefined {
  if (UNUSUAL_CHARACTER.test(piece.text)) return undefined;
  const reader = new PlainReader(piece, valuesLeft);
  try {
    return { tree: reader.document(), values: reader.values };
  } catch (cause) {
    if (cause === NOT_PLAIN) return undefined;
    throw cause;
  }
}

class PlainReader {
  values = 0;
  private readonly text: string;
  private position = 0;
  /** The column at which the next block begins, or `END`. */
  private indent = 0;
  private lineStart = 0;
  /** Whether brackets may span lines, as when the whole file is JSON. Elsewhere that has rules of indentation. */
  private spansLines = false;

  constructor(
    private readonly piece: Piece,
    private readonly valuesLeft: number,
  ) {
    this.text = piece.text;
  }

  document(): Tree {
    this.skipEmptyLines();
    this.spansLines = this.next === '[' || this.next === '{';
    const tree = this.indent === END ? this.leaf(null, 0) : this.block(1);
    if (this.indent !== END) throw NOT_PLAIN;
    return tree;
  }

  private get next(): string | undefined {
    return this.text[this.position];
  }

  private get offset(): number {
    return this.piece.offset + this.position;
  }

  private block(depth: number): Tree {
    if (depth > LIMITS.depth) throw NOT_PLAIN;
    if (this.atDash()) return this.blockList(depth);
    return this.match(KEY) ? this.blockMap(depth) : this.restOfLine(depth);
  }

  private blockList(depth: number): Tree {
    const column = this.indent;
    const list = this.newList();
    while (this.indent === column && this.atDash()) {
      this.position++;
      const start = this.skipSpaces();
      if (this.atLineEnd()) {
        this.endLine();
        this.append(list, this.indent > column ? this.block(depth + 1) : this.leaf(null, start));
      } else {
        this.indent = start - this.lineStart;
        this.append(list, this.block(depth + 1));
      }
    }
    if (this.indent > column) throw NOT_PLAIN;
    return list;
  }

  private blockMap(depth: number): Tree {
    const column = this.indent;
    const map = this.newMap();
    while (this.indent === column) {
      this.readEntry(map, this.match(KEY), () => {
        if (!this.atLineEnd()) return this.restOfLine(depth + 1);
        const start = this.position;
        this.endLine();
        const nested = this.indent > column || (this.indent === column && this.atDash());
        return nested ? this.block(depth + 1) : this.leaf(null, start);
      });
    }
    if (this.indent > column) throw NOT_PLAIN;
    return map;
  }

  private restOfLine(depth: number): Tree {
    const tree = this.inline(depth, false);
    this.endLine();
    return tree;
  }

  private inline(depth: number, inBrackets: boolean): Tree {
    if (depth > LIMITS.depth) throw NOT_PLAIN;
    const start = this.position;
    if (this.next === '[') {
      const list = this.newList();
      this.bracketed(']', () => this.append(list, this.inline(depth + 1, true)));
      return list;
    }
    if (this.next === '{') {
      const map = this.newMap();
      const value = (): Tree => this.inline(depth + 1, true);
      this.bracketed('}', () => this.readEntry(map, this.match(KEY) ?? this.match(JSON_KEY), value));
      return map;
    }
    return this.leaf(
      this.next === "'" || this.next === '"' ? this.quoted(this.next) : this.unquoted(inBrackets),
      start,
    );
  }

  private bracketed(closer: string, readEntry: () => void): void {
    this.position++;
    this.skipSpaces(this.spansLines);
    while (this.next !== closer) {
      readEntry();
      this.skipSpaces(this.spansLines);
      if (this.next === closer) break;
      if (this.next !== ',') throw NOT_PLAIN;
      this.position++;
      this.skipSpaces(this.spansLines);
      if (this.text[this.position] === '\n') this.continueLine();
    }
    this.position++;
  }

  /** After a comma, brackets may go on in the next line, if that is indented further. */
  private continueLine(): void {
    const start = ++this.position;
    if (this.skipSpaces() - start <= this.indent) throw NOT_PLAIN;
  }

  private quoted(quote: string): string {
    let end = this.text.indexOf(quote, this.position + 1);
    while (quote === "'" && end >= 0 && this.text[end + 1] === "'") end = this.text.indexOf(quote, end + 2);
    const inside = this.text.slice(this.position + 1, end);
    if (end < 0 || inside.includes('\n') || (quote === '"' && inside.includes('\\'))) throw NOT_PLAIN;
    this.position = end + 1;
    return quote === "'" ? inside.replaceAll("''", "'") : inside;
  }

  private unquoted(inBrackets: boolean): unknown {
    const rest = inBrackets ? (this.match(FLOW_SCALAR)?.[0] ?? '') : this.text.slice(this.position, this.lineEnd());
    let length = rest.includes(' #') ? rest.indexOf(' #') : rest.length;
    while (rest[length - 1] === ' ') length--;
    const word = rest.slice(0, length);
    if (!PLAIN_START.test(word) || word.includes(': ') || word.endsWith(':') || /^0[xo]/.test(word)) throw NOT_PLAIN;
    this.position += length;
    if (NUMBER.test(word)) return Number(word);
    return word.length <= 5 && WORDS.has(word) ? WORDS.get(word) : word;
  }

  private leaf(value: unknown, position: number): Tree {
    return { value, spot: { offset: this.piece.offset + position } };
  }

  private newList(): List {
    return { value: [], spot: { offset: this.offset, children: [] } };
  }

  private newMap(): Mapping {
    return { value: {}, spot: { offset: this.offset, children: new Map() } };
  }

  private append(list: List, { value, spot }: Tree): void {
    if (list.value.push(value) > LIMITS.cards) throw new LimitError('cards', spot.offset);
    list.spot.children.push(spot);
    this.count();
  }

  private readEntry(map: Mapping, found: RegExpExecArray | null, readValue: () => Tree): void {
    const key = found?.[1] ?? found?.[2] ?? found?.[3];
    if (!found || key === undefined || key === '__proto__' || map.spot.children.has(key)) throw NOT_PLAIN;
    const keyOffset = this.offset;
    this.position += found[0].length;
    this.skipSpaces();
    const { value, spot } = readValue();
    spot.keyOffset = keyOffset;
    map.value[key] = value;
    map.spot.children.set(key, spot);
    this.count();
  }

  private count(): void {
    if (++this.values > this.valuesLeft) throw new LimitError('values', this.offset);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  private atDash(): boolean {
    const after = this.text[this.position + 1];
    return this.next === '-' && (after === ' ' || after === '\n' || after === undefined);
  }

  private atLineEnd(): boolean {
    return this.next === '\n' || this.next === undefined || (this.next === '#' && this.text[this.position - 1] === ' ');
  }

  private lineEnd(): number {
    const end = this.text.indexOf('\n', this.position);
    return end < 0 ? this.text.length : end;
  }

  private skipSpaces(andLineEnds = false): number {
    while (this.next === ' ' || (andLineEnds && this.next === '\n')) this.position++;
    return this.position;
  }

  private endLine(): void {
    this.skipSpaces();
    if (!this.atLineEnd()) throw NOT_PLAIN;
    this.position = this.lineEnd() + 1;
    this.skipEmptyLines();
  }

  private skipEmptyLines(): void {
    while (this.position < this.text.length) {
      this.lineStart = this.position;
      this.indent = this.skipSpaces() - this.lineStart;
      if (this.next !== '#' && !this.atLineEnd()) return;
      this.position = this.lineEnd() + 1;
    }
    this.indent = END;
  }
}

interface List {
  readonly value: unknown[];
  readonly spot: Spot & { readonly children: Spot[] };
}

interface Mapping {
  readonly value: Record<string, unknown>;
  readonly spot: Spot & { readonly children: Map<string, Spot> };
}
