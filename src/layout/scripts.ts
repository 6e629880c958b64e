// Writing that layout would set wrongly, whatever the font.
import { LayoutProblem } from './template/problem.js';

/** The blocks that Unicode keeps for right-to-left scripts: Hebrew, Arabic, Syriac, Thaana, N'Ko, Adlam and others. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** One letter by itself has no order to get wrong, as in the headings of Psalm 119. */
const LONE_LETTER = new RegExp(`(?<!\\S)${RIGHT_TO_LEFT.source}(?!\\S)`, 'u');
/** fontkit stacks a Burmese kinzi under its letter, and puts a dotted circle in these Tibetan and Chakma vowels. */
const MISSHAPEN = /\u1004\u103a\u1039|\u0f71[\u0f7a-\u0f7d]|\u{1112e}|\u{1112f}/u;
/** Nearly all text is below the first of these scripts. */
const BEYOND_EUROPE = /[\u0590-\u1fff\ud800-\ufefc]/;

const CODES = { direction: 'right-to-left', shape: 'misshapen-letters' } as const;

export function isScriptProblem({ code }: { readonly code: string }): boolean {
  return code === CODES.direction || code === CODES.shape;
}

/** Why this text cannot be set, if it cannot. Ask before looking for its glyphs, since no font would help. */
export function scriptProblem(text: string): LayoutProblem | undefined {
  if (!BEYOND_EUROPE.test(text)) return undefined;
  const wordWith = (letters: RegExp): string | undefined => text.split(/\s+/).find((word) => letters.test(word));
  if (RIGHT_TO_LEFT.test(text.replace(LONE_LETTER, ''))) {
    // The marks keep a terminal from reordering the sentence round the word.
    const message = `“\u2068${wordWith(RIGHT_TO_LEFT)}\u2069” is written right to left, and would be printed in the wrong order.`;
    const hint = 'versedeck sets text left to right only, in any font. Use a translation or a transliteration.';
    return new LayoutProblem(CODES.direction, message, hint);
  }
  const word = wordWith(MISSHAPEN);
  if (word === undefined) return undefined;
  const message = `The letters of “${word}” would be joined wrongly.`;
  return new LayoutProblem(CODES.shape, message, 'versedeck cannot shape this cluster in any font. Use other words.');
}
