// Styled text as glyphs. Widths are in ems of the paragraph's size, so they serve for any.
import type { Font, ShapedText } from './fonts.js';
import type { Colour, Glyph } from './frame.js';
import { shapingOf } from './harfbuzz.js';
import { isSimple } from './scripts.js';
import { ENGLISH, type Writing } from './writing.js';

export interface TextStyle {
  /** Another stands in for each letter that it lacks. */
  readonly font: Font;
  readonly fill: Colour;
  /** English, with the bundled fonts to fall back on, by default. A paragraph has its first span's direction. */
  readonly writing?: Writing;
  /** Times the paragraph's size. */
  readonly scale?: number;
  /** Letter spacing, in ems. Scripts whose letters join or stack take none. */
  readonly tracking?: number;
  readonly isSmallCapitals?: true;
  /** For a PDF to state, where it is not the document's. */
  readonly language?: string;
}

/** Text in one style. A line feed in it starts a new line; a no-break space keeps words together. */
export interface Span extends TextStyle {
  readonly text: string;
}

/** A space, or as much of a word as is shaped at once. */
export interface Piece {
  readonly span: Span;
  readonly font: Font;
  readonly tracking: number;
  /** Odd if it runs right to left. */
  readonly level: number;
  readonly text: string;
  /** From left to right. */
  readonly glyphs: readonly Glyph[];
  readonly width: number;
}

/** Where some text stands in its paragraph. */
export interface Surroundings {
  readonly level: number;
  /** The letters of the same word that are in another style, and that its own may join. */
  readonly before: string;
  readonly after: string;
}

/** Simple text, left to right, in one font. It may lack a glyph. */
export function simplePiece(text: string, span: Span, font: Font): Piece {
  const { writing = ENGLISH, tracking = 0 } = span;
  return pieceOf(text, font.shape(text, writing.shapings[tracking === 0 ? 0 : 1]), span, font, tracking, 0);
}

/** Text of one level: a piece for each script, and for each font that it needs. */
export function toPieces(word: string, span: Span, first: Font, { level, before, after }: Surroundings): Piece[] {
  const { writing = ENGLISH } = span;
  const runs = writing.behind(first).split(word);
  return runs.map(({ font, script, text }, index) => {
    const tracking = script?.isSpaced === false ? 0 : (span.tracking ?? 0);
    const [language, isRightToLeft] = [writing.language, level % 2 === 1];
    const shaping = shapingOf({ language, script: script?.code, isRightToLeft, ligatures: tracking === 0 });
    const around = [runs[index - 1]?.text ?? before, runs[index + 1]?.text ?? after] as const;
    const mayJoin = script?.isSpaced === false && !isSimple(around.join(''));
    const shaped = mayJoin ? font.shapeBetween(text, shaping, ...around) : font.shape(text, shaping);
    return pieceOf(text, shaped, span, font, tracking, level);
  });
}

function pieceOf(text: string, shaped: ShapedText, span: Span, font: Font, tracking: number, level: number): Piece {
  const { glyphs, width } = shaped;
  const { scale = 1 } = span;
  if (tracking === 0) return { span, font, tracking, level, text, glyphs, width: width * scale };

  // Letter spacing follows every glyph, and would push an accent off its letter.
  const isAccent = ({ advance }: Glyph, index: number): boolean => index > 0 && advance === 0;
  const spaced = glyphs.map((glyph, index): Glyph => {
    if (!isAccent(glyph, index)) return glyph;
    const [right, up] = glyph.offset ?? [0, 0];
    return { ...glyph, advance: -1000 * tracking, offset: [right - 1000 * tracking, up] };
  });
  const letters = glyphs.length - glyphs.filter(isAccent).length;
  return { span, font, tracking, level, text, glyphs: spaced, width: (width + tracking * letters) * scale };
}

/** Whether a font had no glyph for some character. */
export function lacksGlyph({ glyphs }: { readonly glyphs: readonly Glyph[] }): boolean {
  return glyphs.some(({ id }) => id === 0);
}
