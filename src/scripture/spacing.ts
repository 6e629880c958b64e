// Whether a space belongs where a line, a paragraph or a verse ended.

/** Chinese and Japanese, with their punctuation and the ideographic space. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3000-\u303f\uff01-\uff60]`;
/** What those scripts share with others. */
const SHARED = '[“”‘’…—]{0,4}';
const ENDS_UNSPACED = new RegExp(`${UNSPACED}${SHARED}$`, 'u');
const BEGINS_UNSPACED = new RegExp(`^${SHARED}(?:${UNSPACED}|$)`, 'u');

/** A dash with no space before it has none after it. */
const CLOSED_DASH = /[^\s—–][—–]$/;
/** Spanish sets an aside off —like this— with the spaces outside. */
const SPANISH_ASIDE = /(?:^|\s)—[^\s—][^—]*—$/;

/** Between two lines of poetry, two paragraphs or two verses. */
export function isSpacedBreak(before: string, after: string): boolean {
  const end = before.slice(-8);
  if (CLOSED_DASH.test(end)) return SPANISH_ASIDE.test(before.slice(-300));
  return !(ENDS_UNSPACED.test(end) && BEGINS_UNSPACED.test(after));
}

/** These scripts put a space between sentences, and none between words. */
const ENDS_PHRASED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]$/u;
const BEGINS_PHRASED = /^[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const OPENING = /[([{¿¡„]$|(?:^|[\s([{—])[“‘«]+$|(?:^|(?<!["'])\s|[([{])["']+$|\p{L}-$/u;
const CLOSING = /^(?:[,;:!?)\]}،؛؟।]|\.(?! ?\.)|[”’](?![\p{L}\d]))/u;

/** Where a file's line ends within a paragraph, as it does after every word of an aligned text. */
export function isSpacedWrap(before: string, gap: string, after: string, language: string): boolean {
  if (/^\w[\w,.]$/.test(after.charAt(0) + before.slice(-1))) return true;
  const end = before.slice(-8);
  if (ENDS_PHRASED.test(end) && BEGINS_PHRASED.test(after)) return gap.includes(' ');
  if (language === 'fr' && (end.endsWith('«') || /^[;:!?]/.test(after))) return true;
  return !OPENING.test(end) && !CLOSING.test(after) && isSpacedBreak(before, after);
}
