// Makes a YAML text say a new value, by changing as little of it as possible.
import { isCollection, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import { type Part, rewriteBrackets } from './brackets.js';
import { rewriteDashedList } from './dashed-list.js';
import {
  columnOf,
  endOf,
  insertion,
  lineEnd,
  lineStart,
  type ParsedPair,
  parseNode,
  type Span,
  type Splice,
  spliced,
  Unwritable,
} from './syntax.js';
import { isMapping, isSame, type Mapping, placeEntries, shortenedLike } from './values.js';
import { NO_MODEL, writeEntry, writeInline, writeInlinePair, writeList, writeMember, writePairs } from './write.js';

const FIRST_CONTENT = /^(?!---|%) *[^\s#].?/m;

/** `after` is a changed `workingCopy` of `before`, which is what `source` says. Its lines end in \n. */
export function rewriteYaml(source: string, before: unknown, after: unknown): string {
  const isEnded = source === '' || source.endsWith('\n');
  const text = rewriteEnded(isEnded ? source : `${source}\n`, before, after);
  return isEnded ? text : text.replace(/\n$/, '');
}

function rewriteEnded(text: string, before: unknown, after: unknown): string {
  const first = FIRST_CONTENT.exec(text);
  if (first?.[0].trim() === '-' && Array.isArray(before) && Array.isArray(after)) {
    const list = rewriteDashedList(text.slice(first.index), before, after, patchEntry);
    return text.slice(0, first.index) + (after.length === 0 ? '[]\n' : '') + list;
  }
  const root = parseNode(text);
  if (root === undefined) throw new Unwritable();
  if (Array.isArray(after) && (root === null || (isSeq(root) && root.items.length === 0))) {
    const list = writeList(after, NO_MODEL, root ? columnOf(text, root.range[0]) : 0);
    return root ? spliced(text, replacement(text, spanOf(text, root), list)) : `${text}${list}\n`;
  }
  const splices = root && patchInside(text, root, before, after, false);
  if (!splices) throw new Unwritable();
  return spliced(text, splices);
}

function patchEntry(text: string, node: ParsedNode, before: unknown, wanted: unknown): Splice[] {
  const after = shortenedLike(before, wanted);
  const splices = patchInside(text, node, before, after, false);
  if (splices) return splices;
  const written = writeEntry(after, NO_MODEL, columnOf(text, node.range[0]));
  return replacement(text, spanOf(text, node), written);
}

/** Undefined if the node is of another sort than the new value, and must be replaced whole. */
function patchInside(
  text: string,
  node: ParsedNode,
  before: unknown,
  after: unknown,
  inBrackets: boolean,
): Splice[] | undefined {
  if (isSame(before, after)) return [];
  if (isMap(node) && isMapping(before) && isMapping(after)) {
    return node.flow ? [patchBracketedMap(text, node, before, after)] : patchMap(text, node, before, after);
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    if (node.flow) return before.length > 0 || inBrackets ? [patchBracketedList(text, node, before, after)] : undefined;
    const span = { start: lineStart(text, node.range[0]), end: lineEnd(text, endOf(text, node)) + 1 };
    return [{ ...span, text: rewriteDashedList(text.slice(span.start, span.end), before, after, patchEntry) }];
  }
  if (!isScalar(node) || node.range[0] === node.range[1] || typeof after === 'object') return undefined;
  const span = spanOf(text, node);
  const written = writeInline(after, { text, node }, inBrackets);
  if (node.type !== 'BLOCK_FOLDED' && node.type !== 'BLOCK_LITERAL') return [{ ...span, text: written }];
  const header = text.slice(span.start, lineEnd(text, span.start));
  return [{ ...span, text: written + header.replace(/^\S+/, '') }];
}

function patchMap(text: string, node: YAMLMap.Parsed, before: Mapping, after: Mapping): Splice[] {
  const column = columnOf(text, node.range[0]);
  const isKept = (pair: ParsedPair): boolean => isKeptIn(after, pair);
  const splices = node.items.flatMap((pair, index): Splice[] => {
    if (isKept(pair)) return patchPair(text, node, pair, before[nameOf(pair)], after[nameOf(pair)]);
    const [start, end] = [pair.key.range[0], lineEnd(text, endOf(text, pair))];
    // Keys that lead an entry make way for the next, which moves up beside the dash.
    const next = node.items.slice(0, index).some(isKept) ? undefined : node.items[index + 1];
    if (!next) return [{ start: lineStart(text, start) - 1, end, text: '' }];
    return [{ start, end: end + 1 + Math.max(0, text.slice(end + 1).search(/[^ ]/)), text: '' }];
  });
  const kept = node.items.filter(isKept);
  const firstCollection = kept.findIndex(({ value }) => isCollection(value));
  for (const [key, value] of addedPairs(node, before, after)) {
    // Short settings stand together, above the lists.
    const neighbour = kept.at(typeof value === 'object' || firstCollection < 1 ? -1 : firstCollection - 1);
    if (!neighbour) throw new Unwritable();
    const written = writePairs({ [key]: value }, { text, node }, column);
    splices.push(insertion(lineEnd(text, endOf(text, neighbour)), `\n${' '.repeat(column)}${written}`));
  }
  return splices;
}

function patchPair(text: string, map: YAMLMap.Parsed, pair: ParsedPair, before: unknown, after: unknown): Splice[] {
  if (nameOf(pair) === '<<') return [];
  const { key, value } = pair;
  const start = text.indexOf(':', key.range[1]) + 1;
  const splices = value && patchInside(text, value, before, after, false);
  if (!splices) {
    const written = writeMember(nameOf(pair), after, NO_MODEL, columnOf(text, map.range[0]));
    return replacement(text, { start, end: Math.max(start, endOf(text, pair)) }, written);
  }
  const isEmptied = isSeq(value) && !value.flow && Array.isArray(after) && after.length === 0;
  return isEmptied ? [insertion(start, ' []'), ...splices] : splices;
}

function patchBracketedMap(text: string, node: YAMLMap.Parsed, before: Mapping, after: Mapping): Splice {
  const spans = node.items.map((pair): Span => ({ start: pair.key.range[0], end: endOf(text, pair) }));
  const kept = node.items.flatMap((pair, slot): Part[] => {
    if (!isKeptIn(after, pair)) return [];
    const [name, span] = [nameOf(pair), spans[slot]];
    const splices = name === '<<' ? [] : pair.value && patchInside(text, pair.value, before[name], after[name], true);
    return [
      { slot, text: splices ? spliced(text, splices, span) : writeInlinePair(name, after[name], { text, node }) },
    ];
  });
  const added = addedPairs(node, before, after).map(
    (pair): Part => ({ text: writeInlinePair(...pair, { text, node }) }),
  );
  return rewriteBrackets(text, spanOf(text, node), spans, [...kept, ...added]);
}

function patchBracketedList(text: string, node: YAMLSeq.Parsed, before: unknown[], after: unknown[]): Splice {
  const spans = node.items.map((item) => spanOf(text, item));
  const parts = placeEntries(before, after).map(({ value: wanted, old }): Part => {
    const source = old?.source ?? before.length - 1;
    const [item, value] = [node.items[source], shortenedLike(before[source], wanted)];
    const splices = old && item && patchInside(text, item, before[source], value, true);
    const written = splices ? spliced(text, splices, spans[source]) : writeInline(value, { text, node: item }, true);
    return { slot: old?.slot, text: written };
  });
  return rewriteBrackets(text, spanOf(text, node), spans, parts);
}

/** A key that comes from a merged mapping (`<<`) is added when it is to differ. */
function addedPairs({ items }: YAMLMap.Parsed, before: Mapping, after: Mapping): [string, unknown][] {
  const written = new Set(items.map(nameOf));
  return Object.entries(after).filter(([key, value]) => !written.has(key) && !isSame(before[key], value));
}

function isKeptIn(after: Mapping, pair: ParsedPair): boolean {
  return nameOf(pair) === '<<' || Object.hasOwn(after, nameOf(pair));
}

function nameOf({ key }: ParsedPair): string {
  return isScalar(key) ? key.source : '';
}

function spanOf(text: string, node: ParsedNode): Span {
  return { start: node.range[0], end: endOf(text, node) };
}

/** A comment after the old value stays on the first line of the new. */
function replacement(text: string, span: Span, written: string): Splice[] {
  const split = lineEnd(written, 0);
  return [{ ...span, text: written.slice(0, split) }, insertion(lineEnd(text, span.end), written.slice(split))];
}
