import type { Flaw } from './tree.js';

interface Trap {
  /** Matches a line up to the character at fault. */
  readonly pattern: RegExp;
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

const KEY = '^[ -]*[\\w-]+: +';
export const STRAIGHT_QUOTES =
  'Type straight quotes (") at both ends. A word processor curls them; a text editor does not.';
export const IN_QUOTES = 'Put the whole text in straight double quotes: "like: this".';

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

/** The usual ways in which a line goes wrong. They are looked for only in a piece that the parser has refused. */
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

const LONGEST_LINE_EXAMINED = 2000;

/** Why a line of a piece that does not parse is likely at fault. The offset is within the line. */
export function findTrap(line: string): Flaw | undefined {
  return firstOf(TRAPS, line);
}

/** The likely cause, when a line parses but its value is refused. The offset is within the line. */
export function findSlip(line: string): Flaw | undefined {
  return firstOf(SLIPS, line);
}

function firstOf(traps: readonly Trap[], line: string): Flaw | undefined {
  if (line.length > LONGEST_LINE_EXAMINED) return undefined;
  for (const { pattern, ...flaw } of traps) {
    const found = pattern.exec(line);
    if (found) return { offset: found[0].length, ...flaw };
  }
  return undefined;
}
