// Text that was copied from a Bible site, without what the site put among its words.
import { quote } from '../../core/wording.js';
import { failure, type Parsed, type Position } from '../../rules/references.js';
import { baseLanguage } from '../../rules/wording.js';
import { withoutCredits } from './credits.js';
import { splitAtNumbers } from './numbers.js';

/** What the text is meant to be. */
export interface Quoted {
  readonly reference: string;
  readonly verses: readonly Position[];
  readonly language: string;
  /** Whether a reference is this one, or a translation's name that of the deck's. */
  isOwn(name: string): boolean;
  /** Whether a reference is that of a chapter in which the verses lie. */
  isChapter(name: string): boolean;
  /** Whether the text may be without this verse. */
  isOptional(verse: Position): boolean;
}

export interface Cleaned {
  /** The words, divided at each verse's number, with their line breaks. */
  readonly verses: readonly string[];
  /** What was taken out. Empty for text that had only words. */
  readonly removed: readonly string[];
}

/** Notes what is taken out, and gives what stands in its place: nothing. */
export type Remove = (found: string) => '';

const FOOTER = /\n[^\S\n]*(?:Read full chapter|Footnotes?:?|Cross references:?)[^\S\n]*(?:\n.*)?$/is;
const RIGHTS = /\n(?:[^\n]*(?:©|\bCopyright\b|All rights reserved)|Public Domain\b).*$/s;
const ADDRESS = /https?:\/\/\S+/g;
const DIRECTION_MARKS = /[\u202a-\u202e\ufeff]/g;

// A word that the translators supplied, such as [a] or [it], stands between spaces. A footnote's letter does not.
const NOTE_MARKS = [
  /(?<=[^\s“‘"'(—])\[[a-z]{1,2}\](?<!\p{L}\[s\])/u,
  /\[[a-z]{1,2}\](?=[\p{L}“‘])/u,
  /(?<=[.,;:!?”’]\s)\[[a-z]\](?=\s*(?:$|[\d[\p{Lu}]))/u,
  /(?<=[\p{L}.,;:!?”’])\[\d{1,3}\](?![\p{L}“‘])/u,
  /(?<= )\[[bcdfghj]\] /,
  /\([A-Z]{1,2}\)/,
  /(?<=\p{P})[ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿ]/u,
  /[*†‡¶]+|\+(?=\s|$)/,
];
const NOTE_MARK = new RegExp(NOTE_MARKS.map(({ source }) => source).join('|'), 'gu');

const REFERENCE = /\p{L}{1,20}\.? \d{1,3}:\d{1,3}/u;
const GLUED_LETTER = /\p{L}{2}[.,;:!?][”’]?[a-z](?=\s|$)/u;
const GLUED_NUMBER = /(?<!\p{L})\p{L}{1,30}\p{Ll}[.,;:!?]?[”’]?\d{1,2}(?=\s|$)/u;
/** As in "hGod". Irish and Zulu do write words so. */
const LETTER_BEFORE_CAPITAL = /(?<![\p{L}’'-])[a-z][“‘]?[A-Z][a-z]*/u;
const LAST_LINE = /[.!?”’][^\S\n]*\n\s*([^\n]*\p{L})[^\S\n]*\n\s*$/u;

/** Fails where it cannot be told what is Scripture, or where the text says that it is another passage. */
export function cleanPasted(typed: string, quoted: Quoted): Parsed<Cleaned> {
  const removed: string[] = [];
  const remove: Remove = (found) => {
    removed.push(found.trim());
    return '';
  };
  const body = typed
    .replace(DIRECTION_MARKS, '')
    .replace(FOOTER, remove)
    .replace(RIGHTS, remove)
    .replace(ADDRESS, remove);
  const words = withoutCredits(body, quoted, remove);
  const verses = words.ok ? splitAtNumbers(words.value.replace(NOTE_MARK, remove), quoted, remove) : words;
  if (!verses.ok) return verses;
  const doubt = doubtIn(verses.value, quoted);
  if (doubt) return failure('pasted-text', `the text has ${doubt}`, 'Keep only the words of the verses.');
  return { ok: true, value: { verses: verses.value, removed } };
}

/** What may be the site's, but cannot safely be taken out. */
function doubtIn(verses: readonly string[], { language }: Quoted): string | undefined {
  const text = verses.join('\n');
  if (!/\p{L}/u.test(text)) return 'no words';
  const [reference] = REFERENCE.exec(text) ?? [];
  if (reference) return `a reference among its words: ${quote(reference)}`;
  if (/[©®]/.test(text)) return "a publisher's notice among its words";
  const signs = [GLUED_LETTER, GLUED_NUMBER, ...(baseLanguage(language) === 'en' ? [LETTER_BEFORE_CAPITAL] : [])];
  const [glued] = signs.flatMap((sign) => sign.exec(text) ?? []);
  if (glued) return `what looks like a footnote's mark, in ${quote(glued)}`;
  // A line of Scripture that ends a verse ends in punctuation, unless the sentence runs on.
  const heading = verses.slice(0, -1).flatMap((verse, index) => {
    const line = LAST_LINE.exec(verse)?.[1];
    return line && /^\P{L}*\p{Lu}/u.test(verses[index + 1] ?? '') && !/\s\p{Ll}\p{L}{4}/u.test(line) ? line : [];
  });
  return heading[0] && `a line that looks like a heading: ${quote(heading[0])}`;
}
