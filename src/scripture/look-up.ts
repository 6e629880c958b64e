import { bookName } from '../rules/books.js';
import type { Verse, VerseSpan } from '../rules/decks.js';
import { countLeading } from '../rules/lists.js';
import {
  comparePositions,
  type Failure,
  failure,
  formatReference,
  type Passage,
  type Position,
  type Problem,
  parseReference,
  problem,
  toOsis,
} from '../rules/references.js';
import { openTranslation } from './bundled.js';
import { SPANISH } from './spanish.js';
import { SPACE, textOf, tidySpans } from './spans.js';
import type { StoredVerse, Translation } from './translation.js';
import { plain } from './words.js';

/** A `Parsed<Verse>` with warnings, which the caller must show. */
export type LookedUp = { readonly ok: true; readonly value: Verse; readonly warnings: readonly Problem[] } | Failure;

/** The words of a reference, typed in English or in the translation's language. */
export function lookUp(translation: Translation, typed: string): LookedUp {
  const parsed = parseReference(typed, translation.bookNames);
  if (!parsed.ok) return parsed.code === 'unknown-book' ? withSpanishHint(parsed, typed) : parsed;
  const { tag } = parsed.value;
  if (tag && !isCalled(translation, tag)) {
    return failure(
      'translation-mismatch',
      `the reference asks for "${tag}", but the translation in use is ${translation.name}`,
      `Remove "${tag}" from the reference, or change the translation.`,
    );
  }
  return lookUpPassage(translation, parsed.value);
}

/** For a Spanish deck whose translation was changed. It stays an error: its numbers may now mean other verses. */
function withSpanishHint(unknown: Failure, typed: string): Failure {
  const spanish = parseReference(typed, SPANISH);
  if (!spanish.ok) return unknown;
  return {
    ...unknown,
    hint: `Did you mean ${formatReference(spanish.value)}? Spanish names need a Spanish translation.`,
  };
}

/** Whether a reference's tag, such as `KJV`, names this translation. */
export function isCalled({ id, name, tags }: Pick<Translation, 'id' | 'name' | 'tags'>, tag: string): boolean {
  return [id, name, ...tags].some((each) => plain(each) === plain(tag));
}

export function lookUpPassage(translation: Translation, passage: Passage): LookedUp {
  const verses = translation.verses(passage.book, passage);
  const first = indexAt(verses, passage.start);
  const last = passage.end === passage.start ? first : indexAt(verses, passage.end);
  const opening = verses[first];
  const closing = verses[last];
  if (!opening) return missing(translation, passage, passage.start);
  if (!closing) return missing(translation, passage, passage.end);

  const end = { chapter: closing.chapter, verse: closing.through ?? closing.verse };
  if (comparePositions(opening, passage.start) || comparePositions(end, passage.end)) {
    const whole = formatReference({ book: passage.book, start: opening, end }, translation.bookNames);
    const message = `${translation.name} joins verses here, and they cannot be taken apart`;
    return failure('joined-verses', message, `Use ${whole}.`);
  }
  const spans =
    first === last ? opening.spans : tidySpans(verses.slice(first, last + 1).flatMap((each) => [...each.spans, SPACE]));
  const message = translation.numberingNote(passage);
  const hint = 'Read the words, to be sure that they are the ones you mean.';
  const warnings = message ? [problem('verse-numbering', message, hint)] : [];
  return { ok: true, value: toVerse(translation, passage, spans), warnings };
}

export function toVerse(translation: Translation, passage: Passage, spans: readonly VerseSpan[]): Verse {
  return {
    book: passage.book,
    osis: toOsis(passage),
    reference: formatReference(passage, translation.bookNames),
    text: textOf(spans),
    redLetter: isRedLetter(translation, passage, spans),
    spans,
    cut: { start: false, end: false },
  };
}

/** The index of the last verse that does not come after a position, or -1. */
function lastUpTo(verses: readonly StoredVerse[], position: Position): number {
  return countLeading(verses, (verse) => comparePositions(verse, position) <= 0) - 1;
}

/** The index of the verse that holds a position, or -1. */
function indexAt(verses: readonly StoredVerse[], position: Position): number {
  const index = lastUpTo(verses, position);
  const found = verses[index];
  return found?.chapter === position.chapter && position.verse <= (found.through ?? found.verse) ? index : -1;
}

/** A translation without red letters takes the flag from the KJV. Its words stay black. */
function isRedLetter(translation: Translation, passage: Passage, spans: readonly VerseSpan[]): boolean {
  if (translation.hasRedLetters) return spans.some(({ red }) => red);
  const kjv = openTranslation('kjv').verses(passage.book);
  const first = Math.max(0, lastUpTo(kjv, passage.start));
  return kjv.slice(first, lastUpTo(kjv, passage.end) + 1).some((verse) => verse.spans.some(({ red }) => red));
}

function missing(translation: Translation, { book }: Passage, position: Position): Failure {
  const passage = { book, start: position, end: position };
  const reference = formatReference(passage, translation.bookNames);
  const note = translation.numberingNote(passage);
  if (note) return failure('verse-numbering', note, `Replace ${reference}, or choose another translation.`);

  const name = bookName(book, translation.bookNames);
  const verses = translation.verses(book);
  const chapters = verses.at(-1)?.chapter;
  if (!chapters) {
    return failure('no-such-book', `${translation.name} does not have ${name}`, 'Add the book to its USFM files.');
  }
  const last = verses.findLast(({ chapter }) => chapter === position.chapter);
  if (!last && position.chapter > chapters) {
    const hint = chapters === 1 ? `${name} has one chapter.` : `The last chapter of ${name} is ${chapters}.`;
    return failure('no-such-chapter', `there is no ${reference}`, hint);
  }
  if (last && position.verse > last.verse) {
    const hint = `That chapter ends at verse ${last.through ?? last.verse}.`;
    return failure('no-such-verse', `there is no ${reference}`, hint);
  }
  return failure('no-such-verse', `${translation.name} has no text at ${reference}`, 'Choose another verse.');
}
