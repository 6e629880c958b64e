// Runs a stranger's Handlebars template: it reaches only its data, each mistake has its line, and all its work counts.
import Handlebars from 'handlebars';
import { refusal, VersedeckError } from '../core/error.js';
import { withCommas } from '../rules/wording.js';
import { TreeGuard } from './guard.js';
import {
  asText,
  describe,
  type Helper,
  type Helpers,
  has,
  Markup,
  misuse,
  namesIn,
  ownValue,
  type Signature,
  unknownName,
  wrongValue,
} from './helpers.js';
import type { Problems } from './problems.js';
import { countLineEnds, parse, TEMPLATE_LIMITS } from './syntax.js';

export interface TagStart {
  readonly line: number;
  readonly column: number;
}

/** Turns what a template makes into the text of its output. */
export interface Pen {
  /** The template's own text, which starts on `line`. */
  write(text: string, line: number): string;
  print(value: string | Markup, at: TagStart): string;
}

/** Undefined when the template passes a limit. */
export type Fill = (data: object, pen: Pen) => string | undefined;

const blockOf = (name: string, value: string, ...options: string[]): Signature => ({
  usage: `{{#${name} ${value}}} … {{/${name}}}`,
  takes: [1, 1],
  options,
  block: 'with else',
});

/** Those that Handlebars brings. */
const BLOCKS: Readonly<Record<string, Signature>> = {
  each: blockOf('each', 'list'),
  if: blockOf('if', 'value', 'includeZero'),
  unless: blockOf('unless', 'value', 'includeZero'),
  with: blockOf('with', 'value'),
};
const LOOKUP: Signature = { usage: '{{lookup verses @index}}', takes: [2, 2] };

/** Stands for a value whose mistake has been reported. Whatever is given it gives it on. */
const FAILED = new Markup(undefined);
/** A mistake takes longer than a step. */
const STEPS_OF_A_MISTAKE = 100;

const handlebars = Handlebars.create();

/** Undefined when the template cannot be read. Its mistakes go to `problems`, now and as it is filled. */
export function compileTemplate(problems: Problems, helpers: Helpers): Fill | undefined {
  const program = problems.withinLimits(() => parse(problems));
  if (!program) return undefined;
  const guarded = new TreeGuard({ ...BLOCKS, lookup: LOOKUP, ...helpers }).program(program);
  // The pen escapes what is printed.
  const template = handlebars.compile(guarded, { noEscape: true });
  return (data, pen) => {
    const options = { helpers: new Filling(problems, helpers, pen).delegates(), allowProtoMethodsByDefault: false };
    return problems.withinLimits(() => template(data, options));
  };
}

/** What Handlebars gives a helper. */
interface Invocation {
  readonly context: unknown;
  readonly args: readonly unknown[];
  readonly options: Handlebars.HelperOptions;
}

/** One run of a template. */
class Filling {
  private readonly spent = { steps: 0, characters: 0, lines: 0 };
  private at: TagStart = { line: 1, column: 1 };
  /** The context at each block and partial that is open, the innermost first. */
  private readonly contexts: unknown[] = [];
  /** From a partial's context with its `name=value` pairs to the data's own, which is all that a helper may trust. */
  private readonly originals = new Map<unknown, unknown>();

  constructor(
    private readonly problems: Problems,
    private readonly helpers: Helpers,
    private readonly pen: Pen,
  ) {}

  /** The helpers that Handlebars calls. */
  delegates(): Record<string, Handlebars.HelperDelegate> {
    const delegates: Record<string, Handlebars.HelperDelegate> = {};
    const add = (name: string, afterMistake: unknown, work: (invocation: Invocation) => unknown): void => {
      const report = (cause: unknown): void => this.report(cause, name);
      delegates[name] = function (this: unknown, ...args: unknown[]): unknown {
        const options = args.pop() as Handlebars.HelperOptions;
        if ([...args, ...Object.values(options.hash)].includes(FAILED)) return afterMistake;
        try {
          return work({ context: this, args, options });
        } catch (cause) {
          report(cause);
          return afterMistake;
        }
      };
    };
    add('$at', '', ({ args: [line, column] }) => this.moveTo({ line: Number(line), column: Number(column) }));
    add('$write', '', ({ args: [text, line] }) => this.write(String(text), Number(line)));
    // The mark keeps the Markdown round a mistake whole.
    add('$print', '?', ({ args: [value] }) => this.print(value, this.at));
    add('$partial', '', (invocation) => this.partial(invocation));
    add('$name', FAILED, ({ args: [name] }) => asText(name));
    add('$extend', FAILED, ({ args: [context], options }) => this.extend(context, options.hash));
    add('$find', FAILED, (invocation) => this.find(invocation));
    add('$outer', FAILED, ({ context, args: [depth] }) => this.scopes(context, Number(depth))[0]);
    add('$follow', FAILED, ({ args: [start, ...names] }) => names.map(String).reduce(ownValue, start));
    add('$loop', FAILED, ({ args: [name, value] }) => loopValue(String(name), value));
    add('$refuse', FAILED, ({ args: [code, message, hint] }) => {
      throw refusal({ code: String(code), message: String(message), hint: String(hint) });
    });
    add('lookup', FAILED, ({ args: [value, name] }) => lookUp(value, asText(name)));
    for (const name of Object.keys(BLOCKS)) add(name, '', (invocation) => this.block(name, invocation));
    for (const [name, helper] of Object.entries(this.helpers)) {
      add(name, helper.block ? '' : FAILED, (invocation) => this.run(helper, invocation));
    }
    return delegates;
  }

  /** A refusal with an address is a limit, which ends the run. */
  private report(cause: unknown, name: string): void {
    if (!(cause instanceof VersedeckError && cause.refused) || cause.refused.at) throw cause;
    const { problem } = cause.refused;
    const usage = (this.helpers[name] ?? BLOCKS[name])?.usage;
    const { wanted, given } = problem.values ?? {};
    const told = usage && wanted ? misuse(`\`${name}\` needs ${wanted}, but was given ${given}.`, usage) : problem;
    this.problems.add(this.at.line, told, this.at.column);
    this.spend('steps', STEPS_OF_A_MISTAKE);
  }

  private spend(total: keyof Filling['spent'], amount: number): void {
    this.spent[total] += amount;
    if (this.spent[total] <= TEMPLATE_LIMITS[total]) return;
    const message = `The template needs more than ${withCommas(TEMPLATE_LIMITS[total])} ${total}.`;
    const hint = 'Shorten it, or look for a loop inside a loop or over a very long list.';
    throw this.problems.limit(this.at.line, message, hint);
  }

  private moveTo(at: TagStart): string {
    this.at = at;
    this.spend('steps', 1);
    return '';
  }

  private write(text: string, line: number): string {
    this.moveTo({ line, column: 1 });
    this.spend('characters', text.length);
    this.spend('lines', text.match(/(?<!\n)\n/g)?.length ?? 0);
    return this.pen.write(text, line);
  }

  private print(value: unknown, at: TagStart): string {
    if (!(value instanceof Markup) && typeof value !== 'string' && typeof value !== 'number') {
      const message = `This is ${describe(value)}, which cannot be printed.`;
      const hint = value === null ? 'Put {{#if …}} round it.' : 'Name one of its values, or use {{#each …}}.';
      throw refusal({ code: 'template-wrong-value', message, hint });
    }
    const printed = value instanceof Markup ? value : String(value);
    this.spend('characters', 1 + printed.length);
    return this.pen.print(printed, at);
  }

  private run(helper: Helper, { context, args, options }: Invocation): unknown {
    const { at } = this;
    const original = (value: unknown): unknown => this.originals.get(value) ?? value;
    this.spend('steps', weightOf([...args, ...Object.values(options.hash)]));
    const result = helper.run({
      args: args.map(original),
      options: Object.fromEntries(Object.entries(options.hash).map(([key, value]) => [key, original(value)])),
      line: at.line,
      body: () => this.within(context, () => options.fn(context)),
    });
    this.spend('steps', weightOf(result));
    return helper.block ? this.print(result, at) : result;
  }

  private block(name: string, { context, args: [value], options }: Invocation): string {
    if (name === 'each' && value) {
      if (typeof value !== 'object' || value instanceof Markup) throw wrongValue('a list', value);
      this.spend('steps', Object.keys(value).length);
    }
    const builtIn = handlebars.helpers[name] as Handlebars.HelperDelegate;
    return this.within(context, () => builtIn.call(context, value, options));
  }

  private partial({ context, args: [indent], options }: Invocation): string {
    try {
      const text = this.within(context, () => options.fn(context));
      if (indent) this.spend('characters', Number(indent) * countLineEnds(text));
      return text;
    } catch (cause) {
      if (!(cause instanceof Handlebars.Exception)) throw cause;
      const hint = 'Write it in this file, as {{#*inline "name"}} … {{/inline}}. No other file can be included.';
      throw refusal({ code: 'template-unsupported', message: 'There is no partial of this name here.', hint });
    }
  }

  private extend(context: unknown, pairs: object): object {
    const extended = { ...(context as object), ...pairs };
    this.spend('steps', Object.keys(extended).length);
    this.originals.set(extended, this.originals.get(context) ?? context ?? {});
    return extended;
  }

  private within(context: unknown, work: () => string): string {
    if (this.contexts.length === TEMPLATE_LIMITS.depth) {
      const message = `Blocks and partials lie more than ${TEMPLATE_LIMITS.depth} deep here.`;
      throw this.problems.limit(this.at.line, message, 'Look for a partial that includes itself.');
    }
    this.contexts.unshift(context);
    try {
      return work();
    } finally {
      this.contexts.shift();
    }
  }

  /** The data in reach, from the innermost outwards, after `depth` of `../`. */
  private scopes(context: unknown, depth: number): unknown[] {
    const scopes = [context, ...this.contexts].filter((each, index, all) => each !== all[index + 1]).slice(depth);
    if (scopes.length > 0) return scopes;
    throw refusal({ code: 'template-unknown-name', message: 'This name leaves the data.', hint: 'Remove a "../".' });
  }

  /** A name is sought from the innermost block outwards. One that is nowhere is a mistake, never a blank. */
  private find({ context, args, options }: Invocation): unknown {
    const [name, depth, mayBeHelper] = args as [string, number, boolean];
    this.spend('steps', 1);
    const scopes = this.scopes(context, depth);
    const holder = scopes.find((scope) => has(scope, name));
    if (holder) return holder[name];
    const helpers = new Map(Object.entries(this.helpers).filter(([, { block }]) => !block));
    const helper = mayBeHelper && helpers.get(name);
    if (!helper) throw refusal(unknownName('value', name, [...scopes.flatMap(namesIn), ...helpers.keys()]));
    if (helper.takes[0] > 0) throw refusal(misuse(`\`${name}\` was given too few values.`, helper.usage));
    return this.run(helper, { context, args: [], options });
  }
}

function loopValue(name: string, value: unknown): unknown {
  if (value === undefined) throw refusal(unknownName('value', name, ['root']));
  return name === 'number' ? Number(value) + 1 : value;
}

/** A list may be asked for an item past its end, but nothing may be asked for its methods. */
function lookUp(value: unknown, name: string): unknown {
  return name in Object(value) ? ownValue(value, name) : null;
}

/** How many steps it counts as to pass a value on, so that no helper can double a text or a list for nothing. */
function weightOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + 1 + weightOf(item), 0);
  return typeof value === 'string' ? value.length >> 3 : 0;
}
