import type { Problem } from '../core/problem.js';
import { bookName } from '../rules/books.js';
import type { Verse, VerseSpan } from '../rules/decks.js';
import { countLeading } from '../rules/lists.js';
import {
  comparePositions,
  type Failure,
  failure,
  formatReference,
  type Parsed,
  type Passage,
  type Position,
  parseReference,
  problem,
  toOsis,
} from '../rules/references.js';
import { isCalled, openTranslation } from './bundled.js';
import { joinWordings, type MarkedVerse, type Wording } from './marks.js';
import { carry, numberingNote } from './numbering/carry.js';
import { fromOsis, verseAt } from './passages.js';
import { SPANISH } from './spanish.js';
import { textOf } from './spans.js';
import type { StoredVerse, Translation } from './translation.js';

/** Verses that the oldest manuscripts lack. A passage that runs across one is whole without it. */
const OFTEN_LEFT_OUT = new Set(
  `Matt.12.47 Matt.17.21 Matt.18.11 Matt.21.44 Matt.23.14 Mark.7.16 Mark.9.44 Mark.9.46 Mark.11.26 Mark.15.28 Luke.17.36
  Luke.23.17 John.5.4 Acts.8.37 Acts.15.34 Acts.24.7 Acts.28.29 Rom.16.24`.split(/\s+/),
);

/** The words of a reference, typed in English or in the translation's language. */
export function lookUp(translation: Translation, typed: string): Parsed<Verse> {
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

/** For a verse that was looked up by the translation's own numbers, and may not be the one that was expected. */
export function numberingWarnings(translation: Translation, { osis }: Verse): Problem[] {
  const note = numberingNote(translation, fromOsis(osis));
  return note ? [problem('verse-numbering', note, 'Read the words, to be sure that they are the ones you mean.')] : [];
}

/** For a Spanish deck whose translation was changed. It stays an error: its numbers may now mean other verses. */
function withSpanishHint(unknown: Failure, typed: string): Failure {
  const spanish = parseReference(typed, SPANISH);
  if (!spanish.ok) return unknown;
  const hint = `Did you mean ${formatReference(spanish.value)}? Spanish names need a Spanish translation.`;
  return { ...unknown, hint };
}

export function lookUpPassage(translation: Translation, passage: Passage): Parsed<Verse> {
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
  const quoted = verses.slice(first, last + 1);
  const fault = faultIn(translation, passage, quoted);
  if (fault) return fault;
  return { ok: true, value: toVerse(translation, passage, first === last ? opening : joinWordings(quoted)) };
}

/** A verse that may have been misread, or one that is missing from the midst of the others. */
function faultIn({ name, bookNames }: Translation, { book }: Passage, quoted: StoredVerse[]): Failure | undefined {
  const referenceTo = (position: Position): string => formatReference(verseAt(book, position), bookNames);
  for (const [index, stored] of quoted.entries()) {
    const { chapter, verse, through = verse, flaw } = stored;
    if (flaw) return failure('bad-usfm', `${referenceTo(stored)} may be misread: ${flaw.message}`, flaw.hint);
    const next = quoted[index + 1];
    const due = next?.chapter === chapter ? { chapter, verse: through + 1 } : { chapter: chapter + 1, verse: 1 };
    if (!next || comparePositions(next, due) === 0 || OFTEN_LEFT_OUT.has(toOsis(verseAt(book, due)))) continue;
    const hint = 'Add the verse to its USFM file or, if it is joined to the one before, number that one like \\v 1-2.';
    return failure('no-such-verse', `${name} has no text at ${referenceTo(due)}`, hint);
  }
  return undefined;
}

export function toVerse(translation: Translation, passage: Passage, { spans, marks }: Wording): MarkedVerse {
  return {
    book: passage.book,
    osis: toOsis(passage),
    reference: formatReference(passage, translation.bookNames),
    text: textOf(spans),
    redLetter: isRedLetter(translation, passage, spans),
    spans,
    cut: { start: false, end: false },
    ...(marks && { marks }),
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
  const kjv = openTranslation('kjv');
  const carried = carry(passage, translation, kjv);
  const { book, start, end } = typeof carried === 'string' ? passage : carried.passage;
  const verses = kjv.verses(book);
  const first = Math.max(0, lastUpTo(verses, start));
  return verses.slice(first, lastUpTo(verses, end) + 1).some((verse) => verse.spans.some(({ red }) => red));
}

function missing(translation: Translation, { book }: Passage, position: Position): Failure {
  const passage = verseAt(book, position);
  const reference = formatReference(passage, translation.bookNames);
  const name = bookName(book, translation.bookNames);
  const verses = translation.verses(book);
  const chapters = verses.at(-1)?.chapter;
  if (!chapters) {
    return failure('no-such-book', `${translation.name} does not have ${name}`, 'Add the book to its USFM files.');
  }
  const note = numberingNote(translation, passage);
  if (note) return failure('verse-numbering', note, `Replace ${reference}, or choose another translation.`);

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
