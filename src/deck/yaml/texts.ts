// Printed texts that are valid YAML, but do not say what was typed.

import { isMap, isScalar, isSeq, type ParsedNode, type Scalar } from 'yaml';
import { type Diagnostic, error, warning } from '../../core/problem.js';
import { isObject } from '../../core/records.js';
import type { Schema } from '../schema/violations.js';
import type { ParsedYaml } from './parse.js';
import type { YamlSource } from './source.js';

/** In a template, these have keys of the user's choosing, and hold no text. */
const NAMES = new Set(['fonts', 'colours', 'savingColours']);
const IN_QUOTES = 'Put the whole text in quotes.';

/** `Week #1`, `Week # 1` and `We are #blessed`, but not `Week 1 # change each term` or a comment set well apart. */
const HASH_ON_THE_LINE = /(?: (?=#[^\s#])|[ \t]+(?=#\d)|(?<!\d) (?=# \d{1,3}(?: of \d+)? *(?:\n|$)))/y;
const HASH_BELOW = /[ \t]*\n( *)(?=#[^\s#])/y;
const HASH_BEFORE = /: +(?=#[^\s#])/;
const ODD_SPACE_HASH = /[\u00a0\u2000-\u200a\u202f\u3000](?=# )/;
/** A verse or a reason may well be a quotation, so curly quotes are suspect only round these. */
const HEADINGS = new Set(['title', 'subtitle', 'blurb', 'name', 'description']);
const IN_CURLY_QUOTES = /^[“„‘][^“”]*[”“’]$/;
/** Escapes that YAML has and JSON lacks, which nobody types on purpose. */
const RARE_ESCAPE = /\\[aev0NLP_]/;
const RARE_WORDS = 'subtitle|blurb|ref|redLetter|description';
const COMMON_WORDS = 'back|translation|numbering|language|site|category|number|colour|symbol';
/** A verse may well wrap before `number: and`, so after a common word only a single one counts as a value. */
const SWALLOWED_KEY = new RegExp(String.raw`\n +(?=(?:${RARE_WORDS}):|(?:${COMMON_WORDS}): *\S+ *$)`, 'm');

type TypedText = Pick<Scalar, 'type' | 'anchor'> & { readonly start: number; readonly end: number };

/** After any other key, a # is a comment: an id or a reference that was cut short fails its own check. */
function printedKeys(schema: unknown, key: string = ''): string[] {
  if (!isObject(schema)) return [];
  if (schema.printed) return [key];
  return Object.entries(schema).flatMap(([name, part]) => printedKeys(part, name));
}

export function findMisreadTexts({ source, value: parsed }: ParsedYaml, schema: Schema): Diagnostic[] {
  const printed = new Set(['text', ...printedKeys(schema)]);
  const anchorsInUse = new Set(source.targets.values());
  /** By offset, since `<<` repeats the pairs that it brings in. */
  const found = new Map<number, Diagnostic>();
  const walk = (node: ParsedNode | null, isPrinted: boolean, shift: number): void => {
    if (isSeq(node)) for (const item of node.items) walk(item, false, shift);
    for (const pair of isMap(node) ? node.items : []) {
      const [name, { key, value }] = [source.nameOf(pair), pair];
      // A `text` may be a mapping, with one for each translation.
      const isText = isPrinted || printed.has(name);
      if (!NAMES.has(name)) walk(value, isText, shift);
      if (!isText || !isScalar(value) || typeof value.value !== 'string') continue;
      const { type, anchor, range } = value;
      const text = { type, anchor, start: range[0] + shift, end: range[1] + shift };
      const problem =
        (type === 'PLAIN' && slipAround(source, key.range[0] + shift, text, anchorsInUse.has(value))) ||
        slipWithin(source, name, text);
      if (problem) found.set(text.start, problem);
    }
  };
  const { root } = source;
  // The nodes of an entry whose syntax is broken are only the library's guess.
  const sound = isSeq(root)
    ? root.items.map((node, at) => ((parsed as unknown[])[at] === undefined ? null : node))
    : [root];
  for (const [index, node] of sound.entries()) walk(node, false, source.shifts[index] ?? 0);
  return [...found.values()];
}

/** Words before or after a text without quotes, which YAML has taken for a comment or an anchor. */
function slipAround(
  source: YamlSource,
  keyOffset: number,
  { start, end, anchor }: TypedText,
  isAnchorUsed: boolean,
): Diagnostic | undefined {
  const { text } = source;
  const cutAt = (offset: number): Diagnostic => {
    const message = 'YAML takes this # for the start of a comment, and leaves the rest of the line out of the text.';
    const hint = `${IN_QUOTES} If it is a comment, put a space and a word after the #.`;
    return error(source.at(offset), 'text-after-hash', message, hint);
  };
  const hash = HASH_BEFORE.exec(text.slice(keyOffset, start));
  if (hash) return cutAt(keyOffset + hash.index + hash[0].length);
  if (anchor && !isAnchorUsed) {
    const message = 'YAML takes a word that begins with & for a label, and leaves it out of the text.';
    return error(source.at(text.lastIndexOf(`&${anchor}`, start)), 'needs-quotes', message, IN_QUOTES);
  }
  HASH_ON_THE_LINE.lastIndex = HASH_BELOW.lastIndex = end;
  if (HASH_ON_THE_LINE.test(text)) return cutAt(HASH_ON_THE_LINE.lastIndex);
  // A line that is indented beyond the key was meant to carry the text on.
  const indent = HASH_BELOW.exec(text)?.[1]?.length;
  return indent !== undefined && indent >= source.at(keyOffset).column ? cutAt(HASH_BELOW.lastIndex) : undefined;
}

function slipWithin(source: YamlSource, key: string, { type, start, end }: TypedText): Diagnostic | undefined {
  const typed = source.text.slice(start, end);
  if (type === 'QUOTE_SINGLE') return undefined;
  if (type === 'QUOTE_DOUBLE') {
    const rare = typed.replaceAll('\\\\', '..').search(RARE_ESCAPE);
    const message = 'Inside double quotes, YAML makes an invisible character of a backslash and this letter.';
    return rare < 0 ? undefined : error(source.at(start + rare), 'needs-quotes', message, 'Use single quotes instead.');
  }
  const swallowed = SWALLOWED_KEY.exec(typed);
  if (swallowed) {
    const message = 'This line is indented so far that YAML takes it for more of the text above.';
    const hint =
      'Line it up with the other keys, and put a space after its colon. If it is text, put the whole in quotes.';
    return error(source.at(start + swallowed.index + swallowed[0].length), 'yaml-syntax', message, hint);
  }
  if (type !== 'PLAIN') return undefined;
  const odd = typed.search(ODD_SPACE_HASH);
  if (odd >= 0) {
    const message = 'This looks like a space, but is another character, so the comment after it would be printed.';
    return error(source.at(start + odd), 'odd-space', message, 'Delete it, and press the space bar.');
  }
  if (!HEADINGS.has(key) || !IN_CURLY_QUOTES.test(typed)) return undefined;
  const hint = 'Delete them. To keep them, put straight quotes (") round the whole.';
  const message = 'These curly quotes are part of the text, and will be printed.';
  return warning(source.at(start), 'curly-quotes', message, hint);
}
