// Where things stand in a YAML text whose lines end in \n.
import { isCollection, isPair, type Pair, type ParsedNode, parseDocument } from 'yaml';
import { findStrayHashes } from '../../yaml/hashes.js';

export type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Splice extends Span {
  readonly text: string;
}

/** The text is written in a way that cannot be changed piece by piece. */
export class Unwritable extends Error {}

/** Undefined if the syntax is broken, and null if there are only comments. */
export function parseNode(text: string): ParsedNode | null | undefined {
  const { contents, errors } = parseDocument(findStrayHashes(text).text, { uniqueKeys: false, prettyErrors: false });
  if (errors.length > 0) return undefined;
  return contents && contents.range[0] < contents.range[1] ? contents : null;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's \n. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** Just after the last character of a value. The library's own ranges may take in the comments that follow. */
export function endOf(text: string, node: ParsedNode | ParsedPair): number {
  if (isPair(node)) return endOf(text, node.value ?? node.key);
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return endOf(text, last);
  let end = node.range[1];
  while (end > 0 && ' \t\n'.includes(text.charAt(end - 1))) end--;
  return end;
}

/** A span of the text with the splices made. Those at one place stay in their order. */
export function spliced(text: string, splices: readonly Splice[], span: Span = { start: 0, end: text.length }): string {
  let [result, position] = ['', span.start];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(position, splice.start) + splice.text;
    position = Math.max(position, splice.end);
  }
  return result + text.slice(position, span.end);
}

export function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}
