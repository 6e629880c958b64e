// A title or a heading may hold a reference, and a line without one may be a slip for one.
import { quote } from '../../../core/wording.js';
import { BOOK_IDS, bookName } from '../../../rules/books.js';
import { isChapters, type Passage } from '../../../rules/passage.js';
import { closest } from '../../../rules/suggest.js';
import type { References } from '../../edit/references.js';
import { isBook, referenceOf } from './citations.js';
import { type Compare, isSentence } from './likeness.js';
import { doubt, type Line, type Mention, type Phrase } from './line.js';
import { withoutNumbering } from './markup.js';

const BOOK_NAMES = [...BOOK_IDS.map((id) => bookName(id).replace(/^\d /, '')), 'Psalm'];

export function chaptersOf({ citation }: Mention, references: References): Passage | undefined {
  const passage = references.passageOf(referenceOf(citation));
  return passage && isChapters(passage) ? passage : undefined;
}

export function demote(line: Line): void {
  Object.assign(line, { mentions: [], phrases: [], notes: [], doubt: undefined, isDemoted: true });
}

/** "Psalm 23 club" and "Verses from Romans 8" only speak of a chapter, and "Mark 5" beside a verse may be a score. */
export function demoteChaptersInPassing(lines: readonly Line[], references: References): void {
  for (const line of lines) {
    const verse = line.mentions.find((mention) => !chaptersOf(mention, references));
    const asides = line.mentions.filter((mention) => {
      const book = chaptersOf(mention, references)?.book;
      return verse && book && book !== 'Ps' && mention.column !== verse.column;
    });
    line.notes.push(...asides.map(({ citation }) => referenceOf(citation)));
    line.mentions = line.mentions.filter((mention) => !asides.includes(mention));
    if (verse || line.mentions.length !== 1) continue;
    if (line.phrases.some(({ text, place, isRunOn }) => isRunOn && (place < 0 || !isSentence(text)))) demote(line);
    else if (line.notes.some((note) => /^.(?:v\p{L}*\.? ?)?\d[-–,\d ]*.$/iu.test(note))) {
      line.doubt ??= doubt(
        'The numbers in brackets may be verses of the chapter.',
        'Write them after a colon: Psalm 23:1-3.',
      );
    }
  }
}

/** A comment between the entries may cite a verse in brackets, where the entries have none. */
export function demoteComments(lines: readonly Line[], compare: Compare): void {
  const entries = lines.filter(({ mentions }) => mentions.length > 0);
  const bracketed = entries.filter(({ text, mentions }) =>
    /\([^()]*$/.test(text.slice(0, mentions[0]?.citation.start).slice(-30)),
  );
  if (bracketed.length * 2 >= entries.length) return;
  for (const line of bracketed) {
    const ref = referenceOf((line.mentions[0] as Mention).citation);
    const isComment = ({ text, place }: Phrase): boolean =>
      place < 0 && isSentence(text) && !compare(text, ref).isAlike;
    if (!line.isItem && line.phrases.some(isComment)) demote(line);
  }
}

/** Call it once the verses' words are known, since a line that has them is a card. */
export function demoteTitles(
  lines: readonly Line[],
  references: References,
  isCategory: (words: string) => boolean,
): void {
  const entries = lines.filter(({ mentions }) => mentions.length > 0);
  const verses = entries.filter(({ mentions }) => mentions.some((mention) => !chaptersOf(mention, references)));
  const areItems = verses.length > 0 && verses.every(({ isItem }) => isItem);
  const areLoose = verses.some(({ isHeading }) => !isHeading);
  const headings = entries.filter((line, index) => {
    const chapters = line.mentions.length === 1 && !line.words && chaptersOf(line.mentions[0] as Mention, references);
    const [next, second] = [entries[index + 1], entries[index + 2]];
    if (!chapters || !next) return false;
    if (line.isHeading ? areLoose : line.text.endsWith(':') || (areItems && !line.isItem)) return true;
    const isSetApart =
      index === 0 && next.row.number > line.row.number + 1 && second?.row.number === next.row.number + 1;
    if (isSetApart && !line.isItem) return true;
    const isAmongItems = areItems && !/\p{L}/u.test(line.text.slice(0, line.mentions[0]?.citation.start));
    return !isAmongItems && [next, second].every((each) => liesIn(chapters, each, references));
  });
  for (const line of [...headings, ...openingTitles(entries, isCategory)]) demote(line);
  const [top] = lines;
  if (top && verses.length > 1 && verses.length === entries.length - 1) doubtChapterOnTop(top, references);
}

/** "Mark 5", over a list of verses. A psalm is often learnt whole. */
function doubtChapterOnTop(line: Line, references: References): void {
  const book = line.mentions.length === 1 ? chaptersOf(line.mentions[0] as Mention, references)?.book : undefined;
  if (!book || book === 'Ps' || line.isItem || line.isHeading || line.words || line.phrases.length > 0) return;
  const message = `${quote(line.text)} may be the list's title, or a card of a whole chapter.`;
  line.doubt ??= doubt(message, 'Put a colon after a title, or a bullet before a card.');
}

function liesIn({ book, start, end }: Passage, line: Line | undefined, references: References): boolean {
  const [mention] = line?.mentions ?? [];
  const passage = mention && references.passageOf(referenceOf(mention.citation));
  return passage?.book === book && passage.start.chapter >= start.chapter && passage.end.chapter <= end.chapter;
}

/** The first lines, if they have words of a sort that the list below them has not. */
function openingTitles(entries: readonly Line[], isCategory: (words: string) => boolean): Line[] {
  const titles: Line[] = [];
  for (const [index, line] of entries.slice(0, 3).entries()) {
    const rest = entries.slice(index + 1);
    const [{ column }, [next]] = [line.mentions[0] as Mention, rest];
    if (!next || line.isItem || (line.words && line.phrases.length === 0)) break;
    const worded = line.phrases.filter(({ text }) => /\p{L}/u.test(text) && !isCategory(text));
    const own = worded.filter(
      ({ text, place, isRunOn }) =>
        place < 0 || (isRunOn && !/^\p{Ll}/u.test(worded[0]?.text ?? '') && !/[.;,]$/.test(text)),
    );
    const isInColumn = column === next.mentions[0]?.column && own.every((phrase) => phrase.column !== column);
    const isShared = rest.some((other) => other.phrases.some(({ place }) => own.some((each) => each.place === place)));
    const isProse =
      own.some(({ place }) => place < 0) && line.phrases.some(({ place, isRunOn }) => place > 0 && isRunOn);
    const isHeading = line.isHeading && !next.isHeading && (own.length > 0 || next.isItem);
    if (!isHeading && !isProse && (own.length === 0 || isInColumn || isShared)) break;
    titles.push(line);
  }
  return titles;
}

/** Whether a line in which no reference was found was meant to have one. It must not pass for a heading. */
export function isSlip({ row, text, isDemoted }: Line): boolean {
  if (isDemoted) return false;
  if ([...(row.oddities?.values() ?? [])].some((oddity) => oddity === 'formula' || oddity === 'time')) return true;
  const opening = text.slice(0, 200).trim();
  if (/^(?:[=#]\S|v+\.? ?\d)|(?:^|\t)\d{1,3}:\d(?!\d ?[ap]\.?m)/i.test(opening)) return true;
  // A chapter, or a verse without its colon, of a misspelt book.
  const [, word = '', numbers] =
    /^(?:\d ?)?(\p{L}+)\.? ?(\d{1,3}(?:[-–., ]\d{1,3})*)(?: ?\(.*\))?[ .*]*$/u.exec(withoutNumbering(opening)) ?? [];
  return !!numbers && (/\d[. ]\d/.test(numbers) || (word.length > 4 && closest(word, BOOK_NAMES) !== undefined));
}

/** `John | 3 | 16`, or `Mark | 5`. */
export function doubtBookColumn(line: Line, references: References): void {
  const [, book = ''] =
    /(?:^|\t)((?:\d ?)?\p{L}[\p{L} .]{1,30})[\t,;] ?\d{1,3}(?!\d)/u.exec(line.text.slice(0, 200)) ?? [];
  if (!book || !isBook(book, references)) return;
  const message = `Nothing says what the numbers beside ${quote(book)} are.`;
  line.doubt = doubt(message, 'Add a first row of headings: Book, Chapter and Verse.');
}
