// Writing that layout would set wrongly, whatever the font.
import type { Problem } from '../core/problem.js';

/** The blocks that Unicode keeps for right-to-left scripts: Hebrew, Arabic, Syriac, Thaana, N'Ko, Adlam and others. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** One letter by itself has no order to get wrong, as in the headings of Psalm 119. */
const LONE_LETTER = new RegExp(`(?<!\\S)${RIGHT_TO_LEFT.source}(?!\\S)`, 'u');
const CODE = 'right-to-left';

export function isScriptProblem({ code }: Problem): boolean {
  return code === CODE;
}

/** Why this text cannot be set, if it cannot. Ask before looking for its glyphs, since no font would help. */
export function scriptProblem(text: string): Problem | undefined {
  if (!RIGHT_TO_LEFT.test(text) || !RIGHT_TO_LEFT.test(text.replace(LONE_LETTER, ''))) return undefined;
  const word = text.split(/\s+/).find((each) => RIGHT_TO_LEFT.test(each));
  return {
    code: CODE,
    // The marks keep a terminal from reordering the sentence round the word.
    message: `“\u2068${word}\u2069” is written right to left, and would be printed in the wrong order.`,
    hint: 'versedeck sets text left to right only, in any font. Use a translation or a transliteration.',
  };
}
