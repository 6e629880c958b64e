// A template's text to Handlebars' syntax tree, with the line of any mistake.
import Handlebars from 'handlebars';
import { withCommas } from '../rules/wording.js';
import type { Problems } from './problems.js';

export const TEMPLATE_LIMITS = {
  /** In the template, and again in all that it writes. */
  characters: 100_000,
  /** That it writes, leaving out blank ones. */
  lines: 2000,
  /** Names and values in the template's tags. Each takes Handlebars a third of a millisecond to compile. */
  names: 5000,
  /** Values worked out and list items visited. */
  steps: 200_000,
  /** Blocks, partials and brackets inside one another, and the parts of a name. */
  depth: 20,
  /** Spaces and line ends in a row. Handlebars trims them in quadratic time. */
  blankRun: 500,
} as const;

/** Text in quotation marks or square brackets, in which no sign has a meaning. */
const LITERAL = /"(?:\\"|[^"])*"|'(?:\\'|[^'])*'|\[(?:\\\]|[^\]])*\]|["'[].*/gs;
const ESCAPED_OR_COMMENT = /(?<!\\)\\\{\{|\{\{~?!(?=--).*?(?:--~?\}\}|$)|\{\{~?!.*?(?:\}\}|$)/;
const TAG = new RegExp(`${ESCAPED_OR_COMMENT.source}|\\{\\{~?((?:${LITERAL.source}|[^"'[}])*)`, 'gs');

export function countLineEnds(text: string): number {
  return text.split('\n').length - 1;
}

export function lineAt(index: number, template: string): number {
  return countLineEnds(template.slice(0, index)) + 1;
}

/** Throws a `refusal` at a mistake. */
export function parse(problems: Problems): hbs.AST.Program {
  checkSize(problems);
  const tree = attempt(problems.template);
  if (tree instanceof Error) throw unreadable(tree, problems);
  return tree;
}

/** The parser takes seconds over many names that lie deep, and has no public lexer, so tags are measured here first. */
function checkSize(problems: Problems): void {
  const { template } = problems;
  const { characters, blankRun, names, depth } = TEMPLATE_LIMITS;
  const refuse = (index: number, message: string, hint: string): never => {
    throw problems.limit(lineAt(index, template), message, hint);
  };
  if (template.length > characters) {
    refuse(characters, `The template is longer than ${withCommas(characters)} characters.`, 'Shorten it.');
  }
  const blank = template.search(new RegExp(`(?<!\\s)\\s{${blankRun + 1}}`));
  if (blank >= 0) {
    const hint = 'Remove them. {{newPage}} starts a new page of a rulebook.';
    refuse(blank, `More than ${blankRun} spaces or line ends stand in a row.`, hint);
  }
  const outside: number[] = [];
  let [open, named] = [0, 0];
  for (const { 1: inside, index } of template.matchAll(TAG)) {
    if (inside === undefined) continue;
    // A raw block could hide tags from this search, and no helper has a use for one.
    if (inside.startsWith('{{')) {
      const [message, hint] = ['Four braces cannot open a tag.', 'Write \\{{ to print two braces.'];
      throw problems.stop(lineAt(index, template), { code: 'template-syntax', message, hint });
    }
    const tag = inside.replace(LITERAL, ' _ ');
    if (/^(#|\^\s*[^\s~])/.test(tag)) outside.push(open++);
    else if (/^\s*else\b\s*[^\s~]/.test(tag)) open++;
    else if (tag.startsWith('/')) open = outside.pop() ?? 0;
    if (open + bracketDepth(tag) > depth) {
      refuse(index, `Blocks or brackets lie more than ${depth} deep here.`, 'Close some before opening more.');
    }
    named += tag.split(/[\s./()]+/).filter(Boolean).length || 1;
    if (named > names) {
      const hint = 'Use {{#each …}} or a partial for what is repeated.';
      refuse(index, `The template's tags hold more than ${withCommas(names)} names and values.`, hint);
    }
  }
}

function attempt(template: string): hbs.AST.Program | Error {
  try {
    return Handlebars.parse(template);
  } catch (cause) {
    return cause as Error;
  }
}

function unreadable(cause: Error, problems: Problems): Error {
  // A block without its end is noticed only at the end of the file. Given a wrong end, Handlebars points to its start.
  const { lineNumber, column, endColumn } = attempt(`${problems.template}\n{{/[ ]}}`) as Handlebars.Exception;
  const source = problems.template.split('\n')[lineNumber - 1] ?? '';
  // The parser gives a wrong end's name, and its own line, in words alone.
  const [, closer] = / doesn't match (.+) - \d+:\d+$/.exec(cause.message) ?? [];
  const message = /[#^>*]\s*$/.test(source.slice(0, column))
    ? `{{#${source.slice(column, endColumn)}}} is ${closer ? `closed by {{/${closer}}}` : 'never closed'}.`
    : 'A Handlebars tag on this line, or just before it, cannot be read.';
  const hint = 'Close each {{ with }}, each quotation mark and bracket, and each {{#name}} with {{/name}}.';
  const line = Number(lineNumber ?? /^\w+ error on line (\d+)/.exec(cause.message)?.[1] ?? 1);
  return problems.stop(line, { code: 'template-syntax', message, hint });
}

function bracketDepth(tag: string): number {
  let [depth, most] = [0, 0];
  for (const sign of tag.match(/[()]/g) ?? []) {
    depth += sign === '(' ? 1 : -1;
    most = Math.max(most, depth);
  }
  return most;
}
