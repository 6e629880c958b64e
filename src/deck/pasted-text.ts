// A card's `text` may have been pasted from a Bible site.
import type { Problem } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import { formatReference, type Parsed, type Passage, type Position, toOsis } from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { openTranslation } from '../scripture/bundled.js';
import { type Cleaned, cleanPasted } from '../scripture/pasted/index.js';
import { lastVerseOf } from '../scripture/translation.js';
import { parseIn, wrongTag } from './numbering.js';
import { type Bible, DEFAULT_TRANSLATION } from './translation.js';

export function cleanText(bible: Bible, passage: Passage, text: string): Parsed<Cleaned> {
  const isOwn = (name: string): boolean => {
    const parsed = parseIn(bible, name);
    return parsed.ok ? toOsis(parsed.value) === toOsis(passage) : !wrongTag(bible, { tag: name });
  };
  const reference = formatReference(passage, bible.bookNames);
  return cleanPasted(text, { reference, verses: positionsIn(passage, bible), isOwn });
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

function positionsIn({ book, start, end }: Passage, { translation }: Bible): Position[] {
  const positions: Position[] = [];
  for (let { chapter, verse } = start; chapter <= end.chapter; chapter++, verse = 1) {
    const counted = translation ?? openTranslation(DEFAULT_TRANSLATION);
    const last = chapter === end.chapter ? end.verse : lastVerseOf(counted.verses(book), chapter);
    for (; verse <= last; verse++) positions.push({ chapter, verse });
  }
  return positions;
}
