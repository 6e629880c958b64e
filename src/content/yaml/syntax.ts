import type { YAMLError } from 'yaml';
import type { Flaw, Piece } from './tree.js';

interface Trap {
  /** Matches a line up to the character at fault. */
  readonly pattern: RegExp;
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

const KEY = '^[ -]*[\\w-]+: +';
const IN_QUOTES = 'Put the whole text in straight double quotes: "like: this".';

/** The usual ways in which a line goes wrong. They are looked for only in a piece that the parser has refused. */
const TRAPS: readonly Trap[] = [
  {
    pattern: /^ *(?=\t\s*[^\s#])/,
    code: 'tab-indent',
    message: 'This line is indented with a tab, which YAML does not allow.',
    hint: 'Indent with spaces: two for each level.',
  },
  {
    pattern: new RegExp(`${KEY}(?=[“‘„][^:]*: )|${KEY}(?=["'][^"']*[”’] *$)`),
    code: 'curly-quotes',
    message: 'YAML does not count curly quotes as quotes.',
    hint: 'Type straight quotes (") at both ends. A word processor curls them; a text editor does not.',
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
    pattern: new RegExp(`${KEY}(?=[@\`%,]|[-?] |[>|] *[A-Za-z]|\\[[^\\]]*\\] *[A-Za-z])`),
    code: 'needs-quotes',
    message: 'This text begins with a sign that has a meaning in YAML.',
    hint: IN_QUOTES,
  },
  {
    pattern: /^[ -]*[a-z][A-Za-z]*:(?=[^\s/])/,
    code: 'yaml-syntax',
    message: 'A space is missing after the colon.',
    hint: 'Write `key: value`.',
  },
  {
    pattern: /^ *(?=-[A-Za-z{]|[–—•*] )/,
    code: 'yaml-syntax',
    message: 'An entry of a list begins with a hyphen and a space.',
    hint: 'Write `- ` before the entry.',
  },
  {
    pattern: /^(?=\[\] *$)/,
    code: 'yaml-syntax',
    message: '[] stands for an empty list, but the file has entries.',
    hint: 'Delete this line.',
  },
];

const INDENTATION = 'Keys of one entry begin in the same column, and so do the dashes of one list.';
const LONGEST_LINE_EXAMINED = 2000;

/** Plain words for a piece that does not parse. One slip sets off many errors, so only likely causes are told. */
export function explainSyntax(piece: Piece, errors: readonly YAMLError[]): Flaw[] {
  const positions = errors.map(({ pos }) => pos[0]).sort((a, b) => a - b);
  const flaws: Flaw[] = [];
  const lines = piece.text.split('\n');
  let [start, next] = [0, 0];
  for (const [index, line] of lines.entries()) {
    while ((positions[next] ?? Infinity) < start) next++;
    // An error is often noticed on the line after its cause, and an open quote only at the end.
    const reach = start + line.length + 1 + (lines[index + 1]?.length ?? 0);
    const suspect = (positions[next] ?? Infinity) <= reach || (flaws.length === 0 && next < positions.length);
    const flaw = suspect || line.includes('\t') ? findTrap(line, piece.offset + start) : undefined;
    if (flaw) flaws.push(flaw);
    start += line.length + 1;
  }
  const first = errors.find(({ pos }) => pos[0] === positions[0]);
  return flaws.length > 0 || !first ? flaws : [describe(piece, first)];
}

function findTrap(line: string, offset: number): Flaw | undefined {
  if (line.length > LONGEST_LINE_EXAMINED) return undefined;
  for (const { pattern, ...flaw } of TRAPS) {
    const found = pattern.exec(line);
    if (found) return { offset: offset + found[0].length, ...flaw };
  }
  return undefined;
}

function describe(piece: Piece, { code, message, pos }: YAMLError): Flaw {
  const at = { offset: piece.offset + Math.min(pos[0], piece.text.trimEnd().length), code: 'yaml-syntax' };
  if (/^Flow (map|sequence)/.test(message) && /end with/.test(message)) {
    const opened = piece.text.lastIndexOf(message.includes('}') ? '{' : '[', pos[0] - 1);
    const hint = 'Add the closing } or ]. Inside brackets, a text with a # or a comma needs quotes.';
    return { ...at, offset: piece.offset + Math.max(opened, 0), message: 'This bracket is never closed.', hint };
  }
  if (code === 'BAD_DQ_ESCAPE') {
    return { ...at, message: 'A backslash has a meaning inside double quotes.', hint: 'Use single quotes instead.' };
  }
  if (code === 'MULTILINE_IMPLICIT_KEY' || message.startsWith('Implicit map keys')) {
    return { ...at, message: 'This line is not of the form `key: value`.', hint: `Is a colon missing? ${INDENTATION}` };
  }
  if (['BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY', 'MISSING_CHAR', 'UNEXPECTED_TOKEN'].includes(code)) {
    return { ...at, message: 'This does not line up with the lines around it.', hint: INDENTATION };
  }
  return { ...at, message: `This is not valid YAML: ${message.slice(0, 120)}.`, hint: IN_QUOTES };
}
