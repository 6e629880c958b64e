// The library ties a heading to the entry under it, so that the two go together, and cannot write a comment beside an
// opening bracket or above a closing one. So headings are held apart during a change, and stand-ins carry the others.
import { randomUUID } from 'node:crypto';
import { type Document, isMap, isPair, type Node, Pair, Scalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';

const STAND_IN = `x${randomUUID()}`;
/** Between the lines of a heading, of which the library would indent only the first. */
const LINE_BREAK = `${STAND_IN}#`;
const STAND_IN_LINE = new RegExp(`\\n *${STAND_IN},?`, 'g');

type Collection = YAMLMap | YAMLSeq;

/** What stands before an entry, or after the last. */
interface Gap {
  /** The comment at the end of the line on which the gap begins. */
  readonly beside?: string;
  readonly heading?: string | null;
  readonly isSpaced?: boolean;
}

const firstNode = (item: unknown): Node => (isPair(item) ? item.key : item) as Node;
const lastNode = (item: unknown): Node => (isPair(item) ? (item.value ?? item.key) : item) as Node;
const commentsIn = (text: string): string[] => Array.from(text.matchAll(/#(.*)/g), ([, words]) => words || ' ');

/** Makes a change to the document of `text`, and leaves its headings where they were. A changed entry keeps its `range`. */
export function keepingComments(document: Document, text: string, change: () => void): void {
  const restorers: (() => void)[] = [];
  visit(document, {
    Collection(_, node, path) {
      const isInBrackets = path.some((holder) => 'flow' in holder && holder.flow);
      restorers.push(holdComments(node, text, isInBrackets));
    },
  });
  change();
  for (const restore of restorers) restore();
}

export function withoutStandIns(printed: string): string {
  return printed
    .replace(STAND_IN_LINE, '')
    .replace(/^( *)#.*/gm, (line, margin) => line.replaceAll(LINE_BREAK, `\n${margin}#`));
}

function holdComments(node: Collection, text: string, isInBrackets: boolean): () => void {
  const old: unknown[] = [...node.items];
  const [start = 0, end = 0] = node.range ?? [];
  const gaps = [...old, undefined].map((item, index): Gap => {
    if (!node.flow) return { heading: firstNode(item)?.commentBefore, isSpaced: firstNode(item)?.spaceBefore };
    // A pair alone, as in `[ref: John 3:16]`, has no brackets of its own, so its range leaves no gaps.
    const gap = text.slice(lastNode(old[index - 1])?.range?.[1] ?? start, firstNode(item)?.range?.[0] ?? end);
    const [line = ''] = gap.split('\n', 1);
    const below = gap.slice(line.length);
    return {
      beside: commentsIn(line)[0],
      heading: commentsIn(below).join(LINE_BREAK),
      isSpaced: /^\n *\n/.test(below),
    };
  });
  const standIn = (comments: Partial<Scalar>): never => {
    const scalar = Object.assign(new Scalar(STAND_IN), { source: STAND_IN }, comments);
    return (isMap(node) ? new Pair(scalar) : scalar) as never;
  };
  if (node.flow) {
    for (const [index, item] of old.entries()) lastNode(item).comment = gaps[index + 1]?.beside;
    // The library counts the last gap among the comments after the closing bracket.
    if (!isInBrackets) node.comment = commentsIn(text.slice(end, node.range?.[2])).join('\n');
    if (old.length === 0 && (gaps[0]?.heading || gaps[0]?.beside)) node.items.push(standIn({}));
  }
  return () => {
    const oldPlaces = new Map(old.map((item, index) => [firstNode(item).range, index]));
    const origins = node.items.map((item) => oldPlaces.get(firstNode(item).range));
    const places = origins.filter((origin) => origin !== undefined).sort((a, b) => b - a);
    const staying = new Set(places);
    // A comment goes with the entry before it only if no other entry is on their line.
    const headings = gaps.map(({ beside, heading }, index) => {
      if (!beside || index < 2 || staying.has(index - 1)) return [heading];
      const between = text.slice(lastNode(old[index - 2]).range?.[1], lastNode(old[index - 1]).range?.[1]);
      return between.includes('\n') ? [heading] : [beside, heading];
    });
    let next = 0;
    const takeUpTo = (place: number): Pick<Scalar, 'commentBefore' | 'spaceBefore'> => {
      const commentBefore = headings
        .slice(next, place + 1)
        .flat()
        .filter(Boolean)
        .join(node.flow ? LINE_BREAK : '\n');
      const spaceBefore = next <= place && gaps[next]?.isSpaced;
      next = Math.max(next, place + 1);
      return { commentBefore, spaceBefore };
    };
    for (const [index, item] of node.items.entries()) {
      if (origins[index] !== undefined) Object.assign(firstNode(item), takeUpTo(places.pop() ?? 0));
      else if (index === 0) Object.assign(firstNode(item), takeUpTo(places.at(-1) ?? 0));
    }
    const closing = takeUpTo(old.length);
    if (closing.commentBefore && node.flow) node.items.push(standIn(closing));
    else if (closing.commentBefore) node.comment = [closing.commentBefore, node.comment].filter(Boolean).join('\n');
    if (gaps[0]?.beside) node.items.unshift(standIn({ comment: gaps[0].beside }));
  };
}
