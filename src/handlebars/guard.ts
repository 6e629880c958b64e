// Handlebars prints a blank for a wrong name, knows no lines as it runs, and loops for as long as it is told to.
// So before a syntax tree is compiled, its text, names and partials are sent through the `$` helpers of template.ts.
import type { Problem } from '../core/problem.js';
import { quote } from '../core/wording.js';
import { misuse, type Signature, unknownName } from './helpers.js';
import { countLineEnds } from './syntax.js';

type Node = hbs.AST.Node;
type Tag = hbs.AST.MustacheStatement | hbs.AST.SubExpression | hbs.AST.BlockStatement;
type Operand = Node | string | number | boolean;

const LOOP_NAMES = ['root', 'index', 'number', 'key', 'first', 'last'];
const LITERALS = { string: 'StringLiteral', number: 'NumberLiteral', boolean: 'BooleanLiteral' };

function pathOf(name: string, more: Partial<hbs.AST.PathExpression> = {}): Node {
  return { type: 'PathExpression', data: false, depth: 0, parts: [name], original: name, ...more } as Node;
}

const THIS = pathOf('this', { parts: [] });

function call(name: string, ...operands: Operand[]): hbs.AST.SubExpression {
  const params = operands.map((value) =>
    typeof value === 'object' ? value : { type: LITERALS[typeof value as 'string'], value, original: value },
  );
  return { type: 'SubExpression', path: pathOf(name), params } as hbs.AST.SubExpression;
}

function mustache(expression: Node): Node {
  return { ...expression, type: 'MustacheStatement', strip: {} } as Node;
}

/** A mistake counts when it is reached, as one in the data does. */
function refuse({ code, message, hint }: Problem): Node {
  return call('$refuse', code, message, hint);
}

function refuseBlock(problem: Problem): Node {
  return mustache(call('$print', refuse(problem)));
}

/** The sign keeps a name given with `as |name|` from hiding a helper. */
function aliasOf(name: string): string {
  return `:${name}`;
}

export class TreeGuard {
  constructor(
    private readonly signatures: Readonly<Record<string, Signature>>,
    /** The names given with `as |name|`, which Handlebars finds by itself. */
    private readonly aliases: readonly string[] = [],
  ) {}

  program(program: hbs.AST.Program, aliases: readonly string[] = []): hbs.AST.Program {
    const inner = new TreeGuard(this.signatures, [...this.aliases, ...aliases]);
    const body = program.body.flatMap((statement) => {
      const { line, column } = statement.loc.start;
      if (statement.type === 'CommentStatement') return [];
      if (statement.type !== 'ContentStatement') {
        return [mustache(call('$at', line, column + 1)), inner.statement(statement)];
      }
      // `original` still has the blank lines that Handlebars strips round a block.
      const { value, original } = statement as Node & { value: string; original: string };
      const stripped = countLineEnds(original.slice(0, Math.max(0, original.indexOf(value))));
      return value === '' ? [] : mustache(call('$write', value, line + stripped));
    });
    return { ...program, body, blockParams: aliases.map(aliasOf) };
  }

  private statement(statement: Node): Node {
    switch (statement.type) {
      case 'MustacheStatement':
        return mustache(call('$print', this.tag(statement as Tag)));
      case 'BlockStatement':
        return this.block(statement as hbs.AST.BlockStatement);
      case 'PartialStatement':
      case 'PartialBlockStatement':
        return this.partial(statement as hbs.AST.PartialBlockStatement);
      default:
        return this.decorator(statement as hbs.AST.DecoratorBlock);
    }
  }

  private block(block: hbs.AST.BlockStatement): Node {
    const mistake = this.mistakeIn(block, 'block');
    if (mistake) return refuseBlock(mistake);
    const givesNames = ['each', 'with'].includes(nameOf(block.path));
    const program = block.program && this.program(block.program, givesNames ? block.program.blockParams : []);
    const inverse = block.inverse && this.program(block.inverse);
    return { ...block, ...this.helperCall(block), type: block.type, program, inverse } as Node;
  }

  private partial(partial: hbs.AST.PartialBlockStatement & { indent?: string }): Node {
    const { name, params, hash, program, indent = '' } = partial;
    // Handlebars would take `toString=1` for the method.
    if (params.length > 1 || hash?.pairs.some(({ key }) => key in Object.prototype)) {
      return refuseBlock(misuse('A partial cannot take these values.', '{{> name card size=2}}'));
    }
    const context = params[0] ? this.expression(params[0]) : THIS;
    const guarded = {
      ...partial,
      name: name.type === 'SubExpression' ? call('$name', this.tag(name)) : pathOf(nameOf(name)),
      params: [hash ? { ...call('$extend', context), hash: this.hash(hash) } : context],
      hash: undefined,
      program: program && this.program(program),
    };
    const around = { type: 'BlockStatement', openStrip: {}, closeStrip: {} };
    return { ...call('$partial', indent.length), ...around, program: { type: 'Program', body: [guarded] } } as Node;
  }

  private decorator(decorator: hbs.AST.DecoratorBlock): Node {
    const { path, params, hash, program } = decorator;
    if (program && path.original === 'inline' && params.length === 1 && params[0]?.type === 'StringLiteral' && !hash) {
      // Handlebars does not carry `as |name|` into a partial.
      return { ...decorator, program: new TreeGuard(this.signatures).program(program) } as Node;
    }
    const hint = 'Name a partial like this: {{#*inline "name"}} … {{/inline}}';
    return refuseBlock({
      code: 'template-unsupported',
      message: 'The only decorator is `inline`, with one name.',
      hint,
    });
  }

  private tag(tag: Tag): Node {
    if (tag.params.length === 0 && !tag.hash) return this.expression(tag.path, true);
    const mistake = this.mistakeIn(tag, 'helper');
    return mistake ? refuse(mistake) : this.helperCall(tag);
  }

  private helperCall({ path, params, hash }: Tag): hbs.AST.SubExpression {
    return { ...call(nameOf(path), ...params.map((param) => this.expression(param))), hash: hash && this.hash(hash) };
  }

  private mistakeIn(tag: Tag, what: 'block' | 'helper'): Problem | undefined {
    const name = nameOf(tag.path);
    const known = Object.keys(this.signatures).filter((each) => !this.signatures[each]?.block === (what === 'helper'));
    const signature = known.includes(name) && this.signatures[name];
    if (!signature) return unknownName(what, name, known);
    const { takes, usage, options = [], block } = signature;
    const option = tag.hash?.pairs.find(({ key }) => !options.includes(key));
    if (option && options !== 'any') return unknownName(`option of ${quote(name)}`, option.key, options);
    if (block === 'without else' && 'inverse' in tag && tag.inverse) return misuse(`\`${name}\` has no else.`, usage);
    if (tag.params.length < takes[0]) return misuse(`\`${name}\` was given too few values.`, usage);
    return tag.params.length > takes[1] ? misuse(`\`${name}\` was given too many values.`, usage) : undefined;
  }

  private hash(hash: hbs.AST.Hash): hbs.AST.Hash {
    return { ...hash, pairs: hash.pairs.map((pair) => ({ ...pair, value: this.expression(pair.value) })) };
  }

  /** A name that `isAlone` in its tag calls a helper, if the data has no such name. */
  private expression(node: Node, isAlone = false): Node {
    if (node.type === 'SubExpression') return this.tag(node as Tag);
    if (node.type !== 'PathExpression') return node;
    const { data, depth, parts, original } = node as hbs.AST.PathExpression;
    const [first, ...rest] = parts;
    const follow = (start: Node, names: string[]): Node =>
      names.length > 0 ? call('$follow', start, ...names) : start;
    if (first === undefined || /^(this\b|\.\/)/.test(original)) {
      return follow(depth ? call('$outer', depth) : THIS, parts);
    }
    if (data) {
      if (!LOOP_NAMES.includes(first)) return refuse(unknownName('value', first, LOOP_NAMES));
      return follow(call('$loop', first, pathOf(first === 'number' ? 'index' : first, { data, depth })), rest);
    }
    if (depth === 0 && this.aliases.includes(first)) return follow(pathOf(aliasOf(first)), rest);
    return follow(call('$find', first, depth, isAlone && original === first), rest);
  }
}

function nameOf(path: Node): string {
  return String((path as hbs.AST.PathExpression).original);
}
