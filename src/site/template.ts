// Page templates are read by the rulebook's interpreter, which runs no code and counts all that it does.
import type { MessageValues, Say } from '../core/messages.js';
import type { Diagnostic } from '../core/problem.js';
import { escapeXml } from '../print/svg.js';
import { type Inline, plainText, words } from '../rulebook/document.js';
import { LimitPassed, Problems } from '../rulebook/problems.js';
import { asText, type Helpers, Output } from '../rulebook/template/call.js';
import { type Insert, SLOT } from '../rulebook/template/draft.js';
import { fillTemplate } from '../rulebook/template/fill.js';
import { parseTemplate } from '../rulebook/template/syntax.js';

export interface TemplateSource {
  readonly file: string;
  readonly text: string;
}

const finishedHtml = new WeakMap<Inline, string>();

/** HTML that a template puts in as it is. Every other value is escaped, in three braces too. */
export function markup(html: string): Output {
  const inline = words('', 0);
  finishedHtml.set(inline, html);
  return Output.inlines([inline]);
}

export class Templates {
  private readonly opened = new Map<string, { program: hbs.AST.Program | undefined; problems: Problems }>();

  /** `read` gives nothing for a file that is absent or unreadable, and reports the latter itself. */
  constructor(
    private readonly read: (name: string) => TemplateSource | undefined,
    readonly say: Say,
  ) {}

  private readonly helpers: Helpers = {
    say: {
      usage: '{{say "site.verses.pages" count=2}}',
      takes: [1, 1],
      options: ['count', 'name', 'number', 'red'],
      run: ({ args: [key], options }) => this.say(asText(key), options as MessageValues),
    },
  };

  text(name: string): string {
    return this.read(name)?.text ?? '';
  }

  fill(name: string, data: object): string {
    const { program, problems } = this.opened.get(name) ?? this.open(name);
    const draft = program && withinLimits(problems, () => fillTemplate(program, data, this.helpers, problems));
    const htmlOf = (_: string, slot: string): string => insertHtml(draft?.inserts[Number(slot)], problems);
    return draft?.text.replace(new RegExp(SLOT, 'g'), htmlOf) ?? '';
  }

  get diagnostics(): Diagnostic[] {
    return [...this.opened.values()].flatMap(({ problems }) => problems.diagnostics.map(aboutPage));
  }

  private open(name: string): { program: hbs.AST.Program | undefined; problems: Problems } {
    const { file, text } = this.read(name) ?? { file: name, text: '' };
    const problems = new Problems(file, text);
    const template = { program: withinLimits(problems, () => parseTemplate(text, problems)), problems };
    this.opened.set(name, template);
    return template;
  }
}

function withinLimits<T>(problems: Problems, work: () => T): T | undefined {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof LimitPassed)) throw cause;
    problems.add(cause.line, cause);
    return undefined;
  }
}

function insertHtml(insert: Insert | undefined, problems: Problems): string {
  if (insert?.kind === 'inlines') {
    return insert.inlines.map((inline) => finishedHtml.get(inline) ?? escapeXml(plainText([inline]))).join('');
  }
  const message = 'A page cannot hold a block such as {{#note}}, which is for rulebook.md.';
  const line = insert?.kind === 'box' ? insert.body.origin(0) : 1;
  problems.add(line, { code: 'page-unsupported', message, hint: 'Write it as HTML.' });
  return '';
}

/** The interpreter speaks of rulebooks. */
function aboutPage(diagnostic: Diagnostic): Diagnostic {
  const code = diagnostic.code.replace(/^rulebook-/, 'page-');
  return { ...diagnostic, code, message: diagnostic.message.replace(/^(A|The) rulebook/, '$1 page') };
}
