// How references are written in a deck's language, as far as finding them among other words needs it.
import { memoizeWeakly } from '../../../core/memoize.js';
import { type BookNames, ENGLISH } from '../../../rules/books.js';
import { fold, keyOf } from '../../../rules/name-matching.js';
import { withPlainDigits, withPlainMarks } from '../../../rules/number-words.js';
import type { References } from '../../edit/references.js';

export interface Notation {
  /** The words at the end of a text, among which a book's name may begin. */
  readonly lastWords: RegExp;
  /** The numbers with which a text begins. */
  numbersIn(text: string): string;
  /** Whether it begins with a chapter and a verse. */
  hasVerse(text: string): boolean;
  /** The same, but written so that only a book's name could stand before it. */
  isCitedVerse(text: string): boolean;
  /** Whether its first word is the language's for first, second and so on. */
  beginsWithOrdinal(text: string): boolean;
}

const NUMBER = String.raw`\p{Nd}+(?:[a-e]{1,2}(?!\p{L})(?:[-–][b-e](?!\p{L}))?)?`;
const VERSE_WORD = String.raw`[,.:]? ?(?:verses?|vers[ií]culos?|ver|vv|vs|v)\.? ?`;
const JOINT = String.raw` ?[\p{Pd}−,;&:：] ?|\.|[,;]? (?:and|y|to|through|thru|al?) |${VERSE_WORD}`;
const NUMBERS = new RegExp(String.raw`^${NUMBER}(?:(?:\.? | \. ?)${NUMBER})?(?:(?:${JOINT})${NUMBER})*`, 'iu');
const WITH_VERSE = new RegExp(String.raw`^\d+(?: ?[:：] ?|\.|${VERSE_WORD})\d`, 'iu');

const PLAIN: Notation = {
  lastWords: /[\p{L}\p{M} .]*,? ?$/u,
  numbersIn: (text) => NUMBERS.exec(text)?.[0] ?? '',
  hasVerse: (text) => WITH_VERSE.test(text),
  isCitedVerse: (text) => /^\d+:\d/.test(text),
  beginsWithOrdinal: () => false,
};

/** More than a reference has room for. */
const LONGEST_NUMBERS = 200;

export function notationOf({ bible }: References): Notation {
  return notationIn(bible?.bookNames ?? ENGLISH);
}

const notationIn = memoizeWeakly((names: BookNames): Notation => {
  const { words, commaBeforeVerse, punctuation } = names;
  if (!words) return PLAIN;
  const unit = String.raw`\.? ?${anyOf(words.chapter, words.verse)}`;
  const between = String.raw`[ ,]*(?:(?:第|${anyOf(words.chapter, words.verse, words.to, words.and)})\.? ?)+`;
  const joint = String.raw`(?:${JOINT}|${between}| ?\+ ?|(?<=[^ -~]) ?)\p{Cf}*`;
  const spaced = String.raw`(?:(?:\.? | \. ?)${NUMBER})?`;
  const last = String.raw`(?:${unit}(?!\p{Ll}))?`;
  const numbers = new RegExp(`^${NUMBER}${spaced}(?:(?:${unit})?${joint}${NUMBER})*${last}`, 'iu');
  const withVerse = new RegExp(String.raw`^\d+(?:${commaBeforeVerse ? ', ?' : ':'}|:\p{Cf}|${unit})`, 'iu');
  const cited = new RegExp(String.raw`^\d+[:${punctuation?.verse ?? ''}]\d`);
  return {
    // As in Ma-thi-ơ, Об’явлення, Α΄ Πέτρου and 요한1서.
    lastWords: /(?:[\p{L}\p{M} .]|(?<=[\p{L}\p{M}])[-'’΄׳״]|\d(?=서))*,? ?$/u,
    numbersIn: (text) => text.slice(0, numbers.exec(plain(text))?.[0].length ?? 0),
    hasVerse: (text) => WITH_VERSE.test(plain(text)) || withVerse.test(plain(text)),
    isCitedVerse: (text) => cited.test(plain(text)),
    // A shorter one may be another word, as the Polish "i" is.
    beginsWithOrdinal: (text) => /^\d$/.test(keyOf(/^\p{L}{3,}/u.exec(text)?.[0] ?? '', names)),
  };
});

/** The longest comes first, and any letter may have its marks. */
function anyOf(...lists: string[]): string {
  const words = lists.flatMap((list) => list.normalize('NFC').split('|')).filter(Boolean);
  const patterns = words.sort((a, b) => b.length - a.length).map((word) => word.replace(/./gu, '$&\\p{M}*'));
  return `(?:${patterns.join('|') || '(?!)'})`;
}

/** Folded letter for letter, so that offsets hold. */
function plain(text: string): string {
  return withPlainMarks(
    text.slice(0, LONGEST_NUMBERS).replace(/[^ -~]/g, (letter) => {
      const folded = withPlainDigits(fold(letter)).normalize('NFC');
      return folded.length === 1 ? folded : letter;
    }),
  );
}
