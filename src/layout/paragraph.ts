import type { Glyph, GlyphRun, Rect } from './frame.js';
import { balanceLines, countLines, fillLines } from './line-breaks.js';
import { inset } from './shapes.js';
import { type Piece, type Span, type TextStyle, toWords, type Word } from './words.js';

export type { Span, TextStyle } from './words.js';

export type Align = 'left' | 'centre' | 'right';
export type VerticalAlign = 'top' | 'middle' | 'bottom';

const SHARE_BEFORE: Record<Align | VerticalAlign, number> = {
  left: 0,
  centre: 0.5,
  right: 1,
  top: 0,
  middle: 0.5,
  bottom: 1,
};

export interface Line {
  readonly pieces: readonly Piece[];
  readonly size: number;
  /** In points. It exceeds the measure when one word does: the caller must say so. */
  readonly width: number;
}

function toLines(words: readonly Word[], starts: readonly number[], size: number): Line[] {
  return starts.map((start, index) => {
    const pieces: Piece[] = [];
    let width = 0;
    for (let at = start, end = starts[index + 1] ?? words.length; at < end; at++) {
      const word = words[at] as Word;
      if (word.space && at > start) pieces.push(word.space);
      for (const piece of word.pieces) pieces.push(piece);
      width += word.width + (at > start ? word.gap : 0);
    }
    const last = pieces.at(-1)?.span;
    const trailing = (last?.tracking ?? 0) * (last?.scale ?? 1);
    return { pieces, size, width: (width - trailing) * size };
  });
}

/** Breaks text into lines of `width` points at most. `balance` makes them of even length. */
export function breakLines(spans: readonly Span[], size: number, width: number, balance: boolean = false): Line[] {
  const words = toWords(spans);
  return toLines(words, (balance ? balanceLines : fillLines)(words, width / size), size);
}

const textOf = (piece: Piece): string => piece.text;
const glyphsOf = (piece: Piece): readonly Glyph[] => piece.shaped.glyphs;

/** Draws a line with its baseline at `y`, and its left end, centre or right end at `x`. Adds it to `runs`. */
export function drawLine(
  { pieces, size, width }: Line,
  x: number,
  y: number,
  align: Align = 'left',
  runs: GlyphRun[] = [],
): GlyphRun[] {
  let pen = x - width * SHARE_BEFORE[align];
  for (let index = 0; index < pieces.length; ) {
    const { span } = pieces[index] as Piece;
    const start = index;
    let advance = 0;
    for (; pieces[index]?.span === span; index++) advance += (pieces[index] as Piece).width * size;
    const own = index - start === pieces.length ? pieces : pieces.slice(start, index);
    const runSize = size * (span.scale ?? 1);
    runs.push({
      kind: 'text',
      x: pen,
      y,
      width: advance,
      font: span.font.resource,
      size: runSize,
      tracking: (span.tracking ?? 0) * runSize,
      fill: span.fill,
      text: own.map(textOf).join(''),
      words: own.map(glyphsOf),
    });
    pen += advance;
  }
  return runs;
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
  const { font, fill, tracking = 0, scale = 1 } = style;
  const span = { text: text.replaceAll('\n', ' '), font, fill, tracking, scale };
  const [line] = breakLines([span], size, Number.POSITIVE_INFINITY);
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

export interface FittedText {
  readonly runs: GlyphRun[];
  /** Whether a font lacks a glyph for some of it. */
  readonly incomplete: boolean;
  readonly size: number;
  /** From the top of the first line's capitals to the last baseline. */
  readonly height: number;
}

const SIZE_STEP = 0.25;

/** Sets text in a box at the largest size that fits. Nothing is ever cut: `undefined` means that no size fits. */
export function fitText(spans: readonly Span[], box: Rect, options: FitOptions): FittedText | undefined {
  const { minSize = options.size, margin = 0, leading = 1.2, maxLines = Number.POSITIVE_INFINITY } = options;
  const { align = 'centre', valign = 'middle', balance = align === 'centre' } = options;
  const words = toWords(spans);
  const widest = words.reduce((most, { width }) => Math.max(most, width), 0);
  const capHeight = spans[0] ? spans[0].font.capHeight * (spans[0].scale ?? 1) : 0;
  const heightOf = (lines: number, size: number): number => (capHeight + Math.max(0, lines - 1) * leading) * size;
  const sizeAt = (step: number): number => Math.max(minSize, options.size - step * SIZE_STEP);
  const roomAt = (size: number): Rect =>
    size > minSize ? inset(box, (margin * (size - minSize)) / (options.size - minSize)) : box;
  const fits = (size: number): boolean => {
    const { width, height } = roomAt(size);
    if (widest * size > width) return false;
    const lines = countLines(words, width / size);
    return lines <= maxLines && heightOf(lines, size) <= height;
  };

  let low = 0;
  let high = fits(options.size) ? 0 : Math.ceil((options.size - minSize) / SIZE_STEP);
  if (!fits(sizeAt(high))) return undefined;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(sizeAt(middle))) high = middle;
    else low = middle + 1;
  }

  const size = sizeAt(high);
  const room = roomAt(size);
  const lines = toLines(words, (balance ? balanceLines : fillLines)(words, room.width / size), size);
  const height = heightOf(lines.length, size);
  const x = room.x + room.width * SHARE_BEFORE[align];
  const y = room.y + (room.height - height) * SHARE_BEFORE[valign] + capHeight * size;
  const runs: GlyphRun[] = [];
  for (let index = 0; index < lines.length; index++) {
    drawLine(lines[index] as Line, x, y + index * leading * size, align, runs);
  }
  return { runs, incomplete: words.some(({ incomplete }) => incomplete), size, height };
}
