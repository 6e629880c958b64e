// Reads any YAML, through the `yaml` package, within the limits.
import type * as Yaml from 'yaml';
import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/wording.js';
import { yaml } from './library.js';
import { explainSyntax } from './syntax.js';
import { type Flaw, LimitError, type Piece, type Spot, type Tree } from './tree.js';

const CORE_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/;

/** The value of a piece, unless its syntax is broken, and its flaws. */
export function readFull(
  piece: Piece,
  mostErrors: number = LIMITS.problems,
): { tree: Tree | undefined; flaws: Flaw[] } {
  const documents: Yaml.Document.Parsed[] = [];
  for (const document of newComposer(mostErrors).compose(parse(piece, mostErrors), true, piece.text.length)) {
    const { contents, errors } = document;
    if (errors.length > 0) return { tree: undefined, flaws: explainSyntax(piece, errors) };
    if (contents === null || contents.range[0] === contents.range[1]) continue;
    if (documents.push(document) > 1) return { tree: undefined, flaws: [secondDocument(piece, document)] };
  }
  const converter = new Converter(piece);
  const tree = converter.convert(documents[0]?.contents ?? null, piece.offset, 1);
  return { tree: converter.broken ? undefined : tree, flaws: converter.flaws };
}

function newComposer(mostErrors: number): Yaml.Composer {
  // The library's own search for repeated keys takes quadratic time, so `Converter` looks for them.
  const composer = new (yaml().Composer)({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  // It has no option to stop making errors, and a file of noise would cost it millions.
  const { onError } = composer as unknown as { onError: (...error: unknown[]) => void };
  let errors = 0;
  return Object.assign(composer, {
    onError(...error: unknown[]): void {
      const isWarning = error[3] === true;
      if (!isWarning && errors++ < mostErrors) onError(...error);
    },
  });
}

function* parse({ text, offset }: Piece, mostErrors: number): Generator<Yaml.CST.Token> {
  const parser = new (yaml().Parser)();
  let errors = 0;
  for (const lexeme of new (yaml().Lexer)().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error' && ++errors > mostErrors) return;
    }
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > LIMITS.depth + 2) throw new LimitError('depth', offset + parser.offset);
  }
  yield* parser.end();
}

function secondDocument(piece: Piece, document: Yaml.Document.Parsed): Flaw {
  const message = 'A line of --- or ... divides this file in two, and only one part could be used.';
  return { offset: piece.offset + document.range[0], code: 'several-documents', message, hint: 'Delete that line.' };
}

/** Turns the library's nodes into plain values and their spots. */
class Converter {
  readonly flaws: Flaw[] = [];
  broken = false;
  private readonly anchors = new Map<string, { tree: Tree; values: number; characters: number }>();
  private values = 0;
  private characters = 0;

  constructor(private readonly piece: Piece) {}

  convert(node: Yaml.ParsedNode | null, nearby: number, depth: number): Tree {
    if (node === null) return { value: null, spot: { offset: nearby } };
    const offset = this.piece.offset + node.range[0];
    if (depth > LIMITS.depth + 1) throw new LimitError('depth', offset);
    if (yaml().isAlias(node)) return this.expand(node.source, offset, depth);
    if (node.tag !== undefined && !CORE_TAG.test(node.tag)) this.refuseMark('!', 'tag', offset);
    const { values, characters } = this;
    const tree = this.convertContent(node, offset, depth);
    this.values++;
    if (node.anchor) {
      this.anchors.set(node.anchor, { tree, values: this.values - values, characters: this.characters - characters });
    }
    return tree;
  }

  private convertContent(node: Exclude<Yaml.ParsedNode, Yaml.Alias.Parsed>, offset: number, depth: number): Tree {
    if (yaml().isScalar(node)) {
      this.characters += node.source.length;
      return { value: node.value, spot: { offset } };
    }
    if (yaml().isMap(node)) return this.convertMap(node.items, offset, depth);
    if (node.items.length > LIMITS.cards) throw new LimitError('cards', offset);
    const items = node.items.map((item) => this.convert(item, offset, depth + 1));
    return { value: items.map(({ value }) => value), spot: { offset, children: items.map(({ spot }) => spot) } };
  }

  private convertMap(pairs: Yaml.YAMLMap.Parsed['items'], offset: number, depth: number): Tree {
    const own = new Map<string, Tree>();
    const merged = new Map<string, Tree>();
    for (const { key, value } of pairs) {
      const keyOffset = this.piece.offset + key.range[0];
      const name = yaml().isScalar(key) ? key.source : this.piece.text.slice(key.range[0], key.range[1]);
      const tree = this.convert(value, keyOffset, depth + 1);
      if (name === '<<' && tree.spot.children instanceof Map) {
        for (const [inherited, spot] of tree.spot.children) {
          merged.set(inherited, { value: (tree.value as Record<string, unknown>)[inherited], spot });
        }
      } else if (own.has(name)) {
        const hint = 'Delete one of them. If a new entry should begin here, put a hyphen and a space before it.';
        this.flaws.push({ offset: keyOffset, code: 'duplicate-key', message: `${quote(name)} is given twice.`, hint });
      } else {
        own.set(name, { value: tree.value, spot: { ...tree.spot, keyOffset } });
      }
    }
    const entries = [...merged, ...own];
    return {
      value: Object.fromEntries(entries.map(([name, { value }]) => [name, value])),
      spot: { offset, children: new Map<string, Spot>(entries.map(([name, { spot }]) => [name, spot])) },
    };
  }

  private expand(name: string, offset: number, depth: number): Tree {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.refuseMark('*', 'reference to an earlier &name', offset);
      return { value: null, spot: { offset } };
    }
    this.values += anchor.values;
    this.characters += anchor.characters;
    if (this.values > LIMITS.values || this.characters > LIMITS.fileBytes) throw new LimitError('aliases', offset);
    return { value: copy(anchor.tree.value, depth, offset), spot: { ...anchor.tree.spot, offset } };
  }

  private refuseMark(mark: string, meaning: string, offset: number): void {
    const message = `YAML reads a word that begins with ${mark} as a ${meaning}, and knows none of this name.`;
    this.flaws.push({ offset, code: 'needs-quotes', message, hint: 'If it is text, put it in quotes.' });
    this.broken = true;
  }
}

/** Aliases can nest values more deeply than the text shows, so depth is checked here too. */
function copy(value: unknown, depth: number, offset: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > LIMITS.depth) throw new LimitError('depth', offset);
  if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1, offset));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1, offset)]));
}
