// A card's `text` may have been pasted from a Bible site.
import type { Problem } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import {
  formatReference,
  isChapters,
  overlaps,
  type Parsed,
  type Passage,
  type Position,
  toOsis,
} from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { openTranslation } from '../scripture/bundled.js';
import { dividedAtGaps, GAP } from '../scripture/gaps.js';
import { OFTEN_LEFT_OUT } from '../scripture/look-up.js';
import { joinWordings, type Wording } from '../scripture/marks.js';
import { positionsIn, splitAtGaps } from '../scripture/passages.js';
import { type Cleaned, cleanPasted } from '../scripture/pasted/index.js';
import { typedWording } from '../scripture/typed-lines.js';
import { parseIn, versesIn, wrongTag } from './numbering.js';
import { type Bible, DEFAULT_TRANSLATION } from './translation.js';

export function cleanText(bible: Bible, passage: Passage, text: string): Parsed<Cleaned> {
  const osisOf = (each: Passage): string => toOsis(versesIn(bible, each));
  const isOwn = (name: string): boolean => {
    const parsed = parseIn(bible, name);
    return parsed.ok ? osisOf(parsed.value) === osisOf(passage) : !wrongTag(bible, { tag: name });
  };
  const isChapter = (name: string): boolean => {
    const parsed = parseIn(bible, name);
    return parsed.ok && isChapters(parsed.value) && overlaps(parsed.value, passage);
  };
  // Of a translation that is at hand, the text is only an excerpt, and is checked.
  const isOptional = (at: Position): boolean =>
    !!bible.translation || OFTEN_LEFT_OUT.has(toOsis({ book: passage.book, start: at, end: at }));
  const reference = formatReference(passage, bible.bookNames);
  const verses = positionsIn(versesIn(bible, passage), bible.translation ?? openTranslation(DEFAULT_TRANSLATION));
  return cleanPasted(text, { reference, verses, language: bible.credit.language, isOwn, isChapter, isOptional });
}

/** A text that is no quotation as it stands may be one without the numbers and marks that were pasted with it. */
export function withoutPasted(bible: Bible, passage: Passage, text: string, isQuotation: boolean): Cleaned | undefined {
  const cleaned = isQuotation ? undefined : cleanText(bible, passage, text);
  return cleaned?.ok && cleaned.value.removed.length > 0 ? cleaned.value : undefined;
}

/** The words of typed verses, with an ellipsis at each gap of the passage. Undefined if one cannot be found. */
export function wordingWithGaps(passage: Passage, verses: readonly string[]): Wording | undefined {
  const kjv = openTranslation(DEFAULT_TRANSLATION);
  const sizes = splitAtGaps(passage).map((stretch) => positionsIn(stretch, kjv).length);
  const pieces = dividedAtGaps(verses, sizes);
  return pieces && joinWordings(pieces.map(typedWording), GAP);
}

/** Shows what was taken out, and what is left. */
export function cleaningNote({ verses, removed }: Cleaned): Problem {
  const oneLine = (text: string, most: number): string => shortened(text.replace(/\s+/g, ' ').trim(), most);
  const gone = shortList([...new Set(removed)].map((each) => quote(oneLine(each, 40))));
  const words = oneLine(verses.join(' '), 600);
  const message = `This text looks pasted from a Bible site, so it is printed without ${gone}. It reads: "${words}"`;
  const capitals = /\bLord\b/.test(words)
    ? " A site's small capitals are pasted as Lord: type LORD where it has them."
    : '';
  return { code: 'pasted-text', message, hint: `Read it over against your Bible.${capitals}` };
}
