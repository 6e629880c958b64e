import { basename } from 'node:path';
import type { Problem } from '../core/problem.js';
import { bookName } from '../rules/books.js';
import type { Verse, VerseSpan } from '../rules/decks.js';
import { countLeading } from '../rules/lists.js';
import {
  comparePositions,
  type Failure,
  failure,
  formatReference,
  fromOsis,
  isChapters,
  type Parsed,
  type Passage,
  type Position,
  problem,
  stretchesOf,
  toOsis,
  wholeChapters,
} from '../rules/references.js';
import { parseTyped, withLanguageHint } from './book-names.js';
import { isCalled, openTranslation } from './bundled.js';
import { GAP } from './gaps.js';
import { whichWords } from './letters.js';
import { joinWordings, type MarkedVerse, type Wording } from './marks.js';
import { carry, numberingNote } from './numbering/carry.js';
import { hasLetters, holds, inVerses, joinedIn, splitAtGaps, verseAt, withoutLetters } from './passages.js';
import { textOf } from './spans.js';
import { type Flaw, lastVerseOf, type StoredVerse, type Translation } from './translation.js';
import { isTranslationName } from './well-known.js';

/** Verses that the oldest manuscripts lack. A passage that runs across one is whole without it. */
export const OFTEN_LEFT_OUT: ReadonlySet<string> = new Set(
  `Matt.12.47 Matt.17.21 Matt.18.11 Matt.21.44 Matt.23.14 Mark.7.16 Mark.9.44 Mark.9.46 Mark.11.26 Mark.15.28 Luke.17.36
  Luke.23.17 John.5.4 Acts.8.37 Acts.15.34 Acts.24.7 Acts.28.29 Rom.16.24`.split(/\s+/),
);

/** The words of a reference, typed in English or in the translation's language. */
export function lookUp(translation: Translation, typed: string): Parsed<Verse> {
  const parsed = parseFor(translation, typed);
  if (!parsed.ok) return parsed;
  const found = lookUpPassage(translation, parsed.value);
  if (!found.ok || !hasLetters(parsed.value)) return found;
  return whichWords(formatReference(parsed.value, translation.bookNames), found.value);
}

export function parseFor(translation: Translation, typed: string): Parsed<Passage> {
  const parsed = parseTyped(typed, translation.bookNames);
  if (!parsed.ok) return withLanguageHint(parsed, typed);
  const { tag } = parsed.value;
  if (!tag || isCalled(translation, tag)) return parsed;
  if (!isTranslationName(tag)) return strayWords(tag);
  return failure(
    'translation-mismatch',
    `the reference asks for "${tag}", but the translation in use is ${translation.name}`,
    `Remove "${tag}" from the reference, or change the translation.`,
  );
}

/** For words after a reference that name no translation. */
export function strayWords(tag: string): Failure {
  const clause = `the words "${tag.toLowerCase()}" are not part of a reference`;
  return failure('bad-reference', clause, 'Take them out, and keep only the book, chapter and verses.');
}

/** For a verse that was looked up by the translation's own numbers, and may not be the one that was expected. */
export function numberingWarnings(translation: Translation, { osis }: Verse): Problem[] {
  const note = numberingNote(translation, fromOsis(osis));
  return note ? [problem('verse-numbering', note, 'Read the words, to be sure that they are the ones you mean.')] : [];
}

/** Its whole verses, whatever letters it has, with an ellipsis at each gap. */
export function lookUpPassage(translation: Translation, asked: Passage): Parsed<Verse> {
  const passage = joinedIn(translation, asked.book, stretchesOf(asked));
  const wordings: Wording[] = [];
  for (const stretch of splitAtGaps(passage)) {
    const found = isChapters(stretch) ? readChapters(translation, stretch) : readStretch(translation, stretch);
    if (!found.ok) return found;
    wordings.push(found.value);
  }
  const wording = passage.stretches ? joinWordings(wordings, GAP) : (wordings[0] as Wording);
  return { ok: true, value: toVerse(translation, passage, wording) };
}

function readChapters(translation: Translation, passage: Passage): Parsed<Wording> {
  const { book, start, end } = passage;
  const absent = [start, end].find(({ chapter }) => !lastVerseOf(translation.verses(book), chapter));
  if (absent) {
    const refused = missing(translation, { book, ...wholeChapters(absent.chapter) });
    const verse = verseAt(book, { chapter: start.chapter, verse: end.chapter });
    const mayBeVerse = absent !== start && readStretch(translation, verse).ok;
    const hint = `${refused.hint} For one verse, write ${formatReference(verse, translation.bookNames)}.`;
    return mayBeVerse ? { ...refused, hint } : refused;
  }
  const verses = inVerses(translation, passage);
  const next = verseAt(book, { ...verses.end, verse: verses.end.verse + 1 });
  return isDue(translation, next) ? noText(translation, next) : readStretch(translation, verses);
}

/** Whether its numbering has this verse. A Bible of a few passages may stop in the midst of a chapter. */
function isDue(translation: Translation, verse: Passage): boolean {
  const { book, start } = verse;
  if (translation.isIrregular(verse) || OFTEN_LEFT_OUT.has(toOsis(verse))) return false;
  const links = translation.links(book);
  if (links.some(({ own }) => holds(verse, own))) return true;
  const isInKjv = start.verse <= lastVerseOf(openTranslation('kjv').verses(book), start.chapter);
  return isInKjv && !links.some(({ kjv }) => holds(verse, kjv));
}

function noText({ name, bookNames }: Translation, verse: Passage): Failure {
  const hint = 'Add the verse to its USFM file or, if it is joined to the one before, number that one like \\v 1-2.';
  return failure('no-such-verse', `${name} has no text at ${formatReference(verse, bookNames)}`, hint);
}

function readStretch(translation: Translation, passage: Passage): Parsed<Wording> {
  const verses = translation.verses(passage.book, passage);
  const first = indexAt(verses, passage.start);
  const last = passage.end === passage.start ? first : indexAt(verses, passage.end);
  const opening = verses[first];
  const closing = verses[last];
  if (!opening) return missing(translation, verseAt(passage.book, passage.start));
  if (!closing) return missing(translation, verseAt(passage.book, passage.end));

  const end = { chapter: closing.chapter, verse: closing.through ?? closing.verse };
  if (comparePositions(opening, passage.start) || comparePositions(end, passage.end)) {
    const whole = formatReference({ book: passage.book, start: opening, end }, translation.bookNames);
    const message = `${translation.name} joins verses here, and they cannot be taken apart`;
    return failure('joined-verses', message, `Use ${whole}.`);
  }
  const quoted = verses.slice(first, last + 1);
  const fault = faultIn(translation, passage, quoted);
  if (fault) return fault;
  return { ok: true, value: first === last ? opening : joinWordings(quoted) };
}

/** A verse that may have been misread, or one that is missing from the midst of the others. */
function faultIn(translation: Translation, { book }: Passage, quoted: StoredVerse[]): Failure | undefined {
  const referenceTo = (position: Position): string => formatReference(verseAt(book, position), translation.bookNames);
  for (const [index, stored] of quoted.entries()) {
    const { chapter, verse, through = verse, flaw } = stored;
    if (flaw) return flawed(referenceTo(stored), flaw);
    const next = quoted[index + 1];
    const due = next?.chapter === chapter ? { chapter, verse: through + 1 } : { chapter: chapter + 1, verse: 1 };
    if (!next || comparePositions(next, due) === 0 || OFTEN_LEFT_OUT.has(toOsis(verseAt(book, due)))) continue;
    return noText(translation, verseAt(book, due));
  }
  return undefined;
}

export function toVerse(translation: Translation, passage: Passage, { spans, marks }: Wording): MarkedVerse {
  return {
    book: passage.book,
    osis: toOsis(inVerses(translation, passage)),
    reference: formatReference(withoutLetters(passage), translation.bookNames),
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
  if (passage.stretches) return splitAtGaps(passage).some((stretch) => isRedLetter(translation, stretch, spans));
  const kjv = openTranslation('kjv');
  const carried = carry(passage, translation, kjv);
  const { book, start, end } = typeof carried === 'string' ? passage : carried.passage;
  const verses = kjv.verses(book);
  const first = Math.max(0, lastUpTo(verses, start));
  return verses.slice(first, lastUpTo(verses, end) + 1).some((verse) => verse.spans.some(({ red }) => red));
}

function missing(translation: Translation, passage: Passage): Failure {
  const { book, start: position } = passage;
  const reference = formatReference(passage, translation.bookNames);
  const name = bookName(book, translation.bookNames);
  const verses = translation.verses(book);
  const chapters = verses.at(-1)?.chapter;
  if (!chapters) {
    return failure('no-such-book', `${translation.name} does not have ${name}`, 'Add the book to its USFM files.');
  }
  // The fault that left the verse before in doubt may have cost this one its number.
  const flaw = verses[Math.max(0, lastUpTo(verses, position))]?.flaw;
  if (flaw) return flawed(reference, flaw);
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

function flawed(reference: string, { file, line, message, hint }: Flaw): Failure {
  return failure('bad-usfm', `${reference} is in doubt, for a fault at ${basename(file)}:${line}: ${message}`, hint);
}
