import { RulesError } from '../../rules/index.js';
import { withCommas } from '../../rules/wording.js';
import { type BoxStyle, type Inline, plainText, words } from '../document.js';
import { LIMITS } from '../limits.js';
import { Fault, LimitPassed, type Problems, quoted } from '../problems.js';
import { asList, asText, describe, falseExample, type Helpers, Output, WrongValue } from './call.js';
import { countLineEnds, Draft, type Insert } from './draft.js';
import { holderOf, lookUp, type Scope, unknownName } from './scope.js';

type Tag = hbs.AST.MustacheStatement | hbs.AST.SubExpression;

const BOXES: Readonly<Record<string, { style: BoxStyle; label: string }>> = {
  house: { style: 'house', label: 'House ruling' },
  note: { style: 'note', label: 'Note' },
  example: { style: 'example', label: 'Example' },
  smallPrint: { style: 'small', label: '' },
};
const BLOCKS: readonly string[] = ['each', 'if', 'unless', 'with', ...Object.keys(BOXES)];
const TOTALS = { steps: 'steps', characters: 'characters', lines: 'lines', cardsShown: 'pictures of cards' } as const;

/** Walks a template's syntax tree and writes its Markdown. It can do nothing else, and counts all that it does. */
export function fillTemplate(program: hbs.AST.Program, data: object, helpers: Helpers, problems: Problems): Draft {
  const draft = new Draft();
  new Filler(helpers, problems).program(program, { value: data }, draft);
  return draft;
}

class Filler {
  private readonly spent = { steps: 0, characters: 0, lines: 0, cardsShown: 0 };
  private line: number = 1;

  constructor(
    private readonly helpers: Helpers,
    private readonly problems: Problems,
  ) {}

  program(program: hbs.AST.Program | undefined, scope: Scope, draft: Draft): void {
    this.spend('steps', 1);
    for (const statement of program?.body ?? []) {
      const { line, column } = statement.loc.start;
      this.line = line;
      try {
        this.spend('steps', 1);
        this.statement(statement, scope, draft);
      } catch (cause) {
        if (!(cause instanceof Fault) || cause instanceof LimitPassed) throw cause;
        this.problems.add(line, cause, column + 1);
        // A fault costs more than a step, and the mark keeps the Markdown round it whole.
        this.spend('steps', 100);
        if (statement.type === 'MustacheStatement') draft.write('?', line);
      }
    }
  }

  private spend(total: keyof typeof TOTALS, amount: number): void {
    this.spent[total] += amount;
    if (this.spent[total] <= LIMITS[total]) return;
    const message = `The rulebook needs more than ${withCommas(LIMITS[total])} ${TOTALS[total]}.`;
    throw new LimitPassed(message, 'Shorten it, or look for a loop inside a loop or over a very long list.', this.line);
  }

  private statement(statement: hbs.AST.Statement, scope: Scope, draft: Draft): void {
    if (statement.type === 'ContentStatement') {
      // `original` still has the blank lines that Handlebars strips round a block.
      const { value, original } = statement as unknown as { value: string; original: string };
      this.spend('characters', value.length);
      this.spend('lines', value.match(/(?<!\n)\n/g)?.length ?? 0);
      draft.write(value, this.line + countLineEnds(original.slice(0, Math.max(0, original.indexOf(value)))));
    } else if (statement.type === 'MustacheStatement') {
      this.insert(this.toInsert(this.tag(statement as Tag, scope)), draft);
    } else if (statement.type === 'BlockStatement') {
      this.block(statement as hbs.AST.BlockStatement, scope, draft);
    } else if (statement.type !== 'CommentStatement') {
      const message = 'A rulebook cannot include another template or use a decorator.';
      throw new Fault('rulebook-unsupported', message, 'Put the text itself here.');
    }
  }

  private toInsert(value: unknown): Insert {
    if (value instanceof Output) return value.insert;
    if (typeof value === 'string' || typeof value === 'number') {
      return { kind: 'inlines', inlines: [words(asText(value), this.line)] };
    }
    const hint = value === null ? 'Put {{#if …}} round it.' : 'Name one of its values, or use {{#each …}}.';
    throw new Fault('rulebook-wrong-value', `This is ${describe(value)}, which cannot be printed.`, hint);
  }

  private insert(insert: Insert, draft: Draft): void {
    if (insert.kind !== 'inlines') requireLineStart(draft);
    else if (insert.inlines.length === 0) return;
    const length = (inlines: readonly Inline[]): number => plainText(inlines).length;
    if (insert.kind === 'inlines') this.spend('characters', 1 + length(insert.inlines));
    else if (insert.kind === 'box') this.spend('characters', 20 + insert.label.length);
    else if (insert.block.kind !== 'figure') this.spend('characters', JSON.stringify(insert.block).length);
    else {
      for (const { cards, caption } of insert.block.piles) {
        this.spend('cardsShown', cards.length);
        this.spend('characters', length(caption));
      }
    }
    draft.insert(insert, this.line);
  }

  private block(block: hbs.AST.BlockStatement, scope: Scope, draft: Draft): void {
    const { path, params, hash, program, inverse } = block;
    const name = String(path.original);
    if (!BLOCKS.includes(name)) throw unknownName('block', name, BLOCKS);
    const box = BOXES[name];
    if (hash || params.length > 1 || (box ? inverse : params.length === 0)) {
      const usage = `Write it as {{#${name} ${box ? '"A label"' : 'value'}}} … {{/${name}}}.`;
      throw new Fault('rulebook-wrong-value', `{{#${name}}} takes one ${box ? 'label at most' : 'value'}.`, usage);
    }
    const value = params[0] ? this.expression(params[0], scope) : box?.label;
    const inner = (item: unknown, loop?: Scope['loop']): Scope => {
      const alias = program?.blockParams?.[0];
      return { value: item, outer: scope, loop, names: alias === undefined ? undefined : { [alias]: item } };
    };
    if (box) {
      const body = new Draft();
      const label = withUsage(name, `{{#${name} "A label"}}`, () => asText(value));
      this.insert({ kind: 'box', style: box.style, label, body }, draft);
      this.program(program, scope, body);
    } else if (isPresent(value) === (name === 'unless')) {
      this.program(inverse, scope, draft);
    } else if (name === 'each') {
      withUsage(name, '{{#each list}}', () => asList(value)).forEach((item, index, { length }) => {
        const loop = { index, number: index + 1, first: index === 0, last: index === length - 1 };
        this.program(program, inner(item, loop), draft);
      });
    } else {
      this.program(program, name === 'with' ? inner(value) : scope, draft);
    }
  }

  private expression(node: hbs.AST.Expression, scope: Scope): unknown {
    this.spend('steps', 1);
    if (node.type === 'SubExpression') return this.tag(node as Tag, scope);
    if (node.type === 'PathExpression') return lookUp(node as hbs.AST.PathExpression, scope, Object.keys(this.helpers));
    return (node as { value?: unknown }).value ?? null;
  }

  private tag({ path, params, hash }: Tag, scope: Scope): unknown {
    const name = String((path as { original?: unknown }).original);
    const helper = Object.hasOwn(this.helpers, name) ? this.helpers[name] : undefined;
    const isBare = params.length === 0 && !hash;
    if (isBare && (!helper || holderOf(name, scope))) return this.expression(path, scope);
    if (!helper) throw unknownName('helper', name, Object.keys(this.helpers));

    const args = params.map((param) => this.expression(param, scope));
    const options: Record<string, unknown> = {};
    for (const { key, value } of hash?.pairs ?? []) {
      if (!helper.options?.includes(key)) throw unknownName(`option of ${quoted(name)}`, key, helper.options ?? []);
      options[key] = this.expression(value, scope);
    }
    for (const value of [...args, ...Object.values(options)]) this.spend('steps', weightOf(value));
    if (args.length < helper.takes[0] || args.length > helper.takes[1]) {
      const message = `\`${name}\` was given too ${args.length < helper.takes[0] ? 'few' : 'many'} values.`;
      throw new Fault('rulebook-wrong-value', message, `Write it like this: ${helper.usage}`);
    }
    const result = withUsage(name, helper.usage, () => helper.run({ args, options, line: this.line }));
    this.spend('steps', weightOf(result));
    return result;
  }
}

/** How many steps it counts as to pass a value on, so that no helper can double a text or a list for nothing. */
function weightOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + 1 + weightOf(item), 0);
  return typeof value === 'string' ? value.length >> 3 : 0;
}

function isPresent(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function requireLineStart(draft: Draft): void {
  if (draft.atLineStart) return;
  const message = 'Cards, boxes and the like cannot stand inside a sentence, a list item or a table.';
  throw new Fault('rulebook-unsupported', message, 'Give this tag a line of its own.');
}

function withUsage<T>(name: string, usage: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof RulesError) throw falseExample(`The rules refuse this example: ${cause.message}`);
    if (!(cause instanceof WrongValue)) throw cause;
    throw new Fault('rulebook-wrong-value', `\`${name}\` ${cause.message}.`, `Write it like this: ${usage}`);
  }
}
