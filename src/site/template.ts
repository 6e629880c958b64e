// Page templates: HTML and Handlebars, within the limits of any template.

import { refusal } from '../core/error.js';
import { readText } from '../core/files.js';
import type { Say } from '../core/messages.js';
import { bundledPath } from '../core/paths.js';
import type { Diagnostic } from '../core/problem.js';
import { asText, type Helper, type Helpers, Markup } from '../handlebars/helpers.js';
import { Problems } from '../handlebars/problems.js';
import { compileTemplate, type Fill, type Pen } from '../handlebars/template.js';
import { directionOf } from '../layout/writing.js';
import { escapeXml } from '../print/svg.js';
import { BOXES, singleSpaced } from '../rulebook/document.js';

/** HTML that a template puts in as it is. Every other value is escaped, in three braces too. */
export function markup(html: string): Markup<string> {
  return new Markup(html);
}

const HTML_PEN: Pen = {
  write: (text) => text,
  print: (value) => (typeof value === 'string' ? escapeXml(singleSpaced(value)) : String(value.content)),
};

const NO_BOX: Helper = {
  usage: '<aside> … </aside>',
  takes: [0, 1],
  block: 'without else',
  run() {
    const message = 'A page cannot hold a block such as {{#note}}, which is for rulebook.md.';
    throw refusal({ code: 'page-unsupported', message, hint: 'Write it as HTML.' });
  },
};

function pageHelpers(say: Say): Helpers {
  return {
    ...Object.fromEntries(Object.keys(BOXES).map((name) => [name, NO_BOX])),
    direction: { usage: '{{direction language}}', takes: [1, 1], run: ({ args: [tag] }) => directionOf(asText(tag)) },
    say: {
      usage: '{{say "site.verses.allPages" count=2}}',
      takes: [1, 1],
      options: 'any',
      run({ args: [key], options }) {
        const values = Object.entries(options).map(([name, value]) => [
          name,
          typeof value === 'number' || typeof value === 'boolean' ? value : asText(value),
        ]);
        return say(asText(key), Object.fromEntries(values));
      },
    },
  };
}

export class Templates {
  private readonly opened = new Map<string, { fill: Fill | undefined; problems: Problems }>();
  private readonly unreadable: Diagnostic[] = [];

  constructor(
    /** The files of a name, the one that takes precedence first, each with the folder that reading may not leave. */
    private readonly find: (name: string) => { file: string; root: string }[],
    readonly say: Say,
  ) {}

  /** That of the first file. A kind's bundled style sheet, though, is added to the shared one. */
  text(name: string): string {
    const found = this.find(name);
    const adds = name.endsWith('.css') && found[0]?.root === bundledPath('templates');
    const texts = (adds ? found.toReversed() : found.slice(0, 1)).map(({ file, root }) => readText(file, root));
    this.unreadable.push(...texts.flatMap(({ diagnostics }) => diagnostics));
    return texts.map(({ value }) => value).join('\n');
  }

  fill(name: string, data: object): string {
    if (!this.opened.has(name)) {
      const problems = new Problems(this.find(name)[0]?.file ?? name, this.text(name), 'page');
      this.opened.set(name, { fill: compileTemplate(problems, pageHelpers(this.say)), problems });
    }
    return this.opened.get(name)?.fill?.(data, HTML_PEN) ?? '';
  }

  get diagnostics(): Diagnostic[] {
    return [...this.unreadable, ...[...this.opened.values()].flatMap(({ problems }) => problems.diagnostics)];
  }
}
