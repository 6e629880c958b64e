// A save changes a few entries of a long list, so the nodes of the others are taken from the list as it last was.
import { isMap, isScalar, Pair, type ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';

/** A list that was read without a problem or an alias, so that each entry's lines mean the same wherever they stand. */
export class KnownEntries {
  private byLines: Map<string, number> | undefined;

  /** `offsetOf` gives where the lines of an entry begin, and past the last one, the end of the text. */
  constructor(
    private readonly text: string,
    private readonly nodes: readonly ParsedNode[],
    private readonly offsetOf: (index: number) => number,
  ) {}

  /** The node that these lines give when they begin at `offset`, if the list has them. */
  nodeOf(lines: string, offset: number): ParsedNode | undefined {
    const { text, nodes, offsetOf } = this;
    this.byLines ??= new Map(nodes.map((_, index) => [text.slice(offsetOf(index), offsetOf(index + 1)), index]));
    const index = this.byLines.get(lines);
    return index === undefined ? undefined : moved(nodes[index] as ParsedNode, offset - offsetOf(index));
  }
}

/** A copy, since the earlier list may still be asked for its addresses. */
function moved(node: ParsedNode, by: number): ParsedNode {
  if (by === 0) return node;
  const copy = Object.assign(isScalar(node) ? new Scalar(null) : isMap(node) ? new YAMLMap() : new YAMLSeq(), node);
  const [start, valueEnd, end] = node.range;
  copy.range = [start + by, valueEnd + by, end + by];
  if (isMap(copy)) {
    copy.items = (node as YAMLMap.Parsed).items.map(
      ({ key, value }) => new Pair(moved(key, by), value && moved(value, by)),
    );
  } else if ('items' in copy) copy.items = (node as YAMLSeq.Parsed).items.map((item) => moved(item, by));
  return copy;
}
