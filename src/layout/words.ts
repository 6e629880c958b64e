// Text as shaped words, and where its lines break. Widths are in ems of the paragraph's size, so they serve for any.
import type { Font } from './fonts.js';
import type { Colour, Glyph } from './frame.js';

export interface TextStyle {
  readonly font: Font;
  readonly fill: Colour;
  /** Times the paragraph's size. */
  readonly scale?: number;
  /** Letter spacing, in ems. */
  readonly tracking?: number;
  readonly isSmallCapitals?: true;
}

/** Text in one style. A line feed in it starts a new line; a no-break space keeps words together. */
export interface Span extends TextStyle {
  readonly text: string;
}

/** A space, or as much of a word as is shaped at once. */
export interface Piece {
  readonly span: Span;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  readonly width: number;
}

/** What stands between two places where a line may break. */
export interface ShapedWord {
  readonly pieces: Piece[];
  width: number;
  /** The space before it. There is none after a hyphen or a dash. */
  readonly space: Piece | undefined;
  /** The width of that space. */
  readonly gap: number;
  readonly startsLine: boolean;
}

const BREAKING_SPACES = /[^\S\u00a0\u202f]{2,}|[^\S \u00a0\u202f]/g;
const FIXED_SPACES = /[\u00a0\u202f]/g;
const TOKEN = /[ \n]|[^ \n—/-]*[—/-]+[^\s\p{L}\p{N}]*|[^ \n]+/gu;
// A name such as Beth-lehem stays whole; only a longer compound may break at a hyphen.
const LONG_COMPOUND = 5;

export function toWords(spans: readonly Span[]): ShapedWord[] {
  const words: ShapedWord[] = [];
  let open: ShapedWord | undefined;
  // Of several spaces only the last is set, and only if a word follows.
  let space: Piece | undefined;
  let startsLine = false;
  for (const span of spans) {
    const tidy = span.text.replace(BREAKING_SPACES, (spaces) => (spaces.includes('\n') ? '\n' : ' '));
    const ownSpace = pieceOf(' ', span);
    for (const token of tidy.match(TOKEN) ?? []) {
      if (token === ' ' || token === '\n') {
        open = undefined;
        space = ownSpace;
        startsLine ||= token === '\n';
        continue;
      }
      const piece = pieceOf(token.replace(FIXED_SPACES, ' '), span);
      if (open) {
        open.pieces.push(piece);
        open.width += piece.width;
      } else {
        open = { pieces: [piece], width: piece.width, space, gap: space?.width ?? 0, startsLine };
        words.push(open);
        space = undefined;
        startsLine = false;
      }
      if (token.endsWith('—') || (open.width > LONG_COMPOUND && /\p{L}[/-]$/u.test(token))) open = undefined;
    }
  }
  return words;
}

function pieceOf(text: string, span: Span): Piece {
  const { font, scale = 1, tracking = 0 } = span;
  const { glyphs, width } = font.shape(text, tracking === 0);
  if (tracking === 0) return { span, text, glyphs, width: width * scale };

  // Letter spacing follows every glyph, and would push an accent off its letter.
  const isAccent = ({ advance }: Glyph, index: number): boolean => index > 0 && advance === 0;
  const spaced = glyphs.map((glyph, index): Glyph => {
    if (!isAccent(glyph, index)) return glyph;
    const [right, up] = glyph.offset ?? [0, 0];
    return { ...glyph, advance: -1000 * tracking, offset: [right - 1000 * tracking, up] };
  });
  const letters = glyphs.length - glyphs.filter(isAccent).length;
  return { span, text, glyphs: spaced, width: (width + tracking * letters) * scale };
}

/** The index of each line's first word, for as few lines as can be. A word wider than the measure stands alone. */
export function fillLines(words: readonly ShapedWord[], measure: number): number[] {
  const starts: number[] = [];
  let used = 0;
  words.forEach((word, index) => {
    used += word.gap + word.width;
    if (index > 0 && used <= measure && !word.startsLine) return;
    starts.push(index);
    used = word.width;
  });
  return starts;
}

// Far above any sum of unevenness, so that no line is added for the sake of looks.
const COST_OF_A_LINE = 1e7;

/** As `fillLines`, but as even as can be, and ending where the sense pauses when that costs little. */
export function balanceLines(words: readonly ShapedWord[], measure: number): number[] {
  const filled = fillLines(words, measure);
  if (filled.length < 2) return filled;
  const ideal = words.reduce((total, word) => total + word.width + word.gap, 0) / filled.length;
  const breakAfter = words.map((word, index) => breakCost(word, words[index + 1]));
  // For the words from each index on: the least cost, and where their second line then starts.
  const costs = words.map(() => Number.POSITIVE_INFINITY);
  const nexts = words.map(() => words.length);
  for (let first = words.length - 1; first >= 0; first--) {
    let width = 0;
    for (let last = first; last < words.length; last++) {
      const word = words[last] as ShapedWord;
      width += (last > first ? word.gap : 0) + word.width;
      if (last > first && (width > measure || word.startsLine)) break;
      const cost =
        COST_OF_A_LINE + (width - ideal) * (width - ideal) + (breakAfter[last] ?? 0) + (costs[last + 1] ?? 0);
      if (cost >= (costs[first] as number)) continue;
      costs[first] = cost;
      nexts[first] = last + 1;
    }
  }
  const starts: number[] = [];
  for (let start = 0; start < words.length; start = nexts[start] as number) starts.push(start);
  return starts;
}

/** What it costs to end a line between two words, in squared ems of unevenness. */
function breakCost({ pieces }: ShapedWord, next: ShapedWord | undefined): number {
  if (!next) return 0;
  if (!next.space) return 40;
  const { text } = pieces.at(-1) as Piece;
  if (/[.:;?!][’”)]*$/.test(text)) return -5;
  if (/,[’”)]*$/.test(text)) return -2.5;
  return text.length <= 2 ? 1.5 : 0;
}
