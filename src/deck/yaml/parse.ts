import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  Scalar,
  type YAMLMap,
  YAMLSeq,
} from 'yaml';
import { diagnosticOf } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { LIMITS, TOO_MANY_PROBLEMS } from '../../core/limits.js';
import { type Diagnostic, error } from '../../core/problem.js';
import { quote } from '../../core/wording.js';
import { findBlock, type YamlBlock } from './block.js';
import { KnownEntries, type KnownEntry } from './known-entries.js';
import { checkSize, pastLimit } from './limits.js';
import { type ParsedPair, YamlSource } from './source.js';
import { explainSyntax, replaceBareColours } from './traps.js';
import type { Mapping } from './values.js';

export interface ParsedYaml {
  /** Undefined if the syntax is broken, as is an entry of its list whose syntax is. Null if there are only comments. */
  readonly value: unknown;
  readonly source: YamlSource;
  readonly diagnostics: Diagnostic[];
}

/** The library's own search for repeated keys takes quadratic time, so the reader looks for them. */
export const PARSE_OPTIONS = { uniqueKeys: false, schema: 'core', resolveKnownTags: false, prettyErrors: false };
const RUN = 100;
const CORE_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/;

/** An edit parses a file to check it and then to change it, and the result to confirm it and then to check it. */
let lastTwo: ParsedYaml[] = [];
/** Those of the last list that was longer than a run. */
let known: KnownEntries | undefined;

/** Reads a tidy text within the limits. The result may be shared, and must not be changed. */
export function parseYaml(file: string, text: string): ParsedYaml {
  const same = lastTwo.find(({ source }) => source.file === file && source.text === text);
  const parsed = same ?? parseSource(new YamlSource(file, text));
  lastTwo = [parsed, ...lastTwo.filter((each) => each !== parsed).slice(0, 1)];
  return parsed;
}

function parseSource(source: YamlSource): ParsedYaml {
  try {
    checkSize(source);
    const reader = new YamlReader(source);
    return { value: reader.read(), source, diagnostics: reader.diagnostics };
  } catch (cause) {
    return { value: undefined, source, diagnostics: [diagnosticOf(cause, startOf(source.file))] };
  }
}

class YamlReader {
  readonly diagnostics: Diagnostic[] = [];
  /** The colours without quotes, by their offsets. In `text` their # is masked, so that the rest of the line parses. */
  private readonly colours = new Map<number, string>();
  private readonly text: string;
  private readonly anchors = new Map<string, ParsedNode>();
  private values = 0;
  private characters = 0;
  private unknownMarks = 0;
  /** Keys that are lists or mappings, whose names are read from the text. */
  private oddKeys = 0;

  constructor(private readonly source: YamlSource) {
    this.text = replaceBareColours(source.text, (colour, offset) => {
      this.colours.set(offset, colour);
      return `x${colour.slice(1)}`;
    });
  }

  read(): unknown {
    const block = findBlock(this.text);
    const value = block?.isList ? this.readEntries(block) : this.readWhole();
    for (const [offset, colour] of this.colours) {
      const message = `YAML takes ${colour} for a comment, because of the #.`;
      this.report(offset, 'unquoted-colour', message, `Put the colour in quotes: '${colour}'.`);
    }
    return value;
  }

  private readWhole(): unknown {
    const documents = this.parse(0, this.text.length);
    this.source.root = documents[0]?.contents ?? null;
    return this.isSound(documents, 0, this.text.length) ? this.soundValueOf(this.source.root, 1) : undefined;
  }

  /** Entries are parsed in runs, so that no syntax tree of the whole is built. */
  private readEntries({ spans, column }: YamlBlock): unknown[] {
    if (spans.length > LIMITS.cards) throw pastLimit('cards', this.source, spans[LIMITS.cards]?.start ?? 0);
    const list = placed(new YAMLSeq<ParsedNode>(), (spans[0]?.start ?? 0) + column);
    this.source.root = list as YAMLSeq.Parsed;
    const offsetOf = (index: number): number => (index === 0 ? 0 : (spans[index]?.start ?? this.text.length));
    const lines = spans.map((_, index) => this.text.slice(offsetOf(index), offsetOf(index + 1)));
    // The reader changes the node of a colour's key, and a known node is shared.
    const earlier = this.colours.size === 0 ? known : undefined;
    const entries = lines.map((each, index) => earlier?.find(each, index));
    let broken = 0;
    let run: ParsedNode[] = [];
    const values = spans.map(({ start }, index) => {
      if (broken > LIMITS.problems) return undefined;
      if (index % RUN === 0) {
        const next = entries.slice(index, index + RUN);
        const isMostlyKnown = next.filter(Boolean).length > next.length / 2;
        run = isMostlyKnown ? [] : this.runOf(offsetOf(index), offsetOf(index + next.length), next.length);
      }
      const [from, to, entry] = [offsetOf(index), offsetOf(index + 1), entries[index]];
      if (entry) return this.takeKnown(entry, list, from);
      // In a run that has a fault, each is parsed by itself, so that a broken one hides no other.
      const documents = run[index % RUN] ? [] : this.parse(from, to);
      const node = run[index % RUN] ?? itemsIn(documents)[0] ?? (placed(new Scalar(null), start) as Scalar.Parsed);
      list.items.push(node);
      const [told, values, characters] = [this.diagnostics.length, this.values, this.characters];
      const value = this.isSound(documents, from, to) ? this.soundValueOf(node, 2) : undefined;
      if (value === undefined && ++broken > LIMITS.problems) {
        this.diagnostics.splice(told, Infinity, { ...this.source.at(start), severity: 'error', ...TOO_MANY_PROBLEMS });
      }
      const counts = { values: this.values - values, characters: this.characters - characters };
      entries[index] = { node, parsedAt: from, value, ...counts };
      return value;
    });
    const isPlain = this.diagnostics.length + this.colours.size + this.anchors.size + this.oddKeys === 0;
    if (isPlain && spans.length > RUN) known = new KnownEntries(entries as KnownEntry[], lines);
    return values;
  }

  /** Puts it at the end of the list, with its lines at `offset`, and gives its value. */
  private takeKnown(entry: KnownEntry, list: YAMLSeq<ParsedNode>, offset: number): unknown {
    this.source.shifts[list.items.length] = offset - entry.parsedAt;
    list.items.push(entry.node);
    this.values += entry.values;
    this.characters += entry.characters;
    return entry.value;
  }

  /** The nodes of the entries in a stretch of the text, or none if each is to be parsed by itself. */
  private runOf(start: number, end: number, count: number): ParsedNode[] {
    const documents = this.parse(start, end);
    const isWhole = documents.length === 1 && itemsIn(documents).length === count;
    return isWhole && documents[0]?.errors.length === 0 ? itemsIn(documents) : [];
  }

  /** The first two documents that hold anything, in a stretch of the text. */
  private parse(start: number, end: number): Document.Parsed[] {
    const documents: Document.Parsed[] = [];
    const { stackTraceLimit } = Error;
    // The library makes an Error of every slip, and in a file of noise their stacks would cost the most.
    Error.stackTraceLimit = 0;
    try {
      for (const document of new Composer(PARSE_OPTIONS).compose(this.tokens(start, end), true, end)) {
        const { contents, errors } = document;
        const isEmpty = errors.length === 0 && contents?.range[0] === contents?.range[1];
        if (!isEmpty && documents.push(document) > 1) break;
      }
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
    return documents;
  }

  private *tokens(start: number, end: number): Generator<CST.Token> {
    const parser = new Parser();
    parser.offset = start;
    for (const lexeme of new Lexer().lex(this.text.slice(start, end))) {
      yield* parser.next(lexeme);
      // Beside the collections, the stack holds the document and a scalar.
      if (parser.stack.length > LIMITS.depth + 2) throw pastLimit('depth', this.source, parser.offset);
    }
    yield* parser.end();
  }

  private isSound(documents: readonly Document.Parsed[], start: number, end: number): boolean {
    const errors = documents.find((document) => document.errors.length > 0)?.errors;
    const [, second] = documents;
    if (errors) {
      this.diagnostics.push(...explainSyntax(this.source, { start, text: this.text.slice(start, end) }, errors));
    } else if (second) {
      const message = 'A line of --- or ... divides this file in two, and only one part could be used.';
      this.report(second.range[0], 'several-documents', message, 'Delete that line.');
    }
    return !errors && !second;
  }

  private soundValueOf(node: ParsedNode | null, depth: number): unknown {
    const { unknownMarks } = this;
    const value = this.valueOf(node, depth);
    return this.unknownMarks === unknownMarks ? value : undefined;
  }

  /** Each alias gets a copy of its own, so that a change to one value changes no other. `alias` is the outermost. */
  private valueOf(node: ParsedNode | null, depth: number, alias?: ParsedNode): unknown {
    if (node === null) return null;
    const [offset] = (alias ?? node).range;
    if (depth > LIMITS.depth + 1) throw pastLimit('depth', this.source, offset);
    if (isAlias(node)) {
      const target = alias ? this.source.resolve(node) : this.anchors.get(node.source);
      if (!target) return alias ? null : this.refuseMark('*', 'reference to an earlier &name', offset);
      this.source.targets.set(node, target);
      return this.valueOf(target, depth, alias ?? node);
    }
    if (!alias && node.tag !== undefined && !CORE_TAG.test(node.tag)) this.refuseMark('!', 'tag', offset);
    if (isScalar(node)) this.characters += node.source.length;
    const isTooMuch = ++this.values > LIMITS.values || this.characters > LIMITS.fileBytes;
    if (alias && isTooMuch) throw pastLimit('aliases', this.source, offset);
    if (isSeq(node) && node.items.length > LIMITS.cards) throw pastLimit('cards', this.source, offset);

    let value: unknown;
    if (isScalar(node)) value = this.colours.get(node.range[0]) ?? node.value;
    else if (isMap(node)) value = this.mappingOf(node, depth, alias);
    else value = node.items.map((item) => this.valueOf(item, depth + 1, alias));
    if (node.anchor && !alias) this.anchors.set(node.anchor, node);
    return value;
  }

  /** The node is left with the pairs that count: those that `<<` brings in, and its own without their repeats. */
  private mappingOf(node: YAMLMap.Parsed, depth: number, alias?: ParsedNode): Mapping {
    const own = new Map<string, [ParsedPair, unknown]>();
    const merged = new Map<string, [ParsedPair, unknown]>();
    for (const pair of node.items) {
      if (!isScalar(pair.key)) this.oddKeys++;
      const colour = this.colours.get(pair.key.range[0]);
      if (colour && isScalar(pair.key)) pair.key.source = colour;
      const [name, value] = [this.source.nameOf(pair), this.valueOf(pair.value, depth + 1, alias)];
      const target = this.source.resolve(pair.value);
      if (name === '<<' && isMap(target)) {
        for (const inherited of target.items) {
          const key = this.source.nameOf(inherited);
          merged.set(key, [inherited, (value as Mapping)[key]]);
        }
      } else if (own.has(name)) {
        const hint = 'Delete one of them. If a new entry should begin here, put a hyphen and a space before it.';
        this.report(pair.key.range[0], 'duplicate-key', `${quote(name)} is given twice.`, hint);
      } else {
        own.set(name, [pair, value]);
      }
    }
    const members = [...[...merged].filter(([name]) => !own.has(name)), ...own];
    node.items = members.map(([, [pair]]) => pair);
    return Object.fromEntries(members.map(([name, [, value]]) => [name, value]));
  }

  private refuseMark(mark: string, meaning: string, offset: number): null {
    const message = `YAML reads a word that begins with ${mark} as a ${meaning}, and knows none of this name.`;
    this.report(offset, 'needs-quotes', message, 'If it is text, put it in quotes.');
    this.unknownMarks++;
    return null;
  }

  private report(offset: number, code: string, message: string, hint: string): void {
    this.diagnostics.push(error(this.source.at(offset), code, message, hint));
  }
}

function itemsIn([document]: readonly Document.Parsed[]): ParsedNode[] {
  return isSeq(document?.contents) ? document.contents.items : [];
}

function placed<Node extends Scalar | YAMLSeq>(node: Node, offset: number): Node {
  node.range = [offset, offset, offset];
  return node;
}
