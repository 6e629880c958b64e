/// <reference types="handlebars" />

import { createRequire } from 'node:module';
import { withCommas } from '../../rules/wording.js';
import { LIMITS } from '../limits.js';
import { LimitPassed, type Problems } from '../problems.js';
import { countLineEnds, SLOT_MARKS } from './draft.js';

// Only the parser is loaded. Handlebars' compiler would turn a stranger's template into JavaScript, and run it.
const { parse, parser } = createRequire(import.meta.url)('handlebars/dist/cjs/handlebars/compiler/base.js') as {
  parse(template: string): hbs.AST.Program;
  parser: {
    terminals_: Readonly<Record<number, string>>;
    lexer: { yylineno: number; setInput(text: string): void; lex(): number };
  };
};

const OPENS_BLOCK = /^OPEN_(BLOCK|INVERSE|PARTIAL_BLOCK|RAW_BLOCK)$/;
/** Handlebars trims white space in quadratic time. */
const LONG_BLANK = new RegExp(`(?<!\\s)\\s{${LIMITS.blankRun + 1}}`);
const TAG_HINT = 'Close each {{ with }}, each quotation mark and bracket, and each {{#name}} with {{/name}}.';

/** The template's syntax tree, or nothing when it has none. */
export function parseTemplate(template: string, problems: Problems): hbs.AST.Program | undefined {
  const lineAt = (index: number): number => countLineEnds(template.slice(0, index)) + 1;
  if (template.length > LIMITS.characters) {
    const message = `The template is longer than ${withCommas(LIMITS.characters)} characters.`;
    throw new LimitPassed(message, 'Shorten it.', lineAt(LIMITS.characters));
  }
  const mark = template.search(SLOT_MARKS);
  if (mark >= 0) {
    const message = 'The template holds a private-use character, which no font here can draw.';
    problems.add(lineAt(mark), { code: 'missing-glyph', message, hint: 'Type the line again without it.' });
    return undefined;
  }
  const blank = template.search(LONG_BLANK);
  if (blank >= 0) {
    const message = `More than ${LIMITS.blankRun} spaces or line ends stand in a row.`;
    throw new LimitPassed(message, 'Remove them. {{newPage}} starts a new page.', lineAt(blank));
  }
  try {
    checkDepth(template);
    return parse(template);
  } catch (cause) {
    if (cause instanceof LimitPassed) throw cause;
    const { line, message } = explain(cause as ParseFailure, template, lineAt);
    problems.add(line, { code: 'rulebook-syntax', message, hint: TAG_HINT });
    return undefined;
  }
}

function tooDeep(line: number): LimitPassed {
  const message = `Blocks or brackets lie more than ${LIMITS.templateDepth} deep here.`;
  return new LimitPassed(message, 'Close some before opening more.', line);
}

/** The parser takes minutes over deep nesting, so its tokens are counted first. Each `else if` lies one deeper. */
function checkDepth(template: string): void {
  const { lexer, terminals_: names } = parser;
  const blockStarts: number[] = [];
  let depth = 0;
  lexer.setInput(template);
  for (let token = names[lexer.lex()]; token && token !== 'EOF'; token = names[lexer.lex()]) {
    if (OPENS_BLOCK.test(token)) blockStarts.push(depth++);
    else if (token === 'OPEN_SEXPR' || token === 'OPEN_INVERSE_CHAIN') depth++;
    else if (token === 'CLOSE_SEXPR') depth--;
    else if (token === 'OPEN_ENDBLOCK' || token === 'END_RAW_BLOCK') depth = blockStarts.pop() ?? 0;
    if (depth > LIMITS.templateDepth) throw tooDeep(lexer.yylineno + 1);
  }
}

interface ParseFailure extends Error {
  readonly lineNumber?: number;
}

function explain(
  { message, lineNumber }: ParseFailure,
  template: string,
  lineAt: (index: number) => number,
): { line: number; message: string } {
  const mismatch = /^(.{1,60}) doesn't match (.{1,60}) - \d+:\d+$/.exec(message);
  if (mismatch) return { line: lineNumber ?? 1, message: `{{#${mismatch[1]}}} is closed by {{/${mismatch[2]}}}.` };
  const open = message.endsWith("got 'EOF'") ? lastOpenBlock(template) : undefined;
  if (open) return { line: lineAt(open.index), message: `{{#${open[2]}}} is never closed.` };
  const line = lineNumber ?? Number(/^\w+ error on line (\d+)/.exec(message)?.[1] ?? 1);
  return { line, message: 'A Handlebars tag on this line, or just before it, cannot be read.' };
}

function lastOpenBlock(template: string): RegExpExecArray | undefined {
  const open: RegExpExecArray[] = [];
  for (const tag of template.matchAll(/\{\{~?([#/])(\w{1,60})/g)) {
    if (tag[1] === '#') open.push(tag);
    else open.pop();
  }
  return open.at(-1);
}
