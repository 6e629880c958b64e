// From a typed reference to the verse that its card prints.
import { quote } from '../core/wording.js';
import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import type { Parsed, Passage } from '../rules/references.js';
import { withLanguageHint } from '../scripture/book-names.js';
import { findBundled, nearBundled } from '../scripture/bundled.js';
import { withCurledQuotes } from '../scripture/marks.js';
import { isWhole } from '../scripture/numbering/carry.js';
import type { Reading } from '../scripture/numbering/reading.js';
import type { Translation } from '../scripture/translation.js';
import type { VERSE } from './common-fields.js';
import { keysFor, wordsFor, wordsToPrint } from './excerpts.js';
import type { Excerpts, Typed } from './fields.js';
import { withLabel } from './labels.js';
import { wrongTag } from './numbering.js';
import { cleaningNote, withoutPasted } from './pasted-text.js';
import type { Place } from './place.js';
import { type Placing, placingOf } from './readings.js';
import type { Bible } from './translation.js';
import { mayExist, typedVerse } from './typed-verse.js';
import type { Taken } from './used-verses.js';
import { findSlip } from './yaml/traps.js';

const CHOOSE_ANOTHER = 'Choose another verse, or delete one of the two cards.';
const JOINED = 'This translation joins the two verses, or divides them elsewhere. Put both on one card, as a range.';

export type VersePlace = Place<Typed<typeof VERSE>>;

interface Found {
  readonly verse: Verse | undefined;
  /** Whether its words only stand in for those that the entry asks for. */
  readonly isStandIn?: boolean;
}

export interface VerseRead {
  readonly book?: BookId;
  /** As its reference is printed, in the translation's numbers. */
  readonly passage?: Passage;
  readonly verse?: Verse;
}

/** The verse of an entry, whose faults are reported. Its passage may be known without it. Only a card's is `taken`. */
export function readVerse(entry: VersePlace, bible: Bible, taken?: Taken): VerseRead {
  const ref = entry.at('ref');
  const placing = entry.isFull ? undefined : parse(ref, bible);
  if (!placing) return {};
  const { typed, placed, verses } = placing;
  const { passage } = placed;
  if (taken && !taken.isFree(verses, ref, isWhole(placed) ? CHOOSE_ANOTHER : JOINED)) return { passage };
  const text = soundText(entry.at('text'), bible);
  const found: Found | undefined = bible.translation
    ? checkedVerse(entry, bible, placing, text)
    : { verse: typedVerse(entry, bible, typed, text) };
  if (!found?.verse) return { book: typed.book, passage };
  const hasOwnWords = !found.isStandIn && !entry.at('text').isFaulty;
  if (taken && !taken.take(verses, found.verse, ref, hasOwnWords)) return { passage };
  const verse = withRedLetter(withCurledQuotes(found.verse, bible.credit.language), entry.at('redLetter'));
  return { book: typed.book, passage, verse: withLabel(verse, passage, entry.at('label'), bible) };
}

function parse(ref: Place<string>, bible: Bible): Placing | undefined {
  if (ref.value === undefined) return undefined;
  const parsed = placingOf(bible, ref.value);
  if (!parsed.ok) return ref.refuse(findSlip(ref.locate()) ?? withLanguageHint(parsed, ref.value));
  const mismatch = wrongTag(bible, parsed.value.typed);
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
  { typed, reading: found }: Placing,
  text: Excerpts | undefined,
): Found | undefined {
  const { isStandIn } = bible;
  const from = bible.translation as Translation;
  if (!found.ok) return isStandIn && mayExist(from, typed) ? undefined : entry.at('ref').refuse(found);
  const words = quotedWords(entry, bible, found.value, isStandIn ? undefined : text);
  if (words.ok) return { verse: words.value, isStandIn };
  const [own] = typeof text === 'object' ? keysFor(from.id, text) : [];
  const place = entry.at(text === undefined ? 'ref' : 'text');
  (own === undefined ? place : (place as Place<Record<string, string>>).at(own)).refuse(words);
  // The card is still laid out, so that one run finds all of its problems and the studio can show it.
  return { verse: found.value.whole, isStandIn: true };
}

function quotedWords(entry: VersePlace, bible: Bible, reading: Reading, text: Excerpts | undefined): Parsed<Verse> {
  const from = bible.translation as Translation;
  const asItStands = wordsToPrint(from, reading, text);
  const typed = wordsFor(from.id, text);
  const cleaned = typed && withoutPasted(bible, reading.passage, typed, asItStands.ok);
  if (!cleaned) return asItStands;
  const words = wordsToPrint(from, reading, cleaned.verses.join(' '));
  if (words.ok) entry.at('text').note(cleaningNote({ ...cleaned, verses: [words.value.text] }));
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
