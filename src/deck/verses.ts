import type { DataPath } from '../core/problem.js';
import { quote } from '../core/wording.js';
import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { formatReference, type Passage, type Problem, type TypedPassage, toOsis } from '../rules/references.js';
import { findBundled, lookUpPassage, nearBundled, openTranslation, type Translation } from '../scripture/index.js';
import { isWhole } from '../scripture/numbering/carry.js';
import type { Reporter } from './checked-file.js';
import { keysFor, wordsFor, wordsToPrint } from './excerpts.js';
import { parseIn, placeIn, readIn, wrongTag } from './numbering.js';
import type { Excerpts, VerseEntry } from './shapes.js';
import { type Bible, DEFAULT_TRANSLATION } from './translation.js';
import type { UsedVerses } from './used-verses.js';
import { findSlip } from './yaml/traps.js';

/** The most by which Bibles that follow the Hebrew numbering run past the end of a chapter of the KJV. */
const MOST_EXTRA_VERSES = 15;

const JOINED = 'This translation joins the two verses, or divides them elsewhere. Put both on one card, as a range.';

/** An entry that may be a reference alone, in its full form. */
export function inFull<Entry extends { ref?: string }>(entry: Entry | string | undefined): Entry | undefined {
  return typeof entry === 'string' ? ({ ref: entry } as Entry) : entry;
}

/** Turns the entries of one file into verses, and reports what is wrong with them. */
export class VerseReader {
  constructor(
    private readonly bible: Bible,
    private readonly file: Reporter,
    private readonly used?: UsedVerses,
  ) {}

  /** The verse of the entry at `path`. Its book may be known even when the verse is not. */
  read(entry: Partial<VerseEntry> | undefined, path: DataPath): { book?: BookId; verse?: Verse } {
    if (this.file.isFull()) return {};
    const at = [...path, 'ref'];
    const typed = entry?.ref === undefined ? undefined : this.parse(entry.ref, at);
    if (!entry || !typed) return {};
    const { book } = typed;
    const placed = placeIn(this.bible, typed);
    const { passage } = placed;
    if (this.used && !this.used.isFree(passage, this.file, at, isWhole(placed) ? undefined : JOINED)) return {};
    const text = this.soundText(entry.text, [...path, 'text']);
    const { translation } = this.bible;
    const verse = translation ? this.lookUp(translation, typed, text, path) : this.asTyped(typed, text, path);
    if (!verse) return { book };
    this.used?.take(passage, verse.reference, this.file, at);
    return { book, verse: this.overrideRed(verse, entry.redLetter, path) };
  }

  private parse(ref: string, at: DataPath): TypedPassage | undefined {
    const parsed = parseIn(this.bible, ref);
    if (!parsed.ok) return this.refuse(at, findSlip(this.file.locate(at).source ?? '') ?? parsed);
    const mismatch = wrongTag(this.bible, parsed.value);
    return mismatch ? this.refuse(at, mismatch) : parsed.value;
  }

  /** Reports the keys of a `text` that are slips. One that breaks its schema has been reported, and is left out. */
  private soundText(text: Excerpts | undefined, at: DataPath): Excerpts | undefined {
    if (typeof text !== 'object') return text;
    if (this.file.isFaulty(at)) return undefined;
    const id = this.bible.credit.translation;
    const own = keysFor(id, text);
    for (const key of Object.keys(text)) {
      const near = findBundled(key) || own.includes(key) ? undefined : nearBundled(key);
      const hint = near && `Did you mean ${quote(near.id)}?`;
      if (hint)
        this.file.error([...at, key], 'unknown-translation', `${quote(key)} is not a bundled translation.`, hint);
      if (own.indexOf(key) < 1) continue;
      this.file.error(
        [...at, key],
        'duplicate-key',
        `This card has two texts for ${quote(id)}.`,
        'Delete one of them.',
      );
    }
    return text;
  }

  private lookUp(
    from: Translation,
    typed: TypedPassage,
    text: Excerpts | undefined,
    path: DataPath,
  ): Verse | undefined {
    const { numbering, isStandIn } = this.bible;
    const found = readIn(from, numbering, typed);
    if (!found.ok) return isStandIn && mayExist(from, typed) ? undefined : this.refuse([...path, 'ref'], found);
    const words = wordsToPrint(from, found.value, isStandIn ? undefined : text);
    if (words.ok) return words.value;
    const own = typeof text === 'object' ? keysFor(from.id, text).slice(0, 1) : [];
    this.refuse([...path, text === undefined ? 'ref' : 'text', ...own], words);
    // The card is still laid out, so that one run finds all of its problems and the studio can show it.
    return found.value.whole;
  }

  private asTyped(passage: Passage, excerpts: Excerpts | undefined, path: DataPath): Verse | undefined {
    const reference = formatReference(passage, this.bible.bookNames);
    const kjv = openTranslation(DEFAULT_TRANSLATION);
    const known = lookUpPassage(kjv, passage);
    if (!known.ok) {
      if (!mayExist(kjv, passage)) return this.refuse([...path, 'ref'], known);
      const message = `The ${kjv.name} has no ${reference}. Some translations number their verses otherwise.`;
      this.file.warn([...path, 'ref'], 'verse-numbering', message, 'Check the reference in your translation.');
    }
    const typed = wordsFor(this.bible.credit.translation, excerpts);
    if (typed === undefined) {
      const message = `${reference} has no \`text\`, and ${quote(this.bible.credit.translation)} is not bundled.`;
      const hint = 'Add `text:` with the words of the verse.';
      return this.file.isFaulty([...path, 'text'])
        ? undefined
        : this.refuse(path, { code: 'missing-text', message, hint });
    }
    const text = typed.replace(/[ \t\n]+/g, ' ').trim();
    const redLetter = known.ok && known.value.redLetter;
    const spans = [{ text, red: false, supplied: false }];
    return {
      book: passage.book,
      osis: toOsis(passage),
      reference,
      text,
      redLetter,
      spans,
      cut: { start: false, end: false },
    };
  }

  private overrideRed(verse: Verse, redLetter: boolean | undefined, path: DataPath): Verse {
    if (redLetter === undefined || redLetter === verse.redLetter) return verse;
    const message = redLetter
      ? `${verse.reference} is marked as red-letter, though the card has no words of Christ.`
      : `${verse.reference} is not marked as red-letter, though the card has words of Christ.`;
    const hint = 'Delete `redLetter` to follow the translation. It changes the mark, never the colour of the words.';
    this.file.warn([...path, 'redLetter'], 'red-letter-override', message, hint);
    return { ...verse, redLetter };
  }

  private refuse(path: DataPath, { code, message, hint }: Problem): undefined {
    this.file.error(path, code, message, hint);
    return undefined;
  }
}

/** Whether another system of numbering could have these verses. Joel has four chapters in some. */
function mayExist(kjv: Translation, { book, start, end }: Passage): boolean {
  return [start, end].every(({ chapter, verse }) => {
    const sameChapter = book === 'Joel' && chapter === 4 ? 3 : chapter;
    const last = kjv.verses(book).findLast((each) => each.chapter === sameChapter);
    return last !== undefined && verse <= last.verse + MOST_EXTRA_VERSES;
  });
}
