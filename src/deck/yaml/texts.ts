// Printed texts that are valid YAML, but do not say what was typed.
import type { Flaw, Spot, Tree } from './tree.js';

/** After any other key, a # is a comment: an id or a reference that was cut short fails its own check. */
const PRINTED = new Set('title subtitle blurb notice name abbreviation label text reason description'.split(' '));
/** In a template, these have keys of the user's choosing, and hold no text. */
const NAMES = new Set(['fonts', 'colours', 'savingColours']);
const IN_QUOTES = 'Put the whole text in quotes.';

/** `Week #1`, `Week # 1` and `We are #blessed`, but not `Week 1 # change each term` or a comment set well apart. */
const HASH_ON_THE_LINE = /(?: (?=#[^\s#])|[ \t]+(?=#\d)|(?<!\d) (?=# \d{1,3}(?: of \d+)? *(?:\n|$)))/y;
const HASH_BELOW = /[ \t]*\n( *)(?=#[^\s#])/y;
const HASH_BEFORE = /: +(?=#[^\s#])/;
const ODD_SPACE_HASH = /[\u00a0\u2000-\u200a\u202f\u3000](?=# )/;
const ANCHOR = /\s&(\S+)\s+$/;
const ALIAS = /(?<=[\s[{,])\*([^\s,[\]{}]+)/g;
/** Escapes that YAML has and JSON lacks, which nobody types on purpose. */
const RARE_ESCAPES = 'aev0NLP_';
const RARE_WORDS = 'subtitle|blurb|ref|redLetter|description';
const COMMON_WORDS = 'back|translation|numbering|language|site|category|number|colour|symbol';
/** A verse may well wrap before `number: and`, so after a common word only a single one counts as a value. */
const SWALLOWED_KEY = new RegExp(String.raw`\n +(?=(?:${RARE_WORDS}):|(?:${COMMON_WORDS}): *\S+ *$)`, 'm');

/** A text, with the offsets of its first character and of its key. */
interface Typed {
  readonly value: string;
  readonly start: number;
  readonly keyOffset: number;
}

export function findMisreadTexts(source: string, tree: Tree): Flaw[] {
  const aliases = new Set(Array.from(source.matchAll(ALIAS), ([, name]) => name));
  const texts = new Map<number, Typed>();
  collect(tree, false, texts);
  return [...texts.values()].flatMap((text) => flawBefore(source, text, aliases) ?? flawWithin(source, text) ?? []);
}

/** By offset, since an alias repeats what its anchor holds. A `text` may be a mapping, with one for each translation. */
function collect({ value, spot }: Tree, isPrinted: boolean, texts: Map<number, Typed>): void {
  const { offset: start, keyOffset = start, children } = spot;
  if (typeof value === 'string' && isPrinted) texts.set(start, { value, start, keyOffset });
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of (children?.entries() ?? []) as Iterable<[string | number, Spot]>) {
    if (NAMES.has(String(key))) continue;
    const inner = (value as Record<string | number, unknown>)[key];
    collect({ value: inner, spot: child }, typeof key === 'string' && (isPrinted || PRINTED.has(key)), texts);
  }
}

/** What stands between a key and its text. */
function flawBefore(source: string, { start, keyOffset }: Typed, aliases: ReadonlySet<unknown>): Flaw | undefined {
  if (/['"|>*]/.test(source.charAt(start))) return undefined;
  const gap = source.slice(keyOffset, start);
  const hash = HASH_BEFORE.exec(gap);
  if (hash) return cutAtHash(keyOffset + hash.index + hash[0].length);
  const anchor = ANCHOR.exec(gap);
  if (!anchor || aliases.has(anchor[1])) return undefined;
  const message = 'YAML takes a word that begins with & for a label, and leaves it out of the text.';
  return { offset: keyOffset + anchor.index + 1, code: 'needs-quotes', message, hint: IN_QUOTES };
}

function flawWithin(source: string, text: Typed): Flaw | undefined {
  const { value, start } = text;
  const opening = source.charAt(start);
  if (opening === "'" || opening === '*') return undefined;
  if (opening === '"') return rareEscape(source, start);
  const isBlock = opening === '|' || opening === '>';
  const end = endOf(source, isBlock ? source.indexOf('\n', start) : start, value);
  const typed = source.slice(start, end);
  const swallowed = SWALLOWED_KEY.exec(typed);
  if (swallowed) {
    const message = 'This line is indented so far that YAML takes it for more of the text above.';
    const hint =
      'Line it up with the other keys, and put a space after its colon. If it is text, put the whole in quotes.';
    return { offset: start + swallowed.index + swallowed[0].length, code: 'yaml-syntax', message, hint };
  }
  if (isBlock) return undefined;
  const odd = ODD_SPACE_HASH.exec(typed);
  if (!odd) return hashAfter(source, text, end);
  const message = 'This looks like a space, but is another character, so the comment after it would be printed.';
  return { offset: start + odd.index, code: 'odd-space', message, hint: 'Delete it, and press the space bar.' };
}

/** Of a text without quotes, in which YAML has changed nothing but the white space. */
function endOf(source: string, start: number, value: string): number {
  if (source.startsWith(value, start)) return start + value.length;
  return value.split(/\s+/).reduce((end, word) => source.indexOf(word, end) + word.length, start);
}

function hashAfter(source: string, { keyOffset }: Typed, end: number): Flaw | undefined {
  HASH_ON_THE_LINE.lastIndex = end;
  if (HASH_ON_THE_LINE.test(source)) return cutAtHash(HASH_ON_THE_LINE.lastIndex);
  HASH_BELOW.lastIndex = end;
  const indent = HASH_BELOW.exec(source)?.[1]?.length;
  if (indent === undefined) return undefined;
  // A line that is indented beyond the key was meant to carry the text on.
  const keyColumn = keyOffset - source.lastIndexOf('\n', keyOffset) - 1;
  return indent > keyColumn ? cutAtHash(HASH_BELOW.lastIndex) : undefined;
}

function cutAtHash(offset: number): Flaw {
  const message = 'YAML takes this # for the start of a comment, and leaves the rest of the line out of the text.';
  const hint = `${IN_QUOTES} If it is a comment, put a space and a word after the #.`;
  return { offset, code: 'text-after-hash', message, hint };
}

function rareEscape(source: string, start: number): Flaw | undefined {
  for (let at = start + 1; at < source.length && source[at] !== '"'; at++) {
    if (source[at] !== '\\' || !RARE_ESCAPES.includes(source.charAt(++at))) continue;
    const message = 'Inside double quotes, YAML makes an invisible character of a backslash and this letter.';
    return { offset: at - 1, code: 'needs-quotes', message, hint: 'Use single quotes instead.' };
  }
  return undefined;
}
