// A card's `label` is printed in place of its reference. It may say anything, but not unnoticed another verse.
import { quote } from '../core/wording.js';
import { bookName } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { formatReference, isChapters, type Passage, parseBook, toOsis } from '../rules/references.js';
import { holds } from '../scripture/passages.js';
import { plain } from '../scripture/words.js';
import { parseIn, versesIn } from './numbering.js';
import type { Place } from './place.js';
import type { Bible } from './translation.js';

/** Chapter and verse in any language's punctuation, and whatever numbers follow. */
const NUMBERS = /\d+[:.,]\d+(?:[a-e]?[-–:.,; ]+\d+)*/;
const MOST_WORDS_IN_NAME = 4;

export function withLabel(verse: Verse, passage: Passage, place: Place<string>, bible: Bible): Verse {
  const label = place.value;
  if (label === undefined) return verse;
  if (namesOther(label, passage, bible)) {
    const message = `The label ${quote(label)} names other verses than the card has, which are ${verse.reference}.`;
    place.warn('misleading-label', message, 'Correct the label or the reference, unless your readers number it so.');
  }
  return { ...verse, reference: label };
}

function namesOther(label: string, passage: Passage, bible: Bible): boolean {
  const named = passageIn(label, bible);
  if (named) {
    const isItsChapter = isChapters(named) && holds(named, passage.start) && holds(named, passage.end);
    const isSame = toOsis(versesIn(bible, named)) === toOsis(versesIn(bible, passage));
    return named.book !== passage.book || !(isSame || isItsChapter);
  }
  const book = parseBook(label, bible.bookNames);
  if (book.ok && plain(bookName(book.value, bible.bookNames)) === plain(label)) return book.value !== passage.book;
  // The book is named in a way that is not known here, so only the numbers can be held against the card's.
  const numbersIn = (text: string): string | undefined => NUMBERS.exec(text)?.[0].match(/\d+/g)?.join();
  const own = [passage, versesIn(bible, passage)].map((each) => numbersIn(formatReference(each)));
  return numbersIn(label) !== undefined && !own.includes(numbersIn(label));
}

/** The reference that a label is, or has among its words: "The Lord's Prayer (Matt 6:9-13)". */
function passageIn(label: string, bible: Bible): Passage | undefined {
  const whole = parseIn(bible, label);
  if (whole.ok) return whole.value;
  const numbers = NUMBERS.exec(label) ?? /\d+(?:[-–]\d+)?(?=\W*$)/.exec(label);
  const words = label.slice(0, numbers?.index ?? 0).match(/[\p{L}\d]+/gu) ?? [];
  for (let count = Math.min(words.length, MOST_WORDS_IN_NAME); count > 0; count--) {
    const parsed = parseIn(bible, `${words.slice(-count).join(' ')} ${numbers?.[0]}`);
    if (parsed.ok) return parsed.value;
  }
  return undefined;
}
