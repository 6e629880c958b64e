import { basename } from 'node:path';
import {
  type Alias,
  isAlias,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  type ParsedNode,
} from 'yaml';
import { addressOf, type DataPath, type Location } from '../../core/problem.js';
import { countLeading } from '../../rules/lists.js';

export type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

export const LONGEST_LINE_SHOWN = 1000;

/** A file's text with the nodes that were parsed from it, which gives the address of an offset or of a path. */
export class YamlSource {
  root: ParsedNode | null = null;
  /** The node that each alias stands for. */
  readonly targets = new Map<Alias, ParsedNode>();
  /** By the index of an entry of the file's list whose node is an earlier text's: how much later its lines now begin. */
  readonly shifts: number[] = [];
  private readonly lines = new LineCounter();

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.lines.addNewLine(0);
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.lines.addNewLine(end + 1);
  }

  get lineCount(): number {
    return this.lines.lineStarts.length - 1;
  }

  at(offset: number, path: DataPath = this.pathAt(offset)): Location {
    const { line, col: column } = this.lines.linePos(offset);
    const start = offset - column + 1;
    const [source = ''] = this.text.slice(start, start + LONGEST_LINE_SHOWN).split('\n', 1);
    return { file: this.file, line, column, source, ...addressOf(path, basename(this.file, '.yaml')) };
  }

  /** Of the value at `path`, or of the nearest thing that holds it. A collection is found by its key. */
  offsetOf(path: DataPath, part: 'key' | 'value' = 'value'): number {
    let [key, node]: (ParsedNode | null)[] = [null, this.root];
    for (const step of path) {
      const holder = this.resolve(node);
      const pair = isMap(holder) ? holder.items.find((each) => this.nameOf(each) === String(step)) : undefined;
      const item = isSeq(holder) ? holder.items[Number(step)] : undefined;
      if (!pair && !item) break;
      [key, node] = pair ? [pair.key, pair.value] : [null, item];
    }
    const found = part === 'key' || isCollection(this.resolve(node)) ? (key ?? node) : (node ?? key);
    return found ? found.range[0] + (this.shifts[Number(path[0])] ?? 0) : 0;
  }

  resolve(node: ParsedNode | null | undefined): ParsedNode | null | undefined {
    return isAlias(node) ? this.targets.get(node) : node;
  }

  /** A key as it was typed, even if it looks like a number. */
  nameOf({ key }: ParsedPair): string {
    return isScalar(key) ? key.source : this.text.slice(key.range[0], key.range[1]);
  }

  /** The indent and the hyphen before an entry count as part of it. */
  private pathAt(offset: number): DataPath {
    let reach = offset + this.text.slice(offset, offset + LONGEST_LINE_SHOWN).search(/[^ \t-]|$/);
    const path: (string | number)[] = [];
    let node: ParsedNode | null | undefined = this.root;
    while (isCollection(node)) {
      if (isSeq(node)) {
        const shifts: readonly number[] = node === this.root ? this.shifts : [];
        const index: number = countLeading(node.items, ({ range }, at) => range[0] + (shifts[at] ?? 0) <= reach) - 1;
        if (index >= 0) path.push(index);
        reach -= shifts[index] ?? 0;
        node = node.items[index];
      } else {
        const pair: ParsedPair | undefined =
          node.items[countLeading(node.items, ({ key }) => key.range[0] <= reach) - 1];
        if (pair) path.push(this.nameOf(pair));
        node = pair?.value;
      }
    }
    return path;
  }
}
