// Runs a stranger's Handlebars template: it reaches only its data, each mistake has its line, and all its work counts.
import Handlebars from 'handlebars';
import { refusal, VersedeckError } from '../core/error.js';
import { Recent } from '../core/recent.js';
import { quote } from '../core/wording.js';
import { withCommas } from '../rules/wording.js';
import {
  asText,
  checkCall,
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
import { type Hook, Hooks, LOOP_NAMES } from './hooks.js';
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

type Options = Handlebars.HelperOptions;

/** The helpers that Handlebars brings. */
const BUILT_IN: Readonly<Record<string, Signature>> = {
  each: { usage: '{{#each list}} … {{/each}}', takes: [1, 1], block: 'with else' },
  if: { usage: '{{#if value}} … {{/if}}', takes: [1, 1], options: ['includeZero'], block: 'with else' },
  unless: { usage: '{{#unless value}} … {{/unless}}', takes: [1, 1], options: ['includeZero'], block: 'with else' },
  with: { usage: '{{#with value}} … {{/with}}', takes: [1, 1], block: 'with else' },
  lookup: { usage: '{{lookup verses @index}}', takes: [2, 2] },
};

/** Stands for a value whose mistake has been reported. Whatever is given it gives it on. */
const FAILED = new Markup(undefined);
/** A mistake takes longer than a step. */
const STEPS_OF_A_MISTAKE = 100;

/** By their text. Compiling takes longer than filling in, and every deck of a site has the same pages. */
const compiled = new Recent<Handlebars.TemplateDelegate>(64);

/** Undefined when the template cannot be read. Its mistakes go to `problems`, now and as it is filled. */
export function compileTemplate(problems: Problems, helpers: Helpers): Fill | undefined {
  return problems.withinLimits((): Fill => {
    const template = compiled.get(problems.template, () => {
      const program = parse(problems);
      new Hooks(problems).accept(program);
      // The pen escapes what is printed.
      return Handlebars.compile(program, { noEscape: true });
    });
    return (data, pen) => problems.withinLimits(() => new Filling(problems, helpers, pen).fill(template, data));
  });
}

/** No template can name it. */
const OPEN = Symbol();

/**
 * Handlebars is given handles in place of data. Any name in a handle is another handle, and only a hook opens one.
 * `strict` would let a helper be given a wrong name, and `compat` would seek outwards past a null.
 */
function handle(open: () => unknown, seek = (name: string): unknown => ownValue(open(), name)): object {
  const get = (_: object, name: string | symbol): unknown => (name === OPEN ? open : handle(() => seek(String(name))));
  return new Proxy({}, { get, getOwnPropertyDescriptor: () => ({ configurable: true }) });
}

/** What a handle stands for. Literals and the results of helpers stand for themselves. */
function opened(value: unknown): unknown {
  const open = (value as { [OPEN]?: () => unknown } | null)?.[OPEN];
  if (value !== undefined) return open ? open() : value;
  const hint = 'Look for a "../" too many, an @name outside {{#each …}}, or `as |name|` on a block that gives none.';
  throw refusal({ code: 'template-unknown-name', message: 'A name in this tag stands for nothing here.', hint });
}

/** What each "../" too many reaches. */
const OUTSIDE = Array<object>(TEMPLATE_LIMITS.depth).fill(handle(leaveData, leaveData));

function leaveData(name: string = 'this'): never {
  const message = `The "../" before ${quote(name)} leaves the data.`;
  throw refusal({ code: 'template-unknown-name', message, hint: 'Remove a "../".' });
}

/** One run of a template. */
class Filling {
  private readonly spent = { steps: 0, characters: 0, lines: 0 };
  private at: TagStart = { line: 1, column: 1 };
  /** The data in reach, from the innermost block outwards. */
  private scopes: readonly unknown[] = [];
  private depth = 0;
  private readonly signatures: Readonly<Record<string, Signature | Helper>>;

  constructor(
    private readonly problems: Problems,
    private readonly helpers: Helpers,
    private readonly pen: Pen,
  ) {
    this.signatures = { ...BUILT_IN, ...helpers };
  }

  fill(template: Handlebars.TemplateDelegate, data: object): string {
    const helpers: Record<Hook, Handlebars.HelperDelegate> = {
      'to write': this.hook('', ([text, line]) => this.write(String(text), Number(line))),
      // The mark keeps the Markdown round a mistake whole.
      'to print': this.hook('?', ([value]) => this.print(value, this.at)),
      'to read': this.hook(FAILED, ([value]) => value),
      'to call': this.hook(FAILED, ([name, ...args], options, context) =>
        this.call(String(name), args, options, context),
      ),
      'to include': this.hook('', ([name, indent, ...args], options, context) =>
        this.include(name, Number(indent), args, options, context),
      ),
    };
    return this.within([data], (root) =>
      template(root, { helpers, depths: OUTSIDE, allowProtoMethodsByDefault: false }),
    );
  }

  /** A name is sought from the innermost block outwards. One that is nowhere is a mistake, never a blank. */
  private seek(name: string, scopes: readonly unknown[]): unknown {
    const holder = scopes.find((scope) => has(scope, name));
    if (holder) return holder[name];
    if (name.startsWith('@'))
      throw refusal(
        unknownName(
          'value',
          name,
          LOOP_NAMES.map((each) => `@${each}`),
        ),
      );
    const helpers = new Map(Object.entries(this.helpers).filter(([, { block }]) => !block));
    const helper = helpers.get(name);
    if (helper?.takes[0] === 0) return helper.run({ args: [], options: {}, line: this.at.line, body: () => '' });
    if (helper) throw refusal(misuse(`\`${name}\` is a helper, and was given too few values.`, helper.usage));
    throw refusal(unknownName('value', name, [...scopes.flatMap(namesIn), ...helpers.keys()]));
  }

  /** A helper for Handlebars, which hands `work` its values opened. */
  private hook(
    afterMistake: unknown,
    work: (args: unknown[], options: Options, context: object) => unknown,
  ): Handlebars.HelperDelegate {
    const run = (context: object, [line, column, ...given]: unknown[], options: Options): unknown => {
      this.at = { line: Number(line), column: Number(column) };
      this.spend('steps', Math.max(1, given.length));
      const open = (value: unknown): unknown => this.attempt(() => opened(value));
      const args = given.map(open);
      const hash = Object.fromEntries(Object.entries(options.hash).map(([key, value]) => [key, open(value)]));
      const isSound = ![...args, ...Object.values(hash)].includes(FAILED);
      const result = isSound ? this.attempt(() => work(args, { ...options, hash }, context)) : FAILED;
      // To Handlebars, undefined is a name that it could not follow.
      if (result !== FAILED) return result ?? null;
      return 'fn' in options ? '' : afterMistake;
    };
    return function (this: object, ...args: unknown[]): unknown {
      return run(this, args.slice(0, -1), args.at(-1) as Options);
    };
  }

  private attempt(work: () => unknown): unknown {
    const { line, column } = this.at;
    try {
      return work();
    } catch (cause) {
      // A refusal with an address is a limit, which ends the run.
      if (!(cause instanceof VersedeckError && cause.refused) || cause.refused.at) throw cause;
      this.problems.add(line, cause.refused.problem, column);
      this.spend('steps', STEPS_OF_A_MISTAKE);
      return FAILED;
    }
  }

  private spend(total: keyof Filling['spent'], amount: number): void {
    this.spent[total] += amount;
    if (this.spent[total] <= TEMPLATE_LIMITS[total]) return;
    const message = `The template needs more than ${withCommas(TEMPLATE_LIMITS[total])} ${total}.`;
    const hint = 'Shorten it, or look for a loop inside a loop or over a very long list.';
    throw this.problems.limit(this.at.line, message, hint);
  }

  private write(text: string, line: number): string {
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

  private call(name: string, args: unknown[], options: Options, context: object): unknown {
    const helper = checkCall(this.signatures, name, args, options);
    try {
      if (!('run' in helper)) return this.builtIn(name, args, options, context);
      const { at } = this;
      this.spend('steps', weightOf([...args, ...Object.values(options.hash)]));
      const body = (): string => this.entering(options.fn, context)(context);
      const result = helper.run({ args, options: options.hash, line: at.line, body });
      this.spend('steps', weightOf(result));
      return helper.block ? this.print(result, at) : result;
    } catch (cause) {
      const { wanted, given } = (cause instanceof VersedeckError && cause.refused?.problem.values) || {};
      throw wanted ? refusal(misuse(`\`${name}\` needs ${wanted}, but was given ${given}.`, helper.usage)) : cause;
    }
  }

  private builtIn(name: string, [value, key]: unknown[], options: Options, context: object): unknown {
    // A list may be asked for an item past its end, but nothing may be asked for its methods.
    if (name === 'lookup') return asText(key) in Object(value) ? ownValue(value, asText(key)) : null;
    if (name === 'each' && value && (typeof value !== 'object' || value instanceof Markup)) {
      throw wrongValue('a list', value);
    }
    const [fn, inverse] = [options.fn, options.inverse].map((program) => this.entering(program, context));
    return Handlebars.helpers[name]?.call(context, value, { ...options, fn, inverse });
  }

  /** A block's program, to run in the same context or with a value of the data. */
  private entering(program: Handlebars.TemplateDelegate, context: object): Handlebars.TemplateDelegate {
    return (value, { data, blockParams = [] } = {}) => {
      if (data?.index !== undefined) data.number = data.index + 1;
      const frame = { data, blockParams: blockParams.map((each) => handle(() => each)) };
      const isSame = value === context || value === opened(context);
      return this.within(isSame ? [] : [value], (inner) => program(isSame ? context : inner, frame));
    };
  }

  private include(name: unknown, indent: number, args: unknown[], { fn, hash }: Options, context: object): string {
    try {
      const text = this.within([hash, args.length > 0 ? args[0] : opened(context)], fn);
      if (indent) this.spend('characters', indent * countLineEnds(text));
      return text;
    } catch (cause) {
      if (!(cause instanceof Handlebars.Exception)) throw cause;
      const message = `There is no partial called ${quote(asText(name))} here.`;
      const hint = 'Write it in this file, as {{#*inline "name"}} … {{/inline}}. No other file can be included.';
      throw refusal({ code: 'template-unsupported', message, hint });
    }
  }

  /** Works with more data in reach. The last of it is `this`. */
  private within(more: readonly unknown[], work: (context: object) => string): string {
    if (this.depth > TEMPLATE_LIMITS.depth) {
      const message = `Blocks and partials lie more than ${TEMPLATE_LIMITS.depth} deep here.`;
      throw this.problems.limit(this.at.line, message, 'Look for a partial that includes itself.');
    }
    const [outer, scopes] = [this.scopes, [...more, ...this.scopes]];
    const seek = (name: string): unknown => this.seek(name, scopes);
    this.spend('steps', 1);
    this.scopes = scopes;
    this.depth++;
    try {
      return work(handle(() => more.at(-1), seek));
    } finally {
      this.scopes = outer;
      this.depth--;
    }
  }
}

/** How many steps it counts as to pass a value on, so that no helper can double a text or a list for nothing. */
function weightOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + 1 + weightOf(item), 0);
  return typeof value === 'string' ? value.length >> 3 : 0;
}
