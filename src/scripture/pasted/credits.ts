// The reference and the translation's name, which a site puts above the words that are copied, or after them.
import { failure, type Parsed } from '../../rules/references.js';
import { isTranslationName } from '../well-known.js';
import type { Quoted, Remove } from './index.js';

const FIRST_LINE = /^[^\n]{2,80}\n/;
const AFTER_LAST_SENTENCE =
  /(?<=\n|[.!?”’"'](?= )| (?=[(—–~-]))(?:[^\n.!?”"]|\.(?= ?\d+[:,]|\d)|(?<=\W\d)\.){2,80}\.?$/;
const OPENING = /^(?:\[[^\]\n]{2,60}\d:\d[^\]\n]{0,40}\]|[^\n]{2,30}?\d:\d[^\n]{0,40}? [-–—]) /;
const LAST_BRACKETS = /\([^()]{2,80}\)\.?$/;
const REFERENCE_FIRST =
  /^((?:\d\.? ?)?\p{L}[\p{L}\p{M} .’΄׳-]{0,24} \d{1,3}(?:[:,.]\d(?:[\d:–-]|[,.]\d|, \d)*|$))(.*)$/u;

/** One pair round all of the words, with no speech that ends inside it. */
const SET_APART = /^["“'‘]((?:(?![.,;!?]["”'’] \S).)*?)\s*["”'’]$/su;

export function withoutCredits(typed: string, quoted: Quoted, remove: Remove): Parsed<string> {
  let text = typed.replace(/^\s*\n/, '').trimEnd();
  // The reference, the name and the chapter's heading may each have a line.
  const below = [AFTER_LAST_SENTENCE, AFTER_LAST_SENTENCE, LAST_BRACKETS];
  let isCited = false;
  for (const place of [FIRST_LINE, FIRST_LINE, FIRST_LINE, OPENING, ...below]) {
    const names = namesIn(place.exec(text)?.[0] ?? '');
    if (names.length === 0) continue;
    // Over verses that have no numbers, a chapter's heading may mean all of it.
    const mayBeHeading = place === FIRST_LINE && /\n\s*\[?\d/.test(text);
    const other = names.find((name) => !quoted.isOwn(name) && !(mayBeHeading && quoted.isChapter(name)));
    if (other) {
      const hint = `Check that these are the words of ${quoted.reference}, in the deck's translation.`;
      return failure('pasted-text', `the text says that it is from ${other}`, hint);
    }
    const hasStop = text.endsWith(').');
    text = text
      .replace(place, remove)
      .replace(/^\s*\n/, '')
      .trimEnd();
    if (hasStop && /\p{L}$/u.test(text)) text += '.';
    isCited ||= below.includes(place);
  }
  // Whoever names the source after the words puts them in quotation marks that are not the verse's.
  return { ok: true, value: isCited ? text.replace(SET_APART, '$1') : text };
}

/** The reference and the translation that a credit names. None if it has any other words. */
function namesIn(credit: string): string[] {
  const bare = credit.replace(/^[\s([—–~-]+|[\s)\].—–-]+$/g, '');
  const [, reference = '', rest = bare] = REFERENCE_FIRST.exec(bare) ?? [];
  const name = rest.replace(/^[\s,(—–-]+/, '');
  // "The number is 666" names no chapter, and a line of a poem may be "the voice".
  if (/^\S+ \D+ \d+(?:[,.]\d{3})*$/.test(reference) || /^\p{Ll}|\s\p{Ll}{4}/u.test(name)) return [];
  return name && !isTranslationName(name) ? [] : [reference, name].filter(Boolean);
}
