// A template's text to Handlebars' syntax tree, with the line of any mistake.
import Handlebars from 'handlebars';
import { withCommas } from '../rules/wording.js';
import type { Problems } from './problems.js';

export const TEMPLATE_LIMITS = {
  /** In the template, and again in all that it writes. */
  characters: 100_000,
  /** That it writes, leaving out blank ones. */
  lines: 2000,
  /** Tags worked out and list items visited. */
  steps: 200_000,
  /** Blocks, partials and brackets inside one another. */
  depth: 20,
  /** Spaces and line ends in a row. */
  blankRun: 500,
} as const;

/** Handlebars trims white space in quadratic time. */
const LONG_BLANK = new RegExp(`(?<!\\s)\\s{${TEMPLATE_LIMITS.blankRun + 1}}`);
/** Text in quotation marks or square brackets, in which no sign has a meaning. */
const LITERAL = /"(?:\\"|[^"])*"?|'(?:\\'|[^'])*'?|\[(?:\\\]|[^\]])*\]?/g;
const ESCAPED_OR_COMMENT = /(?<!\\)\\\{\{|\{\{~?!(?=--).*?(?:--~?\}\}|$)|\{\{~?!.*?(?:\}\}|$)/;
const TAG = new RegExp(`${ESCAPED_OR_COMMENT.source}|\\{\\{~?((?:${LITERAL.source}|[^"'[}])*)`, 'gs');

export function countLineEnds(text: string): number {
  return text.split('\n').length - 1;
}

/** Undefined after a mistake. */
export function parse(problems: Problems): hbs.AST.Program | undefined {
  const { template } = problems;
  const { characters, blankRun } = TEMPLATE_LIMITS;
  if (template.length > characters) {
    const message = `The template is longer than ${withCommas(characters)} characters.`;
    throw problems.limit(lineAt(characters, template), message, 'Shorten it.');
  }
  const blank = template.search(LONG_BLANK);
  if (blank >= 0) {
    const message = `More than ${blankRun} spaces or line ends stand in a row.`;
    throw problems.limit(lineAt(blank, template), message, 'Remove them. {{newPage}} starts a new page of a rulebook.');
  }
  const unclosed = checkNesting(problems);
  try {
    return Handlebars.parse(template);
  } catch (cause) {
    const { line, message } = unclosed ?? unreadable(cause as Handlebars.Exception);
    const hint = 'Close each {{ with }}, each quotation mark and bracket, and each {{#name}} with {{/name}}.';
    problems.add(line, { code: 'template-syntax', message, hint });
    return undefined;
  }
}

export function lineAt(index: number, template: string): number {
  return countLineEnds(template.slice(0, index)) + 1;
}

/** Handlebars' parser gives its line in words alone. */
function unreadable({ lineNumber, message }: Handlebars.Exception): { line: number; message: string } {
  const line = Number(lineNumber ?? /^\w+ error on line (\d+)/.exec(message)?.[1] ?? 1);
  return { line, message: 'A Handlebars tag on this line, or just before it, cannot be read.' };
}

/**
 * The parser takes quadratic time over deep nesting, so that is refused first. Each `else if` lies one deeper.
 * Gives the block that lacks its end, which the parser would notice only at the end of the file.
 */
function checkNesting(problems: Problems): { line: number; message: string } | undefined {
  const { template } = problems;
  const open: { name: string; index: number; depth: number }[] = [];
  const unclosed = (how: string): { line: number; message: string } | undefined => {
    const block = open.at(-1);
    return block && { line: lineAt(block.index, template), message: `{{#${block.name}}} is ${how}.` };
  };
  let mismatch: ReturnType<typeof unclosed>;
  let isReadable = true;
  let depth = 0;
  for (const { 0: whole, 1: inside, index } of template.matchAll(TAG)) {
    if (inside === undefined) continue;
    const tag = inside.replace(LITERAL, '""');
    const [, sign = '', name = ''] =
      /^(#|\^(?=\s*[^\s~])|\/|\s*else\s+(?=[^\s~]))[>*]?\s*([^\s~]{0,60})/.exec(tag) ?? [];
    isReadable &&= /^\}~?\}/.test(template.slice(index + whole.length)) && !tag.includes('{', 1);
    if (sign === '/') {
      if (isReadable && open.at(-1)?.name !== name) mismatch ??= unclosed(`closed by {{/${name}}}`);
      depth = open.pop()?.depth ?? 0;
    } else if (sign.includes('else')) depth++;
    else if (sign) open.push({ name, index, depth: depth++ });
    if (depth + bracketDepth(tag) > TEMPLATE_LIMITS.depth) {
      const message = `Blocks or brackets lie more than ${TEMPLATE_LIMITS.depth} deep here.`;
      throw problems.limit(lineAt(index, template), message, 'Close some before opening more.');
    }
  }
  return mismatch ?? (isReadable ? unclosed('never closed') : undefined);
}

function bracketDepth(tag: string): number {
  let [depth, most] = [0, 0];
  for (const sign of tag.match(/[()]/g) ?? []) {
    depth += sign === '(' ? 1 : -1;
    most = Math.max(most, depth);
  }
  return most;
}
