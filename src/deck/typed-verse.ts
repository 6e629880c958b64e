// The verse of a card whose translation is not at hand.
import { quote } from '../core/wording.js';
import type { Verse } from '../rules/decks.js';
import { CHAPTER_END, formatReference, type Passage, stretchesOf, toOsis } from '../rules/references.js';
import { openTranslation } from '../scripture/bundled.js';
import { lookUpPassage } from '../scripture/look-up.js';
import { joinedIn } from '../scripture/passages.js';
import { textOf } from '../scripture/spans.js';
import type { Translation } from '../scripture/translation.js';
import { wordsFor } from './excerpts.js';
import type { Excerpts } from './fields.js';
import { versesIn } from './numbering.js';
import { cleaningNote, cleanText, wordingWithGaps } from './pasted-text.js';
import { type Bible, DEFAULT_TRANSLATION } from './translation.js';
import type { VersePlace } from './verses.js';

/** The most by which Bibles that follow the Hebrew numbering run past the end of a chapter of the KJV. */
const MOST_EXTRA_VERSES = 15;

/** In a translation that is not at hand, the words are those on the entry. */
export function typedVerse(
  entry: VersePlace,
  bible: Bible,
  asked: Passage,
  excerpts: Excerpts | undefined,
): Verse | undefined {
  const { bookNames, credit } = bible;
  const kjv = openTranslation(DEFAULT_TRANSLATION);
  const passage = joinedIn(kjv, asked.book, stretchesOf(asked));
  const reference = formatReference(passage, bookNames);
  const known = lookUpPassage(kjv, passage);
  if (!known.ok) {
    if (!mayExist(kjv, passage)) return entry.at('ref').refuse(known);
    const message = `The ${kjv.name} has no ${reference}. Some translations number their verses otherwise.`;
    entry.at('ref').warn('verse-numbering', message, 'Check the reference in your translation.');
  }
  const typed = wordsFor(credit.translation, excerpts);
  if (typed === undefined) {
    if (entry.at('text').isFaulty) return undefined;
    const message = `${reference} has no \`text\`, and ${quote(credit.translation)} is not bundled.`;
    return entry.error('missing-text', message, 'Add `text:` with the words of the verse.', { reference });
  }
  const cleaned = cleanText(bible, passage, typed);
  if (!cleaned.ok) return entry.at('text').refuse(cleaned);
  if (cleaned.value.removed.length > 0) entry.at('text').note(cleaningNote(cleaned.value));
  const wording = wordingWithGaps(passage, cleaned.value.verses);
  if (!wording) {
    const message = `${reference} has verses that are apart, and the text does not show where one part ends.`;
    return entry.at('text').error('missing-ellipsis', message, 'Type ... at each gap.');
  }
  return {
    book: passage.book,
    osis: toOsis(versesIn(bible, passage)),
    reference,
    text: textOf(wording.spans),
    redLetter: known.ok && known.value.redLetter,
    ...wording,
    cut: { start: false, end: false },
  };
}

/** Whether another system of numbering could have these verses. Joel has four chapters in some. */
export function mayExist(kjv: Translation, passage: Passage): boolean {
  const { book } = passage;
  const ends = stretchesOf(passage).flatMap(({ start, end }) => [start, end]);
  return ends.every(({ chapter, verse }) => {
    const sameChapter = book === 'Joel' && chapter === 4 ? 3 : chapter;
    const last = kjv.verses(book).findLast((each) => each.chapter === sameChapter);
    return last !== undefined && (verse === CHAPTER_END || verse <= last.verse + MOST_EXTRA_VERSES);
  });
}
