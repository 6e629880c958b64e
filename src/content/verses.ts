import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { formatReference, type Passage, type Problem, parseReference, toOsis } from '../rules/references.js';
import {
  bundledTranslations,
  excerpt,
  isCalled,
  lookUpPassage,
  openTranslation,
  type Translation,
} from '../scripture/index.js';
import type { Reporter } from './checked-file.js';
import type { DataPath } from './diagnostic.js';
import type { VerseEntry } from './shapes.js';
import { type Bible, DEFAULT_TRANSLATION } from './translation.js';
import type { UsedVerses } from './used-verses.js';
import { quote } from './wording.js';
import { findSlip } from './yaml/traps.js';

/** The most by which Bibles that follow the Hebrew numbering run past the end of a chapter of the KJV. */
const MOST_EXTRA_VERSES = 15;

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
    const passage = entry?.ref === undefined ? undefined : this.parse(entry.ref, at);
    if (!entry || !passage) return {};
    const { book } = passage;
    if (this.used && !this.used.isFree(passage, this.file, at)) return {};
    const { translation } = this.bible;
    const verse = translation ? this.lookUp(translation, passage, entry, path) : this.asTyped(passage, entry, path);
    if (!verse) return { book };
    this.used?.take(passage, verse.reference, this.file, at);
    return { book, verse: this.overrideRed(verse, entry.redLetter, path) };
  }

  private parse(ref: string, at: DataPath): Passage | undefined {
    const parsed = parseReference(ref, this.bible.bookNames);
    if (!parsed.ok) return this.refuse(at, findSlip(this.file.locate(at).source ?? '') ?? parsed);
    const { tag } = parsed.value;
    const id = this.bible.credit.translation;
    if (!tag || this.bible.isStandIn || isCalled(this.bible.translation ?? { id, name: id, tags: [] }, tag)) {
      return parsed.value;
    }
    const message = `The reference asks for ${quote(tag)}, but the deck's translation is ${quote(id)}.`;
    const hint = `Take ${quote(tag)} out of the reference, or change \`translation\` in deck.yaml.`;
    return this.refuse(at, { code: 'translation-mismatch', message, hint });
  }

  private lookUp(
    from: Translation,
    passage: Passage,
    { text }: Partial<VerseEntry>,
    path: DataPath,
  ): Verse | undefined {
    const found = lookUpPassage(from, passage);
    if (!found.ok) {
      return this.bible.isStandIn && mayExist(from, passage) ? undefined : this.refuse([...path, 'ref'], found);
    }
    for (const { code, message, hint } of found.warnings) this.file.warn([...path, 'ref'], code, message, hint);
    if (text === undefined || text === found.value.text || this.bible.isStandIn) return found.value;
    const part = excerpt(found.value, text);
    if (part.ok) return part.value;
    const owner = ownerOfExcerpt(text, passage, from, found.value);
    if (!owner) return this.refuse([...path, 'text'], part) ?? found.value;
    const message = `This excerpt is from the ${owner.name}, so the whole verse is printed, from the ${from.name}.`;
    const hint = `Delete \`text\`, or quote from this: "${found.value.text.slice(0, 600)}"`;
    this.file.warn([...path, 'text'], 'excerpt-from-other-translation', message, hint);
    return found.value;
  }

  private asTyped(passage: Passage, entry: Partial<VerseEntry>, path: DataPath): Verse | undefined {
    const reference = formatReference(passage, this.bible.bookNames);
    const kjv = openTranslation(DEFAULT_TRANSLATION);
    const known = lookUpPassage(kjv, passage);
    if (!known.ok) {
      if (!mayExist(kjv, passage)) return this.refuse([...path, 'ref'], known);
      const message = `The ${kjv.name} has no ${reference}. Some translations number their verses otherwise.`;
      this.file.warn([...path, 'ref'], 'verse-numbering', message, 'Check the reference in your translation.');
    }
    if (entry.text === undefined) {
      const message = `${reference} has no \`text\`, and ${quote(this.bible.credit.translation)} is not bundled.`;
      const hint = 'Add `text:` with the words of the verse.';
      return this.file.isFaulty([...path, 'text'])
        ? undefined
        : this.refuse(path, { code: 'missing-text', message, hint });
    }
    const text = entry.text.replace(/[ \t\n]+/g, ' ').trim();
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

/**
 * The other bundled translation that `text` quotes word for word. An excerpt's own words record where it is from.
 * A slip in the KJV is often just what a modern version says ("always" for "alway"), so that stays a misquotation.
 */
function ownerOfExcerpt(text: string, passage: Passage, current: Translation, verse: Verse): Translation | undefined {
  const owner = bundledTranslations().find((other) => {
    const found = other === current ? undefined : lookUpPassage(other, passage);
    return found?.ok && excerpt(found.value, text).ok;
  });
  return owner && current.id === DEFAULT_TRANSLATION && isOneWordOff(text, verse.text) ? undefined : owner;
}

/** Whether changing, adding or dropping one word makes `typed` a run of the words of `whole`. */
function isOneWordOff(typed: string, whole: string): boolean {
  const [quoted = [], words = []] = [typed, whole].map((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  return words.some((_, start) => {
    const slip = quoted.findIndex((word, index) => word !== words[start + index]);
    const goesOn = (skipTyped: number, skipWhole: number): boolean =>
      quoted.slice(slip + skipTyped).every((word, index) => word === words[start + slip + skipWhole + index]);
    return goesOn(1, 1) || goesOn(1, 0) || goesOn(0, 1);
  });
}

/** Whether another system of numbering could have these verses. Joel has four chapters in some. */
function mayExist(kjv: Translation, { book, start, end }: Passage): boolean {
  return [start, end].every(({ chapter, verse }) => {
    const sameChapter = book === 'Joel' && chapter === 4 ? 3 : chapter;
    const last = kjv.verses(book).findLast((each) => each.chapter === sameChapter);
    return last !== undefined && verse <= last.verse + MOST_EXTRA_VERSES;
  });
}
