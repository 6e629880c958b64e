// Changes and writes values through the library's documents, in the manner of the lines that were there.
import {
  CST,
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  parseDocument,
  type ToStringOptions,
  visit,
  type YAMLMap,
} from 'yaml';
import { keepingComments, withoutStandIns } from './comments.js';
import { PARSE_OPTIONS } from './parse.js';
import { replaceBareColours } from './traps.js';
import { formerKeysOf, isMapping, isSame, type Mapping, originsOf, shortenedLike } from './values.js';

/** Texts that are quoted though YAML 1.2 needs no quotes, since an editor or an older reader would take them amiss. */
const DOUBTFUL = /^[^\p{L}\p{N}]|\s#|^(?:yes|no|on|off|[\d.:_e+-]+)$/iu;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029]/u;
const JSON_START = /^[\s[]*\{\s*"/;

/** Some lines, which say `before`, as they must be to say `after`. They come back unchanged if they do not parse. */
export function rewriteLines(lines: string, before: unknown, after: unknown): string {
  const { document, text, print } = openLines(lines);
  if (document.errors.length > 0) return lines;
  keepingComments(document, text, () => {
    document.contents = changed(document, document.contents, before, after);
  });
  if (JSON_START.test(lines)) {
    visit(document, {
      Scalar(_, scalar) {
        if (typeof scalar.value === 'string' && scalar.source === undefined) scalar.type = 'QUOTE_DOUBLE';
      },
    });
  }
  return print(document);
}

/** Writes new lists and mappings at the indent of `lines`, and with their quotes and brackets. */
export function writerLike(lines: string): (value: unknown) => string {
  const { document, print } = openLines(lines);
  const model = document.errors.length > 0 ? undefined : document.contents;
  const blank = new Document(null, PARSE_OPTIONS) as Document;
  return (value) => {
    blank.contents = nodeLike(blank, model, value);
    return print(blank);
  };
}

function openLines(lines: string): { document: Document; text: string; print(document: Document): string } {
  const text = replaceBareColours(lines, (colour) => `'${colour}'`);
  const document = parseDocument(text, PARSE_OPTIONS);
  const margin = /^ *(?=[^\s#])/m.exec(lines)?.[0] ?? '';
  const [, key = '', below = '  '] = /^([ -]*)\w+: *\n( *)[^\s#]/m.exec(lines) ?? [];
  // The library puts brackets on one line if they fit, so those that were spread over several are given little room.
  const isSpread = /[[{,] *(?:#.*)?\n/.test(lines) && /[\]}] *(?:#.*)?\n/.test(lines);
  const width = lines.split('\n').reduce((most, line) => Math.max(most, line.length), 0);
  const indent = Math.max(below.length - key.length, 2);
  const options: ToStringOptions = {
    indent,
    indentSeq: below.length > key.length,
    flowCollectionPadding: !/[{[][^\s{[\]}]/.test(lines) || lines.includes('{ '),
    lineWidth: isSpread ? Math.round(width * 1.25) : 0,
    singleQuote: true,
    doubleQuotedAsJSON: true,
    // An anchor may stand in other lines.
    verifyAliasOrder: false,
  };
  const isTight = /\[[^\s\]]/.test(lines);
  const opensBesideKey = /: +[[{] *(?:#.*)?\n/.test(lines);
  const print = (each: Document): string => {
    let printed = each.toString(options);
    if (isTight) printed = withTightLists(printed);
    if (opensBesideKey) printed = withBracketsBesideKeys(printed, indent);
    return withoutStandIns(printed).replace(/(?<=^|\n)(?=[^\n])/g, margin);
  };
  return { document, text, print };
}

/** The library opens brackets that span lines on a line of their own. */
function withBracketsBesideKeys(text: string, indent: number): string {
  return text.replace(/:\n( +)([[{]\n(?:\1 .*\n|\n)*\1[\]}])/g, (_, _margin, brackets: string) => {
    return `: ${withBracketsBesideKeys(brackets.replaceAll(`\n${' '.repeat(indent)}`, '\n'), indent)}`;
  });
}

/** The library pads square brackets whenever it pads braces. */
function withTightLists(text: string): string {
  const signals = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  const tokens = [...new Lexer().lex(text)].filter((token) => !signals.includes(token));
  const isPadding = (index: number): boolean =>
    tokens[index - 1] === '[' || (tokens[index + 1] === ']' && tokens[index - 1] !== '\n');
  return tokens.filter((token, index) => token !== ' ' || !isPadding(index)).join('');
}

/** The node itself where it can be changed, so that its comments stay. */
function changed(document: Document, node: unknown, before: unknown, wanted: unknown): Node {
  const after = shortenedLike(before, wanted);
  if (isNode(node) && isSame(before, after)) return node;
  if (isMap(node) && isMapping(before) && isMapping(after)) return changedMap(document, node, before, after);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && node.items.length > 0) {
    const { items } = node;
    node.items = originsOf(before, after).map((origin, index) =>
      origin === undefined
        ? nodeLike(document, items.at(-1), shortenedLike(before.at(-1), after[index]))
        : changed(document, items[origin], before[origin], after[index]),
    );
    return node;
  }
  const made = nodeLike(document, node, after);
  if (!isNode(node)) return made;
  // A comment after the old value stays on the first line of the new.
  let first = made;
  if (isCollection(made) && !made.flow) {
    visit(made, {
      Scalar(place, scalar) {
        if (place === 'key') return undefined;
        first = scalar;
        return visit.BREAK;
      },
    });
  }
  first.comment = node.comment;
  const { anchor, commentBefore, spaceBefore, range } = node;
  return Object.assign(made, { anchor, commentBefore, spaceBefore, range });
}

/** A key that is renamed or moved keeps its node, and so its comment. */
function changedMap(document: Document, node: YAMLMap, before: Mapping, after: Mapping): Node {
  const former = formerKeysOf(after);
  const keys = Object.keys(after);
  const newKeys = new Map(keys.map((key) => [key, key]));
  for (const [key, old] of former ?? []) if (Object.hasOwn(after, key)) newKeys.set(old, key);
  for (const key of Object.keys(before)) if (!newKeys.has(key)) node.delete(key);
  for (const { key } of former ? node.items : [])
    if (isScalar(key)) key.value = newKeys.get(String(key.value)) ?? key.value;
  for (const [key, value] of Object.entries(after)) {
    const oldKey = former?.get(key) ?? key;
    // A new key may have the name that another has given up.
    const old = newKeys.get(oldKey) === key ? before[oldKey] : undefined;
    if (isSame(old, value)) continue;
    const name = node.has(key) ? key : nodeLike(document, node.items[0]?.key, key);
    node.set(name, changed(document, node.get(key, true), old, value));
  }
  if (former) node.items.sort((a, b) => keys.indexOf(String(a.key)) - keys.indexOf(String(b.key)));
  return node;
}

function nodeLike(document: Document, model: unknown, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  imitate(node, model);
  return node;
}

/** Gives a new node the brackets and the quotes of a model. */
function imitate(node: unknown, model: unknown): void {
  if (isCollection(node)) node.flow = isCollection(model) && model.flow && model.items.length > 0;
  if (isSeq(node)) {
    for (const item of node.items) imitate(item, isSeq(model) ? model.items.at(-1) : undefined);
  } else if (isMap(node)) {
    for (const { key, value } of node.items) {
      imitate(key, isMap(model) ? model.items[0]?.key : undefined);
      imitate(value, isMap(model) ? model.get(key, true) : undefined);
    }
  } else if (isScalar(node) && typeof node.value === 'string') {
    if (UNPRINTABLE.test(node.value)) node.type = 'QUOTE_DOUBLE';
    else if (isScalar(model) && model.type?.startsWith('QUOTE')) node.type = model.type;
    else if (DOUBTFUL.test(node.value)) node.type = node.value.includes("'") ? 'QUOTE_DOUBLE' : 'QUOTE_SINGLE';
  }
}
