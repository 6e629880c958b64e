import { parseColour } from '../../layout/colour.js';
import type { Font } from '../../layout/fonts.js';
import type { Span, TextStyle } from '../../layout/paragraph.js';
import type { Inline, Tag, Words } from '../document.js';
import { fallbackFonts, type Setting, type Voice } from './setting.js';

const RED_LETTERS = parseColour('#b3161c');
/** In ems: a tag's disc and the space after it. */
const SWATCH_WIDTH = 1.45;
/** An accent or a joiner, which is shaped rightly only in one run with the letter before it. */
const CLINGS = /\p{M}|\u200c|\u200d/u;

/** Room for a tag's disc, which is drawn once its place on the line is known. */
export interface SwatchSpan extends Span {
  readonly tag: Tag;
}

export function draws(font: Font, letter: string): boolean {
  return /\s/.test(letter) || !font.shape(letter).incomplete;
}

/** A letter that the font lacks is taken from another. One that all lack has been reported. */
function withFallback(text: string, style: TextStyle, { look }: Setting): Span[] {
  const runs: { font: Font; text: string }[] = [];
  for (const letter of text) {
    const last = runs.at(-1);
    const wanted = last && CLINGS.test(letter) ? last.font : style.font;
    const font = draws(wanted, letter) ? wanted : fallbackFonts(look).find((other) => draws(other, letter));
    if (font && last?.font === font) last.text += letter;
    else if (font) runs.push({ font, text: letter });
  }
  return runs.map((run) => ({ ...style, ...run }));
}

function styleOf({ bold, italic, red }: Partial<Words>, { family, fill, tracking }: Voice): TextStyle {
  const font = bold ? family.bold : italic ? family.italic : family.regular;
  // The sans face borrows its italic from the serif, whose letters are smaller.
  const scale = font === family.italic ? Math.min(1.12, family.regular.capHeight / font.capHeight) : 1;
  return { font, scale, fill: red ? RED_LETTERS : fill, tracking };
}

/** Paper cannot be clicked, so a link's address follows its words, unless they are the address. */
export function withAddresses(inlines: readonly Inline[]): Inline[] {
  const hrefOf = (inline: Inline | undefined): string | undefined =>
    inline?.kind === 'words' ? inline.href : undefined;
  return inlines.flatMap((inline, index): Inline[] => {
    const href = hrefOf(inline);
    if (inline.kind !== 'words' || !href || hrefOf(inlines[index + 1]) === href) return [inline];
    const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:)/i, '');
    return bare(href) === bare(inline.text)
      ? [inline]
      : [inline, { kind: 'words', text: ` (${href})`, line: inline.line }];
  });
}

export function toSpans(inlines: readonly Inline[], voice: Voice, setting: Setting): Span[] {
  return withAddresses(inlines).flatMap((inline): Span[] => {
    if (inline.kind === 'break') return [{ ...styleOf({}, voice), text: '\n' }];
    if (inline.kind === 'words') return withFallback(inline.text, styleOf(inline, voice), setting);
    const style = styleOf({}, voice);
    const swatch: SwatchSpan = {
      ...style,
      text: '\u00a0',
      tracking: SWATCH_WIDTH - style.font.shape(' ').width,
      tag: inline,
    };
    return [swatch, ...withFallback(inline.text, style, setting)];
  });
}
