// From a typed reference to the verse that its card prints.
import { basename } from 'node:path';
import { quote } from '../core/wording.js';
import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { countLeading } from '../rules/lists.js';
import {
  comparePositions,
  type Parsed,
  type Passage,
  type Stretch,
  stretchesOf,
  type TypedPassage,
  toOsis,
} from '../rules/references.js';
import { findBundled, nearBundled } from '../scripture/bundled.js';
import { withCurledQuotes } from '../scripture/marks.js';
import { isWhole } from '../scripture/numbering/carry.js';
import type { Reading } from '../scripture/numbering/reading.js';
import { overlaps } from '../scripture/passages.js';
import type { Translation } from '../scripture/translation.js';
import type { VERSE } from './common-fields.js';
import { keysFor, wordsFor, wordsToPrint } from './excerpts.js';
import type { Excerpts, Typed } from './fields.js';
import { parseIn, placeIn, readIn, versesIn, wrongTag } from './numbering.js';
import { cleaningNote, cleanText } from './pasted-text.js';
import type { Place } from './place.js';
import type { Bible } from './translation.js';
import { mayExist, typedVerse } from './typed-verse.js';
import { findSlip } from './yaml/traps.js';

const CHOOSE_ANOTHER = 'Choose another verse, or delete one of the two cards.';
const JOINED = 'This translation joins the two verses, or divides them elsewhere. Put both on one card, as a range.';

export type VersePlace = Place<Typed<typeof VERSE>>;

/** The verse of an entry, whose faults are reported. Its book may be known without it. Only a card's is `used`. */
export function readVerse(entry: VersePlace, bible: Bible, used?: UsedVerses): { book?: BookId; verse?: Verse } {
  const ref = entry.at('ref');
  const typed = entry.isFull ? undefined : parse(ref, bible);
  if (!typed) return {};
  const placed = placeIn(bible, typed);
  const verses = versesIn(bible, placed.passage);
  if (used && !used.isFree(verses, ref, isWhole(placed) ? CHOOSE_ANOTHER : JOINED)) return {};
  const text = soundText(entry.at('text'), bible);
  const verse = bible.translation ? checkedVerse(entry, bible, typed, text) : typedVerse(entry, bible, typed, text);
  if (verse) used?.take(verses, verse.reference, ref);
  return {
    book: typed.book,
    verse: verse && withRedLetter(withCurledQuotes(verse, bible.credit.language), entry.at('redLetter')),
  };
}

function parse(ref: Place<string>, bible: Bible): TypedPassage | undefined {
  if (ref.value === undefined) return undefined;
  const parsed = parseIn(bible, ref.value);
  if (!parsed.ok) return ref.refuse(findSlip(ref.locate()) ?? parsed);
  const mismatch = wrongTag(bible, parsed.value);
  return mismatch ? ref.refuse(mismatch) : parsed.value;
}

/** Reports the keys of a `text` that are slips. One that breaks its schema has been reported, and is left out. */
function soundText(place: Place<Excerpts>, { credit }: Bible): Excerpts | undefined {
  const text = place.value;
  if (typeof text !== 'object') return text;
  if (place.isFaulty) return undefined;
  const own = keysFor(credit.translation, text);
  for (const key of Object.keys(text)) {
    const at = (place as Place<typeof text>).at(key);
    const near = findBundled(key) || own.includes(key) ? undefined : nearBundled(key);
    if (near) {
      at.error('unknown-translation', `${quote(key)} is not a bundled translation.`, `Did you mean ${quote(near.id)}?`);
    } else if (own.indexOf(key) > 0) {
      at.error('duplicate-key', `This card has two texts for ${quote(credit.translation)}.`, 'Delete one of them.');
    }
  }
  return text;
}

function checkedVerse(
  entry: VersePlace,
  bible: Bible,
  typed: TypedPassage,
  text: Excerpts | undefined,
): Verse | undefined {
  const { numbering, isStandIn } = bible;
  const from = bible.translation as Translation;
  const found = readIn(from, numbering, typed);
  if (!found.ok) return isStandIn && mayExist(from, typed) ? undefined : entry.at('ref').refuse(found);
  const words = quotedWords(entry, bible, found.value, isStandIn ? undefined : text);
  if (words.ok) return words.value;
  const [own] = typeof text === 'object' ? keysFor(from.id, text) : [];
  const place = entry.at(text === undefined ? 'ref' : 'text');
  (own === undefined ? place : (place as Place<Record<string, string>>).at(own)).refuse(words);
  // The card is still laid out, so that one run finds all of its problems and the studio can show it.
  return found.value.whole;
}

/** A text that is no quotation as it stands may be one without the numbers and marks that were pasted with it. */
function quotedWords(entry: VersePlace, bible: Bible, reading: Reading, text: Excerpts | undefined): Parsed<Verse> {
  const from = bible.translation as Translation;
  const asItStands = wordsToPrint(from, reading, text);
  const typed = asItStands.ok ? undefined : wordsFor(from.id, text);
  const cleaned = typed === undefined ? undefined : cleanText(bible, reading.passage, typed);
  if (!cleaned?.ok || cleaned.value.removed.length === 0) return asItStands;
  const words = wordsToPrint(from, reading, cleaned.value.verses.join(' '));
  if (words.ok) entry.at('text').note(cleaningNote({ ...cleaned.value, verses: [words.value.text] }));
  return words;
}

function withRedLetter(verse: Verse, place: Place<boolean>): Verse {
  const redLetter = place.value;
  if (redLetter === undefined || redLetter === verse.redLetter) return verse;
  const message = redLetter
    ? `${verse.reference} is marked as red-letter, though the card has no words of Christ.`
    : `${verse.reference} is not marked as red-letter, though the card has words of Christ.`;
  const hint = 'Delete `redLetter` to follow the translation. It changes the mark, never the colour of the words.';
  place.warn('red-letter-override', message, hint);
  return { ...verse, redLetter };
}

interface Use {
  readonly stretch: Stretch;
  readonly passage: Passage;
  readonly reference: string;
  readonly place: Place;
}

/** The passages that a deck's cards have taken so far. No verse may be on two cards. */
export class UsedVerses {
  /** Each stretch on its own, in order, and never overlapping. */
  private readonly byBook = new Map<BookId, Use[]>();

  /** Whether no verse of the passage is taken. If one is, says so. */
  isFree(passage: Passage, place: Place, hint: string): boolean {
    const uses = this.byBook.get(passage.book) ?? [];
    const near = stretchesOf(passage).map((stretch) => uses[firstReaching(uses, stretch)]);
    const other = near.find((use) => use && overlaps(use.passage, passage));
    if (!other) return true;
    const at = other.place.locate();
    const line = `line ${at.line}${other.place.file === place.file ? '' : ` of ${basename(at.file)}`}`;
    const { reference } = other;
    if (toOsis(other.passage) === toOsis(passage)) {
      place.error('duplicate-verse', `${reference} is used twice: it is already on ${line}.`, hint, { reference });
    } else {
      const message = `This shares a verse with ${reference}, which is already on ${line}.`;
      place.error('duplicate-verse', message, hint, { overlaps: reference });
    }
    return false;
  }

  take(passage: Passage, reference: string, place: Place): void {
    const uses = this.byBook.get(passage.book) ?? [];
    this.byBook.set(passage.book, uses);
    for (const stretch of stretchesOf(passage)) {
      uses.splice(firstReaching(uses, stretch), 0, { stretch, passage, reference, place });
    }
  }
}

/** The index of the first use that does not end before the passage. */
function firstReaching(uses: readonly Use[], { start }: Stretch): number {
  return countLeading(uses, ({ stretch }) => comparePositions(stretch.end, start) < 0);
}
