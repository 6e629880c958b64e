// The reference and the translation's name, which a site puts above the words that are copied, or after them.
import { failure, type Parsed } from '../../rules/references.js';
import { isTranslationName } from '../well-known.js';
import type { Quoted, Remove } from './index.js';

const FIRST_LINE = /^[^\n]{2,80}\n/;
const AFTER_LAST_SENTENCE =
  /(?<=\n|[.!?”’"'](?= )| (?=[(—–~-]))(?:[^\n.!?”"]|\.(?= ?\d+[:,]|\d)|(?<=\W\d)\.){2,80}\.?$/;
const LAST_BRACKETS = /\([^()]{2,80}\)\.?$/;
const REFERENCE_FIRST =
  /^((?:\d\.? ?)?\p{L}[\p{L}\p{M} .’΄׳-]{0,24} \d{1,3}(?:[:,.]\d(?:[\d:–-]|[,.]\d|, \d)*|$))(.*)$/u;

export function withoutCredits(typed: string, quoted: Quoted, remove: Remove): Parsed<string> {
  let text = typed.replace(/^\s*\n/, '').trimEnd();
  // Twice, since the reference and the name may each have a line.
  for (const place of [FIRST_LINE, FIRST_LINE, AFTER_LAST_SENTENCE, AFTER_LAST_SENTENCE, LAST_BRACKETS]) {
    const names = namesIn(place.exec(text)?.[0] ?? '');
    if (names.length === 0) continue;
    const other = names.find((name) => !quoted.isOwn(name));
    if (other) {
      const hint = `Check that these are the words of ${quoted.reference}, in the deck's translation.`;
      return failure('pasted-text', `the text says that it is from ${other}`, hint);
    }
    text = text
      .replace(place, remove)
      .replace(/^\s*\n/, '')
      .trimEnd();
  }
  return { ok: true, value: text };
}

/** The reference and the translation that a credit names. None if it has any other words. */
function namesIn(credit: string): string[] {
  const bare = credit.replace(/^[\s(—–~-]+|[\s).]+$/g, '');
  const [, reference = '', rest = bare] = REFERENCE_FIRST.exec(bare) ?? [];
  const name = rest.replace(/^[\s,(—–-]+/, '');
  // "The number is 666" names no chapter, and a line of a poem may be "the voice".
  if (/^\S+ \D+ \d+$/.test(reference) || /^\p{Ll}|\s\p{Ll}{4}/u.test(name)) return [];
  return name && !isTranslationName(name) ? [] : [reference, name].filter(Boolean);
}
