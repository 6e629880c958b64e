// Plain words for the ways in which YAML that is typed by hand goes wrong.
import type { YAMLError } from 'yaml';
import { LIMITS } from '../../core/limits.js';
import { type Diagnostic, error, type Location, type Problem } from '../../core/problem.js';
import { LONGEST_LINE_SHOWN, type YamlSource } from './source.js';

interface Trap extends Problem {
  /** Matches a line up to the character at fault. */
  readonly pattern: RegExp;
}

const KEY = '^[ -]*[\\w-]+: +';
export const STRAIGHT_QUOTES =
  'Type straight quotes (") at both ends. A word processor curls them; a text editor does not.';
const IN_QUOTES = 'Put the whole text in straight double quotes: "like: this".';
const INDENTATION = 'Keys of one entry begin in the same column, and so do the hyphens of one list.';

/** Slips after which a line may still be valid YAML, but means something else. */
const SLIPS: readonly Trap[] = [
  {
    pattern: /^[ -]*(?:[a-z][A-Za-z]*:)?(?=[\u00a0\u2000-\u200b\u202f\u3000])/,
    code: 'odd-space',
    message: 'This looks like a space, but is another character, which often comes with text pasted from a web page.',
    hint: 'Delete it, and press the space bar.',
  },
  {
    pattern: /^[ -]*[a-z][A-Za-z]*(?=：)/,
    code: 'yaml-syntax',
    message: 'This is a full-width colon, which YAML does not know.',
    hint: 'Type a plain colon and a space.',
  },
  {
    pattern: /^[ -]*[a-z][A-Za-z]*:(?=[^\s/])/,
    code: 'yaml-syntax',
    message: 'A space is missing after the colon.',
    hint: 'Write `key: value`.',
  },
  {
    pattern: /^ *(?=-[\p{L}{]|-\d ?\p{L}|[–—•*] |\d+[.)] )/u,
    code: 'yaml-syntax',
    message: 'An entry of a list begins with a hyphen and a space.',
    hint: 'Write `- ` before the entry.',
  },
  {
    pattern: /^(?: *- +|[ -]*ref: +)[^:'"{#]*\d(?=: +\d)/,
    code: 'needs-quotes',
    message: 'YAML takes a colon with a space after it for the end of a key.',
    hint: 'Take out the space, as in John 3:16.',
  },
];

/** The usual ways in which a line goes wrong. They are looked for only in lines that the parser has refused. */
const TRAPS: readonly Trap[] = [
  ...SLIPS,
  {
    pattern: /^(?=[<=>]{7}(?: |$))/,
    code: 'yaml-syntax',
    message: 'This line marks a conflict between two versions of the file.',
    hint: 'Keep the lines that you want, and delete those that begin <<<<<<<, ======= and >>>>>>>.',
  },
  {
    pattern: /^(?=```)/,
    code: 'yaml-syntax',
    message: 'This line was copied along with an example, and is no part of the file.',
    hint: 'Delete it.',
  },
  {
    pattern: /^[ -]*(?=\t\s*[^\s#])/,
    code: 'tab-indent',
    message: 'This line is indented with a tab, which YAML does not allow.',
    hint: 'Indent with spaces: two for each level.',
  },
  {
    pattern: new RegExp(`${KEY}(?=[“‘„][^:]*: )|${KEY}(?=["'][^"']*[”’] *$)`),
    code: 'curly-quotes',
    message: 'YAML does not count curly quotes as quotes.',
    hint: STRAIGHT_QUOTES,
  },
  {
    pattern: new RegExp(`${KEY}[^\\s'"[{#][^#]*?(?=:( |$))`),
    code: 'needs-quotes',
    message: 'YAML takes a colon in the middle of a text for the start of another key.',
    hint: IN_QUOTES,
  },
  {
    pattern: new RegExp(`${KEY}(?='(?:[^']|'')*'[^\\s#':]|"[^"\\\\]*" *[^\\s#:]|'(?:[^']|'')*' +[^\\s#:])`),
    code: 'needs-quotes',
    message: 'The text goes on after its closing quote.',
    hint: `Put double quotes round a text that has an apostrophe, and single quotes round one that has double quotes.`,
  },
  {
    pattern: new RegExp(`${KEY}(?='[^']*$|"[^"]*$)`),
    code: 'needs-quotes',
    message: 'This quote is never closed.',
    hint: 'Add the same quote at the end of the text.',
  },
  {
    pattern: new RegExp(`${KEY}(?=[@\`%,*]|[-?] |[>|] *[A-Za-z]|\\[[^\\]]*\\] *[A-Za-z])`),
    code: 'needs-quotes',
    message: 'This text begins with a sign that has a meaning in YAML.',
    hint: IN_QUOTES,
  },
  {
    pattern: /^(?=\[\] *$)/,
    code: 'yaml-syntax',
    message: '[] stands for an empty list, but the file has entries.',
    hint: 'Delete this line.',
  },
];

/** The likely cause, when the line at an address parses but its value is refused. */
export function findSlip(at: Location): Diagnostic | undefined {
  const [column, slip] = firstOf(SLIPS, at.source ?? '') ?? [];
  return slip && error({ ...at, column: Number(column) + 1 }, slip.code, slip.message, slip.hint);
}

function firstOf(traps: readonly Trap[], line: string): [offset: number, trap: Trap] | undefined {
  if (line.length >= LONGEST_LINE_SHOWN) return undefined;
  for (const trap of traps) {
    const found = trap.pattern.exec(line);
    if (found) return [found[0].length, trap];
  }
  return undefined;
}

/** Explains a stretch of a file that does not parse. One slip sets off many errors, so only likely causes are told. */
export function explainSyntax(
  source: YamlSource,
  { start, text }: { start: number; text: string },
  errors: readonly YAMLError[],
): Diagnostic[] {
  const sorted = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  const found: Diagnostic[] = [];
  const lines = text.split('\n');
  let [lineStart, next] = [start, 0];
  for (const [index, line] of lines.entries()) {
    while ((sorted[next]?.pos[0] ?? Infinity) < lineStart) next++;
    // An error is often noticed on the line after its cause, and an open quote only at the end.
    const reach = found.length === 0 ? Infinity : lineStart + line.length + 1 + (lines[index + 1]?.length ?? 0);
    const isSuspect = (sorted[next]?.pos[0] ?? Number.NaN) <= reach || line.includes('\t');
    const [offset = 0, trap] = (isSuspect && firstOf(TRAPS, line)) || [];
    if (trap) found.push(error(source.at(lineStart + offset), trap.code, trap.message, trap.hint));
    if (found.length > LIMITS.problems) break;
    lineStart += line.length + 1;
  }
  const [first] = sorted;
  if (found.length > 0 || !first) return found;
  const [offset, message, hint] = describe(text, Math.min(first.pos[0] - start, text.trimEnd().length), first);
  return [error(source.at(start + offset), 'yaml-syntax', message, hint)];
}

/** The library has one code for several faults, and only its words tell them apart. */
function describe(text: string, at: number, { code, message }: YAMLError): [at: number, message: string, hint: string] {
  if (/^Flow (map|sequence).* end with/.test(message)) {
    const opened = Math.max(0, text.lastIndexOf(message.includes('}') ? '{' : '[', at - 1));
    const hint = 'Add the closing } or ]. Inside brackets, a text with a # or a comma needs quotes.';
    return [opened, 'This bracket is never closed.', hint];
  }
  if (code === 'BAD_DQ_ESCAPE') {
    return [at, 'A backslash has a meaning inside double quotes.', 'Use single quotes instead.'];
  }
  if (code === 'MULTILINE_IMPLICIT_KEY' || message.startsWith('Implicit map keys')) {
    return [at, 'This line is not of the form `key: value`.', `Is a colon missing? ${INDENTATION}`];
  }
  if (['BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY', 'MISSING_CHAR', 'UNEXPECTED_TOKEN'].includes(code)) {
    // A key that is indented too far is read as more of the value above it, and that is where the parser objects.
    const before = code === 'BLOCK_AS_IMPLICIT_KEY' ? /^(?:[^\n]*\n\s*(?=\S)| *)/ : /^ */;
    const offset = at + (before.exec(text.slice(at))?.[0].length ?? 0);
    return [offset, 'This does not line up with the lines around it.', INDENTATION];
  }
  return [at, `This is not valid YAML: ${message.slice(0, 120)}.`, IN_QUOTES];
}

const BARE_COLOUR = /(?<=: {1,40})#(?:[0-9a-f]{3}){1,2}(?= *(?:[,}]|#|$))|(?<= )#(?:[0-9a-f]{3}){1,2}(?=: *\[ *\d)/gim;
const QUOTED = /(?<=[:,[{-] *)(?:'(?:[^']|'')*'|"[^"]*")/g;
const COMMENT_OR_OPEN_QUOTE = /(?:^| )#|(?:^|[:,[{-]) *['"]/;

/** A # begins a comment, so YAML drops a colour without quotes and the rest of its line. They are found beforehand. */
export function replaceBareColours(text: string, replace: (colour: string, offset: number) => string): string {
  return text.replace(BARE_COLOUR, (colour, offset: number) => {
    const nearby = text.slice(Math.max(0, offset - LONGEST_LINE_SHOWN), offset);
    if (offset > LONGEST_LINE_SHOWN && !nearby.includes('\n')) return colour;
    const before = nearby.slice(nearby.lastIndexOf('\n') + 1).replace(QUOTED, 'x');
    return COMMENT_OR_OPEN_QUOTE.test(before.replace(/: +#[0-9a-f]{3,6},/gi, ': x,'))
      ? colour
      : replace(colour, offset);
  });
}
