// Words as lines of type.
import { directionOfText, inVisualOrder, withoutIsolates } from '../../layout/bidi.js';
import { inkOn, parseColour } from '../../layout/colour.js';
import { toGraphemes } from '../../layout/fallback.js';
import type { FrameItem } from '../../layout/frame.js';
import {
  type Align,
  breakLines,
  drawLine,
  type Line,
  roomFor,
  SHARE_BEFORE,
  type Span,
  type TextStyle,
} from '../../layout/paragraph.js';
import { ellipsePath, fitInto, inset } from '../../layout/shapes.js';
import { withKnownNames } from '../../layout/small-capitals.js';
import { type Emphasis, hrefOf, type Inline, type Tag, words } from '../document.js';
import { unreversed } from './mirror.js';
import type { Column, Setting, Voice } from './setting.js';
import { BREAK, type Slice, sliceOf } from './slice.js';

const TOLERANCE = 0.01;
/** In ems: a paragraph's last line should be longer than this. */
const RUNT = 3.5;
const RED_LETTERS = parseColour('#b3161c');
/** In ems: a tag's disc and the space after it. */
const SWATCH_WIDTH = 1.45;

interface TextOptions {
  readonly voice: Voice;
  readonly column: Column;
  readonly align?: Align;
  /** Lines of even length. Centred text always has them. */
  readonly balance?: boolean;
  /** For plain text. */
  readonly bold?: boolean;
}

/** A line for each slice. No page may start or end with a paragraph's single line. */
export function setText(text: string | readonly Inline[], options: TextOptions, setting: Setting): Slice[] {
  const { voice, column, bold, align = 'left', balance = align === 'centre' } = options;
  const spans = toSpans(typeof text === 'string' ? [words(text, 1, { bold })] : text, voice, setting);
  const lines = withoutRunt(spans, voice.size, column.width + TOLERANCE, balance).flatMap((line) =>
    line.width > column.width + 2 * TOLERANCE ? splitWord(line, column.width) : [line],
  );
  const { capHeight } = voice.family.regular;
  const room = roomFor(spans, voice.leading / voice.size);
  const isTall = room.leading > voice.leading / voice.size;
  const leading = isTall ? room.leading * voice.size : voice.leading;
  // Capitals stand in the middle of their line.
  const baseline = (leading + (isTall ? room.above - room.below : capHeight) * voice.size) / 2;
  const { direction } = setting.writing;
  // Several lines that run against their page start at their own side.
  const isContrary =
    lines.length > 1 && directionOfText(spans.map(({ text }) => text).join(''), direction) !== direction;
  const share = isContrary && align === 'left' ? 1 : SHARE_BEFORE[align];
  return lines.map((line, index) => {
    const x = column.x + (column.width - line.width) * share;
    const drawn = [...drawLine(line, x, baseline), ...swatches(line, x, leading / 2, setting)];
    const items = unreversed(drawn, { x, width: line.width }, setting);
    const breakCost = index === 1 || index === lines.length - 1 ? BREAK.never : BREAK.inParagraph;
    return { ...sliceOf(items, leading, breakCost), baseline };
  });
}

/** Breaks lines a little short where that brings company to a last word that would stand alone. */
function withoutRunt(spans: readonly Span[], size: number, width: number, balance: boolean): Line[] {
  const lines = breakLines(spans, size, width, balance);
  const hasRunt = (some: readonly Line[]): boolean => (some.at(-1)?.width ?? 0) < RUNT * size;
  if (lines.length < 2 || !hasRunt(lines)) return lines;
  const shorter = [0.97, 0.94, 0.9].map((share) => breakLines(spans, size, share * width, balance));
  return shorter.find((other) => other.length === lines.length && !hasRunt(other)) ?? lines;
}

/** The width of the widest word, and of the whole text unbroken. */
export function measure(inlines: readonly Inline[], voice: Voice, setting: Setting): { least: number; most: number } {
  const spans = toSpans(inlines, voice, setting);
  const widest = (width: number): number =>
    breakLines(spans, voice.size, width).reduce((most, line) => Math.max(most, line.width), 0);
  return { least: widest(0), most: widest(Number.MAX_VALUE) };
}

/** A word wider than its column, such as a long address, goes on between two letters. */
function splitWord(line: Line, width: number): Line[] {
  const { size } = line;
  const rows: Span[][] = [[]];
  let used = 0;
  for (const { span, font, tracking, text } of line.pieces) {
    for (const letter of toGraphemes(text)) {
      const advance = (font.shape(letter).width + tracking) * (span.scale ?? 1) * size;
      if (used > 0 && used + advance > width) {
        rows.push([]);
        used = 0;
      }
      rows.at(-1)?.push({ ...span, text: letter === ' ' ? '\u00a0' : letter });
      used += advance;
    }
  }
  return rows.flatMap((row) => breakLines(row, size, Number.MAX_VALUE));
}

function swatches(line: Line, x: number, middle: number, setting: Setting): FrameItem[] {
  const { size } = line;
  let pen = x;
  return inVisualOrder(line.pieces).flatMap(({ span, width, level }) => {
    const { tag } = span as Partial<SwatchSpan>;
    pen += width * size;
    const disc = 1.14 * size;
    return tag ? swatch(tag, level % 2 === 1 ? pen - disc : pen - width * size, middle, disc, setting) : [];
  });
}

function swatch({ colour, symbol }: Tag, x: number, middle: number, size: number, setting: Setting): FrameItem[] {
  const box = { x, y: middle - size / 2, width: size, height: size };
  const fill = parseColour(colour);
  const art = symbol === undefined ? undefined : setting.look.symbol(symbol, inkOn(fill));
  if (!art) return [{ kind: 'shape', path: ellipsePath(inset(box, size * 0.08)), fill }];
  return [
    { kind: 'shape', path: ellipsePath(box), fill },
    { kind: 'symbol', symbol: art, transform: fitInto(art.bounds, inset(box, size * 0.17)) },
  ];
}

/** Room for a tag's disc, which is drawn once its place on the line is known. */
interface SwatchSpan extends Span {
  readonly tag: Tag;
}

function styleOf(
  { bold, italic, red, language }: Emphasis,
  { family, fill, tracking }: Voice,
  { writing }: Setting,
): TextStyle {
  const font = bold ? family.bold : italic ? family.italic : family.regular;
  // The sans face borrows its italic from the serif, whose letters are smaller.
  const scale = font === family.italic ? Math.min(1.12, family.regular.capHeight / font.capHeight) : 1;
  return { font, scale, fill: red ? RED_LETTERS : fill, writing, tracking, language };
}

/** Paper cannot be clicked, so a link's address follows its words, unless they are the address. */
export function withAddresses(inlines: readonly Inline[]): Inline[] {
  const bare = (address: string): string => withoutIsolates(address).replace(/^(https?:\/\/|mailto:)/i, '');
  return inlines.flatMap((inline, index): Inline[] => {
    const href = hrefOf(inline);
    const endsLink = inline.kind === 'words' && href && hrefOf(inlines[index + 1]) !== href;
    return endsLink && bare(href) !== bare(inline.text) ? [inline, words(` (${href})`, inline.line)] : [inline];
  });
}

function toSpans(inlines: readonly Inline[], voice: Voice, setting: Setting): Span[] {
  return withAddresses(inlines).flatMap((inline): Span[] => {
    if (inline.kind === 'break') return [{ ...styleOf({}, voice, setting), text: '\n' }];
    if (inline.kind === 'words')
      return [...withKnownNames([{ ...styleOf(inline, voice, setting), text: inline.text }])];
    const style = styleOf({}, voice, setting);
    const tracking = SWATCH_WIDTH - style.font.shape(' ').width;
    const swatch: SwatchSpan = { ...style, text: '\u00a0', tracking, tag: inline };
    return [swatch, { ...style, text: inline.text }];
  });
}
