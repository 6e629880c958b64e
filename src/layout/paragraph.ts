import { Fitting, type SizeOptions } from './fitting.js';
import type { GlyphRun, Rect } from './frame.js';
import { balanceLines, fillLines } from './line-breaks.js';
import { inset } from './shapes.js';
import { type Paragraph, type Piece, type Span, type TextStyle, toParagraph, type Word } from './words.js';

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
  readonly paragraph: Paragraph;
  /** Where its pieces lie among the paragraph's. */
  readonly start: number;
  readonly end: number;
  readonly size: number;
  /** In points. It exceeds the measure when one word does: the caller must say so. */
  readonly width: number;
}

function toLines(paragraph: Paragraph, size: number, measure: number, balance: boolean): Line[] {
  const { words, pieces } = paragraph;
  const starts = (balance ? balanceLines : fillLines)(paragraph, measure / size);
  const lines: Line[] = [];
  for (let index = 0; index < starts.length; index++) {
    const first = starts[index] as number;
    const next = index + 1 < starts.length ? (starts[index + 1] as number) : words.length;
    let { start, end, width } = words[first] as Word;
    for (let at = first + 1; at < next; at++) {
      const word = words[at] as Word;
      width += word.width + word.gap;
      end = word.end;
    }
    const { tracking = 0, scale = 1 } = (pieces[end - 1] as Piece).span;
    lines.push({ paragraph, start, end, size, width: (width - tracking * scale) * size });
  }
  return lines;
}

/** Breaks text into lines of `width` points at most. `balance` makes them of even length. */
export function breakLines(spans: readonly Span[], size: number, width: number, balance: boolean = false): Line[] {
  return toLines(toParagraph(spans), size, width, balance);
}

/** A line's words and spaces. Widths are in ems of its size. */
export function piecesOf({ paragraph, start, end }: Line): { span: Span; text: string; width: number }[] {
  return paragraph.pieces
    .slice(start, end)
    .map((piece) => ({ span: piece.span, text: piece.source.slice(piece.start, piece.end), width: piece.width }));
}

/** Draws a line with its baseline at `y`, and its left end, centre or right end at `x`. Adds it to `runs`. */
export function drawLine(line: Line, x: number, y: number, align: Align = 'left', runs: GlyphRun[] = []): GlyphRun[] {
  const { paragraph, end, size } = line;
  const { pieces, glyphs } = paragraph;
  let pen = x - line.width * SHARE_BEFORE[align];
  for (let index = line.start; index < end; ) {
    const first = pieces[index] as Piece;
    const { span } = first;
    let last = first;
    let advance = first.width * size;
    while (++index < end && goesOn(last, pieces[index] as Piece)) {
      last = pieces[index] as Piece;
      advance += last.width * size;
    }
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
      text: first.source.slice(first.start, last.end),
      glyphs: glyphs.slice(first.firstGlyph, last.endGlyph),
    });
    pen += advance;
  }
  return runs;
}

function goesOn(piece: Piece, next: Piece): boolean {
  return next.span === piece.span && next.start === piece.end;
}

export interface TextLineOptions extends TextStyle {
  readonly size: number;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly align?: Align;
}

/** One line in one style, however long it comes out. */
export function textLine(text: string, options: TextLineOptions): GlyphRun[] {
  const { size, x, y, align, font, fill, tracking = 0, scale = 1 } = options;
  const span = { text: text.replaceAll('\n', ' '), font, fill, tracking, scale };
  const [line] = breakLines([span], size, Number.POSITIVE_INFINITY);
  return line ? drawLine(line, x, y, align) : [];
}

export interface FitOptions extends SizeOptions {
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

/** Sets text in a box at the largest size that fits. Nothing is ever cut: `undefined` means that no size fits. */
export function fitText(spans: readonly Span[], box: Rect, options: FitOptions): FittedText | undefined {
  const { align = 'centre', valign = 'middle', balance = align === 'centre' } = options;
  const paragraph = toParagraph(spans);
  const fitting = new Fitting(paragraph, spans[0], box, options);
  const size = fitting.largestSize();
  if (size === undefined) return undefined;

  const room = inset(box, fitting.marginAt(size));
  const lines = toLines(paragraph, size, room.width, balance);
  const height = fitting.heightOf(lines.length, size);
  const x = room.x + room.width * SHARE_BEFORE[align];
  const y = room.y + (room.height - height) * SHARE_BEFORE[valign] + fitting.capHeight * size;
  const runs: GlyphRun[] = [];
  for (let index = 0; index < lines.length; index++) {
    drawLine(lines[index] as Line, x, y + index * fitting.leading * size, align, runs);
  }
  return { runs, incomplete: paragraph.incomplete, size, height };
}
