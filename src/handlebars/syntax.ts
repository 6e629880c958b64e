// A template's text to Handlebars' syntax tree, with the line of any mistake.
import Handlebars from 'handlebars';
import type { Diagnostic } from '../core/problem.js';
import { withCommas } from '../rules/wording.js';
import type { Problems } from './problems.js';

export const TEMPLATE_LIMITS = {
  /** In the template, and again in all that it writes. */
  characters: 100_000,
  /** That it writes, leaving out blank ones. */
  lines: 2000,
  /** Names and values in the template's tags. Each takes Handlebars a third of a millisecond to compile. */
  names: 5000,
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
const LITERAL = /"(?:\\"|[^"])*"|'(?:\\'|[^'])*'|\[(?:\\\]|[^\]])*\]|["'[].*/gs;
const ESCAPED_OR_COMMENT = /(?<!\\)\\\{\{|\{\{~?!(?=--).*?(?:--~?\}\}|$)|\{\{~?!.*?(?:\}\}|$)/;
const TAG = new RegExp(`${ESCAPED_OR_COMMENT.source}|\\{\\{~?((?:${LITERAL.source}|[^"'[}])*)`, 'gs');
const BLOCK_TAG = /^(?:(#[>*]?|\^(?=\s*[^\s~]))|(\/)|\s*(else)\b(?=\s*[^\s~]))\s*([^\s~]{0,60})/;

interface TagText {
  readonly index: number;
  /** What stands between its braces, with `_` for each literal. */
  readonly text: string;
  /** What it does to a block, and that block's name. */
  readonly role: 'opens' | 'closes' | 'chains' | undefined;
  readonly name: string;
  readonly isWhole: boolean;
}

type Mistake = Pick<Diagnostic, 'line' | 'message'>;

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
  const tags = tagsOf(problems);
  checkSize(tags, problems);
  try {
    return Handlebars.parse(template);
  } catch (cause) {
    const { line, message } = unclosedBlock(tags, template) ?? unreadable(cause as Handlebars.Exception);
    const hint = 'Close each {{ with }}, each quotation mark and bracket, and each {{#name}} with {{/name}}.';
    problems.add(line, { code: 'template-syntax', message, hint });
    return undefined;
  }
}

export function lineAt(index: number, template: string): number {
  return countLineEnds(template.slice(0, index)) + 1;
}

/** Handlebars' parser gives its line in words alone. */
function unreadable({ lineNumber, message }: Handlebars.Exception): Mistake {
  const line = Number(lineNumber ?? /^\w+ error on line (\d+)/.exec(message)?.[1] ?? 1);
  return { line, message: 'A Handlebars tag on this line, or just before it, cannot be read.' };
}

/** Handlebars has no public lexer, so tags are found here as it would find them. */
function tagsOf(problems: Problems): TagText[] {
  const { template } = problems;
  return [...template.matchAll(TAG)].flatMap(({ 0: whole, 1: inside, index }) => {
    if (inside === undefined) return [];
    // A raw block could hide tags from this search, and no helper has a use for one.
    if (inside.startsWith('{{')) {
      const [message, hint] = ['Four braces cannot open a tag.', 'Write \\{{ to print two braces.'];
      throw problems.stop(lineAt(index, template), { code: 'template-syntax', message, hint });
    }
    const text = inside.replace(LITERAL, ' _ ');
    const [, opens, closes, chains, name = ''] = BLOCK_TAG.exec(text) ?? [];
    const role = opens ? 'opens' : closes ? 'closes' : chains ? 'chains' : undefined;
    const isWhole = /^\}~?\}/.test(template.slice(index + whole.length)) && !text.includes('{', 1);
    return { index, text, role, name, isWhole };
  });
}

/** The parser takes quadratic time over deep nesting, so that is refused first. Each `else if` lies one deeper. */
function checkSize(tags: readonly TagText[], problems: Problems): void {
  const outside: number[] = [];
  let [depth, names] = [0, 0];
  for (const { index, text, role } of tags) {
    const refuse = (message: string, hint: string): Error =>
      problems.limit(lineAt(index, problems.template), message, hint);
    if (role === 'opens') outside.push(depth);
    if (role) depth = role === 'closes' ? (outside.pop() ?? 0) : depth + 1;
    if (depth + bracketDepth(text) > TEMPLATE_LIMITS.depth) {
      const message = `Blocks or brackets lie more than ${TEMPLATE_LIMITS.depth} deep here.`;
      throw refuse(message, 'Close some before opening more.');
    }
    names += text.split(/[\s./()]+/).filter(Boolean).length || 1;
    if (names > TEMPLATE_LIMITS.names) {
      const message = `The template's tags hold more than ${withCommas(TEMPLATE_LIMITS.names)} names and values.`;
      throw refuse(message, 'Use {{#each …}} or a partial for what is repeated.');
    }
  }
}

function bracketDepth(tag: string): number {
  let [depth, most] = [0, 0];
  for (const sign of tag.match(/[()]/g) ?? []) {
    depth += sign === '(' ? 1 : -1;
    most = Math.max(most, depth);
  }
  return most;
}

/** The parser notices a block without its end only at the end of the file. */
function unclosedBlock(tags: readonly TagText[], template: string): Mistake | undefined {
  const open: TagText[] = [];
  const innermost = (state: string): Mistake | undefined => {
    const block = open.at(-1);
    return block && { line: lineAt(block.index, template), message: `{{#${block.name}}} is ${state}.` };
  };
  for (const tag of tags) {
    if (!tag.isWhole) return undefined;
    if (tag.role === 'opens') open.push(tag);
    if (tag.role !== 'closes') continue;
    if (open.at(-1)?.name !== tag.name) return innermost(`closed by {{/${tag.name}}}`);
    open.pop();
  }
  return innermost('never closed');
}
