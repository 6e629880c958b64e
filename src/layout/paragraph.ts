import type { Glyph, GlyphRun, Rect } from './frame.js';
import { inset } from './shapes.js';
import { balanceLines, fillLines, type Piece, type ShapedWord, type Span, type TextStyle, toWords } from './words.js';

export type { Span, TextStyle } from './words.js';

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

export interface Line {
  /** Its words and spaces, whose widths are in ems of `size`. */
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
    const { tracking = 0, scale = 1 } = (pieces.at(-1) as Piece).span;
    return { pieces, size, width: (width - tracking * scale) * size };
  });
}

/** Breaks text into lines of `width` points at most. `balance` makes them of even length. */
export function breakLines(spans: readonly Span[], size: number, width: number, balance: boolean = false): Line[] {
  return toLines(toWords(spans), size, width, balance);
}

/** Draws a line with its baseline at `y`, and its left end, centre or right end at `x`: one run for each span. */
export function drawLine(line: Line, x: number, y: number, align: Align = 'left'): GlyphRun[] {
  const stretches: Piece[][] = [];
  for (const piece of line.pieces) {
    const last = stretches.at(-1);
    if (last?.[0]?.span === piece.span) last.push(piece);
    else stretches.push([piece]);
  }
  let pen = x - line.width * SHARE_BEFORE[align];
  return stretches.map((pieces) => {
    const { font, fill, scale = 1, tracking = 0, isSmallCapitals } = (pieces[0] as Piece).span;
    const size = line.size * scale;
    const width = pieces.reduce((sum, piece) => sum + piece.width * line.size, 0);
    const text = pieces.map((piece) => piece.text).join('');
    const glyphs: Glyph[] = [];
    for (const piece of pieces) for (const glyph of piece.glyphs) glyphs.push(glyph);
    const start = pen;
    pen += width;
    return {
      kind: 'text',
      x: start,
      y,
      width,
      font: font.resource,
      size,
      tracking: tracking * size,
      fill,
      text,
      glyphs,
      ...(isSmallCapitals && { isSmallCapitals }),
    };
  });
}

/** Whether a font had no glyph for some character. */
export function lacksGlyph({ glyphs }: GlyphRun): boolean {
  return glyphs.some(({ id }) => id === 0);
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
  /** From baseline to baseline, in ems. */
  readonly leading?: number;
  readonly maxLines?: number;
  readonly align?: Align;
  readonly valign?: VerticalAlign;
  readonly balance?: boolean;
}

interface FittedText {
  readonly runs: GlyphRun[];
  readonly size: number;
  /** From the top of the first line's capitals to the last baseline. */
  readonly height: number;
}

/** Sets text in a box at the largest size that fits. Nothing is ever cut: `undefined` means that no size fits. */
export function fitText(spans: readonly Span[], box: Rect, options: FitOptions): FittedText | undefined {
  const { size: maxSize, minSize = maxSize, margin = 0, leading = 1.2, maxLines = Number.POSITIVE_INFINITY } = options;
  const { align = 'centre', valign = 'middle', balance = align === 'centre' } = options;
  const words = toWords(spans);
  const widest = words.reduce((most, { width }) => Math.max(most, width), 0);
  const capHeight = spans[0] ? spans[0].font.capHeight * (spans[0].scale ?? 1) : 0;
  const heightOf = (lines: number, size: number): number => (capHeight + Math.max(0, lines - 1) * leading) * size;
  const roomAt = (size: number): Rect =>
    inset(box, size > minSize ? (margin * (size - minSize)) / (maxSize - minSize) : 0);

  const size = largestSize(minSize, maxSize, (size) => {
    const { width, height } = roomAt(size);
    const lines = fillLines(words, width / size).length;
    return widest * size <= width && lines <= maxLines && heightOf(lines, size) <= height;
  });
  if (size === undefined) return undefined;

  const room = roomAt(size);
  const lines = toLines(words, size, room.width, balance);
  const height = heightOf(lines.length, size);
  const x = room.x + room.width * SHARE_BEFORE[align];
  const y = room.y + (room.height - height) * SHARE_BEFORE[valign] + capHeight * size;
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
