// Writes new values in the manner of a model: a neighbour in the same file.
import { isCollection, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { columnOf } from './syntax.js';
import { isMapping, type Mapping } from './values.js';

export interface Model {
  /** The text that the node was read from. */
  readonly text: string;
  readonly node: ParsedNode | null | undefined;
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu;
const NOT_PLAIN = /^[^\p{L}\p{N}]|: | #|[:\s]$|^(?:true|false|null|yes|no|on|off|[\d.:_e+-]+|0[xo]\w+)$/iu;

function writeScalar(value: unknown, { node }: Model, inBrackets: boolean): string {
  if (typeof value !== 'string') return String(value);
  const style = isScalar(node) ? node.type : undefined;
  const escaped = JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  if (style === 'QUOTE_DOUBLE' || value.search(UNPRINTABLE) >= 0) return escaped;
  if (style === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  if (value !== '' && !NOT_PLAIN.test(value) && !(inBrackets && /[,[\]{}#]/.test(value))) return value;
  return value.includes("'") ? escaped : `'${value}'`;
}

/** On one line, with brackets round any list or mapping. */
export function writeInline(value: unknown, model: Model, inBrackets: boolean): string {
  if (Array.isArray(value)) return `[${value.map((entry) => writeInline(entry, entryOf(model), true)).join(', ')}]`;
  if (!isMapping(value)) return writeScalar(value, model, inBrackets);
  const pairs = Object.entries(value).map(([key, each]) => writeInlinePair(key, each, model));
  const { text, node } = model;
  const padding = isMap(node) && node.flow && /\S/.test(text.charAt(node.range[0] + 1)) ? '' : ' ';
  return `{${padding}${pairs.join(', ')}${padding}}`;
}

export function writeInlinePair(key: string, value: unknown, model: Model): string {
  const { text, node } = model;
  const first = isMap(node) ? node.items[0]?.key : undefined;
  const isJson = isScalar(first) && first.type === 'QUOTE_DOUBLE';
  const written = isJson ? JSON.stringify(value) : writeInline(value, memberOf(model, key), true);
  return `${writeScalar(key, { text, node: first }, true)}: ${written}`;
}

/** What follows a dash. Its later lines are indented to `column`, where the first begins. */
export function writeEntry(value: unknown, model: Model, column: number): string {
  if (!isBlock(value, model) || !isMapping(value)) return writeInline(value, model, false);
  return writePairs(value, model, column);
}

export function writePairs(pairs: Mapping, model: Model, column: number): string {
  return Object.entries(pairs)
    .map(([key, value]) => `${writeScalar(key, NO_MODEL, false)}:${writeMember(key, value, model, column)}`)
    .join(`\n${' '.repeat(column)}`);
}

/** What follows the colon of a key that stands at `column`, in a mapping like `model`. */
export function writeMember(key: string, value: unknown, model: Model, column: number): string {
  const own = memberOf(model, key);
  if (!isBlock(value, own)) return ` ${writeInline(value, own, false)}`;
  const { text, node } = own;
  const step =
    model.node && isCollection(node) && !node.flow
      ? columnOf(text, node.range[0]) - columnOf(text, model.node.range[0])
      : 2;
  const inner = column + Math.max(step, Array.isArray(value) ? 0 : 1);
  const block = Array.isArray(value) ? writeList(value, entryOf(own), inner) : writeEntry(value, own, inner);
  return `\n${' '.repeat(inner)}${block}`;
}

/** Dashes at `column`. The first is not indented. */
export function writeList(entries: readonly unknown[], model: Model, column: number): string {
  return entries.map((entry) => `- ${writeEntry(entry, model, column + 2)}`).join(`\n${' '.repeat(column)}`);
}

export const NO_MODEL: Model = { text: '', node: undefined };

function isBlock(value: unknown, { node }: Model): boolean {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return false;
  return !(isCollection(node) && node.flow && node.items.length > 0);
}

function memberOf({ text, node }: Model, name: string): Model {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === name) : undefined;
  return { text, node: pair?.value };
}

function entryOf({ text, node }: Model): Model {
  return { text, node: isSeq(node) ? node.items.at(-1) : undefined };
}
