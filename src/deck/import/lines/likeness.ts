// How much some words are like a verse, in any translation that is at hand. This only tells a quotation from a remark:
// a quotation is then checked word for word.
import { memoize } from '../../../core/memoize.js';
import { isChapters } from '../../../rules/passage.js';
import { bundledTranslations } from '../../../scripture/bundled.js';
import { lookUpPassage } from '../../../scripture/look-up.js';
import { UNSPACED_LETTER, wordsOf } from '../../../scripture/words.js';
import type { References } from '../../edit/references.js';

export interface Likeness {
  readonly words: number;
  /** Whether at least half of them are in the verse. */
  readonly isAlike: boolean;
  /** Their number, as a share of the verse's. */
  readonly extent: number;
  /** Whether the reference is to whole chapters, beside which a few of their words are a title. */
  readonly isOfChapters?: boolean;
}

export type Compare = (text: string, ref: string) => Likeness;

/** So that "loveth" is "loves". */
const STEM = 4;
/** About as many as a verse has. */
const USUAL_WORDS = 20;
/** In letters, as 耶稣基督 has. */
const LONGEST_UNSPACED_TOPIC = 4;

export function isSentence(text: string): boolean {
  return /[.!?;,…。！？][”’"'»)]*(?:\[\w+\]|\(\w+\))*$|^["“«].*["”»]$/su.test(text) || wordsIn(text).length > 8;
}

/** A few words, or words with capitals, that end in no stop. */
export function isLabel(text: string): boolean {
  const isPlain = wordsIn(text).length > 3 && /\s\p{Ll}\p{L}{2}(?<!the|and|for)|\s\p{Ll}\p{L}{3}/u.test(text);
  return !isSentence(text) && !isPlain && !/^\p{Ll}/u.test(text);
}

function wordsIn(text: string): string[] {
  return wordsOf(text).flatMap(({ key }) => key.replace(/^\d+/, '') || []);
}

/** Whether it may be several words. */
export function isPhrase(text: string): boolean {
  return text.includes(' ') || (text.match(UNSPACED_LETTER)?.length ?? 0) > LONGEST_UNSPACED_TOPIC;
}

/** Its words or, in a script without spaces, each two letters that stand together. */
function comparablesIn(text: string): string[] {
  return wordsIn(text).flatMap((word) => {
    const letters = word.match(UNSPACED_LETTER) ?? [];
    return letters.length > 1 ? letters.slice(1).map((letter, index) => letters[index] + letter) : word;
  });
}

export function comparer(references: References): Compare {
  const language = references.bible?.credit.language.split('-')[0];
  const verseOf = memoize((ref: string) => {
    const passage = references.passageOf(ref);
    const others = bundledTranslations().flatMap((translation) => {
      const found = passage && translation.language === language ? lookUpPassage(translation, passage) : undefined;
      return found?.ok ? found.value.text : [];
    });
    const wordings = [references.read(ref)?.whole.text ?? [], others].flat().map(comparablesIn);
    return { stems: new Set(wordings.flat().map((word) => word.slice(0, STEM))), length: wordings[0]?.length };
  });
  return (text, ref) => {
    const words = comparablesIn(text);
    const { stems, length } = verseOf(ref);
    const passage = references.passageOf(ref);
    // Each counts once, or any long remark would pass by its "the" and "of".
    const own = [...new Set(words.map((word) => word.slice(0, STEM)))];
    const shared = own.filter((stem) => stems.has(stem));
    // With nothing to compare it with, a sentence beside a reference is taken to quote it.
    const isAlike = length ? words.length > 0 && shared.length * 2 >= own.length : isSentence(text);
    return {
      words: words.length,
      isAlike,
      extent: words.length / (length || USUAL_WORDS),
      isOfChapters: !!passage && isChapters(passage),
    };
  };
}
