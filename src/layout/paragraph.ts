import { inVisualOrder } from './bidi.js';
import type { Glyph, GlyphRun, Rect } from './frame.js';
import { type LineRoom, lineRoomOf } from './line-room.js';
import type { Piece, Span, TextStyle } from './pieces.js';
import { isSimple } from './scripts.js';
import { inset } from './shapes.js';
import { balanceLines, fillLines, type ShapedWord, toWords } from './words.js';
import type { Writing } from './writing.js';

export { lacksGlyph, type Span, type TextStyle } from './pieces.js';

export type Align = 'left' | 'centre' | 'right';
export type VerticalAlign = 'top' | 'middle' | 'bottom';

/** How much of the spare room goes before the text. */
export const SHARE_BEFORE: Readonly<Record<Align | VerticalAlign, number>> = {
  left: 0,
  centre: 0.5,
  right: 1,
  top: 0,
  middle: 0.5,
  bottom: 1,
};

/** Where lines stand in their box. `left` is the side that they start on, so right-to-left writing turns it round. */
export function sideOf(align: Align, writing: Writing | undefined): Align {
  if (writing?.direction !== 'rtl' || align === 'centre') return align;
  return align === 'left' ? 'right' : 'left';
}

export interface Line {
  /** Its words and spaces in the order of reading, whose widths are in ems of `size`. */
  readonly pieces: readonly Piece[];
  readonly size: number;
  /** In points. It exceeds the measure when one word does: the caller must say so. */
  readonly width: number;
}

export function toLines(words: readonly ShapedWord[], size: number, measure: number, balance: boolean): Line[] {
  const starts = (balance ? balanceLines : fillLines)(words, measure / size);
  return starts.map((start, index) => {
    const pieces: Piece[] = [];
    let width = 0;
    for (const word of words.slice(start, starts[index + 1])) {
      width += word.width + (pieces.length > 0 ? word.gap : 0);
      if (word.space && pieces.length > 0) pieces.push(word.space);
      for (const piece of word.pieces) pieces.push(piece);
    }
    const { tracking, span, text } = inVisualOrder(pieces).at(-1) as Piece;
    // Spacing after the last letter is no part of the line, but a widened space keeps room for something.
    const overhang = text === ' ' ? 0 : tracking * (span.scale ?? 1);
    return { pieces, size, width: (width - overhang) * size };
  });
}

/** Breaks text into lines of `width` points at most. `balance` makes them of even length. */
export function breakLines(spans: readonly Span[], size: number, width: number, balance: boolean = false): Line[] {
  return toLines(toWords(spans), size, width, balance);
}

function goesOn(last: Piece | undefined, { span, font, tracking, level }: Piece): boolean {
  return last?.span === span && last.font === font && last.tracking === tracking && last.level === level;
}

/**
 * Draws a line with its baseline at `y`, and its left end, centre or right end at `x`.
 * There is a run for each span, font and direction, in the order of reading.
 */
export function drawLine(line: Line, x: number, y: number, align: Align = 'left'): GlyphRun[] {
  const stretches: { pieces: Piece[]; level: number; x: number; width: number }[] = [];
  for (const piece of line.pieces) {
    if (!goesOn(stretches.at(-1)?.pieces[0], piece)) stretches.push({ pieces: [], level: piece.level, x: 0, width: 0 });
    const stretch = stretches.at(-1) as (typeof stretches)[number];
    stretch.pieces.push(piece);
    stretch.width += piece.width * line.size;
  }
  let pen = x - line.width * SHARE_BEFORE[align];
  for (const stretch of inVisualOrder(stretches)) {
    stretch.x = pen;
    pen += stretch.width;
  }
  return stretches.map(({ pieces, level, x, width }) => {
    const { span, font, tracking } = pieces[0] as Piece;
    const { fill, scale = 1, isSmallCapitals, language } = span;
    const [size, isRightToLeft] = [line.size * scale, level % 2 === 1];
    const glyphs: Glyph[] = [];
    for (const piece of isRightToLeft ? pieces.toReversed() : pieces)
      for (const glyph of piece.glyphs) glyphs.push(glyph);
    const text = pieces.map((piece) => piece.text).join('');
    const run: GlyphRun = {
      kind: 'text',
      x,
      y,
      width,
      font: font.resource,
      size,
      tracking: tracking * size,
      fill,
      text,
      glyphs,
    };
    if (!isSmallCapitals && !isRightToLeft && !language) return run;
    return {
      ...run,
      ...(isSmallCapitals && { isSmallCapitals }),
      ...(isRightToLeft && { isRightToLeft }),
      ...(language && { language }),
    };
  });
}

function capHeightOf([first]: readonly Span[]): number {
  return first ? first.font.capHeight * (first.scale ?? 1) : 0;
}

/** The room for the lines of these spans, which is more than `leading` gives if their script is tall. */
export function roomFor(spans: readonly Span[], leading: number): LineRoom {
  const words = spans.every(({ text }) => isSimple(text)) ? [] : toWords(spans);
  return lineRoomOf(
    words.flatMap(({ pieces }) => pieces),
    capHeightOf(spans),
    leading,
  );
}

export interface TextLineOptions extends TextStyle {
  readonly size: number;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly align?: Align;
}

/** One line in one style, however long it comes out. */
export function textLine(text: string, { size, x, y, align, ...style }: TextLineOptions): GlyphRun[] {
  const [line] = breakLines([{ ...style, text: text.replaceAll('\n', ' ') }], size, Number.POSITIVE_INFINITY);
  return line ? drawLine(line, x, y, align) : [];
}

export interface FitOptions {
  readonly size: number;
  /** The text shrinks from `size` down to this until it fits. */
  readonly minSize?: number;
  /** Clear space inside the box at `size`, in points. It shrinks with the text, to none at `minSize`. */
  readonly margin?: number;
  /** From baseline to baseline, in ems. A tall script may take more. */
  readonly leading?: number;
  readonly maxLines?: number;
  /** `left` and `right` change places in right-to-left writing. */
  readonly align?: Align;
  readonly valign?: VerticalAlign;
  readonly balance?: boolean;
}

interface FittedText {
  readonly runs: GlyphRun[];
  readonly size: number;
  /** From the top of the first line's capitals to the last baseline, and what a tall script needs beyond them. */
  readonly height: number;
}

/** Sets text in a box at the largest size that fits. Nothing is ever cut: `undefined` means that no size fits. */
export function fitText(spans: readonly Span[], box: Rect, options: FitOptions): FittedText | undefined {
  const { size: maxSize, minSize = maxSize, margin = 0, maxLines = Number.POSITIVE_INFINITY } = options;
  const align = sideOf(options.align ?? 'centre', spans[0]?.writing);
  const { valign = 'middle', balance = align === 'centre' } = options;
  const words = toWords(spans);
  const widest = words.reduce((most, { width }) => Math.max(most, width), 0);
  const { above, below, leading } = roomFor(spans, options.leading ?? 1.2);
  const heightOf = (lines: number, size: number): number => (above + below + Math.max(0, lines - 1) * leading) * size;
  const roomAt = (size: number): Rect =>
    inset(box, size > minSize ? (margin * (size - minSize)) / (maxSize - minSize) : 0);

  const size = largestSize(minSize, maxSize, (size) => {
    const { width, height } = roomAt(size);
    const lines = fillLines(words, width / size).length;
    // No shortening would help one line of a tall script, so at its smallest it needs only the room that Latin would.
    const needed = lines === 1 && size === minSize ? capHeightOf(spans) * size : heightOf(lines, size);
    return widest * size <= width && lines <= maxLines && needed <= height;
  });
  if (size === undefined) return undefined;

  const room = roomAt(size);
  const lines = toLines(words, size, room.width, balance);
  const height = heightOf(lines.length, size);
  const x = room.x + room.width * SHARE_BEFORE[align];
  const y = room.y + (room.height - height) * SHARE_BEFORE[valign] + above * size;
  return { runs: lines.flatMap((line, index) => drawLine(line, x, y + index * leading * size, align)), size, height };
}

export const SIZE_STEP = 0.25;

export function largestSize(min: number, max: number, fits: (size: number) => boolean): number | undefined {
  const sizeAt = (steps: number): number => Math.max(min, max - steps * SIZE_STEP);
  if (fits(max)) return sizeAt(0);
  let [low, high] = [1, Math.ceil((max - min) / SIZE_STEP)];
  if (!fits(sizeAt(high))) return undefined;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(sizeAt(middle))) high = middle;
    else low = middle + 1;
  }
  return sizeAt(high);
}
