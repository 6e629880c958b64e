// Handlebars writes text and prints values without asking anyone, so its tree is changed to ask the helpers of a Filling.
import Handlebars from 'handlebars';
import { misuse } from './helpers.js';
import type { Problems } from './problems.js';
import { countLineEnds, TEMPLATE_LIMITS } from './syntax.js';

/** Each name has a space, so that no `as |name|` can hide it. */
export type Hook = 'to write' | 'to print' | 'to read' | 'to call' | 'to include';

type Node = hbs.AST.Node;
type Tag = hbs.AST.MustacheStatement | hbs.AST.SubExpression | hbs.AST.BlockStatement;

export const LOOP_NAMES = ['root', 'index', 'number', 'key', 'first', 'last'];

/**
 * `{{hook line column …values}}`, with the options and the block of `node`.
 * `options.loc` would not do, since Handlebars compiles blocks that are alike only once.
 */
function hooked(node: Pick<Node, 'loc'>, type: string, hook: Hook, ...values: (Node | string | number)[]): Node {
  const path = { type: 'PathExpression', depth: 0, parts: [hook], original: hook };
  const params = [node.loc.start.line, node.loc.start.column + 1, ...values].map((value) =>
    typeof value === 'object' ? value : { type: typeof value === 'string' ? 'StringLiteral' : 'NumberLiteral', value },
  );
  return { strip: {}, openStrip: {}, closeStrip: {}, ...node, type, path, params } as Node;
}

function called(tag: Tag, type: string): Node {
  if (type === 'SubExpression' && tag.params.length === 0 && !tag.hash) return hooked(tag, type, 'to read', tag.path);
  return hooked(tag, type, 'to call', String((tag.path as hbs.AST.PathExpression).original), ...tag.params);
}

export class Hooks extends Handlebars.Visitor {
  readonly mutating = true;
  declare readonly parents: readonly Partial<hbs.AST.Program>[];

  constructor(private readonly problems: Problems) {
    super();
  }

  override ContentStatement(node: hbs.AST.ContentStatement): Node | false {
    // `original` still has the blank lines that Handlebars strips round a block.
    const [{ value, loc }, original] = [node, String(node.original)];
    const line = loc.start.line + countLineEnds(original.slice(0, original.indexOf(value)));
    return value !== '' && hooked({ loc }, 'MustacheStatement', 'to write', value, line);
  }

  override MustacheStatement(tag: hbs.AST.MustacheStatement): Node {
    super.MustacheStatement(tag);
    return hooked({ loc: tag.loc }, tag.type, 'to print', called(tag, 'SubExpression'));
  }

  override SubExpression(tag: hbs.AST.SubExpression): Node {
    super.SubExpression(tag);
    return called(tag, tag.type);
  }

  override BlockStatement(tag: hbs.AST.BlockStatement): Node {
    super.BlockStatement(tag);
    return called(tag, tag.type);
  }

  /** Handlebars keeps functions under other `@` names, so those are sought in the data, which has none. */
  override PathExpression(path: hbs.AST.PathExpression): hbs.AST.PathExpression {
    if (path.parts.length > TEMPLATE_LIMITS.depth) {
      const message = `A name has more than ${TEMPLATE_LIMITS.depth} parts.`;
      throw this.problems.limit(path.loc.start.line, message, 'Shorten it with {{#with …}}.');
    }
    const [name = ''] = path.parts;
    return path.data && !LOOP_NAMES.includes(name) ? { ...path, data: false, parts: [`@${name}`] } : path;
  }

  override PartialStatement(partial: hbs.AST.PartialStatement): Node {
    super.PartialStatement(partial);
    return this.included(partial);
  }

  override PartialBlockStatement(partial: hbs.AST.PartialBlockStatement): Node {
    super.PartialBlockStatement(partial);
    return this.included(partial);
  }

  override Decorator(decorator: hbs.AST.Decorator): void {
    const message = 'The only decorator is `inline`, with one name, and outside any block that has `as |name|`.';
    const hint = 'Name a partial like this, at the top of the file: {{#*inline "name"}} … {{/inline}}';
    throw this.problems.stop(decorator.loc.start.line, { code: 'template-unsupported', message, hint });
  }

  override DecoratorBlock(block: hbs.AST.DecoratorBlock): void {
    const { path, params, hash } = block;
    const isInline = path.original === 'inline' && params.length === 1 && params[0]?.type === 'StringLiteral' && !hash;
    // In a partial, Handlebars looks for such a name in the wrong place.
    if (isInline && !this.parents.some(({ blockParams }) => blockParams)) super.DecoratorBlock(block);
    else this.Decorator(block as Node as hbs.AST.Decorator);
  }

  /** A block round the partial takes its value and its pairs. */
  private included(partial: hbs.AST.PartialStatement | hbs.AST.PartialBlockStatement): Node {
    const { loc, params, hash } = partial;
    if (params.length > 1) {
      throw this.problems.stop(loc.start.line, misuse('A partial takes one value.', '{{> name card size=2}}'));
    }
    const block = { loc, hash, program: { type: 'Program', body: [{ ...partial, params: [], hash: undefined }] } };
    const indent = 'indent' in partial ? partial.indent.length : 0;
    const name = partial.name.type === 'SubExpression' ? partial.name : String(partial.name.original);
    return hooked(block, 'BlockStatement', 'to include', name, indent, ...params);
  }
}
